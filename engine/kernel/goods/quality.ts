// What quality does to a thing's price, and to how well it serves.
import type { Catalog } from "../../catalog/catalog.ts";
import type { HolderId } from "../../core/ids.ts";
import type { Good } from "../content/kinds.ts";
import { ORDINARY } from "../content/goods-schema.ts";
import type { World } from "./world.ts";

function swayed(quality: number, sway: number): number {
  return 1 + (sway * (quality - ORDINARY)) / ORDINARY;
}

/** A factor. */
export function priceByQuality({ tuning }: Catalog, quality: number): number {
  return swayed(quality, tuning.goods.quality_on_price);
}

/** A factor on what a piece of gear adds, and on how long it lasts. */
export function serviceByQuality({ tuning }: Catalog, quality: number): number {
  return swayed(quality, tuning.goods.quality_on_service);
}

/** The average over several holders. Ordinary if they have none. */
export function qualityAmong({ goods }: World, holders: readonly HolderId[], good: Good): number {
  const held = holders.reduce((sum, holder) => sum + goods.held(holder, good), 0);
  return ORDINARY + (held && Math.round(holders.reduce((sum, holder) => sum + goods.merit(holder, good), 0) / held));
}
