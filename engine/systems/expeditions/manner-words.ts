// How well someone does what they are told, and why, in words.
import { z } from "zod";
import { id, rounded } from "../../api/paging.ts";
import { inSentence, listed, say, sentence, textOf } from "../../api/phrases.ts";
import { languageOf } from "../../catalog/translation/speaking.ts";
import type { EventId, PersonId } from "../../core/ids.ts";
import { TICKS_PER_MINUTE } from "../../core/time.ts";
import { type Factors, sumOf } from "../../kernel/modifiers/factors.ts";
import { USUAL_PACE } from "../../kernel/people/plan.ts";
import { positionOf } from "../../kernel/people/presence.ts";
import { reasonOf } from "../../kernel/vocabulary/modifier-words.ts";
import { aimFactors, aimOf, nerveFactors, nerveOf, paceFactors, paceOnFoot } from "../combat/abilities.ts";
import { companyOf } from "../errands/company.ts";
import { errandAt } from "../errands/giving.ts";
import { strongestStirring } from "../memory/recalling.ts";
import { hesitationFactors } from "./obey.ts";
import type { World } from "./world.ts";

export const manner = z
  .object({
    id: z.enum(["promptness", "pace", "aim", "nerve"]),
    value: z.number().describe("Game seconds for the first, a factor for the second, and from 0 to 1 for the rest."),
    text: z.string().describe("The figure, with what sets it apart from an ordinary person's."),
    causes: z.array(
      z.object({ text: z.string(), helps: z.boolean(), event: id.optional().describe("What it goes back to.") }),
    ),
  })
  .meta({ title: "Manner" });

const CAUSES_NAMED = 3;
const SECONDS_PER_TICK = 60 / TICKS_PER_MINUTE;

function eventBehind(world: World, person: PersonId, factor: string): EventId | undefined {
  if (factor !== "fear" && factor !== "dread") return undefined;
  return strongestStirring(world, person, ({ role }) => role === "fear")?.event;
}

/** A trait is named where one lies behind their temper. */
function causeOf(
  world: World,
  person: PersonId,
  name: string,
  helps: boolean,
): z.output<typeof manner>["causes"][number] {
  const safety = world.catalog.servedBy.escape.at(0);
  const isDampened = (sensitivity: number) => sensitivity < 1;
  const trait =
    name === "temper" && safety
      ? world.people
          .traits(person)
          .find(({ sensitivity }) => safety.id in sensitivity && helps === isDampened(sensitivity[safety.id]))
      : undefined;
  return {
    text: trait
      ? inSentence(world.catalog, trait.name)
      : textOf(say(world.catalog, `factor.${name}.${helps ? "more" : "less"}`)),
    helps,
    event: eventBehind(world, person, name),
  };
}

/** A factor that is smaller than `least` is not worth naming. */
function describe(
  world: World,
  person: PersonId,
  id: z.output<typeof manner>["id"],
  value: number,
  factors: Factors,
  least: number,
): z.output<typeof manner> {
  // Promptness is measured as a delay, so there less is better.
  const helps = (size: number) => (id === "promptness" ? size <= 0 : size > 0);
  const causes = factors
    .filter(([, size]) => Math.abs(size) >= least)
    .sort(([, first], [, second]) => Math.abs(second) - Math.abs(first))
    .slice(0, CAUSES_NAMED)
    .map(([name, size, modifier]) =>
      modifier
        ? { text: reasonOf(world, modifier), helps: helps(size), event: modifier.event }
        : causeOf(world, person, name, helps(size)),
    );
  const figure = say(world.catalog, `manner.${id}`, {
    minutes: Math.round(value / 60),
    value: value.toLocaleString(languageOf(world.catalog).tag, { style: "percent" }),
  });
  return {
    id,
    value: rounded(value),
    causes,
    text: sentence(world.catalog, causes.length > 0 ? "manner.because" : "manner.plain", {
      figure,
      causes: listed(world.catalog, causes),
    }),
  };
}

/** For their present order, or else for one to stay where they are. */
export function mannerOf(
  world: World,
  person: PersonId,
  company = companyOf(world, person),
): z.output<typeof manner>[] {
  const hesitation = hesitationFactors(
    world,
    person,
    world.errands.current(person) ?? errandAt("move", positionOf(world, person)),
  );
  const { hesitation_ticks } = world.catalog.tuning.expeditions.orders;
  return [
    describe(
      world,
      person,
      "promptness",
      Math.round(hesitation_ticks + sumOf(hesitation)) * SECONDS_PER_TICK,
      hesitation,
      2,
    ),
    describe(world, person, "pace", paceOnFoot(world, person) / USUAL_PACE, paceFactors(world, person), 0.03),
    describe(world, person, "aim", aimOf(world, person), aimFactors(world, person), 0.03),
    describe(world, person, "nerve", nerveOf(world, person, company), nerveFactors(world, person, company), 0.05),
  ];
}
