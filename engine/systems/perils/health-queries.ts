// The query about someone's illness, wounds and marks.
import { z } from "zod";
import { defineQuery } from "../../api/definition.ts";
import { byId, fraction, id, rounded } from "../../api/paging.ts";
import { inSentence, sentence } from "../../api/phrases.ts";
import { type PersonId } from "../../core/ids.ts";
import { toHundredths } from "../../core/plain.ts";
import { isAbed } from "../../kernel/people/health.ts";
import { FIRST_PERSON } from "../../kernel/vocabulary/shapes.ts";
import { healingPace } from "../health/figures.ts";
import { factorOfWound } from "../health/impairments.ts";
import type { Mark, Wound } from "../health/injuries.ts";
import { chanceOfFestering, marksInProspect } from "../health/mending.ts";
import { chanceOfNotRecovering } from "../health/risk.ts";
import { toTenThousandths } from "../health/risk-words.ts";
import { IMPAIRED_FIGURES, type ImpairedFigure } from "../health/schema.ts";
import { dangersTo, warning } from "./warning-queries.ts";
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

export const healthQuery = defineQuery({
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
