// Queries about quests, and the items that are carried through them.
import { z } from "zod";
import { defineQuery } from "../../api/definition.ts";
import { byId, id, page, pageSchema, paging } from "../../api/paging.ts";
import { sentence } from "../../api/phrases.ts";
import { NONE } from "../../core/ids.ts";
import { hours, TICKS_PER_DAY, TICKS_PER_HOUR } from "../../core/time.ts";
import { scriptInWords } from "../../kernel/vocabulary/casts.ts";
import { fullName, mention, titleOf } from "../../kernel/vocabulary/names.ts";
import { isResident } from "../../kernel/vocabulary/rejections.ts";
import { parts, position, stack, stackOf } from "../../kernel/vocabulary/shapes.ts";
import { whenOf } from "../../kernel/vocabulary/times.ts";
import { hostAt } from "../highways/roads.ts";
import { fill } from "./filling.ts";
import { settingOfItem } from "./items.ts";
import { type Lead, LEAD_KINDS, leadsOf } from "./leads.ts";
import { partsOf, ROAD } from "./mentions.ts";
import { personNamed } from "./naming.ts";
import { timeTakenOver } from "./quest-clock.ts";
import { ENDED_QUESTS_KEPT, MOST_ACTIVE, type Quest } from "./quests.ts";
import { QUEST_STATES } from "./script-schema.ts";
import { settingOfQuest } from "./setting.ts";
import { hasItem, loadFor, stepOf } from "./social-conditions.ts";
import type { World } from "./world.ts";

const quest = z
  .object({
    id: id.describe("Quests have ids of their own."),
    kind: z.string().describe("Its id in the content."),
    name: z.string(),
    icon: z.string(),
    category: z.enum(["story", "errand", "personal"]),
    state: z.enum(QUEST_STATES),
    step: z.string().describe("Its id."),
    summary: z.string(),
    goal: z.string().optional().describe("What is to be done now."),
    giver: id.optional(),
    lead: id.optional().describe("The villager who last did something toward it."),
    hours_left: z.int().optional().describe("Until its step's deadline."),
    days_until_neglected: z.int().optional(),
    bring: stack.optional().describe("Whoever is sent to talk fetches this first."),
    leads: z
      .array(
        z.object({
          kind: z.enum(LEAD_KINDS),
          text: z.string().describe("As a command: Talk to Maud."),
          target: id,
          where: z.string().optional().describe("The name of the settlement that it is in."),
          ...position,
        }),
      )
      .describe("What `quests.pursue` can send someone to, which are also its waypoints."),
    journal: z
      .array(z.object({ tick: z.int(), when: z.string(), event: id, text: z.string(), parts }))
      .describe("Oldest first."),
  })
  .meta({ title: "Quest" });

function leadInWords(world: World, { kind, id, name }: Lead): string {
  return sentence(world.catalog, `lead.${partsOf(name)[1] === ROAD ? "road" : kind}`, {
    target: world.people.has(id) ? fullName(world, id) : mention(world, id),
  });
}

function snapshotOf(world: World, record: Quest): z.output<typeof quest> {
  const { id, kind, state, step: stepId, journal } = record;
  const { name, icon, kind: category, neglect_days } = world.catalog.quests.get(kind);
  const step = state === "active" ? stepOf(world, record) : undefined;
  const setting = settingOfQuest(world, record);
  const inWords = (text: string) => scriptInWords(world, text, fill(world, setting, text)).text;
  const left = (ticks: number, unit: number) => Math.max(0, Math.ceil((ticks - timeTakenOver(world, record)) / unit));
  const load = step && loadFor(world, record);
  return {
    id,
    kind,
    name,
    icon,
    category,
    state,
    step: stepId,
    summary: inWords(`quest.${kind}`),
    goal: step?.goal && inWords(`quest.${kind}.${stepId}.goal`),
    giver: personNamed(world, setting, "giver") || undefined,
    lead: isResident(world, record.lead) ? record.lead : undefined,
    hours_left: step?.deadline && left(hours(step.deadline.hours), TICKS_PER_HOUR),
    days_until_neglected: step && left(neglect_days * TICKS_PER_DAY, TICKS_PER_DAY),
    bring: load && stackOf(load.ware, load.amount),
    leads: leadsOf(world, record).map((lead) => ({
      kind: lead.kind,
      text: leadInWords(world, lead),
      target: lead.id,
      where: world.settlements.has(hostAt(world, lead)) ? titleOf(world, hostAt(world, lead)) : undefined,
      x: lead.x,
      y: lead.y,
    })),
    journal: journal.map((entry) => ({
      tick: entry.tick,
      when: whenOf(world.catalog, entry.tick),
      event: entry.event,
      ...scriptInWords(world, entry.text, entry),
    })),
  };
}

const item = z
  .object({
    id: z.string(),
    name: z.string(),
    icon: z.string(),
    description: z.string(),
    holder: id,
    use: z.string().optional().describe("What can be done with it, as a command."),
    used: z.boolean(),
    told: z.string().optional().describe("What using it showed."),
  })
  .meta({ title: "Item" });

function itemsKept(world: World): z.output<typeof item>[] {
  return world.catalog.items.all
    .filter((each) => hasItem(world, each.id))
    .map(({ id, name, icon, description, use }) => {
      const { holder = NONE, isUsed = false } = world.quests.item(id) ?? {};
      const told =
        isUsed && use
          ? scriptInWords(world, `item.${id}`, fill(world, settingOfItem(world, holder), `item.${id}`)).text
          : undefined;
      return { id, name, icon, description, holder, use: use?.label, used: isUsed, told };
    });
}

export const questQueries = [
  defineQuery({
    name: "quests.list",
    since: 1,
    description: `The quests that are going on, oldest first, and then those that have ended, latest first. At most ${MOST_ACTIVE} are active, and ${ENDED_QUESTS_KEPT} are kept.`,
    example: `for _, quest in ipairs(query.quests.list({ active = true }).items) do\n  print(quest.name, quest.goal)\nend`,
    arguments: z.strictObject({
      active: z.boolean().optional().describe("Only those that are going on, or only the rest."),
      ...paging,
    }),
    result: pageSchema(quest),
    run(world: World, given) {
      const quests = [
        ...(given.active === false ? [] : world.quests.active),
        ...(given.active ? [] : world.quests.ended),
      ];
      return page(quests, given, (each) => snapshotOf(world, each));
    },
  }),
  defineQuery({
    name: "quests.get",
    since: 1,
    description: "One quest, or nil if the id names none that is kept.",
    example: `print(query.quests.get({ id = 1 }))`,
    arguments: byId,
    result: quest.optional(),
    run(world: World, given) {
      const found = world.quests.find(given.id);
      return found && snapshotOf(world, found);
    },
  }),
  defineQuery({
    name: "items.list",
    since: 1,
    description: "The story's items that the player's people have.",
    example: `for _, item in ipairs(query.items.list({}).items) do\n  print(item.name, item.holder)\nend`,
    arguments: z.strictObject(paging),
    result: pageSchema(item),
    run: (world: World, given) => page(itemsKept(world), given, (each) => each),
  }),
  defineQuery({
    name: "items.get",
    since: 1,
    description: "One item, or nil unless one of the player's people has it.",
    example: `print(query.items.get({ id = "writ" }))`,
    arguments: z.strictObject({ id: z.string() }),
    result: item.optional(),
    run: (world: World, given) => itemsKept(world).find((each) => each.id === given.id),
  }),
];
