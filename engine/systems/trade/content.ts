// How this system's content is read and checked.
import type { Catalog } from "../../catalog/catalog.ts";
import { type Checking, referAll } from "../../catalog/checking.ts";
import type { ContentRules } from "../../catalog/content-schema.ts";

/** Content with no towns has no contracts, and may do without outposts. */
function checkTuning({ tuning, towns }: Catalog, { refer }: Checking): void {
  if (towns.count === 0) return;
  referAll(refer, tuning, ["region"], tuning.region, { outposts_live_as: "scenarios" });
  referAll(refer, tuning, ["region", "deeds"], tuning.region.deeds, { kept: "deeds", broken: "deeds" });
}

export const CONTENT: ContentRules = {
  checks: [checkTuning],
};
