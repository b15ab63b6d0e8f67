// What outlasts the events themselves: the lines of each life, a digest of each season, and what was written down.

import type { Tale } from "../../core/cast.ts";
import type { EventId, PersonId, SettlementId } from "../../core/ids.ts";
import { Records } from "../../core/records.ts";
import type { Owner } from "../../core/store.ts";
import { type EventKind, type HistoryEvent, TIERS } from "./event.ts";

export const LINES_KEPT = { living: 16, dead: 6 };
export const SEASONS_KEPT = 120;
const ENTRIES_KEPT = 100;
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

/** The oldest of the lightest makes way. */
export function weightiest(events: readonly HistoryEvent[], most: number): HistoryEvent[] {
  const kept = events.toSorted(
    (first, second) => TIERS.indexOf(second.tier) - TIERS.indexOf(first.tier) || second.id - first.id,
  );
  return kept.slice(0, most).sort((first, second) => first.id - second.id);
}

export class Annals implements Owner {
  private readonly lives = new Records<readonly HistoryEvent[]>();
  private readonly seasons = new Records<readonly Digest[]>();
  private readonly books = new Records<readonly Entry[]>();

  readonly stores = { lives: this.lives, seasons: this.seasons, books: this.books };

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
    this.lives.set(id, weightiest([...this.lifeOf(id), event], isAlive ? LINES_KEPT.living : LINES_KEPT.dead));
  }

  closeLife(id: PersonId): void {
    this.lives.set(id, weightiest(this.lifeOf(id), LINES_KEPT.dead));
  }

  /** A copy of an event that is a line of some life there, or a highlight of some season. */
  findKept(id: EventId): HistoryEvent | undefined {
    const highlights = this.seasons
      .ids()
      .flatMap((settlement) => this.digestsOf(settlement).flatMap((digest) => digest.highlights));
    const fits = (event: HistoryEvent | undefined) => event?.id === id;
    const lines = () => this.lives.ids().flatMap((person) => this.lifeOf(person));
    return highlights.find(fits) ?? lines().find(fits);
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

  writeDown(settlement: SettlementId, entry: Entry): void {
    this.books.set(settlement, [...this.bookOf(settlement), entry].slice(-ENTRIES_KEPT));
  }
}
