// The course of a life: birth, growing up, marriage, coming and going, death and inheritance.
import { addedFigures } from "../../kernel/modifiers/figure.ts";
import { byTraits } from "../../kernel/modifiers/natural.ts";
import { Phase, type System } from "../../kernel/system.ts";
import { auditFamilies } from "./audit.ts";
import { giveBirth } from "./births.ts";
import { endOccasions } from "./ceremonies.ts";
import { byMidwife } from "./childbed.ts";
import { clearHeirlooms } from "./clearing.ts";
import { careForTheBereaved, stepLivesDaily } from "./days.ts";
import { deathsQuery } from "./death-queries.ts";
import { endLifeCommand } from "./development-commands.ts";
import { emigrate } from "./emigrate.ts";
import { EVENTS } from "./events.ts";
import { arrivalChance, birthChance, childbedChance, deathChance, hardPregnancyChance } from "./figures.ts";
import { infancy } from "./growing.ts";
import { Heirlooms } from "./heirlooms.ts";
import { attend } from "./invitations.ts";
import { KINDS } from "./kinds.ts";
import { lifeQueries } from "./life-queries.ts";
import { Occasions } from "./occasions.ts";
import { TUNING } from "./tuning.ts";
import { NEEDS } from "./world.ts";

export const familiesSystem: System<"families"> = {
  id: "families",
  needs: NEEDS,
  kinds: KINDS,
  content: { optional: ["heirlooms"] },
  tuning: TUNING,
  owners: { occasions: () => new Occasions(), heirlooms: () => new Heirlooms() },
  events: EVENTS,
  actions: { 120: emigrate, 130: infancy, 190: attend },
  wakeUps: { occasion: { phase: Phase.land, run: endOccasions }, birth: { phase: Phase.bodies, run: giveBirth } },
  listeners: { departed: { 30: careForTheBereaved } },
  chores: { daily: { 90: stepLivesDaily }, contentChanged: { 6: clearHeirlooms } },
  hooks: [
    deathChance.byOwnState.handledBy(byTraits(({ frailty }) => frailty)),
    childbedChance.byOwnState.handledBy(byMidwife),
  ],
  registers: [addedFigures(birthChance, arrivalChance, deathChance, hardPregnancyChance, childbedChance)],
  queries: [...lifeQueries, deathsQuery],
  commands: [endLifeCommand],
  audits: [auditFamilies],
};
