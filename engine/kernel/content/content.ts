// How the kernel's content is read and checked.
import type { ContentRules } from "../../catalog/content-schema.ts";
import { checkArt } from "./art-checks.ts";
import { ART_KINDS } from "./art-schema.ts";
import { checkChains } from "./chain-checks.ts";
import { checkFounders } from "./founder-checks.ts";
import { checkLand } from "./land-checks.ts";
import { lookupsOf } from "./lookups.ts";
import { checkReferences } from "./reference-checks.ts";
import { checkSense } from "./sense-checks.ts";

export const CONTENT: ContentRules = {
  unsaved: ["names", "scenarios", "seasons", "weather", "poses", ...ART_KINDS],
  optional: [
    "needs",
    "traits",
    "feelings",
    "ailments",
    "goods",
    "groups",
    "sources",
    "recipes",
    "animals",
    "poses",
    ...ART_KINDS,
  ],
  replacedByChores: ["goods", "buildings"],
  standIns: {
    goods: (name) => ({ counted: `{count} ${name}` }),
    groups: (name) => ({ counted: `{count} ${name}` }),
    buildings: () => ({ width: 1, depth: 1, ground: "solid", interior: undefined }),
  },
  lookups: lookupsOf,
  *messages({ goods, groups, motives }) {
    for (const good of [...goods.all, ...groups.all]) yield [good, ["counted"], good.counted];
    for (const motive of motives.all)
      for (const field of ["action", "doing", "because", "knowing"] as const)
        yield [motive, [field], motive[field] ?? ""];
  },
  gaps: ({ buildings }) =>
    buildings.all.some(({ ground }) => ground === "loose")
      ? []
      : ['has no building whose ground is "loose". Add one, as the heap that goods are left in.'],
  checks: [checkReferences, checkLand, checkFounders, checkSense, checkArt],
  laterChecks: [checkChains],
  wording: ["motives", ...ART_KINDS],
};
