// Choosing where a settlement stands, clearing its ground and laying its roads.
import { sentence } from "../../api/phrases.ts";
import { bestBy } from "../../core/extremes.ts";
import { boxAround, distance, everyTile, forEachTile, type Point } from "../../core/geometry.ts";
import { fractionOf, type RandomStream } from "../../core/random.ts";
import { Refusal } from "../../core/refusal.ts";
import type { Founder } from "../../kernel/content/founders.ts";
import type { Scenario } from "../../kernel/content/kinds.ts";
import { isDeep } from "../../kernel/land/grounds.ts";
import type { Landscape } from "../../kernel/land/landscape.ts";
import { MAP_MIDDLE } from "../../kernel/land/mapped-landscape.ts";
import { RIVER_SPACING, RiverCountry } from "../../kernel/land/river-country.ts";
import type { Settlement } from "../../kernel/land/settlements.ts";
import { Cover, type Terrain } from "../../kernel/land/terrain.ts";
import { spotsWithRoom } from "./room.ts";
import type { World } from "./world.ts";

/** From the green to the river, in tiles: near enough to see, with room for homes between. */
const TO_THE_RIVER = 21;
const ROAD_BEND = 12;
const GREEN_RADIUS = 3.6;
/** The standard world is 4,096 tiles square, and its first settlement stands near the middle. */
const FIRST_VALLEY = 6;
/** On a map, this share of a settlement's clearing must be fit to build on. The rest may be sea, or streets. */
const LEAST_BUILDABLE = 0.5;

export interface Charter {
  readonly scenario: Scenario;
  readonly population: number;
  /** The first of its population. */
  readonly founders: readonly Founder[];
  /** Which of the world's settlements this is, from 0, and how many there are. */
  readonly number: number;
  readonly count: number;
}

/** The ground that is built on, and the ground that people range over, in tiles from the green. */
export function extentFor(population: number): { clearing: number; range: number } {
  const clearing = Math.round(9 + 4.4 * Math.sqrt(population));
  return { clearing, range: Math.round(clearing * 1.2) + 40 };
}

/** Settlements take valleys in a square, row by row. Within its valley, each looks for meadow with woods around. */
function chooseValley(landscape: RiverCountry, number: number, count: number, range: number): Point {
  const across = Math.ceil(Math.sqrt(count));
  const valleys = Math.ceil((2 * range + 100) / RIVER_SPACING);
  const middleOf = (step: number) => (FIRST_VALLEY + step * valleys + 0.5) * RIVER_SPACING;
  const valley = { x: middleOf(number % across), y: middleOf(Math.floor(number / across)) };

  const candidates = [-40, -30, -20, -10, 0, 10, 20, 30, 40].map((shift) => {
    const y = valley.y + shift;
    return { x: Math.round(landscape.riverMiddle(valley.x, y)) - TO_THE_RIVER, y };
  });
  const charm = (spot: Point) => woodsAround(landscape, spot, 24) - 0.2 * woodsAround(landscape, spot, 10);
  return bestBy(candidates, charm);
}

/** In the river country each keeps room for the largest that its scenario makes. */
export function chooseGround(
  { catalog, terrain: { landscape }, settlements }: World,
  { scenario, population, number, count }: Charter,
): Point {
  if (landscape instanceof RiverCountry)
    return chooseValley(landscape, number, count, extentFor(scenario.settlement_size * 1.5).range);
  const { x = 0, y = 0, near = {} } = scenario.map?.start ?? {};
  if (scenario.layout) return { x: MAP_MIDDLE + x, y: MAP_MIDDLE + y };
  const taken = settlements.all().map(({ id }) => settlements.bounds(id));
  const need = { ...extentFor(population), share: LEAST_BUILDABLE, near, taken };
  const spot = spotsWithRoom(landscape, { x: MAP_MIDDLE + x, y: MAP_MIDDLE + y }, MAP_MIDDLE, need).next().value;
  if (spot) return spot;
  throw new Refusal(sentence(catalog, "founding.no_land", { scenario: scenario.name, founded: number, count }));
}

