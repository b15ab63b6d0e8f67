// What is really happening to a ward's people, as the points toward which it pulls each strain.
import { NONE, type PersonId, type SettlementId } from "../../core/ids.ts";
import { Band, bandFor } from "../../kernel/mind/pressure.ts";
import { isAbed } from "../../kernel/people/health.ts";
import { type Strain, STRAINS } from "../towns/strains.ts";
import { officerFor } from "../towns/succession.ts";
import { type Census, shareOf } from "./census.ts";
import { civicStanding } from "./civic-standing.ts";
import type { Feed } from "./hooks.ts";
import { closureOf } from "./levers.ts";
import { REST, signOf, strainOf } from "./measures.ts";
import type { Ward } from "./wards.ts";
import type { World } from "./world.ts";

export function feedOfRationing(world: World, town: SettlementId): Feed[] {
  return [
    [
      "scarcity",
      "rationing",
      world.catalog.tuning.wards.strains.scarcity.rationing * Number(world.assessments.of(town).rationing !== NONE),
    ],
  ];
}

export function feedOfClosures(world: World, town: SettlementId): Feed[] {
  const ways = world.ways.from(town);
  return [
    [
      "transit",
      "closed_roads",
      (world.catalog.tuning.wards.strains.transit.closed_roads * ways.filter(({ id }) => closureOf(world, id)).length) /
        Math.max(1, ways.length),
    ],
  ];
}

export function feedsOfWeatherAndWatch(world: World, town: SettlementId): Feed[] {
  const watch = world.towns.find(town) ? officerFor(world, town, "guards") : world.directories.of(town).towers.length;
  const { transit, enforcement_delay } = world.catalog.tuning.wards.strains;
  return [
    ["transit", "weather", transit.weather * world.sky.at(world.agenda.tick).weather.risk],
    ["enforcement_delay", "no_watch", enforcement_delay.no_watch * Number(watch === NONE)],
  ];
}

function excessOf(ward: Ward, strain: Strain): number {
  return Math.max(0, strainOf(ward, strain) - REST);
}

export function feedsOfNatureAndWant(world: World, ward: Ward, { people, households }: Census): Feed[] {
  const leans = world.catalog.wards.find(ward.kind)?.leans ?? {};
  const isStarving = (person: PersonId) => bandFor(world, person, "food") === Band.critical;
  const tuning = world.catalog.tuning.wards.strains.scarcity;
  return [
    ...STRAINS.map((strain): Feed => [strain, "nature", signOf(strain) * (leans[strain] ?? 0)]),
    ["scarcity", "starving", tuning.starving * shareOf(people, isStarving)],
    ["scarcity", "wanting", tuning.wanting * shareOf(households, ({ isWanting }) => isWanting)],
  ];
}

export function feedsOfDelay(world: World, ward: Ward, { people }: Census): Feed[] {
  const post = world.offices.of(officerFor(world, ward.town, "guards"))?.building ?? NONE;
  const { backlog, enforcement_delay } = world.catalog.tuning.wards.strains;
  return [
    ["backlog", "sickness", backlog.sickness * shareOf(people, (person) => isAbed(world, person))],
    [
      "enforcement_delay",
      "distance",
      post === NONE ? 0 : world.places.distanceFrom(post, ward) / enforcement_delay.tiles_per_point,
    ],
    ["enforcement_delay", "unrest", enforcement_delay.from_unrest * excessOf(ward, "unrest")],
  ];
}

export function feedsOfFriction(world: World, ward: Ward, { people }: Census): Feed[] {
  const { strains, standing } = world.catalog.tuning.wards;
  return [
    [
      "friction",
      "marked",
      strains.friction.marked *
        shareOf(people, (person) => civicStanding(world, person, ward.town) < standing.marked_below),
    ],
    ["friction", "queues", strains.friction.from_backlog * excessOf(ward, "backlog")],
  ];
}

export function feedsOfUnrest({ catalog }: World, ward: Ward, { households }: Census): Feed[] {
  const tuning = catalog.tuning.wards.strains.unrest;
  return [
    ["unrest", "scarcity", tuning.from_scarcity * excessOf(ward, "scarcity")],
    ["unrest", "queues", tuning.from_backlog * excessOf(ward, "backlog")],
    ["unrest", "friction", tuning.from_friction * excessOf(ward, "friction")],
    ["unrest", "grey", tuning.from_grey * excessOf(ward, "grey")],
    ["unrest", "struggling", tuning.struggling * shareOf(households, ({ hardship }) => hardship > 0)],
    ["unrest", "lodging", tuning.lodging * shareOf(households, ({ isLodging }) => isLodging)],
  ];
}
