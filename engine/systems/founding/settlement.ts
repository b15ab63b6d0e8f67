// One settlement, from bare land to the morning on which its story begins.
import { sentence } from "../../api/phrases.ts";
import { distance, type Point } from "../../core/geometry.ts";
import { type BuildingId, NONE, type SettlementId } from "../../core/ids.ts";
import { purpose, type RandomStream, streamFor } from "../../core/random.ts";
import { Refusal } from "../../core/refusal.ts";
import { Stage } from "../../kernel/buildings/buildings.ts";
import { bedsLeft } from "../../kernel/content/dwellings.ts";
import type { Founder } from "../../kernel/content/founders.ts";
import type { BuildingKind, Scenario } from "../../kernel/content/kinds.ts";
import { recordIn } from "../../kernel/history/record.ts";
import { scheduleChores } from "../../kernel/land/rounds.ts";
import type { Settlement } from "../../kernel/land/settlements.ts";
import { settlementName } from "../../kernel/vocabulary/names.ts";
import { breakGround, layOut } from "../construction/sites.ts";
import { findSite } from "../construction/siting.ts";
import { turnSeason } from "../economy/growth.ts";
import { closeDay } from "../economy/stocktaking.ts";
import { endow } from "../endowments/drawing.ts";
import { extremesOf } from "../endowments/levels.ts";
import { thinWoods } from "../endowments/moorland.ts";
import { planSettlement } from "../planning/planner.ts";
import { updateRank } from "../planning/rank.ts";
import { reviewSettlement } from "../work/review.ts";
import { addFounders, sizesOfHouseholds } from "./founders.ts";
import { type Charter, chooseGround, clearGround, extentFor, layRoads, spareShadeTrees } from "./ground-plan.ts";
import { placeLayout } from "./layout.ts";
import { plantSources } from "./planting.ts";
import { provision } from "./provisions.ts";
import { Settlers } from "./settlers.ts";
import type { World } from "./world.ts";

const FOUNDING = purpose("founding");
const HOUSEHOLD_SIZES = [4, 2, 3, 3, 2, 4, 3, 5];
/** All that is cleared of bare land, for the camp. */
export const CAMP_CLEARING = 9;

export function householdSizes(population: number): number[] {
  const sizes: number[] = [];
  for (let left = population; left > 0; left -= sizes[sizes.length - 1]) {
    sizes.push(Math.min(left, HOUSEHOLD_SIZES[sizes.length % HOUSEHOLD_SIZES.length]));
  }
  return sizes;
}

/** Amenities are spread evenly among the homes, and the first of each comes first, so it stands near the green. */
export function buildingOrder(
  world: World,
  scenario: Scenario,
  population: number,
  homes: BuildingKind[],
): BuildingKind[] {
  const spread = (kinds: BuildingKind[]) =>
    kinds.map((kind, index) => ({ kind, turn: kind.ground === "tilled" ? 1 : index / kinds.length }));
  const amenities = Object.entries(scenario.buildings).flatMap(([id, residents]) =>
    spread(Array.from({ length: Math.ceil(population / residents) }, () => world.catalog.buildings.get(id))),
  );
  return [...amenities, ...spread(homes)].sort((first, second) => first.turn - second.turn).map(({ kind }) => kind);
}

/** Enough for households of these sizes. Each joins a block that has room before another home is added. */
export function homesFor(
  { catalog }: World,
  { homes }: Scenario,
  sizes: readonly number[],
  random: RandomStream,
): BuildingKind[] {
  const chosen: { kind: BuildingKind; households: number; sleepers: number }[] = [];
  for (const size of homes.length === 0 ? [] : sizes) {
    const shared = chosen.find(({ kind, households, sleepers }) => bedsLeft(kind, households, sleepers) >= size);
    if (shared) Object.assign(shared, { households: shared.households + 1, sleepers: shared.sleepers + size });
    else chosen.push({ kind: catalog.buildings.get(random.pick(homes)), households: 1, sleepers: size });
  }
  return chosen.map(({ kind }) => kind);
}

export function isCentrepiece({ hearth, width, depth }: BuildingKind): boolean {
  return hearth !== undefined && width * depth === 1;
}

export function raiseAt(world: World, settlement: SettlementId, kind: BuildingKind, at: Point): BuildingId {
  const building = layOut(world, settlement, kind, at, settlement);
  breakGround(world, building);
  world.buildings.setStage(building, Stage.standing);
  return building;
}

