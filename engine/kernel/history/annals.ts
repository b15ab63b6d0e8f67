// What outlasts the events themselves: the lines of each life, a digest of each season, what was written
// down, and what things were called.
import { type Tale, TALE_MENTIONS } from "../../core/cast.ts";
import { greatestBy } from "../../core/extremes.ts";
import type { EventId, PersonId, SettlementId } from "../../core/ids.ts";
import { Records } from "../../core/records.ts";
import type { Owner, Stores } from "../../core/store.ts";
import { EVENT_MENTIONS, type EventKind, type HistoryEvent, TIERS } from "./event.ts";
import { isSameNaming, type Naming } from "./naming.ts";

export const LINES_KEPT = { living: 16, dead: 6 };
export const SEASONS_KEPT = 120;
export const ENTRIES_KEPT = 100;
const HIGHLIGHTS = 8;

export interface Digest {
  /** When its season began, or the world. */
  readonly from: number;
  readonly counts: Partial<Record<EventKind, number>>;
  /** The weightiest of its events, oldest first. */
  highlights: readonly HistoryEvent[];
}

/** A version of an event that a settlement has put in its book. */
export interface Entry extends Tale {
  readonly event: EventId;
  readonly writtenAt: number;
}

/** The oldest of the lightest makes way. Those that are `essential` outweigh every tier. */
export function weightiest(
  events: readonly HistoryEvent[],
  most: number,
  isEssential = ({ isLandmark }: HistoryEvent) => isLandmark === true,
): HistoryEvent[] {
  const weightOf = (event: HistoryEvent) => (isEssential(event) ? TIERS.length : TIERS.indexOf(event.tier));
  const kept = events.toSorted((first, second) => weightOf(second) - weightOf(first) || second.id - first.id);
  return kept.slice(0, most).sort((first, second) => first.id - second.id);
}

/** However full a life is, it keeps how it began there and how it ended. */
function linesOf(person: PersonId, events: readonly HistoryEvent[], most: number): HistoryEvent[] {
  const arrival = events.findLast(({ kind }) => kind === "person.arrived");
  const isOwn = ({ kind, people }: HistoryEvent) =>
    (kind === "person.born" || kind === "person.died") && people[0] === person;
  return weightiest(events, most, (event) => event === arrival || isOwn(event));
}

export class Annals implements Owner {
  private readonly lives = new Records<readonly HistoryEvent[], PersonId>().recalling(EVENT_MENTIONS);
  private readonly seasons = new Records<readonly Digest[], SettlementId>().recalling({ highlights: EVENT_MENTIONS });
  private readonly books = new Records<readonly Entry[], SettlementId>().recalling(TALE_MENTIONS);
  /** By the id of what is named: each naming, with the first event that it holds for. */
  private readonly namings = new Records<readonly (readonly [EventId, Naming])[]>();

  readonly stores: Stores = { lives: this.lives, seasons: this.seasons, books: this.books, namings: this.namings };

  /** Oldest first, as are the others. */
  lifeOf(id: PersonId): readonly HistoryEvent[] {
    return this.lives.get(id) ?? [];
  }

  digestsOf(settlement: SettlementId): readonly Digest[] {
    return this.seasons.get(settlement) ?? [];
  }

  bookOf(settlement: SettlementId): readonly Entry[] {
    return this.books.get(settlement) ?? [];
  }

  addLine(id: PersonId, event: HistoryEvent, isAlive: boolean): void {
    this.lives.set(id, linesOf(id, [...this.lifeOf(id), event], isAlive ? LINES_KEPT.living : LINES_KEPT.dead));
  }

  closeLife(id: PersonId): void {
    this.lives.set(id, linesOf(id, this.lifeOf(id), LINES_KEPT.dead));
  }

  /** Of the events that are highlights of some season, and then of those that are lines of some life. */
  *copies(): Generator<HistoryEvent> {
    for (const settlement of this.seasons.ids())
      for (const digest of this.digestsOf(settlement)) yield* digest.highlights;
    for (const person of this.lives.ids()) yield* this.lifeOf(person);
  }

  findKept(id: number): HistoryEvent | undefined {
    for (const event of this.copies()) if (event.id === id) return event;
    return undefined;
  }

  /** It holds from this event on. Only a change takes any room. */
  noteNaming(id: number, from: EventId, naming: Naming): void {
    const earlier = this.namings.get(id);
    const last = earlier?.at(-1);
    if (!last || !isSameNaming(last[1], naming)) this.namings.set(id, [...(earlier ?? []), [from, naming]]);
  }

  /** Before the first that was noted, that one. Undefined if none has been. */
  namingAt(id: number, event: EventId): Naming | undefined {
    const namings = this.namings.get(id);
    return (namings?.findLast(([from]) => from <= event) ?? namings?.[0])?.[1];
  }

  digest(event: HistoryEvent): void {
    const { settlement, kind, tick, tier } = event;
    const open = kind === "season.began" ? undefined : this.seasons.toChange(settlement)?.at(-1);
    const digest: Digest = open ?? { from: tick, counts: {}, highlights: [] };
    if (!open) this.seasons.set(settlement, [...this.digestsOf(settlement), digest].slice(-SEASONS_KEPT));
    digest.counts[kind] = (digest.counts[kind] ?? 0) + 1;
    if (tier !== "ambient" && kind !== "season.began")
      digest.highlights = weightiest([...digest.highlights, event], HIGHLIGHTS);
  }

  /** In a full book, the stalest entry makes way. */
  writeDown(settlement: SettlementId, entry: Entry, stalenessOf: (entry: Entry) => number): void {
    const book = this.bookOf(settlement);
    const struck = book.length < ENTRIES_KEPT ? undefined : greatestBy(book, stalenessOf);
    this.books.set(settlement, [...book.filter((each) => each !== struck), entry]);
  }
}
