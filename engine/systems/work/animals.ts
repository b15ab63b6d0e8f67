// Owns the kept animals: who each is, where it lives and when it last ate.
import { Grouping } from "../../core/grouping.ts";
import { type BuildingId, NONE, type SettlementId } from "../../core/ids.ts";
import { Records } from "../../core/records.ts";
import type { Indexes, Owner, Stores } from "../../core/store.ts";

/** One that has died keeps its record, so that history can still name it. */
export interface Animal {
  readonly id: number;
  readonly name: string;
  readonly species: string;
  readonly settlement: SettlementId;
  readonly shelter: BuildingId;
  readonly fedAt: number;
  readonly isAlive: boolean;
}

export class Animals implements Owner {
  private readonly records = new Records<Animal>().naming({ species: "animals" });
  private readonly bySettlement = new Grouping(
    () => this.records.ids(),
    (id) => (this.get(id).isAlive ? this.get(id).settlement : NONE),
  );
  readonly stores: Stores = { animals: this.records };
  readonly indexes: Indexes = { bySettlement: this.bySettlement };

  add(animal: Animal): void {
    this.records.set(animal.id, animal);
    this.bySettlement.add(animal.id);
  }

  amend(id: number, changes: Partial<Pick<Animal, "shelter" | "fedAt" | "isAlive">>): void {
    this.bySettlement.remove(id);
    this.add({ ...this.get(id), ...changes });
  }

  find(id: number): Animal | undefined {
    return this.records.get(id);
  }

  get(id: number): Animal {
    return this.records.require(id);
  }

  /** The living. */
  in(settlement: SettlementId): Animal[] {
    return this.bySettlement.of(settlement).map((id) => this.get(id));
  }
}
