// Owns how each of a town's inns and shops is faring. They are grouped by town.
import type { BuildingId, DepotId, EventId, PersonId, SettlementId } from "../../core/ids.ts";
import { RegisterOwner } from "../../core/register.ts";

export interface Business {
  /** That of its building. */
  readonly id: BuildingId;
  readonly town: SettlementId;
  /** The depots that hold its coin. */
  readonly till: DepotId;
  readonly strongbox: DepotId;
  readonly satchel: DepotId;
  /** Coins taken since it last cashed up, and in the day before. */
  readonly takings: number;
  readonly lastTakings: number;
  /** Each from 0 to 100. Wariness is the care that robbery has taught it. */
  readonly wariness: number;
  readonly damage: number;
  readonly attention: number;
  /** The id of the faction that it pays, or "". */
  readonly protector: string;
  readonly closedUntil: number;
  /** Whoever has its satchel, or NONE. */
  readonly courier: PersonId;
  /** The latest time that it was robbed. */
  readonly robbed: EventId;
}

export class Businesses extends RegisterOwner<Business> {
  constructor() {
    super(({ town }) => town, { protector: "factions" });
  }
}
