// How this system's content is read and checked.
import { referAll } from "../../catalog/checking.ts";
import type { ContentRules } from "../../catalog/content-schema.ts";
import type { Extended } from "../../core/extensions.ts";
import { faultOfFigureName } from "../../kernel/modifiers/figure.ts";

export function difficultyContent(extended: Extended): ContentRules {
  return {
    optional: ["difficulties", "storytellers"],
    checks: [
      (catalog, { refer, report }) => {
        for (const scenario of catalog.scenarios.all)
          referAll(refer, scenario, [], scenario, { storyteller: "storytellers", difficulty: "difficulties" });
        for (const difficulty of catalog.difficulties.all)
          for (const name of Object.keys(difficulty.figures)) {
            const fault = faultOfFigureName(extended, catalog, name);
            if (fault) report(difficulty, ["figures", name], fault);
          }
      },
    ],
  };
}
