// Whether each kind of job is wanted just now, and how badly.
import { type BuildingId, type HouseholdId, NONE } from "../../core/ids.ts";
import { hours, isWithinHours } from "../../core/time.ts";
import { daysUntilLean } from "../../kernel/content/calendar.ts";
import type { Recipe } from "../../kernel/content/kinds.ts";
import type { Ware } from "../../kernel/content/wares.ts";
import { loadOf, roomFor } from "../../kernel/goods/transfers.ts";
import { householderOf, isLivedIn } from "../../kernel/people/homes.ts";
import { wayToMeet } from "./blockers.ts";
import { type Call, calledFor, hasTargets, isRunningOut } from "./hooks.ts";
import { easesFamine, easesHomelessness, isShortOfFood } from "./scarcity.ts";
import { nearestSupply } from "./suppliers.ts";
import { inputsLacking, wantsOf } from "./wants.ts";
import type { Job, JobKind, Outlook } from "./work.ts";
import type { World } from "./world.ts";

export type Demand = Pick<Outlook, "urgency" | "hands" | "isEssential"> &
  Partial<Pick<Outlook, "isCrisis" | "household" | "recipe">>;

const NEED_IT_IN_USE = new Set<JobKind>(["stock", "supply", "craft", "repair", "patrol"]);

/** Whose chore its upkeep is. A block's is paid work for anyone, as a workshop's is. Nobody keeps up an empty home. */
function keeperOf(world: World, building: BuildingId): HouseholdId | undefined {
  if (world.buildings.kind(building).beds && !isLivedIn(world, building)) return undefined;
  return householderOf(world, building) ?? NONE;
}

function supplyDemand(world: World, job: Job): Demand | undefined {
  const { shortage_below, plenty_above, crisis_below } = world.catalog.tuning;
  const { buildings, catalog } = world;
  const { building } = job;
  const ware = catalog.wares.get(job.ware);
  const [good] = ware.goods;
  const bin = buildings.bins(building).ofGood[good.index];
  const household = job.kind === "supply" ? keeperOf(world, building) : NONE;
  if (!bin || household === undefined) return undefined;

  const held = world.goods.heldOf(building, bin.ware);
  const fullness = held / bin.capacity;
  const call = job.kind === "stock" ? calledFor.first(world, job.settlement, ware, building) : undefined;
  const isCalledFor = typeof call === "object";
  if (fullness >= (isCalledFor ? 1 : plenty_above)) return undefined;
  const hasLoadToFetch = () => {
    const request = { ware, use: "store", fewest: loadOf(world, good) } as const;
    return nearestSupply(world, job.settlement, world.places.door(building), request, NONE, building) !== undefined;
  };
  // What has been made already is still brought in.
  if (call === "enough" && !hasLoadToFetch()) return undefined;

  const { laying_in_days, urgency, most_hands } = catalog.tuning.work;
  if (!job.isOpen && !isCalledFor && fullness >= shortage_below) {
    if (job.kind !== "stock") return undefined;
    const isLayingIn =
      (ware.isEssential && daysUntilLean(catalog, world.agenda.tick) <= laying_in_days) ||
      isRunningOut.some(world, job.settlement, ware);
    if (!isLayingIn && !hasLoadToFetch()) return undefined;
  }
  const isEssential = ware.isEssential || good.saved_for_winter || bin.role === "home";
  const isCrisis =
    job.kind === "stock" &&
    ware === catalog.wares.food &&
    fullness < crisis_below &&
    isShortOfFood(world, job.settlement);
  const usual = Math.round(100 * (1 - fullness) * (isEssential ? 1 : urgency.inessential));
  return {
    urgency: isCrisis ? urgency.famine_gathering : Math.max(usual, isCalledFor ? urgency.target : 0),
    hands: Math.min(most_hands, Math.ceil((bin.capacity - held) / loadOf(world, good))),
    isEssential,
    isCrisis,
    household,
  };
}

