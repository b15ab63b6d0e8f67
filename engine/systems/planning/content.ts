// How this system's content is read and checked.
import type { Catalog } from "../../catalog/catalog.ts";
import { type Checking, referAll } from "../../catalog/checking.ts";
import type { ContentRules } from "../../catalog/content-schema.ts";

function checkDomains(catalog: Catalog, { refer }: Checking): void {
  for (const domain of catalog.domains.all) refer(domain, ["ware"], "wares", domain.ware);
  for (const trait of catalog.traits.all) referAll(refer, trait, [], trait, { values: "domains" });
  for (const building of catalog.buildings.all) referAll(refer, building, [], building, { benefits: "domains" });
}

export const CONTENT: ContentRules = {
  optional: ["domains"],
  unsaved: ["domains", "ranks"],
  checks: [checkDomains],
};
