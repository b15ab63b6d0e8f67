// Whether food, fuel and water will last until spring.
import type { System } from "../../kernel/system.ts";
import { rationsAhead, shortageWarning } from "../economy/hooks.ts";
import { domainWeight, moreAlerts } from "../planning/hooks.ts";
import { isRunningOut } from "../work/hooks.ts";
import { EVENTS } from "./events.ts";
import {
  alertsOfShortfalls,
  isFoodShortOfSpring,
  isHeeded,
  lookAhead,
  warningOf,
  weightByForecast,
} from "./heeding.ts";
import { forecastQueries } from "./queries.ts";
import { Shortfalls } from "./shortfalls.ts";
import { TUNING } from "./tuning.ts";
import { NEEDS } from "./world.ts";

export const forecastSystem: System<"forecast"> = {
  id: "forecast",
  needs: NEEDS,
  tuning: TUNING,
  owners: { shortfalls: () => new Shortfalls() },
  events: EVENTS,
  chores: { daily: { 135: lookAhead } },
  hooks: [
    isRunningOut.handledBy(isHeeded),
    domainWeight.handledBy(weightByForecast),
    shortageWarning.handledBy(warningOf),
    rationsAhead.handledBy(isFoodShortOfSpring),
    moreAlerts.handledBy(alertsOfShortfalls),
  ],
  queries: forecastQueries,
};