function woodsAround(landscape: Landscape, { x, y }: Point, reach: number): number {
  let woods = 0;
  forEachTile(boxAround({ x: 0, y: 0 }, 1), (across, down) => {
    woods += landscape.woods(x + across * reach, y + down * reach);
  });
  return woods;
}

function coverTile(terrain: Terrain, x: number, y: number, cover: number): void {
  terrain.setCover({ left: x, top: y, right: x, bottom: y }, cover);
}

/** The edge follows the thickness of the woods, so that it is no circle. */
export function clearGround(terrain: Terrain, middle: Point, radius: number): void {
  forEachTile(boxAround(middle, Math.ceil(radius * 1.2)), (x, y) => {
    const share = distance(middle, { x, y }) / radius;
    const isWithin = share < 0.9 || (share < 1.2 && share < 1.2 - 0.3 * terrain.landscape.woods(x * 3, y * 3));
    if (isWithin && terrain.cover(x, y) === Cover.none) coverTile(terrain, x, y, Cover.cleared);
  });
}

/** Leaves a few of the cleared trees standing after all, where they hide nothing. */
export function spareShadeTrees({ terrain }: { terrain: Terrain }, middle: Point, radius: number): void {
  const { landscape } = terrain;
  forEachTile(boxAround(middle, Math.ceil(radius * 1.2)), (x, y) => {
    const isChosen =
      landscape.ground(x, y).hasTree && fractionOf(landscape.bitsAt(y, x)) < 0.8 - 0.73 * landscape.woods(x, y);
    const hidden = { left: x - 3, top: y - 5, right: x + 3, bottom: y + 2 };
    if (isChosen && everyTile(hidden, (column, row) => terrain.cover(column, row) <= Cover.cleared))
      coverTile(terrain, x, y, Cover.none);
  });
}

/** How far a road has strayed from straight, at each step along it. It is straight where it starts. */
function* meander(random: RandomStream, steps: number): Generator<number, undefined> {
  let from = 0;
  let to = 0;
  for (let step = 0; step <= steps; step++) {
    if (step % ROAD_BEND === 0) [from, to] = [to, to + random.between(-3, 3)];
    const share = (step % ROAD_BEND) / ROAD_BEND;
    yield Math.round(from + (to - from) * share * share * (3 - 2 * share));
  }
}

/** Two roads cross at the green. In the river country the one to the east bridges the river. The others end at any water. */
export function layRoads(terrain: Terrain, settlement: Settlement, random: RandomStream): void {
  const isWater = (x: number, y: number) => isDeep(terrain.landscape.ground(x, y));
  const isRiverCountry = terrain.landscape instanceof RiverCountry;
  const pave = (x: number, y: number) => coverTile(terrain, x, y, Cover.road);
  // prettier-ignore
  for (const [across, down] of [[1, 0], [-1, 0], [0, 1], [0, -1]]) {
    const strays = meander(random, settlement.range);
    let stray = 0;
    for (let step = 0; step < settlement.range; step++) {
      const x = settlement.x + across * step + (down === 0 ? 0 : stray);
      const y = settlement.y + down * step + (down === 0 ? stray : 0);
      const isNearWater = terrain.landscape.depth(x, y) > -4;
      if (isRiverCountry ? across !== 1 && isNearWater : isNearWater || !terrain.ground(x, y).isPassable) break;
      pave(x, y);
      pave(x + Math.abs(down), y + Math.abs(across));
      if (!isNearWater && !isWater(x, y)) stray = strays.next().value ?? stray;
    }
  }
  forEachTile(boxAround(settlement, Math.ceil(GREEN_RADIUS)), (x, y) => {
    if (distance(settlement, { x, y }) <= GREEN_RADIUS) pave(x, y);
  });
}
