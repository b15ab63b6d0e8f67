// What someone is doing and why, in words.
import { asSentence, capitalised, format, type Part, say, sentence, textOf, type Values } from "../../api/phrases.ts";
import type { PersonId } from "../../core/ids.ts";
import { BANDS } from "../content/people-schema.ts";
import type { World } from "../mind/world.ts";
import type { WeighedOption } from "../people/minds.ts";
import { EMIGRATED } from "../people/people.ts";
import { interruptionInWords } from "./hooks.ts";
import { agreeing, genderOf, mention, wareName } from "./names.ts";

export function activityOf(world: World, person: PersonId): string {
  const { catalog } = world;
  const plan = world.minds.plan(person);
  if (!plan)
    return sentence(catalog, world.people.death(person)?.cause === EMIGRATED ? "doing.gone" : "doing.dead", {
      gender: genderOf(world, person),
    });
  const interruption = interruptionInWords.first(world, person);
  if (interruption !== undefined) return interruption;
  let motive = plan.motive;
  for (const step of plan.steps.slice(0, plan.step + 1)) motive = (step.kind === "do" && step.motive) || motive;
  return capitalised(
    textOf(
      format(world.catalog, catalog.motives.get(motive).doing, {
        place: mention(world, plan.place),
        b: mention(world, plan.subject),
        good: wareName(world, plan.good),
        gender: genderOf(world, person),
      }),
    ),
  );
}

/** The option as a command: "Cut wood". */
export function sentenceFor(world: World, { motive, good, subject }: WeighedOption): string {
  return textOf(format(world.catalog, motive.action, { b: mention(world, subject), good: wareName(world, good?.id) }));
}

/** `text` is the id of a message that may use {because}, {doing}, {knows}, {knowing} and, in its `.also` form, {also}. */
export function explain(world: World, person: PersonId, option: WeighedOption, text: string): Part[] {
  const { motive, need, band, secondNeed } = option;
  const gender = genderOf(world, person);
  const facts: Values = {
    gender,
    place: mention(world, option.place),
    b: mention(world, option.subject),
    good: wareName(world, option.good?.id),
    feeling: agreeing(world, person, need?.words[BANDS[band]] ?? textOf(say(world.catalog, "why.no_need"))),
  };
  const values = {
    because: format(world.catalog, motive.because, facts),
    doing: format(world.catalog, motive.doing, facts),
    knows: String(motive.knowing !== undefined),
    knowing: format(world.catalog, motive.knowing ?? "", facts),
    also: agreeing(world, person, secondNeed?.words.elevated ?? ""),
    gender,
  };
  return asSentence(say(world.catalog, secondNeed ? `${text}.also` : text, values));
}