/** Whether it makes such a ware, or something that one is made from. */
function leadsTo(world: World, recipe: Recipe, isWanted: (ware: Ware) => boolean, depth = 2): boolean {
  const { ingredients, recipes } = world.catalog;
  return ingredients[recipe.index].outputs.some(
    ({ ware }) =>
      isWanted(ware) ||
      (depth > 0 &&
        recipes.all.some(
          (next) =>
            ingredients[next.index].inputs.some((input) => input.ware.overlaps(ware)) &&
            leadsTo(world, next, isWanted, depth - 1),
        )),
  );
}

const essentials = new WeakMap<Recipe, boolean>();

export function isEssential(world: World, recipe: Recipe): boolean {
  if (!essentials.has(recipe))
    essentials.set(
      recipe,
      leadsTo(world, recipe, (ware) => ware.isEssential),
    );
  return essentials.get(recipe) === true;
}

function callAt(world: World, building: BuildingId, ware: Ware): Call | undefined {
  return calledFor.first(world, world.places.settlement(building), ware);
}

function servesTarget(world: World, building: BuildingId, recipe: Recipe): boolean {
  return (
    hasTargets.some(world, world.places.settlement(building)) &&
    leadsTo(world, recipe, (ware) => typeof callAt(world, building, ware) === "object")
  );
}

export function isUnderWater({ terrain, places }: World, building: BuildingId): boolean {
  const { x, y } = places.position(building);
  return terrain.isFlooded(x, y);
}

export function whyNotBegin(
  world: World,
  building: BuildingId,
  recipe: Recipe,
): "season" | "flooded" | "full" | "enough" | undefined {
  if (recipe.seasons && !recipe.seasons.includes(world.sky.at(world.agenda.tick).season.id)) return "season";
  if (recipe.ripens?.is_crop && recipe.ripens.days + 1 >= daysUntilLean(world.catalog, world.agenda.tick))
    return "season";
  if (recipe.ripens?.is_crop && isUnderWater(world, building)) return "flooded";
  const { outputs } = world.catalog.ingredients[recipe.index];
  if (outputs.length > 0 && outputs.every(({ ware }) => callAt(world, building, ware) === "enough")) return "enough";
  return outputs.some(({ ware, amount }) => roomFor(world, building, ware.goods[0]) < amount) ? "full" : undefined;
}

/** Of what it could begin, it keeps to what it has been fetching for, and otherwise makes what it has least of. */
function nextRecipe(world: World, job: Job): Recipe | undefined {
  const { building } = job;
  const { holdings, ingredients } = world.catalog;
  const possible = holdings[world.buildings.kind(building).index].recipes.filter(
    (recipe) => !whyNotBegin(world, building, recipe),
  );
  if (possible.length < 2) return possible.at(0);
  const rankOf = (recipe: Recipe) => {
    const [{ ware, amount }] = ingredients[recipe.index].outputs;
    const isUnderWay = recipe.id === job.recipe && world.claims.workers(job.id).length > 0;
    return (
      (isUnderWay ? 0 : servesTarget(world, building, recipe) ? 50 : 100) + world.goods.heldOf(building, ware) / amount
    );
  };
  const canBeMet = (recipe: Recipe) =>
    inputsLacking(world, building, recipe, isEssential(world, recipe)).every(
      (want) => typeof wayToMeet(world, building, want) === "string",
    );
  possible.sort((first, second) => rankOf(first) - rankOf(second));
  return possible.find(canBeMet) ?? possible[0];
}

/** While work is suspended, a home for the homeless would otherwise wait for ever for its planks. */
function suppliesNeededHome(world: World, { settlement }: Job, recipe: Recipe): boolean {
  if (!world.orders.of(settlement).isEssentialsOnly) return false;
  return world.buildings
    .sitesIn(settlement)
    .filter((site) => easesHomelessness(world, settlement, world.buildings.kind(site)))
    .flatMap((site) => world.work.jobAt(site, "project") ?? [])
    .flatMap((project) => wantsOf(world, project))
    .some((want) => leadsTo(world, recipe, (ware) => ware.overlaps(want.ware)));
}

