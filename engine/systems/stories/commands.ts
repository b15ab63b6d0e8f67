// Commands that steer a conversation, follow a quest or use an item.
import { z } from "zod";
import { defineCommand, type Rejection } from "../../api/definition.ts";
import { id } from "../../api/paging.ts";
import { sentence, type Values } from "../../api/phrases.ts";
import { type CommandContext, guard, idOf, inContext } from "../../api/references.ts";
import { NONE, type PersonId } from "../../core/ids.ts";
import type { Ware } from "../../kernel/content/wares.ts";
import { isOldEnoughToWork } from "../../kernel/people/ages.ts";
import { positionOf } from "../../kernel/people/presence.ts";
import { amountOf, mention } from "../../kernel/vocabulary/names.ts";
import { notFound, unknown } from "../../kernel/vocabulary/rejections.ts";
import { stockOf } from "../economy/shortages.ts";
import { checkCompany, companyArguments, orderRefusal } from "../expeditions/requests.ts";
import { holds } from "./conditions.ts";
import { answer, endConversation, optionsIn, questTalkWith } from "./conversing.ts";
import { settingOfItem, useItem } from "./items.ts";
import { followLead, LEAD_KINDS, leadsOf, sendToTalk } from "./leads.ts";
import { dropQuest, reviewQuests } from "./quest-course.ts";
import type { Quest } from "./quests.ts";
import { hasItem, loadFor } from "./social-conditions.ts";
import type { World } from "./world.ts";

const A_CONVERSATION = "local talk = query.dialogue.current({})";
const A_QUEST = "local quest = query.quests.list({ active = true }).items[1]";

function dialogueRefusal({ catalog }: World, code: Rejection["code"], text: string, values?: Values): Rejection {
  return { code, message: sentence(catalog, `dialogue_refusal.${text}`, values) };
}

function checkListener(world: World, speaker: number, other: number): PersonId | Rejection {
  if (!world.people.isAlive(other)) return orderRefusal(world, "not_found", "gone");
  if (world.catalog.dialogues.count === 0)
    return dialogueRefusal(world, "impossible", "mute", { b: mention(world, other) });
  if (other === speaker) return dialogueRefusal(world, "impossible", "self", { a: mention(world, speaker) });
  if (!isOldEnoughToWork(world, other))
    return dialogueRefusal(world, "impossible", "young", { b: mention(world, other) });
  return world.wayfarers.of(other)?.isLost
    ? orderRefusal(world, "impossible", "lost", { target: mention(world, other) })
    : other;
}

const begin = defineCommand({
  name: "dialogue.begin",
  since: 1,
  description:
    "Sends one of the player's people to talk to someone, however far off. The event `dialogue.began` tells when they are face to face.",
  example: `local people = query.people.list({}).items\ncommand.dialogue.begin({ person = people[1].id, with = people[2].id })`,
  arguments: z.strictObject({ ...companyArguments, with: id }),
  result: z.object({ quest: id.optional().describe("The one that it would be about, as things stand.") }),
  rejections: ["not_found", "impossible", "out_of_range"],
  prepare(world: World, given) {
    const other = checkListener(world, given.person, given.with);
    if (typeof other !== "number") return other;
    const company = checkCompany(world, given, positionOf(world, other));
    if ("code" in company) return company;
    const { person, companions } = company;
    return {
      result: { quest: questTalkWith(world, person, other)?.quest.id },
      apply: () =>
        sendToTalk(
          world,
          person,
          other,
          companions.filter((each) => each !== other),
        ),
    };
  },
});

function presentTalk({ conversations: { current } }: World): CommandContext | undefined {
  return current && { things: [current.speaker, current.other], state: "" };
}

function presentLine({ conversations: { current } }: World): CommandContext | undefined {
  return current && { things: [current.speaker, current.other], state: `${current.dialogue} ${current.node}` };
}

const choose = defineCommand({
  name: "dialogue.choose",
  since: 1,
  description: "Has the speaker say one of the present options. `dialogue.current` then tells what came of it.",
  example: `${A_CONVERSATION}\nif talk and talk.options[1] then\n  command.dialogue.choose({ option = talk.options[1].id, turn = talk.turn })\nend`,
  arguments: inContext(
    z.strictObject({
      option: z.string().describe("Its id."),
      turn: guard
        .optional()
        .describe("The turn at which it was offered, so that a second click does not answer the next line."),
    }),
    presentLine,
  ),
  result: z.object({ turn: z.int() }),
  rejections: ["not_found", "impossible", "stale"],
  prepare(world: World, given) {
    const conversation = world.conversations.current;
    if (!conversation || conversation.isOver) return dialogueRefusal(world, "impossible", "none");
    if ((given.turn ?? conversation.turn) !== conversation.turn) return dialogueRefusal(world, "stale", "stale");
    const offered = optionsIn(world, conversation);
    const chosen = offered.find(({ option }) => option.id === given.option);
    if (!chosen)
      return unknown(world, "rejection.option.unknown", given.option, { ids: offered.map(({ option }) => option.id) });
    if (chosen.said?.roll?.isPassed === false) return dialogueRefusal(world, "impossible", "tried");
    return { result: { turn: conversation.turn + 1 }, apply: () => answer(world, conversation, chosen.option) };
  },
});

