// Owns which settlements are the content's towns, and the roads that join them.
import type { Point } from "../../core/geometry.ts";
import { Grouping } from "../../core/grouping.ts";
import { NONE, type PersonId, type SettlementId, type Vouched } from "../../core/ids.ts";
import { Records } from "../../core/records.ts";
import type { Indexes, Owner, Stores } from "../../core/store.ts";

export interface Town {
  readonly id: SettlementId;
  /** The id of its definition. */
  readonly kind: string;
  /** Where its road leads, which is one step nearer to the player's settlement. */
  readonly link: SettlementId;
  /** The corners of that road, ending here. */
  readonly road: readonly Point[];
  /** When its watch last stopped a villager. */
  readonly challengedAt: number;
}

const EVERY = 1;

export class Towns implements Owner {
  private readonly records = new Records<Town, SettlementId>().naming({ kind: "towns" });
  /** By person, for those who have moved: the town that formed their views. */
  private readonly roots = new Records<SettlementId, PersonId>();
  private readonly every = new Grouping(
    () => this.records.ids(),
    () => EVERY,
  );

  readonly stores: Stores = { towns: this.records, roots: this.roots };
  readonly indexes: Indexes = { every: this.every };

  add(town: Omit<Town, "challengedAt">): void {
    this.records.set(town.id, { ...town, challengedAt: 0 });
    this.every.add(town.id);
  }

  noteChallenge(id: SettlementId, tick: number): void {
    this.records.set(id, { ...this.get(id), challengedAt: tick });
  }

  setRoots(person: PersonId, town: SettlementId): void {
    if (this.rootsOf(person) === undefined) this.roots.set(person, town);
  }

  get ids(): readonly SettlementId[] {
    return this.every.of(EVERY);
  }

  get all(): Town[] {
    return this.ids.map((id) => this.get(id));
  }

  has(id: number): id is Vouched<SettlementId> {
    return this.find(id) !== undefined;
  }

  find(id: number): Town | undefined {
    return this.records.get(id);
  }

  get(id: SettlementId): Town {
    return this.records.require(id);
  }

  /** NONE if this world was made without it. */
  ofKind(kind: string): SettlementId {
    return this.ids.find((id) => this.get(id).kind === kind) ?? NONE;
  }

  rootsOf(person: PersonId): SettlementId | undefined {
    return this.roots.get(person);
  }
}
