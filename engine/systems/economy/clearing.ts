// Dropping the batches and the animals whose kind the content no longer has.
import type { Clearing } from "../../kernel/base/clearing.ts";
import { removeJob } from "../work/review.ts";
import { dropBatch } from "./batches.ts";
import { feedingOf } from "./herds.ts";
import type { World } from "./world.ts";

export function clearBatchesAndHerds(world: World, clearing: Clearing): void {
  for (const building of world.buildings.ids) {
    const recipe = world.workshops.batchAt(building)?.recipe;
    if (recipe === undefined || !world.catalog.recipes.isFormer(recipe)) continue;
    dropBatch(world, building);
    clearing.lose("recipes", recipe);
  }
  for (const animal of world.settlements.all().flatMap(({ id }) => world.animals.in(id))) {
    if (!world.catalog.animals.isFormer(animal.species)) continue;
    const job = feedingOf(world, animal);
    if (job) removeJob(world, job);
    world.animals.amend(animal.id, { isAlive: false });
    clearing.lose("animals", animal.species);
  }
}
