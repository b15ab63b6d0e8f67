// Scripted content: incidents, dialogue, quests and items, with their conditions and effects.
import { Phase, type System } from "../../kernel/system.ts";
import { properNamesOf } from "../../kernel/vocabulary/casts.ts";
import { properName } from "../../kernel/vocabulary/hooks.ts";
import { brawlTurned } from "../combat/hooks.ts";
import { beingOrdered, exploring, lyingAlone, talkingWith, travelling, wayOdds } from "../expeditions/hooks.ts";
import { errandKinds } from "../expeditions/progress.ts";
import { personRemoved } from "../families/hooks.ts";
import { isEngaged, lastSpokenTo } from "../towns/hooks.ts";
import { scriptSchemas } from "./additions.ts";
import { attendErrand } from "./attending.ts";
import { auditStories } from "./audit.ts";
import { talkErrand } from "./calling-on.ts";
import { hasPartInQuest } from "./casting.ts";
import { missAtHome, missTheDead, scanSettlement, scanSite, scanWayfarer } from "./chances.ts";
import { clearStories } from "./clearing.ts";
import { storyCommands } from "./commands.ts";
import { CONTENT } from "./content.ts";
import { Conversations } from "./conversations.ts";
import { converse, endConversationIfAbandoned, takeLeave } from "./conversing.ts";
import { storyDevelopmentCommands } from "./development-commands.ts";
import { storyGraphQueries } from "./development-queries.ts";
import { dialogueQueries } from "./dialogue-queries.ts";
import { EVENTS } from "./events.ts";
import { answerIncident } from "./incident-commands.ts";
import { wakeIncident } from "./incident-course.ts";
import { incidentQueries } from "./incident-queries.ts";
import { Incidents } from "./incidents.ts";
import { passOnItems } from "./items.ts";
import { kindsFor } from "./kinds.ts";
import { answerCall, noteBrawl, noticeWhereabouts, offerQuests, reviewQuests, wakeQuest } from "./quest-course.ts";
import { questQueries } from "./quest-queries.ts";
import { Quests } from "./quests.ts";
import { TUNING } from "./tuning.ts";
import { NEEDS, type World } from "./world.ts";
import { oddsOnTheWay } from "./odds.ts";

export const storiesSystem: System<"stories"> = {
  id: "stories",
  needs: NEEDS,
  tuning: TUNING,
  kinds: (extended) => kindsFor(scriptSchemas(extended)),
  content: CONTENT,
  owners: { incidents: () => new Incidents(), conversations: () => new Conversations(), quests: () => new Quests() },
  events: EVENTS,
  actions: { 50: converse },
  wakeUps: { incident: { phase: Phase.land, run: wakeIncident }, quest: { phase: Phase.land, run: wakeQuest } },
  listeners: {
    planned: { 30: endConversationIfAbandoned },
    looked: { 30: noticeWhereabouts },
    story_moved: { 10: reviewQuests },
    quest_called: { 10: answerCall },
    fight_ended: { 30: reviewQuests },
    departed: { 60: passOnItems, 70: endConversationIfAbandoned, 100: missTheDead },
  },
  chores: { hourly: { 100: scanSettlement, 120: offerQuests }, contentChanged: { 6: clearStories } },
  hooks: [
    wayOdds.handledBy(oddsOnTheWay),
    properName.handledBy(properNamesOf("quests", "items")),
    travelling.handledBy(scanWayfarer),
    exploring.handledBy(scanSite),
    lyingAlone.handledBy(missAtHome),
    beingOrdered.handledBy(takeLeave),
    brawlTurned.handledBy(noteBrawl),
    isEngaged.handledBy(hasPartInQuest),
    talkingWith.handledBy(({ conversations }: World, person) => conversations.partnerOf(person) || undefined),
    lastSpokenTo.handledBy(({ conversations }: World, person) => conversations.lastMeeting(person)),
    personRemoved.handledBy(({ conversations }: World, person) => conversations.remove(person)),
  ],
  registers: [errandKinds.with({ talk: talkErrand, attend: attendErrand })],
  queries: [...incidentQueries, ...dialogueQueries, ...questQueries, ...storyGraphQueries],
  commands: [answerIncident, ...storyCommands, ...storyDevelopmentCommands],
  audits: [auditStories],
};
