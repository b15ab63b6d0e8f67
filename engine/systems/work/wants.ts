// What a job asks for just now: goods to be brought, and labour that is ready to be done.
import type { BuildingId, SourceId } from "../../core/ids.ts";
import { Stage } from "../../kernel/buildings/buildings.ts";
import type { Recipe } from "../../kernel/content/kinds.ts";
import type { Ware } from "../../kernel/content/wares.ts";
import { loadOf, roomFor } from "../../kernel/goods/transfers.ts";
import { calledFor } from "./hooks.ts";
import type { Request, Use } from "./suppliers.ts";
import type { Job } from "./work.ts";
import type { World } from "./world.ts";

const NOTHING: readonly Want[] = [];

export interface Want extends Request {
  /** Its number among the parts of the job, for claims. */
  readonly part: number;
  readonly lacking: number;
}

export function recipeOf(world: World, job: Job): Recipe | undefined {
  return world.catalog.recipes.find(job.recipe);
}

function hasInputsFor(world: World, building: BuildingId, recipe: Recipe): boolean {
  return world.catalog.ingredients[recipe.index].inputs.every(
    ({ ware, amount }) => world.goods.heldOf(building, ware) >= amount,
  );
}

export function inputsLacking(world: World, building: BuildingId, recipe: Recipe, isEssential: boolean): Want[] {
  const { inputs, outputs } = world.catalog.ingredients[recipe.index];
  const { batches_fetched } = world.catalog.tuning.work;
  return inputs.flatMap(({ ware, amount }, index): Want[] => {
    const held = world.goods.heldOf(building, ware);
    if (held >= amount) return [];
    const wanted = Math.max(amount, Math.min(amount * batches_fetched, loadOf(world, ware.goods[0])));
    const use = outputs.some((output) => output.ware.overlaps(ware)) ? "seed" : isEssential ? "essential" : "optional";
    return [
      {
        part: index + 1,
        ware,
        lacking: Math.min(wanted - held, roomFor(world, building, ware.goods[0])),
        use,
        fewest: 1,
      },
    ];
  });
}

function materialsLacking(world: World, site: BuildingId, use: Use): Want[] {
  const { all } = world.buildings.bins(site);
  const wants: Want[] = [];
  for (let index = 0; index < all.length; index++) {
    const { ware, capacity } = all[index];
    const lacking = capacity - world.goods.heldOf(site, ware);
    if (lacking > 0) wants.push({ part: index + 1, ware, lacking, use, fewest: 1 });
  }
  return wants;
}

/** Once a store has its usual stock, the rest of its room goes to whichever of its goods a target lacks, if that is gathered. */
function wareToStock(world: World, { settlement, building }: Job, ware: Ware): Ware {
  const call = calledFor.first(world, settlement, ware, building);
  if (typeof call !== "object" || call === ware || !call.goods.every((good) => ware.has(good))) return ware;
  const { capacity = 0 } = world.buildings.bins(building).ofGood[ware.goods[0].index] ?? {};
  const isStocked = world.goods.heldOf(building, ware) >= world.catalog.tuning.shortage_below * capacity;
  const yields = (source: SourceId) => world.sources.stock(source, world.agenda.tick) > 0;
  return isStocked && world.directories.of(settlement).sourcesOf(call).some(yields) ? call : ware;
}

export function wantsOf(world: World, job: Job): readonly Want[] {
  const { building, kind } = job;
  const use = job.isEssential ? "essential" : "optional";
  if (kind === "stock" || kind === "supply") {
    const kept = world.catalog.wares.get(job.ware);
    const ware = kind === "stock" ? wareToStock(world, job, kept) : kept;
    const lacking = roomFor(world, building, ware.goods[0]);
    const fewest = kind === "stock" ? Math.max(1, Math.min(lacking, loadOf(world, ware.goods[0]) >> 1)) : 1;
    return [{ part: 1, ware, lacking, use: kind === "stock" ? "store" : use, fewest }];
  }
  if (kind === "project") return materialsLacking(world, building, use);
  if (kind === "feed") {
    const { eats, ration } = world.catalog.animals.get(world.animals.get(job.subject).species);
    return [{ part: 1, ware: world.catalog.wares.get(eats), lacking: ration, use, fewest: ration }];
  }
  const recipe = kind === "craft" && !world.workshops.batchAt(building) ? recipeOf(world, job) : undefined;
  return recipe ? inputsLacking(world, building, recipe, job.isEssential) : NOTHING;
}

/** With half of its materials there, half of a building can be built. */
function labourAtSite(world: World, site: BuildingId): number {
  const { buildings } = world;
  if (buildings.stage(site) === Stage.clearing) return Math.max(1, buildings.labourLeft(site));
  let supplied = 1;
  for (const { ware, capacity } of buildings.bins(site).all)
    supplied = Math.min(supplied, world.goods.heldOf(site, ware) / capacity);
  return Math.max(0, buildings.labourLeft(site) - Math.ceil(buildings.wholeLabour(site) * (1 - supplied)));
}

/** In minutes of an ordinary worker. */
export function labourReady(world: World, job: Job): number {
  const { building } = job;
  const wholeMinutes = () => world.buildings.kind(building).labour_hours * 60;
  const { repairs, demolition_labour } = world.catalog.tuning.work;
  switch (job.kind) {
    case "project":
      return labourAtSite(world, building);
    case "repair":
      return Math.ceil((1 - world.buildings.condition(building)) * repairs.labour * wholeMinutes());
    case "demolish":
      return Math.max(1, Math.ceil(world.buildings.condition(building) * demolition_labour * wholeMinutes()));
    case "craft": {
      const recipe = recipeOf(world, job);
      return (
        world.workshops.batchAt(building)?.minutesLeft ??
        (recipe && hasInputsFor(world, building, recipe) ? recipe.minutes : 0)
      );
    }
    default:
      return 0;
  }
}
