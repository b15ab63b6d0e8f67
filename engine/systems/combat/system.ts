// Fights with beasts, and brawls between people.
import { addedFigures } from "../../kernel/modifiers/figure.ts";
import { byWounds } from "../../kernel/modifiers/natural.ts";
import { Phase, type System } from "../../kernel/system.ts";
import { personRemoved } from "../families/hooks.ts";
import { isFighting } from "../health/hooks.ts";
import { nurseTheWounded } from "../health/illness.ts";
import { byInjuries } from "../health/impairments.ts";
import { moreAlerts } from "../planning/hooks.ts";
import { auditFights } from "./audit.ts";
import { fightAlerts } from "./beast-fights.ts";
import { brawl, leaveBrawls, wakeBrawl } from "./brawls.ts";
import { clearBeasts } from "./clearing.ts";
import { defend } from "./defend.ts";
import { EVENTS } from "./events.ts";
import { Fights } from "./fights.ts";
import { aim, killingBlowChance, nerve } from "./figures.ts";
import { wakeBeast } from "./prowling.ts";
import { TUNING } from "./tuning.ts";
import { NEEDS, type World } from "./world.ts";

export const combatSystem: System<"combat"> = {
  id: "combat",
  needs: NEEDS,
  tuning: TUNING,
  owners: { fights: () => new Fights() },
  events: EVENTS,
  actions: { 30: defend, 40: brawl },
  wakeUps: { beast: { phase: Phase.bodies, run: wakeBeast }, brawl: { phase: Phase.land, run: wakeBrawl } },
  listeners: { fight_ended: { 20: nurseTheWounded }, departed: { 80: leaveBrawls } },
  hooks: [
    aim.byOwnState.handledBy(byWounds(({ catalog }: World) => catalog.tuning.combat.aim.lost_to_wounds)),
    nerve.byOwnState.handledBy(byWounds(({ catalog }: World) => catalog.tuning.combat.courage.lost_to_wounds)),

    aim.byOwnState.handledBy(byInjuries("aim")),
    nerve.byOwnState.handledBy(byInjuries("nerve")),
    isFighting.handledBy(({ fights }: World, person) => fights.fighter(person) !== undefined),
    personRemoved.handledBy(({ fights }: World, person) => fights.remove(person)),
    moreAlerts.handledBy(fightAlerts),
  ],
  registers: [addedFigures(aim, nerve, killingBlowChance)],
  audits: [auditFights],
  chores: { contentChanged: { 6: clearBeasts } },
};
