// How this system's content is read and checked.
import type { Catalog } from "../../catalog/catalog.ts";
import { type Checking, referAll } from "../../catalog/checking.ts";
import type { ContentRules } from "../../catalog/content-schema.ts";

function checkDomains(catalog: Catalog, { refer }: Checking): void {
  for (const domain of catalog.domains.all) refer(domain, ["ware"], "wares", domain.ware);
  for (const niche of catalog.niches.all) referAll(refer, niche, [], niche, { buildings: "buildings" });
  for (const each of catalog.endowments.all)
    for (const level of ["rich", "lacking"] as const) referAll(refer, each, [level], each[level], { leans: "domains" });
  for (const trait of catalog.traits.all) referAll(refer, trait, [], trait, { values: "domains" });
  for (const building of catalog.buildings.all) referAll(refer, building, [], building, { benefits: "domains" });
}

export const CONTENT: ContentRules = {
  optional: ["domains", "niches"],
  unsaved: ["domains", "ranks", "niches"],
  checks: [checkDomains],
};
