// One world that has something of everything that the reference's examples look for.
import type { Catalog } from "../../engine/catalog/catalog.ts";
import { captureGame } from "../../engine/game/saves/saved-game.ts";
import { incurDebt } from "../../engine/systems/finance/owing.ts";
import { offerContract } from "../../engine/systems/trade/contract-course.ts";
import { postPrices } from "../../engine/systems/trade/market-days.ts";
import { travelRoute } from "../../engine/systems/wilds/trails.ts";
import { Region } from "./trading.ts";

/** As a save holds it. */
export function stageExamples(content: Catalog) {
  const region = Region.of(1, content);
  const { world, home } = region;
  const town = region.id("tansy_cross");
  const [speaker, carter, thief, witness] = region.grownUps;

  region.must("zones.add", { kind: "reserved", x: home.x + 30, y: home.y + 30, width: 2, height: 2 });
  travelRoute(world, home.id, region.query("sites.list").items[0].id, 1);
  region.stock(home.id, "wood", 60);
  region.strip(town, "fuel");
  postPrices(world, town);
  offerContract(world, town);
  incurDebt(world, "ledger", home.id, town, 5, 0);
  region.must("dev.start_civic_event", { event: "landslip", ward: region.query("wards.list").items[0].id });
  region.must("caravans.send", { person: carter, to: town, sell: { wood: 10 } });
  region.until(() => region.query("caravans.list").total > 0, 12);

  const quest = region.must("dev.start_quest", { quest: "summons" }).quest;
  world.quests.setItem("weigh_ticket", { holder: speaker });
  region.meet(speaker, region.query("quests.get", { id: quest }).giver);
  region.standIn("tansy_cross", thief);
  const business = region.query("businesses.list").items.find(({ name }) => name.startsWith("Shop")).id;
  region.must("thefts.begin", { person: thief, business });
  region.must("dev.begin_incident", { person: witness, incident: "wolf_at_the_edge" });
  region.must("dev.add_person", { as: "visitor" });
  region.addBeast("boar", witness);
  region.must("dev.blight", { building: region.building("garden") });
  return captureGame(region.game, {});
}
