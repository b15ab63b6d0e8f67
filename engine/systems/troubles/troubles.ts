// Owns the troubles that are in hand, and those that are past.
import { Grouping } from "../../core/grouping.ts";
import { type EventId, NONE, type PersonId, type SettlementId } from "../../core/ids.ts";
import { Records } from "../../core/records.ts";
import type { Indexes, Owner, Stores } from "../../core/store.ts";
import type { PhaseId } from "./kinds.ts";

/** Of those that have ended. */
export const TROUBLES_KEPT = 100;

export interface Answer {
  /** The id of the choice's content. */
  readonly topic: string;
  readonly option: string;
  /** The text that labels the option. */
  readonly label: string;
  readonly by: "player" | "village";
  readonly event: EventId;
}

/** What leads back to it. */
export interface Toll {
  readonly dead: readonly PersonId[];
  readonly animals: number;
  readonly buildings: number;
}

export interface Trouble {
  /** That of its omen. */
  readonly id: EventId;
  readonly kind: string;
  readonly settlement: SettlementId;
  /** In hundredths. */
  readonly severity: number;
  /** The ids of those that held when it began. */
  readonly causes: readonly string[];
  readonly phase: PhaseId;
  /** One for each phase so far, the present one last. */
  readonly events: readonly EventId[];
  readonly beganAt: number;
  readonly phaseBeganAt: number;
  /** At the latest. */
  readonly phaseEndsAt: number;
  /** The ids of the phase's modifiers that are on. */
  readonly modifiers: readonly string[];
  /** All that it has asked. */
  readonly choices: readonly EventId[];
  readonly answers: readonly Answer[];
  readonly toll: Toll;
  /** The strangers whom it has brought. */
  readonly strangers: readonly PersonId[];
  readonly endedAt?: number;
}

export function eventOf({ events }: Trouble): EventId {
  return events[events.length - 1];
}

export class Troubles implements Owner {
  private readonly records = new Records<Trouble>(new Map()).naming({
    kind: "troubles",
    answers: { topic: "choices", label: "texts" },
  });
  private readonly running = new Grouping(
    () => this.records.ids(),
    (id) => (this.get(id).endedAt === undefined ? this.get(id).settlement : NONE),
  );

  readonly stores: Stores = { troubles: this.records };
  readonly indexes: Indexes = { running: this.running };

  add(trouble: Trouble): void {
    this.records.set(trouble.id, trouble);
    this.running.add(trouble.id);
  }

  amend(id: number, changes: Partial<Omit<Trouble, "id" | "settlement" | "endedAt">>): Trouble {
    this.records.set(id, { ...this.get(id), ...changes });
    return this.get(id);
  }

  end(id: number, endedAt: number): void {
    this.running.remove(id);
    this.records.set(id, { ...this.get(id), endedAt });
    const past = this.all.filter((trouble) => trouble.endedAt !== undefined);
    for (const oldest of past.slice(0, -TROUBLES_KEPT)) this.forget(oldest.id);
  }

  /** For one that has ended. */
  forget(id: number): void {
    this.records.delete(id);
  }

  find(id: number): Trouble | undefined {
    return this.records.get(id);
  }

  get(id: number): Trouble {
    return this.records.require(id);
  }

  /** Oldest first. */
  runningIn(settlement: SettlementId): Trouble[] {
    return this.running.of(settlement).map((id) => this.get(id));
  }

  /** Oldest first. */
  get all(): Trouble[] {
    return this.records.ids().map((id) => this.get(id));
  }
}
