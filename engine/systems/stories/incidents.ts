// Owns the incidents that are brewing, open or lately ended, and when each kind last came.
import type { Point } from "../../core/geometry.ts";
import { Grouping } from "../../core/grouping.ts";
import { Counter, type EventId, type LocationId, type PersonId, type SettlementId } from "../../core/ids.ts";
import { keyedBy } from "../../core/mentions.ts";
import { Records } from "../../core/records.ts";
import type { Indexes, Owner, Stores } from "../../core/store.ts";

export const INCIDENTS_KEPT = 24;
export interface Incident extends Point {
  readonly id: number;
  readonly kind: string;
  readonly settlement: SettlementId;
  readonly people: readonly PersonId[];
  readonly place: LocationId;
  readonly state: "brewing" | "open" | "answered" | "ended";
  readonly dueAt: number;
  /** While it brews, the event that it follows from. Then the one that tells of it. */
  readonly event: EventId;
  /** Once it is answered: the id of the choice, and who makes it. */
  readonly choice: string;
  readonly actor: PersonId;
  /** Once it has ended: the die and what was added to it, or 0 with no check, and the event that tells how it went. */
  readonly die: number;
  readonly bonus: number;
  readonly outcome: EventId;
  /** It ended with nobody there to see to it. */
  readonly hasLapsed?: boolean;
  /** The visitor who has come with it. While it brews, they are on their way in. */
  readonly caller?: PersonId;
  /** The caller of the incident that it follows. */
  readonly formerCaller?: PersonId;
}

export class Incidents implements Owner {
  private readonly ids = new Counter();
  private readonly records = new Records<Incident>(new Map()).naming({ kind: "incidents" });
  /** By settlement, then by kind. */
  private readonly latest = new Records<Readonly<Record<string, number>>>().recalling(keyedBy("incidents"));
  private readonly bySettlement = new Grouping(
    () => this.records.ids(),
    (id) => this.get(id).settlement,
  );

  readonly stores: Stores = { ids: this.ids, incidents: this.records, latest: this.latest };
  readonly indexes: Indexes = { bySettlement: this.bySettlement };

  add(incident: Incident): void {
    this.records.set(incident.id, incident);
    this.bySettlement.add(incident.id);
    const ended = this.in(incident.settlement).filter(({ state }) => state === "ended");
    for (const { id } of ended.slice(0, -INCIDENTS_KEPT)) this.remove(id);
  }

  amend(id: number, changes: Partial<Omit<Incident, "id" | "kind" | "settlement">>): void {
    this.records.set(id, { ...this.get(id), ...changes });
  }

  remove(id: number): void {
    this.bySettlement.remove(id);
    this.records.delete(id);
  }

  noteComing(settlement: SettlementId, kind: string, tick: number): void {
    this.latest.set(settlement, { ...this.latest.get(settlement), [kind]: tick });
  }

  lastCame(settlement: SettlementId, kind: string): number {
    const latest = this.latest.get(settlement) ?? {};
    return Object.hasOwn(latest, kind) ? latest[kind] : -Infinity;
  }

  find(id: number): Incident | undefined {
    return this.records.get(id);
  }

  get(id: number): Incident {
    return this.records.require(id);
  }

  /** Oldest first. */
  in(settlement: SettlementId): Incident[] {
    return this.bySettlement.of(settlement).map((id) => this.get(id));
  }

  /** What `issueId` will give next. */
  get nextId(): number {
    return this.ids.latest + 1;
  }

  issueId(): number {
    return this.ids.next();
  }
}
