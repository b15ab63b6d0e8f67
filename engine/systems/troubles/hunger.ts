// Which trouble a shortage of food goes back to. The stores may not run out until the winter after it.
import { type EventId, NONE, type SettlementId } from "../../core/ids.ts";
import { TICKS_PER_DAY } from "../../core/time.ts";
import type { Ware } from "../../kernel/content/wares.ts";
import { cropYield, spoilageRate } from "../economy/figures.ts";
import { PHASES, type TroubleKind } from "./kinds.ts";
import type { World } from "./world.ts";

function costsFood(kind: TroubleKind | undefined): boolean {
  return PHASES.flatMap((phase) => kind?.[phase].modifiers ?? []).some(
    ({ figures }) => figures[cropYield.definition.id] < 1 || figures[spoilageRate.definition.id] > 1,
  );
}

export function troubleBehindShortage(world: World, settlement: SettlementId, ware: Ware): EventId {
  const { catalog, agenda } = world;
  if (ware !== catalog.wares.food) return NONE;
  const since = agenda.tick - catalog.tuning.troubles.losses_remembered_days * TICKS_PER_DAY;
  const blamed = world.troubles.all.findLast(
    (trouble) =>
      trouble.settlement === settlement &&
      trouble.phase !== "omen" &&
      (trouble.endedAt ?? agenda.tick) >= since &&
      costsFood(catalog.troubles.find(trouble.kind)),
  );
  return blamed?.id ?? NONE;
}
