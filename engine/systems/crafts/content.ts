// How this system's content is read and checked.
import { referAll } from "../../catalog/checking.ts";
import type { ContentRules } from "../../catalog/content-schema.ts";

export const CONTENT: ContentRules = {
  optional: ["grades"],
  unsaved: ["grades"],
  checks: [
    ({ grades }, { refer, report }) =>
      grades.all.forEach((grade, position, all) => {
        referAll(refer, grade, [], grade, { stirs: "feelings" });
        if (position > 0 && grade.from <= all[position - 1].from)
          report(grade, ["from"], "must be higher than that of the grade before it.");
      }),
  ],
};
