// Queries about someone's illness, wounds and marks, and about the warnings that stand.
import { z } from "zod";
import { defineQuery } from "../../api/definition.ts";
import { byId, fraction, id, page, pageSchema, paging, rounded } from "../../api/paging.ts";
import { inSentence, sentence } from "../../api/phrases.ts";
import { type EventId, NONE, type PersonId } from "../../core/ids.ts";
import { toHundredths } from "../../core/plain.ts";
import { TICKS_PER_HOUR } from "../../core/time.ts";
import { isAbed } from "../../kernel/people/health.ts";
import { eventSnapshot, findEvent } from "../../kernel/vocabulary/event-records.ts";
import { reasonOf } from "../../kernel/vocabulary/modifier-words.ts";
import { mention } from "../../kernel/vocabulary/names.ts";
import { FIRST_PERSON } from "../../kernel/vocabulary/shapes.ts";
import { chanceOfDyingInChildbed } from "../families/childbed.ts";
import { bestHealerFor, careInProspect, isByTheHearth, leftByHealer } from "../health/care.ts";
import { chanceOfDying, crisisModifiers } from "../health/crises.ts";
import { healingPace } from "../health/figures.ts";
import { factorOfWound } from "../health/impairments.ts";
import type { Mark, Wound } from "../health/injuries.ts";
import { chanceOfFestering, marksInProspect } from "../health/mending.ts";
import { chanceInWords, chanceOfNotRecovering, toTenThousandths } from "../health/risk.ts";
import { IMPAIRED_FIGURES, type ImpairedFigure } from "../health/schema.ts";
import { WARNINGS } from "./kinds.ts";
import type { World } from "./world.ts";

const impairments = z.array(z.object({ figure_id: z.string(), name: z.string(), factor: z.number() }));
const injury = {
  kind_id: z.string(),
  part_id: z.string(),
  name: z.string().describe("Its kind and its part."),
  icon: z.string(),
  event: id.describe("That it comes of. It may be forgotten."),
  effects: impairments.describe("What it does to their figures just now."),
};

const wound = z.object({
  ...injury,
  healed: fraction,
  days_left: z.int().describe("At the pace at which it is healing now."),
  is_dressed: z.boolean().describe("Whether they have been nursed since they took it."),
  is_dosed: z.boolean(),
  has_festered: z.boolean(),
  fester_chance: fraction.describe("That it still will, with the care that it has had."),
  mark_chance: fraction.describe("That it leaves a mark, as it stands."),
});

const mark = z.object({ ...injury, description: z.string() });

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

function injuryOf(
  world: World,
  { part, event }: Wound | Mark,
  kind: { id: string; name: string; icon: string },
  factorOf: (figure: ImpairedFigure) => number,
) {
  const { catalog } = world;
  return {
    kind_id: kind.id,
    part_id: part,
    name: sentence(catalog, `injury.name.${kind.id}`, {
      name: kind.name,
      part: inSentence(catalog, catalog.body_parts.get(part).name),
    }),
    icon: kind.icon,
    event,
    effects: IMPAIRED_FIGURES.map((figure) => ({
      figure_id: figure,
      name: sentence(catalog, `figure.${figure}`),
      factor: toHundredths(factorOf(figure)),
    })).filter(({ factor }) => factor !== 1),
  };
}

function woundOf(world: World, person: PersonId, each: Wound): z.output<typeof wound> {
  const kind = world.catalog.wounds.get(each.kind);
  const unmarked = marksInProspect(world, person, each).reduce((none, { chance }) => none * (1 - chance), 1);
  return {
    ...injuryOf(world, each, kind, (figure) => factorOfWound(world, each, figure)),
    healed: rounded(each.healed / each.needs),
    days_left: Math.max(1, Math.ceil((each.needs - each.healed) / 100 / healingPace.factorOn(world, person))),
    is_dressed: each.isDressed,
    is_dosed: each.isDosed,
    has_festered: each.state === "festered",
    fester_chance: each.state === "open" ? rounded(chanceOfFestering(world, person, kind, each)) : 0,
    mark_chance: rounded(1 - unmarked),
  };
}

function markOf(world: World, each: Mark): z.output<typeof mark> {
  const kind = world.catalog.marks.get(each.kind);
  return { ...injuryOf(world, each, kind, (figure) => kind.figures[figure] ?? 1), description: kind.description };
}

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

function dangersTo(world: World, person: PersonId): Danger[] {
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

const warning = danger.meta({ title: "Warning" });

const health = defineQuery({
  name: "people.health",
  since: 1,
  description:
    "Someone's ailment, wounds and marks, and the warnings that stand over them. The dead have only marks. Nil if the id names no person.",
  example: `${FIRST_PERSON}\nfor _, wound in ipairs(query.people.health({ id = id }).wounds) do\n  print(wound.name, wound.days_left)\nend`,
  arguments: byId,
  result: z
    .object({
      ailment: z
        .object({
          kind_id: z.string(),
          name: z.string(),
          icon: z.string(),
          event: id,
          is_abed: z.boolean(),
          is_grave: z.boolean(),
          is_dosed: z.boolean(),
          nurse: id.optional(),
        })
        .optional(),
      death: fraction.describe(
        "The chance that their ailment or their wounds kill them, with the care that is to be had.",
      ),
      wounds: z.array(wound.meta({ title: "Wound" })),
      marks: z.array(mark.meta({ title: "Mark" })),
      warnings: z.array(warning),
    })
    .meta({ title: "Health" })
    .optional(),
  run(world: World, { id }) {
    if (!world.people.has(id)) return undefined;
    const illness = world.ailments.of(id);
    const kind = illness && world.catalog.ailments.get(illness.ailment);
    return {
      ailment: kind && {
        kind_id: kind.id,
        name: kind.name,
        icon: kind.icon,
        event: illness.event,
        is_abed: isAbed(world, id),
        is_grave: illness.warning !== undefined,
        is_dosed: illness.isDosed === true,
        nurse: illness.nurse || undefined,
      },
      death: toTenThousandths(chanceOfNotRecovering(world, id)),
      wounds: world.injuries.woundsOf(id).map((each) => woundOf(world, id, each)),
      marks: world.injuries.marksOf(id).map((each) => markOf(world, each)),
      warnings: dangersTo(world, id),
    };
  },
});

const warnings = defineQuery({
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

export const healthQueries = [health, warnings];
