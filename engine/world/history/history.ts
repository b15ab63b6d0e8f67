// Owns the record of what has happened in each settlement.
import { Grouping } from "../../core/grouping.ts";
import { Counter, NONE, type EventId, type SettlementId } from "../../core/ids.ts";
import { Records } from "../../core/records.ts";
import { rising } from "../../core/sorted-ids.ts";
import type { Owner } from "../../core/store.ts";
import { EVENT_KINDS, MOST_CAUSES, type Happening, type HistoryEvent } from "./event.ts";

/** For each settlement. Small talk has a cap of its own, so that it never pushes out a death. */
export const AMBIENT_EVENTS_KEPT = 1400;
export const NOTABLE_EVENTS_KEPT = 600;

export class History implements Owner {
  private readonly ids = new Counter();
  private readonly events = new Records<HistoryEvent>(new Map());
  private readonly ambient = this.bySettlement(false);
  private readonly notable = this.bySettlement(true);
  readonly stores = { ids: this.ids, events: this.events };
  readonly indexes = { ambient: this.ambient, notable: this.notable };

  record(tick: number, happening: Happening): HistoryEvent {
    const { kind, settlement, text, people, place, subject, good, term, amount } = happening;
    const causes = happening.causes.filter((cause) => cause !== NONE).slice(0, MOST_CAUSES);
    const event = {
      id: this.ids.next(),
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
    };
    const { isNotable } = EVENT_KINDS[kind];
    const index = isNotable ? this.notable : this.ambient;
    this.events.set(event.id, event);
    index.add(event.id);
    const kept = index.of(settlement);
    if (kept.length > (isNotable ? NOTABLE_EVENTS_KEPT : AMBIENT_EVENTS_KEPT)) {
      const oldest = kept[0];
      index.remove(oldest);
      this.events.delete(oldest);
    }
    return event;
  }

  /** Undefined once it is forgotten. */
  find(id: EventId): HistoryEvent | undefined {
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

  private bySettlement(isNotable: boolean): Grouping {
    return new Grouping(
      () => this.events.ids(),
      (id) => {
        const event = this.get(id);
        return EVENT_KINDS[event.kind].isNotable === isNotable ? event.settlement : NONE;
      },
    );
  }
}
