// Why a work cannot be begun, and where it would stand. It only reasons.
import type { Point } from "../../core/geometry.ts";
import { purpose, streamFor } from "../../core/random.ts";
import type { Ware } from "../../kernel/content/wares.ts";
import { findSite } from "../construction/siting.ts";
import { suitsLand } from "./land.ts";
import type { Work } from "./kinds.ts";
import type { Means } from "./means.ts";
import { hasLargeWorks, placedWorks } from "./standing.ts";
import type { World } from "./world.ts";

const SITING = purpose("siting a work");

/** Each is the last piece of the text `works.obstacle.<piece>`. */
export const OBSTACLES = ["off", "exists", "land", "material", "people", "great_in_hand", "room"] as const;

export interface Obstacle {
  readonly why: (typeof OBSTACLES)[number];
  readonly ware?: Ware;
}

/** What no amount of growing would change. What it uncovers counts, since that is found when it is begun. */
export function lastingObstacleTo(world: World, work: Work, means: Means): Obstacle | undefined {
  const { catalog } = world;
  if (!suitsLand(world, work.lands)) return { why: "land" };
  const uncovered = Object.keys(work.uncovers).flatMap((id) => catalog.sources.find(id)?.good ?? []);
  const ware = means
    .materialsOf(catalog.buildings.get(work.building))
    .find((each) => !means.yields(each) && !each.goods.some(({ id }) => uncovered.includes(id)));
  return ware && { why: "material", ware };
}

export function obstacleTo(world: World, work: Work, means: Means): Obstacle | undefined {
  const { id: settlement } = world.settlements.players();
  if (!hasLargeWorks(world, settlement)) return { why: "off" };
  const placed = placedWorks(world);
  if (placed.some((each) => each.work === work)) return { why: "exists" };
  const lasting = lastingObstacleTo(world, work, means);
  if (lasting || !work.is_great) return lasting;
  if (world.people.residentsOf(settlement).length < work.from_residents) return { why: "people" };
  const isRising = placed.some((each) => each.work.is_great && world.buildings.isSite(each.building));
  return isRising ? { why: "great_in_hand" } : undefined;
}

/** The same whenever it is asked, until the ground changes. */
export function siteFor(world: World, work: Work): Point | undefined {
  const kind = world.catalog.buildings.get(work.building);
  return findSite(world, world.settlements.players(), kind, streamFor(world.seed, SITING, purpose(work.id)));
}
