// How this system's content is read and checked.
import type { ContentRules } from "../../catalog/content-schema.ts";

export const CONTENT: ContentRules = {
  optional: ["body_parts", "wounds", "marks"],
  checks: [
    ({ wounds, ailments }, { refer, report }) => {
      for (const kind of wounds.all) {
        if (kind.days.least > kind.days.most) report(kind, ["days", "most"], "must not be less than `least`.");
        refer(kind, ["festers", "into"], "ailments", kind.festers?.into);
        kind.leaves.forEach(({ mark }, position) => refer(kind, ["leaves", position, "mark"], "marks", mark));
      }
      for (const ailment of ailments.all)
        for (const field of ["leads_to", "caught_as"] as const) refer(ailment, [field], "ailments", ailment[field]);
    },
  ],
};
