// Owns what each living person remembers. A memory carries its own facts, so it outlasts the event in history.
import type { Catalog } from "../../catalog/catalog.ts";
import { FULL, millionths } from "../../core/drift.ts";
import { type EventId, type LocationId, NONE, type PersonId } from "../../core/ids.ts";
import type { Owner, Stores } from "../../core/store.ts";
import { type Column, Table } from "../../core/table.ts";
import { hours, TICKS_PER_DAY } from "../../core/time.ts";
import type { MemoryKind } from "./kinds.ts";

export const MEMORIES_KEPT = 64;
const PLACES_DREADED = 2;
/** Fainter than this, it is forgotten. */
const FAINTEST = 0.04;
/** With this, the curve below comes to a half at the half life. */
const STEEPNESS = Math.SQRT2 - 1;

export interface Memory {
  readonly kind: MemoryKind;
  readonly event: EventId;
  /** A person, household, place or settlement. */
  readonly about: number;
  readonly other: PersonId;
  readonly place: LocationId;
  readonly happenedAt: number;
  /** NONE if they were there, or found it so on coming home. */
  readonly teller: PersonId;
  /** How many mouths it has come through. 0 if they were there. */
  readonly retellings: number;
  /** When it was formed or last brought back, and how strong it was then, from 0 to 1. */
  readonly feltAt: number;
  readonly intensity: number;
}

/** From 0, forgotten, to 1. */
export function strengthOf({ kind, feltAt, intensity }: Memory, tick: number): number {
  const left = kind.half_life_days / (kind.half_life_days + (STEEPNESS * (tick - feltAt)) / TICKS_PER_DAY);
  const strength = intensity * (kind.scar + (1 - kind.scar) * left * left);
  return strength < FAINTEST ? 0 : strength;
}

/** Whether it is still something to tell. */
export function isNewsAt({ kind, happenedAt }: Memory, tick: number): boolean {
  return kind.disclosure !== "private" && tick - happenedAt < kind.news_days * TICKS_PER_DAY;
}

export class Memories implements Owner {
  private readonly table = new Table<PersonId>();
  // What every decision reads comes first in a row.
  private readonly dreads = this.table.column<LocationId>("dreaded", { slots: PLACES_DREADED });
  private readonly counts = this.table.column("count");
  private readonly newsSlots = this.table.column("latest");
  private readonly newsEnds = this.table.column("newsUntil");
  private readonly events = this.table.column<EventId>("event", { slots: MEMORIES_KEPT });
  private readonly subjects = this.table.column("about", { slots: MEMORIES_KEPT });
  private readonly others = this.table.column<PersonId>("other", { slots: MEMORIES_KEPT });
  private readonly places = this.table.column<LocationId>("place", { slots: MEMORIES_KEPT });
  private readonly happenedTicks = this.table.column("happenedAt", { slots: MEMORIES_KEPT });
  private readonly tellers = this.table.column<PersonId>("teller", { slots: MEMORIES_KEPT });
  private readonly retellings = this.table.column("retellings", { slots: MEMORIES_KEPT });
  private readonly feltTicks = this.table.column("feltAt", { slots: MEMORIES_KEPT });
  private readonly intensities = this.table.column("intensity", { slots: MEMORIES_KEPT });
  private readonly kinds: Column;

  readonly stores: Stores = { memories: this.table };

  constructor(private readonly catalog: Catalog) {
    this.kinds = this.table.column("kind", { slots: MEMORIES_KEPT, refers: catalog.memories });
  }

  add(id: PersonId): void {
    this.table.add(id);
  }

  remove(id: PersonId): void {
    this.table.remove(id);
  }

  /** In the place of the one that they have of `replacing`. With no room, in the place of the faintest. */
  keep(id: PersonId, memory: Memory, replacing = memory.event): void {
    const known = this.slotOf(id, replacing);
    const slot = known >= 0 ? known : this.freeSlot(id, memory.feltAt);

    const { rumour } = this.catalog.tuning.memory;
    if (known < 0 && isNewsAt(memory, memory.feltAt) && this.outweighsNews(id, memory)) {
      this.newsSlots.set(id, slot);
      this.newsEnds.set(
        id,
        Math.min(memory.feltAt + hours(rumour.eager_hours), memory.happenedAt + memory.kind.news_days * TICKS_PER_DAY),
      );
    }
    this.counts.set(id, Math.max(this.count(id), slot + 1));
    this.events.setAt(id, slot, memory.event);
    this.subjects.setAt(id, slot, memory.about);
    this.others.setAt(id, slot, memory.other);
    this.places.setAt(id, slot, memory.place);
    this.happenedTicks.setAt(id, slot, memory.happenedAt);
    this.tellers.setAt(id, slot, memory.teller);
    this.retellings.setAt(id, slot, memory.retellings);
    this.feltTicks.setAt(id, slot, memory.feltAt);
    this.intensities.setAt(id, slot, millionths(memory.intensity));
    this.kinds.setAt(id, slot, memory.kind.index);
  }

