// The warnings that stand over people, and what would help.
import { z } from "zod";
import { defineQuery } from "../../api/definition.ts";
import { fraction, id, page, pageSchema, paging } from "../../api/paging.ts";
import { sentence } from "../../api/phrases.ts";
import { type EventId, NONE, type PersonId } from "../../core/ids.ts";
import { toHundredths } from "../../core/plain.ts";
import { TICKS_PER_HOUR } from "../../core/time.ts";
import { eventSnapshot, findEvent } from "../../kernel/vocabulary/event-records.ts";
import { reasonOf } from "../../kernel/vocabulary/modifier-words.ts";
import { mention } from "../../kernel/vocabulary/names.ts";
import { chanceOfDyingInChildbed } from "../families/childbed.ts";
import { bestHealerFor, careInProspect, isByTheHearth, leftByHealer } from "../health/care.ts";
import { chanceOfDying, crisisModifiers } from "../health/crises.ts";
import { chanceInWords, toTenThousandths } from "../health/risk-words.ts";
import { WARNINGS } from "./kinds.ts";
import type { World } from "./world.ts";

const danger = z.object({
  id: id.describe("That of its event."),
  topic_id: z.enum(WARNINGS),
  people: z.array(id),
  text: z.string().describe("The warning as it was given."),
  death: fraction.optional().describe("The chance that it kills them, as things stand now."),
  death_text: z.string().optional(),
  hours_left: z.int().optional().describe("Until the crisis or the birth."),
  factors: z.array(z.object({ reason: z.string(), factor: z.number() })).describe("On the danger at a crisis."),
  helps: z
    .array(z.object({ id: z.enum(["nurse", "healer", "medicine", "warmth"]), text: z.string() }))
    .describe("What is lacking that would lessen it."),
});
type Danger = z.output<typeof danger>;

function helpsFor(world: World, person: PersonId): Danger["helps"] {
  const care = careInProspect(world, person);
  const healer = isByTheHearth(world, person) ? bestHealerFor(world, person) : NONE;
  const lacking = [
    !care.isNursed && ("nurse" as const),
    leftByHealer(world, healer) < leftByHealer(world, care.nurse) && ("healer" as const),
    !care.isDosed && ("medicine" as const),
    world.forewarnings.find(person, "cold_house") && ("warmth" as const),
  ];
  return lacking.flatMap((id) =>
    id ? { id, text: sentence(world.catalog, `peril.help.${id}`, { b: mention(world, healer) }) } : [],
  );
}

export function dangersTo(world: World, person: PersonId): Danger[] {
  const { forewarnings } = world;
  const illness = world.ailments.of(person);
  function told(topic: Danger["topic_id"], id: EventId, odds?: () => [death: number, dueAt?: number]): Danger[] {
    const event = id === NONE ? undefined : findEvent(world, id);
    if (!event?.kind.startsWith("warning.")) return [];
    const plain = {
      id,
      topic_id: topic,
      people: [...event.people],
      text: eventSnapshot(world, event).text,
      factors: [],
      helps: [],
    };
    if (!odds) return [plain];
    const [death, dueAt] = odds();
    const modifiers = crisisModifiers(world, person, careInProspect(world, person));
    return [
      {
        ...plain,
        death: toTenThousandths(death),
        death_text: chanceInWords(world, death),
        hours_left: dueAt && Math.max(0, Math.ceil((dueAt - world.agenda.tick) / TICKS_PER_HOUR)),
        factors: modifiers.map((each) => ({ reason: reasonOf(world, each), factor: toHundredths(each.factor) })),
        helps: helpsFor(world, person),
      },
    ];
  }
  const birth = () => world.kin.pregnancy(person)?.dueAt;
  return [
    ...told("grave", illness?.warning ?? NONE, () => [chanceOfDying(world, person), illness?.crisisAt]),
    ...told("pregnancy", forewarnings.eventOf(person, "pregnancy"), () => [
      chanceOfDyingInChildbed(world, person),
      birth(),
    ]),
    ...told("cold_house", forewarnings.eventOf(person, "cold_house")),
    ...told("beast", forewarnings.eventOf(person, "beast")),
    ...told("venture", forewarnings.eventOf(person, "sent")),
  ];
}

export const warning = danger.meta({ title: "Warning" });

export const warningsQuery = defineQuery({
  name: "warnings.list",
  since: 1,
  description: "The warnings that stand in the player's settlement, the deadliest first, with what would help.",
  example: `for _, warning in ipairs(query.warnings.list({}).items) do\n  print(warning.topic_id, warning.death, warning.text)\nend`,
  arguments: z.strictObject(paging),
  result: pageSchema(warning),
  run(world: World, given) {
    const home = world.settlements.players().id;
    const warned = [...new Set([...world.ailments.patients(), ...world.forewarnings.people()])];
    const all = warned.flatMap((person) => (world.people.settlement(person) === home ? dangersTo(world, person) : []));
    const distinct = [...new Map(all.map((each) => [each.id, each])).values()];
    return page(
      distinct.sort((first, second) => (second.death ?? 0) - (first.death ?? 0) || first.id - second.id),
      given,
      (each) => each,
    );
  },
});
