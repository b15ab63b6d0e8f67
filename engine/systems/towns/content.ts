// How this system's content is read and checked.
import type { ContentRules } from "../../catalog/content-schema.ts";
import { capitalised } from "../../catalog/translation/parts.ts";
import { checkTowns } from "./content-checks.ts";
import { OF_A_DEED } from "./schema.ts";

export const CONTENT: ContentRules = {
  optional: ["factions", "outlooks", "roles", "town_sizes", "towns", "characters", "deeds"],
  standIns: { characters: (name) => ({ given: capitalised(name) }) },
  scripts: { deeds: (deed, writer) => writer("deed", ["settlement", ...OF_A_DEED])("", deed.says, "says") },
  checks: [checkTowns],
};
