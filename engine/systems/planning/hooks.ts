// Where higher systems have a say in what a settlement plans, and what the player is alerted to.
import { Hook } from "../../core/extensions.ts";
import type { SettlementId } from "../../core/ids.ts";
import type { Alert } from "./alert.ts";
import type { Domain } from "./kinds.ts";

export const moreAlerts = new Hook<[settlement: SettlementId], Alert[]>();

/** A factor on how much a lack of something presses. */
export const domainWeight = new Hook<[settlement: SettlementId, domain: Domain], number>();
