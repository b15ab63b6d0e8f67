// Owns which settlements exist, their names and their ground.
import type { Catalog, Definition } from "../../catalog/catalog.ts";
import { type Box, boxAround, type Point } from "../../core/geometry.ts";
import type { SettlementId } from "../../core/ids.ts";
import { Records } from "../../core/records.ts";
import type { Owner, Stores } from "../../core/store.ts";

export interface Settlement extends Point {
  readonly id: SettlementId;
  readonly name: string;
  /** Its people keep within this many tiles of its middle, along each axis. */
  readonly range: number;

  readonly isPlayers: boolean;
  /** The id of the names that its people are given. */
  readonly names: string;
  /** For an outpost, the settlement that founded it. */
  readonly motherland?: SettlementId;
}

/** A save may know them only by an id that the content has lost, and then the content's first serve. */
export function namesOf({ names }: Catalog, settlement: Settlement): Definition<"names"> {
  return names.recall(settlement.names) ?? names.all[0];
}

export const STANDARD_WORLD = 4096;
/** A larger world reaches this far past its last settlement. */
const HINTERLAND = 140;

export class Settlements implements Owner {
  private size = 0;
  /** Listing the records walks every id below the highest, and the player's is asked for all the time. */
  private listed: readonly Settlement[] | undefined;
  private readonly records = new Records<Settlement, SettlementId>().naming({ names: "names" });
  readonly stores: Stores = { settlements: this.records };

  /** In tiles, along each side. */
  get worldSize(): number {
    return (this.size ||= this.all().reduce(
      (most, { x, y, range }) => Math.max(most, Math.max(x, y) + range + HINTERLAND),
      STANDARD_WORLD,
    ));
  }

  found(settlement: Settlement): void {
    this.size = 0;
    this.listed = undefined;
    this.records.set(settlement.id, settlement);
  }

  rename(id: SettlementId, name: string): void {
    this.found({ ...this.get(id), name });
  }

  has(id: number): id is SettlementId {
    return this.find(id) !== undefined;
  }

  find(id: number): Settlement | undefined {
    return this.records.get(id);
  }

  get(id: SettlementId): Settlement {
    return this.records.require(id);
  }

  all(): readonly Settlement[] {
    return (this.listed ??= this.records.ids().map((id) => this.get(id)));
  }

  players(): Settlement {
    const settlement = this.all().find((candidate) => candidate.isPlayers);
    if (!settlement) throw new RangeError("No settlement is the player's.");
    return settlement;
  }

  green(id: SettlementId): Point {
    const { x, y } = this.get(id);
    return { x, y: y + 1 };
  }

  bounds(id: SettlementId): Box {
    const settlement = this.get(id);
    return boxAround(settlement, settlement.range);
  }
}