  forget(id: PersonId, event: EventId): void {
    const slot = this.slotOf(id, event);
    this.intensities.setAt(id, slot, 0);
    if (this.newsSlots.get(id) === slot) this.newsEnds.set(id, 0);
  }

  /** Of slots in use. Some may hold what is forgotten. */
  count(id: PersonId): number {
    return this.counts.get(id);
  }

  at(id: PersonId, slot: number): Memory {
    return {
      kind: this.catalog.memories.at(this.kinds.at(id, slot)),
      event: this.events.at(id, slot),
      about: this.subjects.at(id, slot),
      other: this.others.at(id, slot),
      place: this.places.at(id, slot),
      happenedAt: this.happenedTicks.at(id, slot),
      teller: this.tellers.at(id, slot),
      retellings: this.retellings.at(id, slot),
      feltAt: this.feltTicks.at(id, slot),
      intensity: this.intensities.at(id, slot) / FULL,
    };
  }

  /** The weightiest thing that they have lately learnt and might pass on. */
  latest(id: PersonId, tick: number): Memory | undefined {
    return tick < this.newsEnds.get(id) ? this.at(id, this.newsSlots.get(id)) : undefined;
  }

  /** Whether it has ever reached them, as far as they still have a trace of it. */
  hasHeardOf(id: PersonId, event: EventId): boolean {
    return this.slotOf(id, event) >= 0;
  }

  /** All that is not forgotten, or only what is of some kinds. */
  of(id: PersonId, tick: number, fits?: (kind: MemoryKind) => boolean): Memory[] {
    const memories: Memory[] = [];
    for (let slot = 0; slot < this.count(id); slot++) {
      if (fits && !fits(this.catalog.memories.at(this.kinds.at(id, slot)))) continue;
      const memory = this.at(id, slot);
      if (strengthOf(memory, tick) > 0) memories.push(memory);
    }
    return memories;
  }

  /** One of this kind about this, however faint. */
  like(id: PersonId, kind: MemoryKind, about: number): Memory | undefined {
    for (let slot = this.kinds.slotOf(id, kind.index); slot >= 0; slot = this.kinds.slotOf(id, kind.index, slot + 1)) {
      if (this.subjects.at(id, slot) === about) return this.at(id, slot);
    }
    return undefined;
  }

  dreaded(id: PersonId): LocationId[] {
    return Array.from({ length: PLACES_DREADED }, (_, slot) => this.dreads.at(id, slot)).filter(
      (place) => place !== NONE,
    );
  }

  isDreaded(id: PersonId, place: LocationId): boolean {
    return this.dreads.slotOf(id, place) >= 0;
  }

  setDreaded(id: PersonId, places: readonly LocationId[]): void {
    for (let slot = 0; slot < PLACES_DREADED; slot++) this.dreads.setAt(id, slot, places.at(slot) ?? NONE);
  }

  private outweighsNews(id: PersonId, memory: Memory): boolean {
    const news = this.latest(id, memory.feltAt);
    return !news || memory.intensity >= strengthOf(news, memory.feltAt);
  }

  private slotOf(id: PersonId, event: EventId): number {
    return this.events.slotOf(id, event);
  }

  private freeSlot(id: PersonId, tick: number): number {
    if (this.count(id) < MEMORIES_KEPT) return this.count(id);
    let faintest = 0;
    // Nothing is fainter than what is forgotten, so the search ends there.
    for (let slot = 0, least = Infinity; slot < MEMORIES_KEPT && least > 0; slot++) {
      const strength = strengthOf(this.at(id, slot), tick);
      if (strength >= least) continue;
      faintest = slot;
      least = strength;
    }
    return faintest;
  }
}