function craftDemand(world: World, job: Job): Demand | undefined {
  const batch = world.workshops.batchAt(job.building);
  const recipe = batch ? world.catalog.recipes.get(batch.recipe) : nextRecipe(world, job);
  if (!recipe || batch?.stage === "ripening") return undefined;
  const essential = isEssential(world, recipe) || suppliesNeededHome(world, job, recipe);
  const hands = world.buildings.kind(job.building).workers;
  const isFood = (ware: Ware) => ware.overlaps(world.catalog.wares.food);
  const { famine_relief, crops, essential_craft, craft, target } = world.catalog.tuning.work.urgency;
  if (isShortOfFood(world, job.settlement) && !recipe.ripens && leadsTo(world, recipe, isFood, 1))
    return { urgency: famine_relief, hands, isEssential: true, isCrisis: true, recipe: recipe.id };
  const usual = batch?.stage === "reaping" || recipe.ripens?.is_crop ? crops : essential ? essential_craft : craft;
  const urgency = usual < target && servesTarget(world, job.building, recipe) ? target : usual;
  return { urgency, hands, isEssential: essential, recipe: recipe.id };
}

function projectDemand(world: World, { settlement, building }: Job): Demand {
  const kind = world.buildings.kind(building);
  const hands = 2 * kind.crew;
  const { famine_relief, inessential, housing, project } = world.catalog.tuning.work.urgency;
  if (easesFamine(world, settlement, kind)) return { urgency: famine_relief, hands, isEssential: true };
  const share = world.assessments.of(settlement).rationing === NONE ? 1 : inessential;
  const urgency = Math.round(share * (kind.beds ? housing : project));
  return { urgency, hands, isEssential: easesHomelessness(world, settlement, kind) };
}

function repairDemand(world: World, job: Job): Demand | undefined {
  const { building } = job;
  const condition = world.buildings.condition(building);
  const household = keeperOf(world, building);
  const { repairs } = world.catalog.tuning.work;
  if (household === undefined || condition >= (job.isOpen ? repairs.done_at : world.catalog.tuning.repair_below))
    return undefined;
  return {
    urgency: Math.round(100 * (1 - condition)),
    hands: repairs.hands,
    isEssential: isLivedIn(world, building),
    household,
  };
}

/** Undefined if it is not wanted. */
export function demandFor(world: World, job: Job): Demand | undefined {
  const { tick } = world.agenda;
  const kind = world.buildings.kind(job.building);
  if (NEED_IT_IN_USE.has(job.kind) && !world.buildings.isFinished(job.building)) return undefined;
  const { urgency, animals, patrol, most_hands } = world.catalog.tuning.work;
  switch (job.kind) {
    case "stock":
    case "supply":
      return supplyDemand(world, job);
    case "craft":
      return craftDemand(world, job);
    case "repair":
      return repairDemand(world, job);
    case "project":
      return projectDemand(world, job);
    case "demolish":
      return { urgency: urgency.demolition, hands: kind.crew, isEssential: false };
    case "feed": {
      const unfed = tick - world.animals.get(job.subject).fedAt;
      return unfed < hours(animals.fed_every_hours)
        ? undefined
        : {
            urgency: Math.min(100, Math.round((urgency.feeding_per_hour * unfed) / hours(1))),
            hands: 1,
            isEssential: true,
          };
    }
    case "patrol": {
      const isDue = isWithinHours(patrol.starts, tick);
      return isDue || world.claims.workers(job.id).length > 0
        ? { urgency: urgency.patrol, hands: 1, isEssential: false }
        : undefined;
    }
    case "douse":
      return { urgency: 100, hands: 2 * most_hands, isEssential: true, isCrisis: true };
  }
}
