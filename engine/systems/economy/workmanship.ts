// The quality of what is made, from its maker's skill and tools and from its materials.
import { clamp } from "../../core/geometry.ts";
import type { BuildingId, PersonId } from "../../core/ids.ts";
import { purpose, streamFor } from "../../core/random.ts";
import type { Recipe, Trade } from "../../kernel/content/kinds.ts";
import { FINEST, ORDINARY } from "../../kernel/content/goods-schema.ts";
import { serviceByQuality } from "../../kernel/goods/quality.ts";
import type { Batch } from "../work/workshops.ts";
import { workmanship } from "./figures.ts";
import { isFineHere } from "./hooks.ts";
import type { World } from "./world.ts";

const HANDIWORK = purpose("handiwork");

export function givesQuality({ catalog }: World, recipe: Recipe): boolean {
  return catalog.ingredients[recipe.index].outputs.some(({ ware }) => ware.goods[0].has_quality);
}

/** What someone makes of ordinary materials on an ordinary day, and its parts, in points of quality. */
export function handiworkOf(world: World, person: PersonId, trade: Trade) {
  const { workers, catalog } = world;
  const tuning = catalog.tuning.economy.quality;
  const pace = workers.wearing(person, "tool", world.agenda.tick)?.equips?.pace ?? 1;
  const skill = tuning.per_rank * workers.skill(person, trade);
  const tool = tuning.from_tools * (pace - 1) * serviceByQuality(catalog, workers.gearQuality(person, "tool"));
  return { skill, tool, quality: (tuning.unskilled + skill + tool) * workmanship.factorOn(world, person) };
}

/** What the inputs that are waiting in a workshop would add, or take away. */
export function materialsAt(world: World, building: BuildingId, recipe: Recipe): number {
  const { goods, catalog } = world;
  const { from_materials, from_land } = catalog.tuning.economy.quality;
  const used = catalog.ingredients[recipe.index].inputs.flatMap(
    ({ ware }) => ware.goods.find((good) => goods.held(building, good) > 0) ?? [],
  );
  const graded = used.filter(({ has_quality }) => has_quality);
  const above = graded.reduce((sum, good) => sum + goods.quality(building, good) - ORDINARY, 0);
  const isFine = used.some((good) => isFineHere.some(world, world.places.settlement(building), good));
  return Math.round((from_materials * above) / Math.max(1, graded.length) + (isFine ? from_land : 0));
}

/** Each pair of hands counts for its share of the making. */
export function withHandiwork(world: World, batch: Batch, person: PersonId, recipe: Recipe, minutes: number): Batch {
  if (batch.making === undefined || batch.stage !== "making") return batch;
  const { quality } = handiworkOf(world, person, world.catalog.trades.get(recipe.trade));
  const handiwork = batch.making.handiwork + Math.round(quality * Math.min(minutes, batch.minutesLeft));
  return { ...batch, making: { ...batch.making, handiwork, maker: person } };
}

export function qualityOfBatch(world: World, building: BuildingId, recipe: Recipe, { making }: Batch): number {
  if (!making) return ORDINARY;
  const { luck } = world.catalog.tuning.economy.quality;
  const day = streamFor(world.seed, HANDIWORK, building, world.agenda.tick).between(-luck, luck);
  return clamp(Math.round(making.handiwork / recipe.minutes) + making.materials + day, 0, FINEST);
}
