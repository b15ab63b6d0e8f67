// Owns where each settlement's water is heading, while it is not at its usual level. The terrain owns where it stands.
import type { BuildingId, EventId, SettlementId } from "../../core/ids.ts";
import { Records } from "../../core/records.ts";
import type { Owner, Stores } from "../../core/store.ts";

/** Rises are in hundredths of a tile, and are negative for low water. */
export interface Course {
  /** Before any modifier. */
  readonly rise: number;
  /** After this it heads back to its usual level. */
  readonly until: number;
  readonly event: EventId;
  readonly highest: number;
  /** What the water has reached so far, with the event that told of each. */
  readonly flooded: readonly { readonly building: BuildingId; readonly event: EventId }[];
}

export class Rivers implements Owner {
  private readonly records = new Records<Course, SettlementId>();
  readonly stores: Stores = { rivers: this.records };

  of(settlement: SettlementId): Course | undefined {
    return this.records.get(settlement);
  }

  set(settlement: SettlementId, course: Course): void {
    this.records.set(settlement, course);
  }

  amend(settlement: SettlementId, changes: Partial<Course>): void {
    this.records.set(settlement, { ...this.records.require(settlement), ...changes });
  }

  settle(settlement: SettlementId): void {
    this.records.delete(settlement);
  }
}
