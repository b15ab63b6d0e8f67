// What keeps a job from going on, and otherwise which trade it takes next.
import { type BuildingId, NONE } from "../../core/ids.ts";
import type { Good } from "../../kernel/content/kinds.ts";
import { tradeFor } from "../../kernel/content/trades.ts";
import type { Ware } from "../../kernel/content/wares.ts";
import { banOn, isGoodForbidden, isInBannedArea, isTradeForbidden } from "./permission.ts";
import { nearestSupply, storeToPay } from "./suppliers.ts";
import { labourReady, recipeOf, type Want, wantsOf } from "./wants.ts";
import type { Job } from "./work.ts";
import type { World } from "./world.ts";

export const BLOCKERS = {
  forbidden: "The player has forbidden the job.",
  suspended: "All but essential work is suspended.",
  trade: "Its trade is forbidden.",
  ware: "Work on its good is forbidden.",
  area: "It, or all that it could draw on, lies where work is banned.",
  risk: "What it needs is riskier to get than is tolerated.",
  fire: "Its building is on fire.",
  unreachable: "It, or all that it could draw on, cannot be reached.",
  committed: "What it needs is there, but is claimed or kept back.",
  unmade: "A workshop makes what it needs, and has none ready.",
  bare: "The sources of what it needs are bare or out of season.",
  facility: "The sources of what it needs cannot be worked without some building.",
  nothing: "Nothing here yields what it needs.",
} as const;

export interface Blocker {
  readonly cause: keyof typeof BLOCKERS;
  readonly ware?: Ware;
  readonly trade?: string;
}

/** A string is the id of the trade by which it can go on. */
export type Way = Blocker | string;

/** How a want could be met at a building: by hauling, by gathering, or not at all. */
export function wayToMeet(world: World, building: BuildingId, want: Want): Way {
  const { sources, places } = world;
  const { ware } = want;
  const settlement = places.settlement(building);
  const door = places.door(building);
  const directory = world.directories.of(settlement);
  const hasSupply = nearestSupply(world, settlement, door, want, NONE, building) !== undefined;
  if (hasSupply && !isTradeForbidden(world, settlement, tradeFor(world.catalog, "hauling").id))
    return tradeFor(world.catalog, "hauling").id;

  let hindrance: Blocker | undefined = hasSupply
    ? { cause: "trade", trade: tradeFor(world.catalog, "hauling").id, ware }
    : undefined;
  for (const source of directory.sourcesOf(ware)) {
    if (sources.stock(source, world.agenda.tick) === 0) continue;
    const { trade } = sources.kind(source);
    const cause =
      banOn(world, source) ??
      (world.navigator.connects(settlement, door, places.door(source)) ? undefined : "unreachable");
    if (!cause) return trade;
    if (!hindrance || hindrance.cause === "unreachable") hindrance = { cause, ware, trade };
  }
  if (hindrance && hindrance.cause !== "unreachable") return hindrance;

  const others = (want.use === "store" ? directory.makersOf(ware) : directory.suppliersOf(ware)).filter(
    (other) => other !== building,
  );
  if (want.use !== "store" && others.some((other) => world.goods.heldOf(other, ware) >= want.fewest))
    return { cause: "committed", ware };
  if (directory.makersOf(ware).some((maker) => world.buildings.kind(maker).ground !== "loose" && maker !== building))
    return { cause: "unmade", ware };
  if (directory.sourcesOf(ware).length > 0) return hindrance ?? { cause: "bare", ware };
  const growsHere = sources
    .in(settlement)
    .some((source) => ware.has(world.catalog.goods.get(sources.kind(source).good)));
  return { cause: growsHere ? "facility" : "nothing", ware };
}

function productsOf(world: World, job: Job): readonly Good[] {
  if (job.kind === "stock") return world.catalog.wares.get(job.ware).goods;
  const recipe = job.kind === "craft" ? recipeOf(world, job) : undefined;
  return recipe ? world.catalog.ingredients[recipe.index].outputs.map(({ ware }) => ware.goods[0]) : [];
}

function orderAgainst(world: World, job: Job): Blocker | undefined {
  const policy = world.orders.of(job.settlement);
  if (job.isForbidden) return { cause: "forbidden" };
  if (policy.isEssentialsOnly && !job.isEssential && !job.isPinned) return { cause: "suspended" };
  if (isInBannedArea(world, job.building)) return { cause: "area" };
  const products = policy.forbiddenWares.length > 0 ? productsOf(world, job) : [];
  const isBanned = products.length > 0 && products.every((good) => isGoodForbidden(world, job.settlement, good));
  return isBanned
    ? { cause: "ware", ware: world.catalog.wares.find(job.ware) ?? world.catalog.wares.of(products[0]) }
    : undefined;
}

export function tradeOfLabour(world: World, job: Job): string {
  return (job.kind === "craft" && recipeOf(world, job)?.trade) || tradeFor(world.catalog, "building").id;
}

export function wayOf(world: World, job: Job): Way {
  const { settlement, building } = job;
  const plying = (trade: string): Way =>
    isTradeForbidden(world, settlement, trade) ? { cause: "trade", trade } : trade;
  if (job.kind === "douse") return job.isForbidden ? { cause: "forbidden" } : tradeFor(world.catalog, "watching").id;
  const order = orderAgainst(world, job);
  if (order) return order;
  if (world.fires.at(building)) return { cause: "fire" };
  if (!world.navigator.connects(settlement, world.settlements.green(settlement), world.places.door(building)))
    return { cause: "unreachable" };
  if (job.kind === "patrol") {
    const costs = world.buildings.kind(building).patrol?.costs ?? "";
    return storeToPay(world, building, costs) === undefined
      ? { cause: "unmade", ware: world.catalog.wares.get(costs) }
      : plying(tradeFor(world.catalog, "watching").id);
  }

  let way: Way | undefined = labourReady(world, job) > 0 ? plying(tradeOfLabour(world, job)) : undefined;
  for (const want of typeof way === "string" ? [] : wantsOf(world, job)) {
    const found = wayToMeet(world, building, want);
    const isMet = typeof found === "string" || world.claims.promised(job.id, want.part) > 0;
    if (isMet)
      return job.kind === "feed"
        ? plying(tradeFor(world.catalog, "herding").id)
        : typeof found === "string"
          ? found
          : tradeFor(world.catalog, "hauling").id;
    way ??= found;
  }
  // With neither labour nor wants left, it is about to close.
  return way ?? tradeOfLabour(world, job);
}

export function blockerOf(world: World, job: Job): Blocker | undefined {
  const way = job.isOpen ? wayOf(world, job) : undefined;
  return typeof way === "string" ? undefined : way;
}
