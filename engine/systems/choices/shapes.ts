// A choice as queries give it.
import { z } from "zod";
import { fraction, id } from "../../api/paging.ts";
import { line, parts, stack } from "../../kernel/vocabulary/shapes.ts";
import { peril } from "../health/risk-words.ts";

const option = z
  .object({
    id: z.string(),
    label: z.string(),
    stakes: z.string().describe("What is gained and what is given up."),
    costs: z.array(stack.extend({ stored: z.int().describe("How many the stores hold.") })),
    coins: z.int().describe("What it costs the treasury."),
    gains: z.array(stack).describe("The goods that it is sure to bring."),
    residents: z.int().describe("How many it is sure to bring into the settlement, or below 0 to send away."),
    risk: z.string().optional().describe("The danger to someone's life."),
    peril: peril.optional().describe("The same in figures, where they can be worked out."),
    is_risky: z.boolean().describe("Whether it has one."),
    check: z.string().optional().describe("What it tests, in words."),
    chance: fraction.optional().describe("Of passing that."),
    hints: z
      .array(z.object({ id: z.string(), text: z.string(), chance: fraction }))
      .describe("What more may come of it."),
    backers: z.array(
      z.object({
        person: id,
        name: z.string(),
        reason_id: z.enum(["own", "household", "trait", "whim"]),
        trait_id: z.string().optional(),
        why: z.string(),
      }),
    ),
    refusal: z.string().optional().describe("Why it cannot be taken just now."),
    is_refused: z.boolean(),
  })
  .meta({ title: "ChoiceOption" });

export const choiceShape = z
  .object({
    id: id.describe("That of its event."),
    kind_id: z.string().describe("Such as trouble, dilemma, proposal or incident."),
    topic_id: z.string().describe("The id of its content."),
    state_id: z.enum(["open", "made", "closed"]).describe("The last if it was overtaken."),
    icon: z.string(),
    title: z.string(),
    text: z.string(),
    parts,
    is_grave: z.boolean(),
    people: z.array(id).describe("Whom it is about, or else who asks."),
    place: id.optional(),
    event: id.describe("That asked it."),
    incident: id.optional().describe("Its id for `incidents.get`, if it is one."),
    asked_at: z.int().describe("A tick."),
    due_at: z.int().describe("The tick at which the village decides, or at which it ended."),
    due: z.string().describe("That date and time in words."),
    minutes_left: z.int(),
    treasury: z.int().describe("The coins that there are to pay with."),
    options: z.array(option).describe("Once it has ended, only the one that was chosen, with what was paid."),
    leaning_id: z.string().optional().describe("The option that the village would take now. Nil for an incident."),
    chosen_id: z.string().optional(),
    chosen_by_id: z.enum(["player", "village"]).optional(),
    outcome: id.optional().describe("The event that ended it, which causes all that came of it."),
    results: z.array(line).describe("What came of it, or why it was closed."),
    consequences: z
      .array(line)
      .describe("The first notable events that have followed from it. Only `choices.get` gives any."),
  })
  .meta({ title: "Choice" });

export type ChoiceShape = z.output<typeof choiceShape>;
export type OptionShape = z.output<typeof option>;
