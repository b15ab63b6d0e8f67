// What any scripted content can do to figures and to troubles, as an answer does.
import { z } from "zod";
import { contentId } from "../../catalog/fields.ts";
import { type ModifiedId } from "../../core/ids.ts";
import { TICKS_PER_DAY } from "../../core/time.ts";
import { figureNamed } from "../../kernel/modifiers/figure.ts";
import { PARTS } from "../../kernel/modifiers/modifiers.ts";
import { modify } from "../../kernel/modifiers/modifying.ts";
import { figureFactors } from "../difficulty/kinds.ts";
import type { EffectRules } from "../stories/additions.ts";
import { easeTrouble } from "./course.ts";
import type { World } from "./world.ts";

export function effect<Given>(
  schema: z.ZodType<Given>,
  apply: EffectRules<World, Given>["apply"],
): EffectRules<World, Given> {
  return { schema, apply };
}

export const modifyEffect = z.strictObject({
  figures: figureFactors,
  days: z.number().min(0.01).max(10_000),
  on: z
    .enum(["settlement", "who", "place"])
    .default("settlement")
    .describe("`place` is the building where it happens."),
  because: contentId.describe(
    "The id of a text, such as one that says: keeping watch. It replaces one with the same reason.",
  ),
});

export const easeEffect = z.strictObject({
  trouble: contentId,
  severity: z.number().min(0).max(10).default(1).describe("A factor on its severity."),
  days: z.number().min(-100).max(100).default(0).describe("Added to its present phase."),
});

export const EFFECTS = {
  modify: effect(modifyEffect.describe("Scales figures for some days."), (world, occurrence, given, chosen) => {
    const { settlement, place, event } = occurrence;
    const holders: Record<typeof given.on, readonly ModifiedId[]> = {
      settlement: [settlement],
      who: chosen.filter((person) => world.people.isAlive(person)),
      place: world.buildings.exists(place) ? [place] : [],
    };
    const endsAt = world.agenda.tick + Math.ceil(given.days * TICKS_PER_DAY);
    for (const holder of holders[given.on])
      for (const [figure, factor] of Object.entries(given.figures))
        if (figureNamed(world, figure))
          modify(world, holder, {
            id: `${given.because}.${figure}`,
            figure,
            factor: Math.round(factor * PARTS),
            because: given.because,
            endsAt,
            event,
          });
  }),
  ease: effect(
    easeEffect.describe("Makes a trouble that is in hand milder or worse, or its phase shorter or longer."),
    (world, { settlement }, { trouble, severity, days }) => {
      const running = world.troubles.runningIn(settlement).find(({ kind }) => kind === trouble);
      if (running) easeTrouble(world, running, severity, days);
    },
  ),
};
