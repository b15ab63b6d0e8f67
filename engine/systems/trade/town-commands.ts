// Commands that send people to a town, and that deal with its shop.
import { z } from "zod";
import { type Command, defineCommand } from "../../api/definition.ts";
import { id } from "../../api/paging.ts";
import { sentence } from "../../api/phrases.ts";
import { priceByQuality } from "../../kernel/goods/quality.ts";
import { loadOf, roomFor } from "../../kernel/goods/transfers.ts";
import { standingRoom } from "../../kernel/travel/footing.ts";
import { amountOf, mention, wareName } from "../../kernel/vocabulary/names.ts";
import { impossibleInWords, isResident, notFound, unknown } from "../../kernel/vocabulary/rejections.ts";
import { position } from "../../kernel/vocabulary/shapes.ts";
import { stockOf } from "../economy/shortages.ts";
import { MOST_QUEUED } from "../errands/errands.ts";
import { journeyTo } from "../expeditions/journeys.ts";
import { checkCompany, companyArguments, orderRefusal } from "../expeditions/requests.ts";
import { setOutTogether } from "../stories/leads.ts";
import { bill, buy, sell } from "./shopping.ts";
import { shopIn, termsFor } from "./shops.ts";
import { shopRefusalInWords } from "./town-queries.ts";
import type { World } from "./world.ts";

export const IN_A_TOWN = "local town = query.towns.list({}).items[1]\nlocal person = query.people.list({}).items[1].id";

const visit = defineCommand({
  name: "towns.visit",
  since: 1,
  description:
    "Sends someone to a town's square, or home. They take food for the way, and wait there for another order, 3 hours by default.",
  example: `${IN_A_TOWN}\nif town then\n  command.towns.visit({ person = person, town = town.id, bring = { wood = 3 } })\nend`,
  arguments: z.strictObject({
    ...companyArguments,
    town: id.describe("Or the player's own settlement."),
    bring: z
      .record(z.string(), z.int().min(1).max(1000))
      .default({})
      .describe("By good: what the one who leads first fetches from the stores, to sell."),
  }),
  result: z.object(position),
  rejections: ["not_found", "impossible", "out_of_range"],
  prepare(world: World, given) {
    const home = world.settlements.players().id;
    const town = given.town === home ? home : world.towns.find(given.town)?.id;
    if (town === undefined) return notFound(world, "rejection.town.not_found");
    const square = standingRoom(world, town);
    const company = checkCompany(world, given, square);
    if ("code" in company) return company;
    const { person, companions } = company;
    const bring = Object.entries(given.bring).sort();
    if (bring.length > MOST_QUEUED / 2) return orderRefusal(world, "out_of_range", "loads", { count: MOST_QUEUED / 2 });
    for (const [id, amount] of bring) {
      const good = world.catalog.goods.find(id);
      if (!good) return unknown(world, "rejection.good.unknown", id, world.catalog.goods);
      if (amount > loadOf(world, good))
        return orderRefusal(world, "out_of_range", "heavy", { goods: amountOf(good, loadOf(world, good)) });
      if (stockOf(world, home, world.catalog.wares.of(good)).stored + world.goods.held(person, good) < amount)
        return orderRefusal(world, "impossible", "stores", { goods: amountOf(good, amount) });
    }
    const journey = { isPlayers: true, bring: Object.fromEntries(bring), waits: town === home ? 1 : undefined };
    return {
      result: { x: square.x, y: square.y },
      apply: () => setOutTogether(world, person, companions, square, () => journeyTo(world, person, square, journey)),
    };
  },
});

function dealing(way: "buy" | "sell", description: string): Command<World> {
  return defineCommand({
    name: `shops.${way}`,
    since: 1,
    description,
    example: `${IN_A_TOWN}\nif town then\n  local result, rejection = command.shops.${way}({ town = town.id, person = person, good = "${way === "buy" ? "bread" : "wood"}", amount = 2 })\n  print(result and result.coins or rejection.message)\nend`,
    arguments: z.strictObject({ town: id, person: id, good: z.string().describe("Its id."), amount: z.int() }),
    result: z.object({ coins: z.int() }),
    rejections: ["not_found", "impossible", "out_of_range"],
    prepare(world: World, { town, person, good: goodId, amount }) {
      const shop = world.towns.has(town) ? shopIn(world, town) : undefined;
      const good = world.catalog.goods.find(goodId);
      if (!shop) return notFound(world, "rejection.town.no_shop");
      if (!isResident(world, person)) return notFound(world, "rejection.person.not_resident");
      if (!good) return unknown(world, "rejection.good.unknown", goodId, world.catalog.goods);
      const [turnedAway, terms] = [shopRefusalInWords(world, shop, person), termsFor(world, shop, person)];
      if (turnedAway !== undefined || !terms) return impossibleInWords(turnedAway ?? "");

      const [giver, payer] = way === "buy" ? [shop.building, world.people.settlement(person)] : [person, shop.town];
      const coins = bill(
        world,
        shop,
        way,
        good,
        amount,
        terms[way] * priceByQuality(world.catalog, world.goods.quality(giver, good)),
      );
      const objections = {
        amount: amount < 1,
        [`${way}.unwanted`]: good.price === 0 || (way === "buy") !== Boolean(shop.wares[good.id]),
        [`${way}.too_few`]: world.goods.held(giver, good) < amount,
        heavy: way === "buy" && roomFor(world, person, good) < amount,
        worthless: coins === 0,
        [`${way}.coins`]: world.money.held(payer) < coins,
      };
      const objection = Object.keys(objections).find((each) => objections[each]);
      if (objection === undefined)
        return {
          result: { coins },
          apply: () => (way === "buy" ? buy : sell)(world, shop, person, good, amount, coins),
        };
      const message = sentence(world.catalog, `shop.refusal.${objection}`, {
        a: mention(world, person),
        b: mention(world, shop.keeper),
        good: wareName(world, good.id),
        coins,
      });
      return { code: objection === "amount" ? "out_of_range" : "impossible", message };
    },
  });
}

export const townCommands = [
  visit,
  dealing("buy", "Buys from a shop for someone who stands at its counter. The treasury pays, and they carry it home."),
  dealing("sell", "Sells a shop something that someone at its counter has in hand. The treasury is paid."),
];
