// Owns the record of what has happened in each settlement.
import { Grouping } from "../../core/grouping.ts";
import { Counter, type EventId, NONE, type SettlementId, type Vouched } from "../../core/ids.ts";
import { keyedBy } from "../../core/mentions.ts";
import { Records } from "../../core/records.ts";
import { rising } from "../../core/sorted-ids.ts";
import type { Indexes, Owner, Stores } from "../../core/store.ts";
import { TICKS_PER_DAY } from "../../core/time.ts";
import { EVENT_MENTIONS, type EventRules, type Happening, type HistoryEvent, MOST_CAUSES, type Tier } from "./event.ts";
import { isNewLandmark } from "./landmarks.ts";

/** For each settlement. Small talk has a cap of its own, so that it never pushes out a death. */
export const AMBIENT_EVENTS_KEPT = 1400;
export const NOTABLE_EVENTS_KEPT = 600;

/** With this many of its kind surfaced within a day, another is only logged. */
const REPEATS_SURFACED = 3;

/** The first id that any history issues, which is the founding's. */
export const FIRST_EVENT = new Counter().next<EventId>();

export class History implements Owner {
  private readonly ids = new Counter();
  private readonly events = new Records<HistoryEvent, EventId>(new Map()).recalling(EVENT_MENTIONS);
  private readonly ambient = this.bySettlement(({ tier }) => tier === "ambient");
  private readonly notable = this.bySettlement(({ tier }) => tier !== "ambient");
  private readonly landmarks = this.bySettlement(({ isLandmark }) => isLandmark === true);
  /** By settlement, how often each text has been used. */
  private readonly turns = new Records<Record<string, number>>().recalling(keyedBy("texts"));
  readonly stores: Stores = { ids: this.ids, events: this.events, turns: this.turns };
  readonly indexes: Indexes = { ambient: this.ambient, notable: this.notable, landmarks: this.landmarks };

  record(tick: number, happening: Happening, rules: EventRules, byPackage?: string): HistoryEvent {
    const { kind, settlement, text, people, place, subject, good, term, amount, tale, cast } = happening;
    const causes = [...new Set(happening.causes)].filter((cause) => cause !== NONE).slice(0, MOST_CAUSES);
    const tier = this.tierOf(tick, happening, rules);
    const isNotable = tier !== "ambient";
    const first = isNotable ? this.find(causes.at(0) ?? NONE) : undefined;
    const event = {
      id: this.ids.next<EventId>(),
      tick,
      kind,
      settlement,
      text,
      people,
      place,
      causes,
      subject,
      good,
      term,
      amount,
      tale,
      cast,
      tier,
      isLandmark: (isNotable && this.isNewLandmark(happening)) || undefined,
      turn: this.takeTurn(settlement, text),
      reason: first && { ...first, reason: undefined },
      package: byPackage,
    };
    const index = isNotable ? this.notable : this.ambient;
    this.events.set(event.id, event);
    index.add(event.id);
    if (event.isLandmark) this.landmarks.add(event.id);
    this.forgetPast(isNotable ? NOTABLE_EVENTS_KEPT : AMBIENT_EVENTS_KEPT, index, settlement);
    return event;
  }

  /** For an event that was recorded without being weighed as one, and may be forgotten already. */
  restoreIfLandmark(event: HistoryEvent): void {
    if (event.tier === "ambient" || !this.isNewLandmark(event)) return;
    const isForgotten = !this.find(event.id);
    this.events.set(event.id, { ...event, isLandmark: true });
    if (isForgotten) this.notable.add(event.id);
    this.landmarks.add(event.id);
  }

  /** The id of the newest event. */
  get latest(): number {
    return this.ids.latest;
  }

  /** It may be forgotten. */
  hasHappened(id: number): id is Vouched<EventId> {
    return id > NONE && id <= this.latest;
  }

  /** Undefined once it is forgotten. */
  find(id: number): HistoryEvent | undefined {
    return this.events.get(id);
  }

  get(id: EventId): HistoryEvent {
    return this.events.require(id);
  }

  /** Oldest first. */
  notableIn(settlement: SettlementId): readonly EventId[] {
    return this.notable.of(settlement);
  }

  /** Oldest first. */
  allIn(settlement: SettlementId): EventId[] {
    return [...this.notable.of(settlement), ...this.ambient.of(settlement)].sort(rising);
  }

  /** Those after a tick: the notable, and then the rest. Many of one kind in a day are not all notable. */
  since(settlement: SettlementId, tick: number): HistoryEvent[] {
    const events: HistoryEvent[] = [];
    for (const ids of [this.notable.of(settlement), this.ambient.of(settlement)]) {
      for (let position = ids.length - 1; position >= 0; position--) {
        const event = this.get(ids[position]);
        if (event.tick <= tick) break;
        events.push(event);
      }
    }
    return events;
  }

  /** Oldest first. They are among the notable. */
  landmarksIn(settlement: SettlementId): HistoryEvent[] {
    return this.landmarks.of(settlement).map((id) => this.get(id));
  }

  private isNewLandmark(happening: Happening): boolean {
    return isNewLandmark(happening, () => this.landmarksIn(happening.settlement));
  }

  private forgetPast(most: number, index: Grouping<EventId>, settlement: SettlementId): void {
    const kept = index.of(settlement);
    for (let oldest = 0; kept.length > most;) {
      const id = kept[oldest];
      if (this.get(id).isLandmark) oldest++;
      else {
        index.remove(id);
        this.events.delete(id);
      }
    }
  }

  private tierOf(tick: number, { kind, settlement }: Happening, { tier, isLink }: EventRules): Tier {
    if (tier !== "surfaced" || isLink) return tier;
    const latest = this.notable
      .of(settlement)
      .slice(-4 * REPEATS_SURFACED)
      .map((id) => this.get(id));
    const repeats = latest.filter((event) => event.kind === kind && tick - event.tick < TICKS_PER_DAY);
    return repeats.length >= REPEATS_SURFACED ? "ambient" : tier;
  }

  private takeTurn(settlement: SettlementId, text: string): number {
    const turns = this.turns.toChange(settlement) ?? {};
    const turn = Object.hasOwn(turns, text) ? turns[text] : 0;
    turns[text] = turn + 1;
    this.turns.set(settlement, turns);
    return turn;
  }

  private bySettlement(fits: (event: HistoryEvent) => boolean): Grouping<EventId> {
    return new Grouping(
      () => this.events.ids(),
      (id) => {
        const event = this.get(id);
        return fits(event) ? event.settlement : NONE;
      },
    );
  }
}
