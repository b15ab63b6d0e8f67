// Where higher systems have a say in what the player is alerted to.
import { Hook } from "../../core/extensions.ts";
import type { SettlementId } from "../../core/ids.ts";
import type { Alert } from "./alert.ts";

export const moreAlerts = new Hook<[settlement: SettlementId], Alert[]>();