const leave = defineCommand({
  name: "dialogue.leave",
  since: 1,
  description: "Walks away from the conversation, or puts away one that is over. What has been said stays said.",
  example: `${A_CONVERSATION}\nif talk then\n  command.dialogue.leave({})\nend`,
  arguments: inContext(z.strictObject({}), presentTalk),
  result: z.object({ conversation: id }),
  rejections: ["impossible"],
  prepare(world: World) {
    const conversation = world.conversations.current;
    if (!conversation) return dialogueRefusal(world, "impossible", "none");
    const apply = () => {
      endConversation(world);
      world.conversations.set(undefined);
    };
    return { result: { conversation: conversation.id }, apply };
  },
});

function activeQuest(world: World, id: number): Quest | Rejection {
  const quest = world.quests.find(id);
  if (!quest) return notFound(world, "rejection.quest.not_found");
  return quest.state === "active" ? quest : dialogueRefusal(world, "impossible", "ended");
}

function withinReach(world: World, person: PersonId, ware: Ware): number {
  return stockOf(world, world.people.settlement(person), ware).stored + world.goods.heldOf(person, ware);
}

function chosenLead(world: World, given: { quest: number; lead: number }): CommandContext | undefined {
  const quest = world.quests.find(given.quest);
  const lead = quest && leadsOf(world, quest).at(given.lead - 1);
  return lead && { things: [], state: `${quest.step} ${lead.name}` };
}

const pursue = defineCommand({
  name: "quests.pursue",
  since: 1,
  description: "Sends someone after one of a quest's `leads`, with food for the way and whatever it wants brought.",
  example: `${A_QUEST}\nif quest then\n  command.quests.pursue({ quest = quest.id, person = query.people.list({}).items[1].id })\nend`,
  arguments: inContext(
    z.strictObject({
      quest: idOf("quest"),
      lead: z.int().default(1).describe("Its position, from 1."),
      ...companyArguments,
    }),
    chosenLead,
  ),
  result: z.object({ kind: z.enum(LEAD_KINDS), target: id }),
  rejections: ["not_found", "impossible", "out_of_range"],
  prepare(world: World, given) {
    const quest = activeQuest(world, given.quest);
    if ("code" in quest) return quest;
    const lead = given.lead > 0 ? leadsOf(world, quest).at(given.lead - 1) : undefined;
    if (!lead) return dialogueRefusal(world, "out_of_range", "lead");
    const other = lead.kind === "talk" ? checkListener(world, given.person, lead.id) : NONE;
    if (typeof other !== "number") return other;
    const company = checkCompany(world, given, lead);
    if ("code" in company) return company;
    const { person, companions } = company;
    const load = lead.kind === "talk" ? loadFor(world, quest) : undefined;
    if (load && withinReach(world, person, load.ware) < load.amount)
      return orderRefusal(world, "impossible", "stores", { goods: amountOf(load.ware, load.amount) });
    return {
      result: { kind: lead.kind, target: lead.id },
      apply: () =>
        followLead(
          world,
          lead,
          person,
          companions.filter((each) => each !== lead.id),
        ),
    };
  },
});

const abandon = defineCommand({
  name: "quests.abandon",
  since: 1,
  description: "Gives a quest up, with the same result as neglecting it.",
  example: `${A_QUEST}\nif quest then\n  command.quests.abandon({ quest = quest.id })\nend`,
  arguments: z.strictObject({ quest: idOf("quest") }),
  result: z.object({ quest: id }),
  rejections: ["not_found", "impossible"],
  prepare(world: World, given) {
    const quest = activeQuest(world, given.quest);
    if ("code" in quest) return quest;
    const apply = () => {
      if (world.conversations.current?.quest === quest.id) endConversation(world, "parting.broken_off");
      dropQuest(world, quest, "abandoned");
      reviewQuests(world);
    };
    return { result: { quest: quest.id }, apply };
  },
});

const use = defineCommand({
  name: "items.use",
  since: 1,
  description: "Has whoever keeps an item do what can be done with it.",
  example: `local item = query.items.list({}).items[1]\nif item and item.use then\n  command.items.use({ item = item.id })\nend`,
  arguments: z.strictObject({ item: z.string().describe("Its id.") }),
  result: z.object({ holder: id }),
  rejections: ["not_found", "impossible"],
  prepare(world: World, given) {
    const item = world.catalog.items.find(given.item);
    if (!item || !hasItem(world, item.id)) return dialogueRefusal(world, "not_found", "item");
    const holder = world.quests.item(item.id)?.holder ?? NONE;
    if (!item.use || !holds(world, settingOfItem(world, holder), item.use.when))
      return dialogueRefusal(world, "impossible", "use", { a: mention(world, holder) });
    return { result: { holder }, apply: () => useItem(world, item, holder) };
  },
});

export const storyCommands = [begin, choose, leave, pursue, abandon, use];
