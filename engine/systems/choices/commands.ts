// The commands that answer a choice, and that ask one.
import { z } from "zod";
import { defineCommand, type Rejection } from "../../api/definition.ts";
import { id } from "../../api/paging.ts";
import { idOf } from "../../api/references.ts";
import { NONE } from "../../core/ids.ts";
import { MOST_CAUSES } from "../../kernel/history/event.ts";
import { impossible, impossibleInWords, notFound, stale, unknown } from "../../kernel/vocabulary/rejections.ts";
import { checkStepIn } from "../stories/incident-commands.ts";
import { ignoreIncident, leaveToThem } from "../stories/incident-course.ts";
import { askChoice, goneFrom, leaveToVillage, makeChoice } from "./asking.ts";
import { IGNORE, incidentsAtHome } from "./incidents.ts";
import { optionsOf, speakerFor } from "./options.ts";
import { refusalInWords } from "./words.ts";
import type { World } from "./world.ts";

/** So that rules which ask in a loop cannot fill the save. */
const MOST_OPEN = 20;

function checkAnswer(world: World, asked: number, answer: string | undefined): (() => void) | Rejection {
  const incident = incidentsAtHome(world).find(({ event }) => event === asked);
  if (incident) {
    if (answer === undefined) return () => leaveToThem(world, incident);
    return answer === IGNORE ? () => ignoreIncident(world, incident) : checkStepIn(world, incident, answer, undefined);
  }
  const choice = world.choices.find(asked);
  if (choice?.settlement !== world.settlements.players().id) return notFound(world, "rejection.choices.not_found");
  if (choice.ending ?? goneFrom(world, choice)) return stale(world, "rejection.choices.settled");
  if (answer === undefined) return () => leaveToVillage(world, choice.id);
  const options = optionsOf(world, choice);
  const option = options.find(({ offer }) => offer.id === answer);
  if (!option) return unknown(world, "rejection.choices.option", answer, { ids: options.map(({ offer }) => offer.id) });
  const refusal = refusalInWords(world, choice, option);
  return refusal === undefined ? () => makeChoice(world, choice, option, "player") : impossibleInWords(refusal);
}

export const choiceCommands = [
  defineCommand({
    name: "choices.answer",
    since: 1,
    description:
      "Takes one of a choice's options, and pays its costs. With no answer the village decides when it is due.",
    example: `for _, choice in ipairs(query.choices.list({}).items) do\n  command.choices.answer({ id = choice.id, option = choice.leaning_id })\nend`,
    arguments: z.strictObject({
      id: idOf("choice"),
      option: z.string().max(100).optional().describe("Its id. Unless given, the village decides now."),
    }),
    result: z.object({ id }),
    rejections: ["not_found", "impossible", "stale"],
    prepare(world: World, given) {
      const apply = checkAnswer(world, given.id, given.option);
      return "code" in apply ? apply : { result: { id: given.id }, apply };
    },
  }),
  defineCommand({
    name: "dev.ask_choice",
    since: 1,
    description:
      "Puts one of the content's choices to a settlement. The event `choice.made` has its id as its first cause.",
    example: `local asked, rejection = dev.ask_choice({ choice = "hungry_travellers" })\nprint(asked and asked.id or rejection.message)`,
    arguments: z.strictObject({
      choice: z.string().max(100).describe("The id of its content."),
      people: z
        .array(id)
        .max(12)
        .default([])
        .describe("Whom it is about. It is put to the settlement of the first, or else to the player's."),
      amount: z.int32().optional().describe("For {amount} in its words."),
      hours: z.number().min(0.1).max(2000).optional().describe("Until it is due, in place of the content's."),
      causes: z.array(id).max(MOST_CAUSES).default([]).describe("Earlier events."),
    }),
    result: z.object({ id }),
    rejections: ["not_found", "impossible"],
    prepare(world: World, { choice, people, causes, ...rest }) {
      if (!world.catalog.choices.find(choice))
        return unknown(world, "rejection.choice.unknown", choice, world.catalog.choices);
      if (!people.every((person) => world.people.isAlive(person))) return notFound(world, "rejection.person.not_found");
      if (!causes.every((cause) => world.history.hasHappened(cause)))
        return notFound(world, "rejection.event.no_cause");
      const settlement = people.length > 0 ? world.people.settlement(people[0]) : world.settlements.players().id;
      if (speakerFor(world, settlement) === NONE) return impossible(world, "choice.closed.deserted");
      if (world.choices.openIn(settlement).length >= MOST_OPEN)
        return impossible(world, "rejection.choices.too_many", { most: MOST_OPEN });
      return {
        result: { id: world.history.latest + 1 },
        apply: () => askChoice(world, { choice, settlement, people: [...new Set(people)], causes, ...rest }),
      };
    },
  }),
];
