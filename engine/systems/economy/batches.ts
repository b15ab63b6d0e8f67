// A batch at a workshop or a field, from its inputs to its outputs.
import { clamp } from "../../core/geometry.ts";
import type { BuildingId, PersonId, SettlementId } from "../../core/ids.ts";
import { TICKS_PER_DAY } from "../../core/time.ts";
import type { Recipe } from "../../kernel/content/kinds.ts";
import { heapNear } from "../../kernel/goods/heaps.ts";
import { ORDINARY } from "../../kernel/content/goods-schema.ts";
import { pay } from "../../kernel/goods/payments.ts";
import { priceByQuality } from "../../kernel/goods/quality.ts";
import { createGoods, useUpAny } from "../../kernel/goods/transfers.ts";
import { record, recordIn } from "../../kernel/history/record.ts";
import type { Job } from "../work/work.ts";
import type { Batch } from "../work/workshops.ts";
import { cropYield } from "./figures.ts";
import { givesQuality, materialsAt, qualityOfBatch, withHandiwork } from "./workmanship.ts";
import type { World } from "./world.ts";

export const USUAL_VIGOUR = 1000;

function begin(world: World, building: BuildingId, recipe: Recipe, maker: PersonId): Batch {
  const making = givesQuality(world, recipe) && {
    materials: materialsAt(world, building, recipe),
    handiwork: 0,
    maker,
  };
  for (const { ware, amount } of world.catalog.ingredients[recipe.index].inputs)
    useUpAny(world, building, ware, amount, "worked");
  return {
    recipe: recipe.id,
    stage: "making",
    minutesLeft: recipe.minutes,
    ripensAt: 0,
    vigour: USUAL_VIGOUR,
    ...(making && { making }),
  };
}

function finish(world: World, person: PersonId, { building, settlement }: Job, recipe: Recipe, batch: Batch): void {
  const happening = { settlement, people: [person], place: building, causes: [] };
  world.workshops.clear(building);
  let worth = 0;
  const { economy } = world.catalog.tuning;
  for (const { ware, amount: usual } of world.catalog.ingredients[recipe.index].outputs) {
    const [good] = ware.goods;
    const season = recipe.ripens?.is_crop ? cropYield.factorOn(world, building) : 1;
    const amount = Math.max(1, Math.round((usual * batch.vigour * season) / USUAL_VIGOUR));
    if (world.goods.ledger.total(settlement, "made", good) === 0)
      record(world, { ...happening, kind: "goods.first_made", text: `first_made.${good.id}`, good: good.id });
    else if (recipe.ripens?.is_crop) {
      const verdict =
        amount > economy.harvest.rich_above * usual
          ? "rich"
          : amount < economy.harvest.poor_below * usual
            ? "poor"
            : "fair";
      record(world, {
        ...happening,
        kind: "harvest.gathered",
        text: `harvest.gathered.${verdict}`,
        good: good.id,
        amount,
      });
    }
    const quality = good.has_quality ? qualityOfBatch(world, building, recipe, batch) : ORDINARY;
    const left = amount - createGoods(world, building, good, amount, "made", quality);
    if (left > 0)
      createGoods(world, heapNear(world, settlement, world.places.door(building)), good, left, "made", quality);
    if (batch.making)
      world.signals.emit({ type: "batch_made", maker: batch.making.maker, building, recipe, good, quality });
    worth += amount * good.price * priceByQuality(world.catalog, quality);
  }
  const paid = pay(world, settlement, "purchase", settlement, building, Math.floor(worth * economy.pay.workshop_share));
  pay(world, settlement, "earnings", building, person, paid >> 1);
}

/** The first stint takes the inputs, which are then committed. */
export function labourOnBatch(world: World, person: PersonId, job: Job, minutes: number): void {
  if (job.kind !== "craft") return;
  const { building } = job;
  const recipe = world.catalog.recipes.get(job.recipe);
  const begun = world.workshops.batchAt(building) ?? begin(world, building, recipe, person);
  const batch = withHandiwork(world, begun, person, recipe, minutes);
  const minutesLeft = batch.minutesLeft - minutes;
  if (minutesLeft > 0) return world.workshops.set(building, { ...batch, minutesLeft });
  if (batch.stage !== "making" || !recipe.ripens) return finish(world, person, job, recipe, batch);
  const ripensAt = world.agenda.tick + Math.round(recipe.ripens.days * TICKS_PER_DAY);
  world.workshops.set(building, { ...batch, stage: "ripening", minutesLeft: 0, ripensAt });
  world.agenda.wakeAt("ripening", building, ripensAt);
}

/** The wake-up when a batch is ready to be taken in. */
export function ripen(world: World, building: BuildingId): void {
  const batch = world.workshops.batchAt(building);
  if (!batch) return;
  world.workshops.set(building, {
    ...batch,
    stage: "reaping",
    minutesLeft: world.catalog.recipes.get(batch.recipe).ripens?.minutes ?? 1,
  });
  world.signals.emit({ type: "building_changed", building });
}

export function dropBatch(world: World, building: BuildingId): void {
  world.workshops.clear(building);
  world.agenda.cancel("ripening", building);
}

/** What some hours of this weather do to whatever is growing. */
export function weatherCrops(world: World, settlement: SettlementId, hours: number): void {
  const { season, weather } = world.sky.at(world.agenda.tick);
  const { harvest } = world.catalog.tuning.economy;
  for (const building of world.buildings.standingIn(settlement)) {
    const batch = world.workshops.batchAt(building);
    const recipe = batch && world.catalog.recipes.get(batch.recipe);
    if (!batch || !recipe?.ripens?.is_crop) continue;
    if (season.is_lean) {
      dropBatch(world, building);
      const [good] = Object.keys(recipe.outputs);
      recordIn(world, settlement, "harvest.lost", { place: building, good });
      world.signals.emit({ type: "building_changed", building });
    } else if (batch.stage === "ripening") {
      const vigour = clamp(
        batch.vigour + Math.round((weather.growth * USUAL_VIGOUR * hours) / 24),
        Math.round(harvest.least_yield * USUAL_VIGOUR),
        Math.round(harvest.most_yield * USUAL_VIGOUR),
      );
      world.workshops.set(building, { ...batch, vigour });
    }
  }
}
