// The references and the sense of content about the wilds.
import type { Catalog } from "../../catalog/catalog.ts";
import { type Checking, referAll } from "../../catalog/checking.ts";

export function checkWilds(catalog: Catalog, { refer, report }: Checking): void {
  for (const site of catalog.sites.all) {
    referAll(refer, site, [], site, { found_in: "lands", beside: "sites", source: "sources" });
    if ((catalog.sites.find(site.beside ?? "")?.index ?? 0) >= site.index)
      report(site, ["beside"], "must name a site that is defined before this one.");
  }
  for (const beast of catalog.beasts.all)
    referAll(refer, beast, [], beast, { lives_in: "lands", den: "sites", hunts: "beasts", yields: "goods" });
  for (const good of catalog.goods.all) refer(good, ["equips", "whittled_from"], "wares", good.equips?.whittled_from);
  for (const source of catalog.sources.all) refer(source, ["follows"], "beasts", source.follows);
  for (const profession of catalog.professions.all) {
    refer(profession, ["carries"], "goods", profession.carries);
    if (catalog.goods.find(profession.carries ?? "") && !catalog.goods.get(profession.carries ?? "").equips)
      report(profession, ["carries"], "must name a good that has `equips`.");
  }
}
