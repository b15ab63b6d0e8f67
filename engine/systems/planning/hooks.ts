// Where higher systems have a say in what a settlement plans, and what the player is alerted to, and in what is built.
import { Hook } from "../../core/extensions.ts";
import type { SettlementId } from "../../core/ids.ts";
import type { BuildingKind } from "../../kernel/content/kinds.ts";
import type { Ware } from "../../kernel/content/wares.ts";
import type { Alert } from "./alert.ts";
import type { Domain } from "./kinds.ts";

export const moreAlerts = new Hook<[settlement: SettlementId], Alert[]>();

/** A factor on how much a lack of something presses. */
export const domainWeight = new Hook<[settlement: SettlementId, domain: Domain], number>();

export interface Wish {
  readonly kind: BuildingKind;
  /** Whose stock target it is for. */
  readonly ware: Ware;
  readonly need: number;
}

/** Buildings that are wanted however many the settlement has. */
export const moreWishes = new Hook<[settlement: SettlementId], Wish[]>();