function raiseBuildings(
  world: World,
  settlement: Settlement,
  kinds: BuildingKind[],
  random: RandomStream,
): BuildingId[] {
  const isMiddleFree = world.buildings.standingIn(settlement.id).length === 0;
  const centrepiece = isMiddleFree ? kinds.findIndex(isCentrepiece) : -1;
  let reached = 0;
  return kinds.flatMap((kind, index) => {
    const at =
      index === centrepiece ? settlement : findSite(world, settlement, kind, random, kind.by_water ? 0 : reached - 8);
    // A bank has only so much room, and a settlement can do with fewer of what stands there.
    if (!at && kind.by_water) return [];
    if (!at)
      throw new Refusal(
        sentence(world.catalog, "founding.no_room", {
          settlement: settlementName(world, settlement),
          building: kind.name,
        }),
      );
    if (!kind.by_water && kind.sparks <= 0.1) reached = Math.max(reached, Math.floor(distance(settlement, at)));
    return raiseAt(world, settlement.id, kind, at);
  });
}

export function populate(
  world: World,
  settlement: Settlement,
  population: number,
  buildings: BuildingId[],
  random: RandomStream,
  founders: readonly Founder[] = [],
): void {
  const settlers = new Settlers(world, settlement, population, buildings, random);
  addFounders(world, founders, settlers);
  for (const size of householdSizes(population - founders.length)) settlers.addHousehold(size);
}

export function plantAround(
  world: World,
  settlement: Settlement,
  scenario: Scenario,
  population: number,
  clearing: number,
  random: RandomStream,
): void {
  if (scenario.is_settled) spareShadeTrees(world, settlement, clearing);
  const { fewest_sources } = world.catalog.tuning.founding;
  const endowed = extremesOf(world, settlement.id).flatMap(({ sources }) => Object.keys(sources));
  for (const [kind, residents] of Object.entries(scenario.sources)) {
    // Chance must not undo what the land is said to be.
    const abundance = 1 + (endowed.includes(kind) ? 0 : scenario.richness) * (2 * random.fraction() - 1);
    const wanted = Math.max(fewest_sources, Math.ceil((population * abundance) / residents));
    plantSources(world, settlement, world.catalog.sources.get(kind), wanted, clearing, random);
  }
  thinWoods(world, settlement);
  turnSeason(world, settlement.id);
}

/** Once it has its people: their stocks, their jobs, and its rounds. */
export function beginLife(
  world: World,
  { id }: Settlement,
  scenario: Scenario,
  buildings: BuildingId[],
  random: RandomStream,
  settle: () => void,
): void {
  const text = `settlement.founded.${world.towns.find(id) ? "town" : scenario.id}`;
  const amount = world.people.residentsOf(id).length;
  const founded = recordIn(world, id, "settlement.founded", { text, amount });
  provision(world, id, scenario, random);
  for (const building of buildings) world.signals.emit({ type: "building_finished", building, event: NONE });
  settle();
  reviewSettlement(world, { settlement: id });
  updateRank(world, id);
  closeDay(world, id);
  // A town has all that it needs for its first day, and finding sites is most of the cost of founding.
  if (!world.towns.find(id)) planSettlement(world, id, founded);
  scheduleChores(world, id, random);
}

/** `settle` delivers the signals raised so far. */
export function foundSettlement(world: World, charter: Charter, settle: () => void): void {
  const { catalog, terrain } = world;
  const { population, founders, number } = charter;
  const random = streamFor(world.seed, FOUNDING, number);
  const names = catalog.names.get(charter.scenario.names);
  const { clearing, range } = extentFor(population);
  const settlement = {
    id: world.ids.next<SettlementId>(),
    name: random.pick(names.settlement_starts) + random.pick(names.settlement_ends),
    ...chooseGround(world, charter),
    range,
    isPlayers: number === 0,
    names: names.id,
  };
  world.settlements.found(settlement);
  const scenario = endow(world, settlement.id, charter.scenario, number);
  clearGround(terrain, settlement, scenario.is_settled ? clearing : CAMP_CLEARING);
  if (scenario.is_settled) layRoads(terrain, settlement, random);

  const { layout } = scenario;
  const laid = layout
    ? placeLayout(world, settlement, layout, (kind, at) => raiseAt(world, settlement.id, kind, at))
    : [];
  const hasHomes = laid.some((building) => world.buildings.kind(building).beds);
  const sizes = [...sizesOfHouseholds(founders), ...householdSizes(population - founders.length)];
  const homes = hasHomes ? [] : homesFor(world, scenario, sizes, random);
  const buildings = [
    ...laid,
    ...raiseBuildings(world, settlement, buildingOrder(world, scenario, population, homes), random),
  ];
  plantAround(world, settlement, scenario, population, clearing, random);
  populate(world, settlement, population, buildings, random, founders);
  beginLife(world, settlement, scenario, buildings, random, settle);
}
