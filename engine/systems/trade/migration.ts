// Households that move to a neighbouring town, where life is plainly better.
import { NONE, type SettlementId } from "../../core/ids.ts";
import { purpose, streamFor } from "../../core/random.ts";
import { recordAbout } from "../../kernel/history/record.ts";
import { type Factors, sumOf } from "../../kernel/modifiers/factors.ts";
import { isGrown } from "../../kernel/people/ages.ts";
import type { Household } from "../../kernel/people/households.ts";
import { strangersComing } from "../families/hooks.ts";
import { isPlayersOwn } from "../highways/neighbours.ts";
import { livingHouseholds, unhoused } from "../housing/housing.ts";
import { isFootloose } from "../towns/liberty.ts";
import { resettle } from "../towns/resettling.ts";
import { closureOf } from "../wards/levers.ts";
import { REST, valueOf } from "../wards/measures.ts";
import type { World } from "./world.ts";

const MOVING = purpose("migration");

/** What is said of life in a settlement. Each part is about 0 in ordinary times. */
export function livingIn(world: World, settlement: SettlementId): Factors {
  const day = world.markets.daysOf(settlement).at(-1);
  const wards = world.wards.in(settlement);
  const residents = Math.max(1, world.people.residentsOf(settlement).length);
  const tuning = world.catalog.tuning.trade.migration;
  return [
    ["wages", tuning.wages * ((day?.wage ?? 100) / 100 - 1)],
    ["food_prices", tuning.food_prices * (1 - (day?.prices[world.catalog.wares.food.id] ?? 100) / 100)],
    ["housing", (-tuning.housing * unhoused(world, settlement)) / residents],
    [
      "peace",
      wards.reduce((sum, ward) => sum + (REST - valueOf(world, ward, "unrest")), 0) / Math.max(1, wards.length) / 100,
    ],
  ];
}

/** The player's people are never tempted away, though others may come to them. */
export function chanceMigration(world: World, from: SettlementId): void {
  const luck = streamFor(world.seed, MOVING, from, world.agenda.tick);
  if (!luck.chance(world.catalog.tuning.region.migrations_per_day)) return;
  const { fewest_residents, least_gain, lodging_as_hardship } = world.catalog.tuning.trade.migration;
  if (isPlayersOwn(world, from) || world.people.residentsOf(from).length < fewest_residents) return;
  const here = livingIn(world, from);
  const choices = world.ways
    .from(from)
    .filter(({ id, to }) => !closureOf(world, id) && livingHouseholds(world, to).length > 0)
    .map(({ to }) => ({
      to,
      gains: livingIn(world, to).map(([name, value], part) => [name, value - here[part][1]] as const),
    }))
    .sort((first, second) => sumOf(second.gains) - sumOf(first.gains));
  const best = choices.find(({ gains }) => sumOf(gains) >= least_gain);
  const plight = ({ hardship, isLodging }: Household) => hardship + lodging_as_hardship * Number(isLodging);
  const household =
    best &&
    livingHouseholds(world, from)
      .sort((first, second) => plight(second) - plight(first))
      .find((each) => isFootloose(world, each));
  if (!best || !household) return;
  const movers = [...world.people.membersOf(household.id)];
  const count = movers.filter((person) => isGrown(world, person)).length;
  if (strangersComing.some(world, best.to, { count, cause: NONE })) return;
  const [[draw]] = best.gains.toSorted(([, first], [, second]) => second - first);
  const causes = [
    ...Object.values(world.markets.of(from).dear),
    ...world.wards.in(from).map(({ strained }) => strained.unrest ?? NONE),
  ];
  resettle(
    world,
    movers,
    best.to,
    recordAbout(world, "household.migrated", `household.migrated.${draw}`, movers, { subject: best.to, causes }),
  );
}
