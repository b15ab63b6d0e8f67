// What people do about their needs, and what becomes of them if they cannot.
import { atHour } from "../../kernel/land/rounds.ts";
import { Phase, type System } from "../../kernel/system.ts";
import { exposureChance } from "../health/figures.ts";
import { coolOff } from "./cool-off.ts";
import { eat } from "./eat.ts";
import { EVENTS } from "./events.ts";
import { byCoat, watchColdHouses } from "./exposure.ts";
import { noticeAbsence, weighHardship } from "./hardship.ts";
import { keepWarm } from "./keep-warm.ts";
import { outfit } from "./outfit.ts";
import { rest } from "./rest.ts";
import { seekCompany } from "./seek-company.ts";
import { wakeBody, watchTheSick } from "./survival.ts";
import { TUNING } from "./tuning.ts";
import { unwind } from "./unwind.ts";
import { visit } from "./visit.ts";
import { wander } from "./wander.ts";
import { NEEDS } from "./world.ts";

export const needsSystem: System<"needs"> = {
  id: "needs",
  needs: NEEDS,
  tuning: TUNING,
  events: EVENTS,
  actions: {
    140: eat,
    150: keepWarm,
    160: coolOff,
    230: outfit,
    240: visit,
    250: unwind,
    260: seekCompany,
    270: wander,
    280: rest,
  },
  wakeUps: { body: { phase: Phase.bodies, run: wakeBody } },
  listeners: { departed: { 40: noticeAbsence } },
  hooks: [exposureChance.byOwnState.handledBy(byCoat)],
  chores: {
    hourly: { 65: watchTheSick, 66: atHour(({ catalog }) => catalog.tuning.climate.coldest_hour, watchColdHouses) },
    daily: { 70: weighHardship },
  },
};
