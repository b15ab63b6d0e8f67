// One settlement, from bare land to the morning on which its story begins.
import type { BuildingKind, Scenario } from "../catalog/catalog.ts";
import { distance, type Point } from "../core/geometry.ts";
import { NONE, type BuildingId } from "../core/ids.ts";
import { purpose, streamFor, type RandomStream } from "../core/random.ts";
import { Refusal } from "../core/refusal.ts";
import { TICKS_PER_DAY } from "../core/time.ts";
import { record } from "../rules/common/record.ts";
import { capacityFor, grant } from "../rules/common/transfers.ts";
import { startProjects } from "../rules/labour/projects.ts";
import { findSite, layOut } from "../rules/labour/siting.ts";
import type { NavigableWorld } from "../rules/navigation/navigator.ts";
import type { Settlement } from "../world/settlements/settlements.ts";
import { chooseGround, clearGround, layRoads, spareShadeTrees } from "./ground-plan.ts";
import { plantSources } from "./planting.ts";
import { Settlers } from "./settlers.ts";

const FOUNDING = purpose("founding");
const HOUSEHOLD_SIZES = [4, 2, 3, 3, 2, 4, 3, 5];
const FEWEST_SOURCES = 3;

export interface Charter {
  readonly scenario: Scenario;
  readonly population: number;
  /** Which of the world's settlements this is, from 0, and how many there are. */
  readonly number: number;
  readonly count: number;
}

/** The ground that is cleared for building, and the ground that people range over, in tiles from the green. */
function extentFor(population: number): { clearing: number; range: number } {
  const clearing = Math.round(6 + 3.6 * Math.sqrt(population));
  return { clearing, range: Math.round(clearing * 1.2) + 44 };
}

function householdSizes(population: number): number[] {
  const sizes: number[] = [];
  for (let left = population; left > 0; left -= sizes[sizes.length - 1]) {
    sizes.push(Math.min(left, HOUSEHOLD_SIZES[sizes.length % HOUSEHOLD_SIZES.length]));
  }
  return sizes;
}

/** Amenities are spread evenly among the homes, and the first of each comes first, so it stands near the green. */
function buildingOrder(
  world: NavigableWorld,
  { scenario, population }: Charter,
  homes: BuildingKind[],
): BuildingKind[] {
  const spread = (kinds: BuildingKind[]) => kinds.map((kind, index) => ({ kind, turn: index / kinds.length }));
  const amenities = Object.entries(scenario.buildings).flatMap(([id, residents]) =>
    spread(Array.from({ length: Math.ceil(population / residents) }, () => world.catalog.buildings.get(id))),
  );
  return [...amenities, ...spread(homes)].sort((first, second) => first.turn - second.turn).map(({ kind }) => kind);
}

function raiseBuildings(
  world: NavigableWorld,
  settlement: Settlement,
  kinds: BuildingKind[],
  random: RandomStream,
): BuildingId[] {
  const { landscape } = world.terrain;
  // The far bank is reached by the bridge, but a stretch between the river and a pond may not be.
  const isSuitable = (at: Point) => landscape.depth(at.x, at.y) < -4;
  const centrepiece = kinds.findIndex((kind) => kind.hearth && kind.width * kind.depth === 1);
  let reached = 0;
  return kinds.map((kind, index) => {
    const at = index === centrepiece ? settlement : findSite(world, settlement, kind, random, isSuitable, reached - 8);
    if (!at)
      throw new Refusal(`${settlement.name} has no room for its ${kind.name}. Try another seed, or fewer people.`);
    reached = Math.max(reached, Math.floor(distance(settlement, at)));
    const building = layOut(world, settlement, kind, at);
    world.buildings.finish(building);
    return building;
  });
}

export function foundSettlement(world: NavigableWorld, charter: Charter): void {
  const { catalog, terrain } = world;
  const { scenario, population, number, count } = charter;
  const random = streamFor(world.seed, FOUNDING, number);
  const names = catalog.names.get(scenario.names);
  const { clearing, range } = extentFor(population);
  const settlement = {
    id: world.ids.next(),
    name: random.pick(names.settlement_starts) + random.pick(names.settlement_ends),
    ...chooseGround(terrain.landscape, number, count, extentFor(scenario.settlement_size * 1.5).range),
    range,
    ambitions: scenario.projects,
    isPlayers: number === 0,
  };
  world.settlements.found(settlement);
  clearGround(terrain, settlement, clearing);
  layRoads(terrain, settlement, random);

  const sizes = householdSizes(population);
  const homeKinds = sizes.map(() => catalog.buildings.get(random.pick(scenario.homes)));
  const buildings = raiseBuildings(world, settlement, buildingOrder(world, charter, homeKinds), random);
  spareShadeTrees(world, settlement, clearing);
  for (const building of buildings) {
    for (const good of catalog.goods.all) {
      grant(world, building, good, Math.round(capacityFor(world, building, good) * scenario.stocked));
    }
    world.signals.emit({ type: "stock_changed", building, reason: "granted" });
  }
  for (const [id, residents] of Object.entries(scenario.sources)) {
    const wanted = Math.max(FEWEST_SOURCES, Math.ceil(population / residents));
    plantSources(world, settlement, catalog.sources.get(id), wanted, Math.round(clearing * 0.85), random);
  }

  const settlers = new Settlers(world, settlement, names, population, random);
  const homes = buildings.filter((building) => world.buildings.kind(building).beds);
  sizes.forEach((size, index) => settlers.addHousehold(homes[index], size));

  const kind = "settlement.founded";
  const founded = record(world, {
    kind,
    settlement: settlement.id,
    text: kind,
    people: [],
    place: NONE,
    causes: [],
    amount: population,
  });
  startProjects(world, settlement.id, founded);
  world.agenda.wakeAt("settlement_day", settlement.id, random.between(1, TICKS_PER_DAY));
}
