// How this system's content is read and checked.
import type { Catalog } from "../../catalog/catalog.ts";
import { type Checking, referAll } from "../../catalog/checking.ts";
import type { ContentRules } from "../../catalog/content-schema.ts";
import { valueAt } from "../../core/plain.ts";
import { checkMentionsOutsideStories } from "../stories/mention-checks.ts";
import { type Passage, passagesOf } from "../stories/passages.ts";
import { checkPassage } from "../stories/reference-checks.ts";
import type { ChoiceKind } from "./kinds.ts";
import { writeChoice } from "./texts.ts";

export function passagesOfChoice(definition: ChoiceKind): Passage[] {
  return definition.options.flatMap(({ when, effects, check, failure, twists }, at) => [
    { definition, path: ["options", at], when, effects, check },
    { definition, path: ["options", at, "failure"], effects: failure?.effects },
    ...twists.map((twist, position) => ({
      definition,
      path: ["options", at, "twists", position],
      when: twist.when,
      effects: twist.effects,
    })),
  ]);
}

function checkChoices(catalog: Catalog, { added, refer, report }: Checking): void {
  const own = added.choices.all.flatMap(passagesOfChoice);
  for (const passage of own) {
    checkPassage(passage, refer);
    checkMentionsOutsideStories(catalog, passage, report);
  }
  for (const { definition, path, effects = [], effectsAt = "effects" } of [...own, ...passagesOf(added)])
    effects.forEach((effect, position) => {
      const asked = valueAt(effect, ["ask"]);
      if (typeof asked === "string") refer(definition, [...path, effectsAt, position, "ask"], "choices", asked);
    });
  for (const choice of added.choices.all)
    choice.options.forEach((option, at) => {
      const path = ["options", at];
      referAll(refer, choice, path, option, { favoured_by: "traits" });
      referAll(refer, choice, [...path, "costs"], option.costs, { goods: "wares", per_head: "wares" });
      if (!option.check !== !option.failure) report(choice, path, "must have both `check` and `failure`, or neither.");
      if (choice.options.findIndex(({ id }) => id === option.id) < at)
        report(choice, [...path, "id"], "is another option's too. Give it its own.");
      option.twists.forEach(({ id }, position) => {
        if (option.twists.findIndex((twist) => twist.id === id) < position)
          report(choice, [...path, "twists", position, "id"], "is another twist's too. Give it its own.");
      });
    });
}

export const CONTENT: ContentRules = {
  lookups: ({ choices }) => ({
    effectsOutsideStories: choices.all.flatMap(passagesOfChoice).flatMap(({ effects = [] }) => effects),
  }),
  optional: ["choices"],
  scripts: { choices: writeChoice },
  checks: [checkChoices],
};
