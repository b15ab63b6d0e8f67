// How this system's content is read and checked.
import type { Catalog } from "../../catalog/catalog.ts";
import { type Checking, referAll } from "../../catalog/checking.ts";
import type { ContentRules } from "../../catalog/content-schema.ts";
import { valueAt } from "../../core/plain.ts";
import { checkMentionsOutsideStories } from "../stories/mention-checks.ts";
import type { Passage } from "../stories/passages.ts";
import { checkPassage } from "../stories/reference-checks.ts";
import type { Activity } from "./kinds.ts";

export function passageOf(activity: Activity): Passage {
  return { definition: activity, path: [], when: activity.when, effects: activity.effects };
}

function checkActivities(catalog: Catalog, { added, refer, report }: Checking): void {
  for (const activity of added.activities.all) {
    referAll(refer, activity, [], activity, { motive: "motives", serves: "needs", relieves: "needs", uses: "wares" });
    if (Array.isArray(activity.at)) referAll(refer, activity, [], activity, { at: "buildings" });
    checkPassage(passageOf(activity), refer);
    checkMentionsOutsideStories(catalog, passageOf(activity), report);
    if (valueAt(activity.when, ["script"]) !== undefined)
      report(
        activity,
        ["when", "script"],
        "would run Lua at every decision. Have the rules set a field, and ask for that with `fields`.",
      );
    for (const [ware, amount] of Object.entries(activity.uses)) {
      const heaviest = Math.max(0, ...(catalog.wares.find(ware)?.goods.map(({ mass }) => mass) ?? []));
      const most = Math.max(1, Math.floor(catalog.tuning.carried_mass / heaviest));
      if (amount > most) report(activity, ["uses", ware], `is more than one person carries. Use ${most} at most.`);
    }
  }
}

/** It is checked here, since an activity is the last of the ways in which a need can be met. */
function checkFatalNeeds({ needs, buildings, activities }: Catalog, { report }: Checking): void {
  const reliefs = [
    ...buildings.all.map(({ visit }) => visit?.relieves),
    ...activities.all.map(({ relieves }) => relieves),
  ];
  for (const need of needs.all)
    if (need.fatal && need.served_by === undefined && !reliefs.some((relieves) => relieves?.[need.id]))
      report(
        need,
        ["fatal"],
        "would kill everyone, since nothing serves this need. Give it `served_by`, a building to visit or an activity.",
      );
}

export const CONTENT: ContentRules = {
  lookups: ({ activities }) => ({ effectsOutsideStories: activities.all.flatMap(({ effects }) => effects) }),
  optional: ["activities"],
  unsaved: ["activities"],
  checks: [checkActivities, checkFatalNeeds],
};
