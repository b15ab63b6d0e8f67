// Owns the batch that each workshop or field has in hand.
import type { BuildingId, PersonId } from "../../core/ids.ts";
import { Records } from "../../core/records.ts";
import type { Owner, Stores } from "../../core/store.ts";

export interface Batch {
  readonly recipe: string;
  readonly stage: "making" | "ripening" | "reaping";
  /** Of this stage's labour. */
  readonly minutesLeft: number;
  readonly ripensAt: number;
  /** What the weather has made of a crop, in thousandths of its usual yield. */
  readonly vigour: number;
  /** For goods that have a quality. */
  readonly making?: {
    /** The points that its inputs add. */
    readonly materials: number;
    /** The quality of each stint so far, times its minutes. */
    readonly handiwork: number;
    /** Who last worked at it. */
    readonly maker: PersonId;
  };
}

export class Workshops implements Owner {
  private readonly batches = new Records<Batch>().naming({ recipe: "recipes" });
  readonly stores: Stores = { batches: this.batches };

  batchAt(building: BuildingId): Batch | undefined {
    return this.batches.get(building);
  }

  set(building: BuildingId, batch: Batch): void {
    this.batches.set(building, batch);
  }

  clear(building: BuildingId): void {
    this.batches.delete(building);
  }
}
