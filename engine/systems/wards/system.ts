// A town's wards, what strains them, and the civic events that come of it.
import { addedFigures } from "../../kernel/modifiers/figure.ts";
import type { System } from "../../kernel/system.ts";
import { properNamesOf } from "../../kernel/vocabulary/casts.ts";
import { properName } from "../../kernel/vocabulary/hooks.ts";
import { placedThings } from "../../kernel/vocabulary/things.ts";
import { personRemoved } from "../families/hooks.ts";
import { inTradingTowns } from "../highways/neighbours.ts";
import { Citizens } from "./citizens.ts";
import { advanceEvents } from "./civic-events.ts";
import { Civics } from "./civics.ts";
import { clearCivics } from "./clearing.ts";
import { CONTENT } from "./content.ts";
import { contestWards } from "./control.ts";
import { civicDevelopmentCommands } from "./development-commands.ts";
import { EVENTS } from "./events.ts";
import {
  feedOfClosures,
  feedOfRationing,
  feedsOfDelay,
  feedsOfFriction,
  feedsOfNatureAndWant,
  feedsOfUnrest,
  feedsOfWeatherAndWatch,
} from "./feeds.ts";
import { FIGURE_OF_LEVER, TOWN_FIGURES } from "./figures.ts";
import { openTowns, scheduleCivicEvents } from "./founding.ts";
import { townFeeds, wardFeeds } from "./hooks.ts";
import { KINDS } from "./kinds.ts";
import { byCivicEvents } from "./levers.ts";
import { noticeQueries } from "./notice-queries.ts";
import { LEVERS } from "./schema.ts";
import { shockFromEvent } from "./shocks.ts";
import { stepWards } from "./stepping.ts";
import { wardThing } from "./things.ts";
import { TUNING } from "./tuning.ts";
import { wardQueries } from "./ward-queries.ts";
import { Wards } from "./wards.ts";
import { NEEDS, type World } from "./world.ts";

export const wardsSystem: System<"wards"> = {
  id: "wards",
  needs: NEEDS,
  kinds: KINDS,
  tuning: TUNING,
  content: CONTENT,
  owners: { wards: () => new Wards(), civics: () => new Civics(), citizens: () => new Citizens() },
  events: EVENTS,
  listeners: { recorded: { 50: shockFromEvent } },
  chores: {
    hourly: { 170: advanceEvents, 210: inTradingTowns(stepWards) },
    daily: { 230: inTradingTowns(contestWards) },
    founding: { 60: openTowns, 80: scheduleCivicEvents },
    contentChanged: { 6: clearCivics, 20: openTowns },
  },
  hooks: [
    properName.handledBy(properNamesOf("civic_events")),
    townFeeds.handledBy(feedOfRationing, 20),
    townFeeds.handledBy(feedOfClosures, 30),
    townFeeds.handledBy(feedsOfWeatherAndWatch, 50),
    wardFeeds.handledBy(feedsOfNatureAndWant, 10),
    wardFeeds.handledBy(feedsOfDelay, 30),
    wardFeeds.handledBy(feedsOfFriction, 50),
    wardFeeds.handledBy(feedsOfUnrest, 70),
    ...LEVERS.map((lever) => FIGURE_OF_LEVER[lever].bySettlement.handledBy(byCivicEvents(lever))),
    personRemoved.handledBy(({ citizens }: World, person) => citizens.remove(person)),
  ],
  registers: [addedFigures(...Object.values(TOWN_FIGURES)), placedThings.with({ ward: wardThing })],
  queries: [...wardQueries, ...noticeQueries],
  commands: civicDevelopmentCommands,
};
