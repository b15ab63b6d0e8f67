// How this system's content is read and checked.
import type { ContentRules } from "../../catalog/content-schema.ts";

export const CONTENT: ContentRules = {
  optional: ["food_groups", "diets"],
  checks: [
    ({ food_groups, diets }, { refer }) => {
      for (const group of food_groups.all) group.goods.forEach((id, at) => refer(group, ["goods", at], "goods", id));
      for (const diet of diets.all) for (const id in diet.stirs) refer(diet, ["stirs", id], "feelings", id);
    },
  ],
};
