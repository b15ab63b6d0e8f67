// How this system's content is read and checked.
import type { ContentRules } from "../../catalog/content-schema.ts";

export const CONTENT: ContentRules = {
  wording: ["building_families"],
  unsaved: ["building_families"],
  optional: ["building_families"],
  checks: [
    ({ buildings }, { refer }) => {
      for (const building of buildings.all) refer(building, ["family"], "building_families", building.family);
    },
  ],
};
