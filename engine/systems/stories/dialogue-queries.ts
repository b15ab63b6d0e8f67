// The query about the conversation that the player is steering.
import { z } from "zod";
import { defineQuery } from "../../api/definition.ts";
import { fraction, id, rounded } from "../../api/paging.ts";
import { sentence, type Values } from "../../api/phrases.ts";
import { NONE, type PersonId } from "../../core/ids.ts";
import { scriptInWords } from "../../kernel/vocabulary/casts.ts";
import { genderOf, givenName, mention } from "../../kernel/vocabulary/names.ts";
import { parts } from "../../kernel/vocabulary/shapes.ts";
import { roleHeldBy } from "../towns/allegiance.ts";
import { checkInWords, rollInWords } from "./check-words.ts";
import { chanceOf } from "./checks.ts";
import { type Conversation, type Line, LINES_KEPT } from "./conversations.ts";
import { occurrenceOf, optionsIn, textOfOption } from "./conversing.ts";
import { MOST_OPTIONS } from "./dialogue-schema.ts";
import { fill } from "./filling.ts";
import type { World } from "./world.ts";

const spoken = z.object({
  by: id.optional().describe("Nil for the narrator."),
  name: z.string().optional(),
  text: z.string(),
  parts,
  blunder: z.boolean().describe("It is not what the player chose to have said."),
  roll: z
    .object({
      die: z.int(),
      bonus: z.int(),
      against: z.int(),
      passed: z.boolean(),
      check: z.string(),
      text: z.string(),
    })
    .optional(),
});

const option = z.object({
  id: z.string(),
  text: z.string(),
  said: z.boolean().describe("It has been said to them before."),
  opened_by: z.string().optional().describe("The name of the speaker's trait or profession that it takes."),
  check: z.string().optional().describe("In words."),
  chance: fraction.optional().describe("Of the speaker passing it."),
  risk: z.string().optional().describe("The name of the speaker's trait that may make it come out wrong."),
  refusal: z.string().optional().describe("Why it cannot be chosen."),
});

/** A translation may need the gender of either, where the English names neither. */
function thoseTalking(world: World, { speaker, other }: Conversation, by: PersonId): Values {
  return { a: mention(world, speaker), b: mention(world, other), gender: genderOf(world, by || speaker) };
}

function lineSnapshot(world: World, conversation: Conversation, line: Line): z.output<typeof spoken> {
  const { by, roll } = line;
  return {
    by: by || undefined,
    name: by === NONE ? undefined : givenName(world, by),
    ...scriptInWords(world, line.text, line, line.turn, thoseTalking(world, conversation, by)),
    blunder: line.isBlunder ?? false,
    roll: roll && {
      die: roll.die,
      bonus: roll.bonus,
      against: roll.check.against,
      passed: roll.isPassed,
      check: checkInWords(world, roll.check),
      text: rollInWords(world, roll, roll.check.against),
    },
  };
}

function optionSnapshots(world: World, conversation: Conversation): z.output<typeof option>[] {
  const { speaker } = conversation;
  const traitAmong = (ids: readonly string[] = []) =>
    world.people.traits(speaker).find((trait) => ids.includes(trait.id))?.name;
  return optionsIn(world, conversation).map(({ option: each, said }) => {
    const { id, when, check, blunder } = each;
    const text = textOfOption(conversation, each);
    return {
      id,
      text: scriptInWords(
        world,
        text,
        fill(world, occurrenceOf(world, conversation), text),
        0,
        thoseTalking(world, conversation, speaker),
      ).text,
      said: said !== undefined,
      opened_by: traitAmong(when?.traits) ?? (when?.professions && world.people.profession(speaker).name),
      check: check && checkInWords(world, check),
      chance: check && (said?.roll ? Number(said.roll.isPassed) : rounded(chanceOf(world, speaker, check))),
      risk: said ? undefined : traitAmong(blunder?.traits),
      refusal: said?.roll?.isPassed === false ? sentence(world.catalog, "dialogue_refusal.tried") : undefined,
    };
  });
}

export const dialogueQueries = [
  defineQuery({
    name: "dialogue.current",
    since: 1,
    description:
      "The conversation that is going on, or that has ended and not been left. Nil if there is none. It lapses after 3 game hours with no choice, by default.",
    example: `local talk = query.dialogue.current({})\nfor _, option in ipairs(talk and talk.options or {}) do\n  print(option.id, option.text)\nend`,
    arguments: z.strictObject({}),
    result: z
      .object({
        id: id.describe("That of the event that began it."),
        speaker: id.describe("The villager."),
        other: id,
        dialogue: z.string().describe("Its id."),
        node: z.string(),
        quest: id.optional(),
        turn: z.int().describe("How many options have been chosen."),
        over: z.boolean(),
        shop: id.optional().describe("The town whose shop the other keeps."),
        lines: z.array(spoken).describe(`The latest ${LINES_KEPT}, oldest first.`),
        options: z.array(option).describe(`At most ${MOST_OPTIONS}.`),
      })
      .meta({ title: "Conversation" })
      .optional(),
    run(world: World) {
      const conversation = world.conversations.current;
      if (!conversation) return undefined;
      const { id, speaker, other, dialogue, node, quest, turn, isOver, lines } = conversation;
      return {
        id,
        speaker,
        other,
        dialogue,
        node,
        quest: quest || undefined,
        turn,
        over: isOver,
        shop: roleHeldBy(world, other)?.duty === "sells" ? world.people.settlement(other) : undefined,
        lines: lines.map((line) => lineSnapshot(world, conversation, line)),
        options: optionSnapshots(world, conversation),
      };
    },
  }),
];
