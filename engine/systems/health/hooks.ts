// Where higher systems have a say in who can nurse or be nursed, and in what people drink.
import { Hook } from "../../core/extensions.ts";
import type { EventId, PersonId, PlaceId, SettlementId } from "../../core/ids.ts";

export const isFighting = new Hook<[person: PersonId], boolean>();

export interface WaterDrunk {
  /** A factor on the ailments that come from water. */
  readonly foulness: number;
  /** Where it was drawn, or NONE. */
  readonly place: PlaceId;
  /** What has fouled it. */
  readonly causes: readonly EventId[];
}

/** What each person of a settlement is drinking today. */
export const waterDrunk = new Hook<[settlement: SettlementId], (person: PersonId) => WaterDrunk>();
