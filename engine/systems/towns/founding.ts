// The towns around the player's settlement. They are founded as any settlement is, but along streets.
import { sentence } from "../../api/phrases.ts";
import { BEARINGS, boxAround, distance, type Point, shifted } from "../../core/geometry.ts";
import type { BuildingId, SettlementId } from "../../core/ids.ts";
import { purpose, type RandomStream, streamFor } from "../../core/random.ts";
import { Refusal } from "../../core/refusal.ts";
import type { Beginning } from "../../kernel/base/beginnings.ts";
import type { BuildingKind, Scenario } from "../../kernel/content/kinds.ts";
import { VALE_SPACING, valeAt } from "../../kernel/land/country.ts";
import { RiverCountry } from "../../kernel/land/river-country.ts";
import type { Settlement } from "../../kernel/land/settlements.ts";
import { settlementName } from "../../kernel/vocabulary/names.ts";
import { findSite } from "../construction/siting.ts";
import { clearGround, extentFor } from "../founding/ground-plan.ts";
import {
  beginLife,
  buildingOrder,
  homesFor,
  householdSizes,
  isCentrepiece,
  plantAround,
  populate,
  raiseAt,
} from "../founding/settlement.ts";
import { makeCharacter } from "./characters.ts";
import { layHighway, siteOfTown } from "./highways.ts";
import { townFounded } from "./hooks.ts";
import type { TownKind } from "./kinds.ts";
import { siteOnMap, type Siting } from "./mapped-towns.ts";
import { Streets } from "./streets.ts";
import { fillOffices } from "./succession.ts";
import { landmarksOf } from "./town-parts.ts";
import type { World } from "./world.ts";

const TOWN_FOUNDING = purpose("town founding");

interface Plan extends Siting {
  readonly kind: TownKind;
}

/** In the next vale that way, unless that is taken. */
function siteInVale(world: World, country: RiverCountry, kind: TownKind, from: Settlement | Point): Siting | undefined {
  const { x, y } = BEARINGS[kind.lies];
  const vale = shifted(valeAt(from), { x: x * VALE_SPACING, y: y * VALE_SPACING });
  if (world.settlements.all().some((settlement) => distance(settlement, vale) < VALE_SPACING / 2)) return undefined;
  const at = siteOfTown(country, vale);
  return {
    at,
    road: layHighway(world, country, from, at, kind, streamFor(world.seed, TOWN_FOUNDING, purpose(kind.id))),
  };
}

/** A town that finds no site is left out, and so is any whose road would lead to it. */
function planTowns(world: World, { map }: Scenario, most: number): Plan[] {
  const {
    catalog,
    settlements,
    terrain: { landscape },
  } = world;
  const taken = settlements.all().map(({ id }) => settlements.bounds(id));
  const plans: Plan[] = [];
  for (const kind of catalog.towns.all.slice(0, most)) {
    const link = plans.find((plan) => plan.kind.id === kind.road_to);
    if (kind.road_to !== undefined && !link) continue;
    const from = link?.at ?? settlements.players();
    const siting =
      landscape instanceof RiverCountry
        ? siteInVale(world, landscape, kind, from)
        : siteOnMap(world, kind, from, map?.towns_apart ?? VALE_SPACING, taken);
    if (!siting) continue;
    plans.push({ kind, ...siting });
    taken.push(boxAround(siting.at, extentFor(catalog.town_sizes.get(kind.size).population).range));
  }
  return plans;
}

/** Its landmarks come first, and so stand nearest to the square. Returns its buildings and how far they reach. */
function buildTown(
  world: World,
  town: Settlement,
  kind: TownKind,
  wanted: BuildingKind[],
  random: RandomStream,
): { buildings: BuildingId[]; reach: number } {
  const streets = new Streets(world, town, random);
  const buildings: BuildingId[] = [];
  const raise = (each: BuildingKind, at: Point) => void buildings.push(raiseAt(world, town.id, each, at));
  const left = [...landmarksOf(world.catalog, kind).map((id) => world.catalog.buildings.get(id)), ...wanted];
  const strike = (position: number) => (position < 0 ? [] : left.splice(position, 1));

  for (const fire of strike(left.findIndex(isCentrepiece))) raise(fire, town);
  for (const raised of streets.follow(kind.streets, raise))
    strike(left.findIndex((each) => each === raised || (each.beds && raised.beds)));
  const byWater = left.filter(({ by_water }) => by_water);
  for (const each of left.filter(({ by_water }) => !by_water)) {
    const at = streets.plotFor(each);
    if (!at)
      throw new Refusal(
        sentence(world.catalog, "founding.no_room.town", {
          settlement: settlementName(world, town),
          building: each.name,
        }),
      );
    raise(each, at);
  }
  streets.pave();
  const reach = Math.round(streets.reach);
  clearGround(world.terrain, town, reach);
  for (const each of byWater) {
    const at = findSite(world, town, each, random);
    if (at) raise(each, at);
  }
  return { buildings, reach };
}

function foundTown(world: World, { kind, at, road }: Plan, { towns_bring }: Scenario, settle: () => void): void {
  const { catalog } = world;
  const { population, lives_as, lays_in } = catalog.town_sizes.get(kind.size);
  const model = catalog.scenarios.get(lives_as);
  const sources = Object.entries(model.sources)
    .filter(([id]) => kind.land[id] !== 0)
    .map(([id, residents]) => [id, residents / (kind.land[id] ?? 1)] as const);
  const brings = { ...model.brings, ...lays_in };
  for (const [id, each] of Object.entries(towns_bring)) brings[id] = (id in brings ? brings[id] : 0) + each;
  const scenario = { ...model, brings, sources: Object.fromEntries(sources) };
  const random = streamFor(world.seed, TOWN_FOUNDING, purpose(kind.id), 1);
  const { id: home } = world.settlements.players();
  const town = {
    id: world.ids.next<SettlementId>(),
    name: kind.name,
    x: at.x,
    y: at.y,
    range: extentFor(population).range,
    isPlayers: false,
    names: scenario.names,
  };
  world.settlements.found(town);
  world.towns.add({ id: town.id, kind: kind.id, link: world.towns.ofKind(kind.road_to ?? "") || home, road });

  const named = catalog.characters.all.filter((character) => character.town === kind.id && !character.is_absent);
  const others = Math.max(1, population - named.length);
  // Each named character has a whole home.
  const homes = homesFor(world, scenario, [...named.map(() => Infinity), ...householdSizes(others)], random);
  const { buildings, reach } = buildTown(world, town, kind, buildingOrder(world, scenario, population, homes), random);
  plantAround(world, town, scenario, population, reach, random);
  const houses = buildings.filter((building) => world.buildings.kind(building).beds);
  named.forEach((character, number) =>
    makeCharacter(world, character, houses.at(number) ?? buildings[0], number >= houses.length),
  );
  populate(
    world,
    town,
    others,
    buildings.filter((building) => !houses.slice(0, named.length).includes(building)),
    random,
  );
  fillOffices(world, town.id);
  beginLife(world, town, scenario, buildings, random, settle);
  townFounded.run(world, town.id);

  for (const corner of road)
    world.charts.seeGround(home, boxAround(corner, world.catalog.tuning.towns.roads.known_verge), world.agenda.tick);
  world.charts.seeGround(home, boxAround(town, reach), world.agenda.tick);
}

export function foundTowns(world: World, { genesis, scenario, settle }: Beginning): void {
  for (const plan of scenario.has_towns ? planTowns(world, scenario, genesis.towns ?? Infinity) : []) {
    foundTown(world, plan, scenario, settle);
    settle();
  }
}
