// Placing the sources that a settlement lives from.
import { boxAround, contains, everyTile, type Point, shifted } from "../../core/geometry.ts";
import type { SettlementId, SourceId } from "../../core/ids.ts";
import type { RandomStream } from "../../core/random.ts";
import type { SourceKind } from "../../kernel/content/kinds.ts";
import { Cost } from "../../kernel/land/grounds.ts";
import { GROVE_RADIUS } from "../../kernel/land/landscape.ts";
import { RiverCountry } from "../../kernel/land/river-country.ts";
import type { Settlement } from "../../kernel/land/settlements.ts";
import { Cover } from "../../kernel/land/terrain.ts";
import { costOf } from "../../kernel/navigation/local-map.ts";
import type { World } from "./world.ts";

const FEWEST_TREES_IN_A_GROVE = 7;
const PATCH_RADIUS = 3;
/** Tiles from the water, and between two spots on one bank. */
const SHORE = { nearest: 1.2, furthest: 2.6, apart: 6 };
/** Once so many of a kind can be reached, the next may lie over the river, and reward a bridge. */
const SHARE_ON_THIS_SIDE = 0.7;

/** In tiles. A site leaves no mark on the ground until it is cleared, so the ground does not show its room. */
const CLEAR_OF = { others: 2, sites: 11 };

/** For each form: how far out it begins, as a share of the built ground, and how many grow together. */
const FORMS = {
  bush: { from: 0.9, together: 4 },
  patch: { from: 1, together: 2 },
  grove: { from: 0.9, together: 1 },
  rocks: { from: 1.15, together: 1 },
  trail: { from: 1.3, together: 1 },
  shore: { from: 0, together: 1 },
};

/** How many plants a source would have here. 0 if there is no room for one. */
function plantsAt(world: World, { id, form }: SourceKind, at: Point): number {
  const { terrain, places, sources } = world;
  const allows = (x: number, y: number) => terrain.ground(x, y).kind.sources?.includes(id) ?? true;
  if (!allows(at.x, at.y)) return 0;
  const hasNeighbour = (within: number) =>
    places.near(at, within).some((place) => sources.has(place) && sources.kind(place).form === form);
  if (form === "grove") {
    const isWild = (x: number, y: number) => terrain.cover(x, y) === Cover.none && terrain.ground(x, y).isBuildable;
    if (hasNeighbour(2 * GROVE_RADIUS) || !everyTile(boxAround(at, GROVE_RADIUS), isWild)) return 0;
    const trees = terrain.landscape.groveAround(at).length;
    return trees >= FEWEST_TREES_IN_A_GROVE ? trees : 0;
  }
  const isOpen = (x: number, y: number) =>
    terrain.cover(x, y) <= Cover.cleared && terrain.ground(x, y).isBuildable && !terrain.ground(x, y).hasTree;
  if (form === "shore") {
    const fromWater = -terrain.landscape.depth(at.x, at.y);
    const isBank =
      fromWater >= SHORE.nearest && fromWater <= SHORE.furthest && isOpen(at.x, at.y) && isOpen(at.x, at.y + 1);
    const suits = (x: number, y: number) => !terrain.ground(x, y).isWater || allows(x, y);
    return Number(
      isBank &&
        everyTile(boxAround(at, Math.ceil(SHORE.furthest)), suits) &&
        !hasNeighbour(SHORE.apart) &&
        everyTile(boxAround(at, 2), (x, y) => terrain.cover(x, y) < Cover.built),
    );
  }
  if (form === "trail" && terrain.landscape.woods(at.x, at.y) < 0.3) return 0;
  const isClearOfWalls = (x: number, y: number) =>
    costOf(terrain, x, y) !== Cost.blocked && terrain.cover(x, y) !== Cover.tilled;
  return Number(everyTile(boxAround(at, 1), isOpen) && everyTile(boxAround(at, 3), isClearOfWalls));
}

export function plantSource(world: World, settlement: SettlementId, kind: SourceKind, at: Point, plants: number): void {
  const id = world.ids.next<SourceId>();
  world.places.add(id, settlement, at);
  world.sources.add(id, kind, settlement, plants);
  if (kind.form !== "grove")
    world.terrain.setCover(boxAround(at, 0), kind.form === "shore" ? Cover.cleared : Cover.planted);
}

/** Outward from the green, as many as are wanted and there is room for. */
export function plantSources(
  world: World,
  settlement: Settlement,
  kind: SourceKind,
  wanted: number,
  clearing: number,
  random: RandomStream,
): void {
  const green = world.settlements.green(settlement.id);
  const { from, together } = FORMS[kind.form];
  const triesPerRing =
    { grove: 30, shore: 60, trail: 4, rocks: 2, bush: 1, patch: 1 }[kind.form] *
    Math.ceil(wanted / (kind.form === "grove" ? 100 : 25));
  // On a map, what lies over water may be beyond any bridge.
  const onThisSide = world.terrain.landscape instanceof RiverCountry ? SHARE_ON_THIS_SIDE : 1;
  let planted = 0;
  for (let radius = Math.max(4, Math.round(clearing * from)); radius < settlement.range - GROVE_RADIUS - 2; radius++) {
    for (let tries = 0; tries < triesPerRing; tries++) {
      const middle = random.offset(radius);
      for (let member = 0; member < together; member++) {
        if (planted === wanted) return;
        const { x, y } = member === 0 ? { x: 0, y: 0 } : random.offset(PATCH_RADIUS);
        const at = { x: settlement.x + middle.x + x, y: settlement.y + middle.y + y };
        const plants = plantsAt(world, kind, at);
        if (plants === 0 || (planted < wanted * onThisSide && !world.navigator.connects(settlement.id, green, at)))
          continue;
        plantSource(world, settlement.id, kind, at, plants);
        planted++;
      }
    }
  }
}

/** In a settlement that stands already: as near to a spot as there is room, on its land and within a walk of its green. */
export function plantSourcesNear(
  world: World,
  settlement: Settlement,
  kind: SourceKind,
  wanted: number,
  near: Point,
  random: RandomStream,
): void {
  const land = boxAround(settlement, settlement.range - GROVE_RADIUS - 2);
  const green = world.settlements.green(settlement.id);
  const isClear = (at: Point) =>
    world.places.near(at, CLEAR_OF.others).length === 0 &&
    world.places.near(at, CLEAR_OF.sites).every((place) => !world.buildings.isSite(place));
  let planted = 0;
  for (let radius = CLEAR_OF.sites; radius < 2 * settlement.range && planted < wanted; radius++)
    for (let tries = 0; tries < 2 * radius && planted < wanted; tries++) {
      const at = shifted(near, random.offset(radius));
      const plants = contains(land, at.x, at.y) ? plantsAt(world, kind, at) : 0;
      if (plants === 0 || !isClear(at) || !world.navigator.connects(settlement.id, green, at)) continue;
      plantSource(world, settlement.id, kind, at, plants);
      planted++;
    }
}
