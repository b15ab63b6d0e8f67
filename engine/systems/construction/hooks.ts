// Where higher systems have a say in what is built.
import { Hook } from "../../core/extensions.ts";
import type { SettlementId } from "../../core/ids.ts";
import type { BuildingKind } from "../../kernel/content/kinds.ts";

/** A factor on the materials and the labour of a site of this kind, if it were laid out there now. */
export const siteCostFactor = new Hook<[settlement: SettlementId, kind: BuildingKind], number | undefined>();

/** The settlement builds such a kind only when it is asked to, and its site holds up no other. */
export const isLargeWork = new Hook<[settlement: SettlementId, kind: BuildingKind], boolean>();
