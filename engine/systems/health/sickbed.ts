// Keeping to one's bed, and sitting with someone who must.
import { NONE, type PersonId } from "../../core/ids.ts";
import { hours } from "../../core/time.ts";
import { tradeFor } from "../../kernel/content/trades.ts";
import type { Action, Planner } from "../../kernel/mind/action.ts";

import { Band } from "../../kernel/mind/pressure.ts";
import { isAbed } from "../../kernel/people/health.ts";
import { homeOf } from "../../kernel/people/homes.ts";
import { doing, goTo } from "../../kernel/people/plan.ts";
import { practise } from "../work/effort.ts";
import { payCost } from "../work/suppliers.ts";
import { remedyFor, treat } from "./care.ts";
import { contagionAtHome } from "./figures.ts";
import { chanceContagion } from "./illness.ts";
import type { World } from "./world.ts";

const lieDown: Planner<World> = ({ world, home }) => [
  goTo(home),
  doing("sleep", hours(world.catalog.tuning.health.sickbed.stint_hours), undefined, { indoors: true }),
];
const sitWith: Planner<World> = ({ world }, { place }) => [
  goTo(place),
  doing("sit", hours(world.catalog.tuning.health.sickbed.stint_hours), "tend", { indoors: true }),
];

export const sickbed: Action<World> = {
  id: "sickbed",
  suitsVisitors: true,
  serves: "care",
  offer({ world, person, home, pressures: { care } }, options) {
    const { appeal } = world.catalog.tuning.health.sickbed;
    if (isAbed(world, person)) options.add("ill.bed", lieDown).worth("body", appeal).at(home);
    else if (care.band > Band.nominal)
      options.add("ill.mend", lieDown).worth(care.authority, care.score).at(home).serving(care);
  },
};

/** Gives the strength of the dose, or 0 if none could be had. */
function dose(world: World, patient: PersonId): number {
  const remedy = remedyFor(world, patient);
  return remedy && payCost(world, homeOf(world, patient), remedy.id) ? (remedy.heals ?? 0) : 0;
}

export const nurse: Action<World> = {
  id: "nurse",
  offer({ world, person, part }, options) {
    const patient = isAbed(world, person) ? undefined : world.ailments.patientOf(person);
    // Someone whose life is in danger is sat with in the evening too.
    if (part !== "work" && !(part === "leisure" && world.ailments.of(patient ?? NONE)?.warning)) return;
    const { nursing } = world.catalog.tuning.health;
    if (patient !== undefined && !world.wayfarers.has(patient))
      options.add("ill.nurse", sitWith).worth("duty", nursing.appeal).at(homeOf(world, patient)).concerning(patient);
  },
  tasks: {
    tend(world, person) {
      const patient = world.ailments.patientOf(person) ?? NONE;
      const illness = world.ailments.of(patient);
      if (!illness || world.wayfarers.has(patient)) return false;
      const { nursing, sickbed } = world.catalog.tuning.health;
      const isFirstStint = illness.tendedUntil === 0;
      // Medicine is given at the first stint, and looked for again at each while their life is in danger.
      const wantsDose = !illness.isDosed && (isFirstStint || illness.warning !== undefined);
      treat(world, patient, wantsDose ? dose(world, patient) : 0, nursing.lasts_hours, person);
      practise(
        world,
        person,
        tradeFor(world.catalog, "healing"),
        Math.round(60 * sickbed.stint_hours * nursing.practice),
      );
      if (isFirstStint) chanceContagion(world, patient, person, contagionAtHome);
      return true;
    },
  },
};
