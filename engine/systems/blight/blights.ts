// Owns which fields and stores have blight.
import type { BuildingId, EventId } from "../../core/ids.ts";
import { Records } from "../../core/records.ts";
import type { Owner, Stores } from "../../core/store.ts";

export const WHOLLY = 1000;

export interface Blight {
  /** The id of the good that it does best on. */
  readonly crop: string;
  /** How far it has taken hold, up to `WHOLLY`. */
  readonly strength: number;
  readonly event: EventId;
}

export class Blights implements Owner {
  private readonly records = new Records<Blight, BuildingId>(new Map()).naming({ crop: "goods" });
  readonly stores: Stores = { blights: this.records };

  get buildings(): BuildingId[] {
    return this.records.ids();
  }

  at(building: number): Blight | undefined {
    return this.records.get(building);
  }

  set(building: BuildingId, blight: Blight): void {
    this.records.set(building, blight);
  }

  cure(building: BuildingId): void {
    this.records.delete(building);
  }
}
