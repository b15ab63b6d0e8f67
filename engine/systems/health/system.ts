// Illness, wounds and the marks that they leave, nursing, and cases that turn grave.
import { addedFigures } from "../../kernel/modifiers/figure.ts";
import { walkPace } from "../../kernel/modifiers/figures.ts";
import { byTraits } from "../../kernel/modifiers/natural.ts";
import type { System } from "../../kernel/system.ts";
import { workPace } from "../work/figures.ts";
import { gathered } from "../work/hooks.ts";
import { chanceHurt } from "./accidents.ts";
import { auditHealth } from "./audit.ts";
import { careAtTheCrisis, careBeforeTheTurn, careHad } from "./care.ts";
import { CONTENT } from "./content.ts";
import { byHealersHouse, byWeakness } from "./crises.ts";
import { developmentCommands } from "./development-commands.ts";
import { EVENTS } from "./events.ts";
import * as FIGURES from "./figures.ts";
import { Forewarnings } from "./forewarnings.ts";
import { clearAilments } from "./illness.ts";
import { byInjuries } from "./impairments.ts";
import { Injuries } from "./injuries.ts";
import { KINDS } from "./kinds.ts";
import { byRestAndCare, clearInjuries, mendWounds } from "./mending.ts";
import { nurse, sickbed } from "./sickbed.ts";
import { TUNING } from "./tuning.ts";
import { NEEDS, type World } from "./world.ts";
import { placeOldWounds } from "./wounds.ts";

const { accidentChance, crisisRisk, graveChance, healingPace, illnessChance } = FIGURES;

export const healthSystem: System<"health"> = {
  id: "health",
  needs: NEEDS,
  kinds: KINDS,
  content: CONTENT,
  tuning: TUNING,
  owners: { injuries: () => new Injuries(), forewarnings: () => new Forewarnings() },
  events: EVENTS,
  actions: { 170: sickbed, 180: nurse },
  hooks: [
    illnessChance.byOwnState.handledBy(byTraits(({ frailty }) => frailty)),
    accidentChance.byOwnState.handledBy(byTraits(({ mishap }) => mishap)),
    accidentChance.byOwnState.handledBy(byInjuries("accident_chance")),
    walkPace.byOwnState.handledBy(byInjuries("walk_pace")),
    workPace.byOwnState.handledBy(byInjuries("work_pace")),
    healingPace.byOwnState.handledBy(byRestAndCare),
    graveChance.byOwnState.handledBy(byWeakness),
    graveChance.byOwnState.handledBy((world: World, person, found) => {
      found.push(...careBeforeTheTurn(world, careHad(world, person)));
    }),
    crisisRisk.byOwnState.handledBy(byWeakness),
    crisisRisk.byOwnState.handledBy((world: World, person, found) => {
      found.push(...careAtTheCrisis(world, careHad(world, person)));
    }),
    crisisRisk.bySettlement.handledBy(byHealersHouse),
    gathered.handledBy(chanceHurt),
  ],
  registers: [addedFigures(...Object.values(FIGURES))],
  commands: developmentCommands,
  audits: [auditHealth],
  chores: {
    daily: { 85: mendWounds },
    joining: placeOldWounds,
    contentChanged: { 5: clearInjuries, 6: clearAilments },
  },
};
