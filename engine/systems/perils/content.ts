// How this system's content is read and checked.
import { referAll } from "../../catalog/checking.ts";
import type { ContentRules } from "../../catalog/content-schema.ts";
import { valueAt } from "../../core/plain.ts";
import { passagesOfChoice } from "../choices/content.ts";
import { passagesOf } from "../stories/passages.ts";
import { passagesOfTrouble } from "../troubles/content.ts";
import { exposeEffect } from "./effects.ts";

export const CONTENT: ContentRules = {
  optional: ["warning_choices"],
  checks: [
    (_, { added, refer }) => {
      for (const each of added.warning_choices.all) referAll(refer, each, [], each, { choice: "choices" });
      const passages = [
        ...passagesOf(added),
        ...added.choices.all.flatMap(passagesOfChoice),
        ...added.troubles.all.flatMap(passagesOfTrouble),
      ];
      for (const { definition, path, effects = [], effectsAt = "effects" } of passages)
        effects.forEach((effect, position) => {
          const given = exposeEffect.safeParse(valueAt(effect, ["expose"])).data;
          refer(definition, [...path, effectsAt, position, "expose", "ailment"], "ailments", given?.ailment);
        });
    },
  ],
};
