// Queries about the towns, and their shops.
import { z } from "zod";
import { defineQuery } from "../../api/definition.ts";
import { id } from "../../api/paging.ts";
import { sentence } from "../../api/phrases.ts";
import { type HolderId, NONE, type PersonId } from "../../core/ids.ts";
import { durationOf } from "../../core/path.ts";
import { toHundredths } from "../../core/plain.ts";
import { hours } from "../../core/time.ts";
import type { Good } from "../../kernel/content/kinds.ts";
import { priceByQuality } from "../../kernel/goods/quality.ts";
import { Cost } from "../../kernel/land/grounds.ts";
import { defineListing } from "../../kernel/vocabulary/listing.ts";
import { fullName, mention, settlementName } from "../../kernel/vocabulary/names.ts";
import { isResident } from "../../kernel/vocabulary/rejections.ts";
import { position, stack, stackOf, wording } from "../../kernel/vocabulary/shapes.ts";
import { hoursInWords } from "../../kernel/vocabulary/times.ts";
import { stockOf } from "../economy/shortages.ts";
import { hostOf, outTo } from "../highways/roads.ts";
import { identityOf } from "../planning/survey.ts";
import { chiefFactionOf, isKnownFaction, townKindOf } from "../towns/allegiance.ts";
import { dispositionOf } from "../towns/disposition.ts";
import { esteem, esteemOf } from "../towns/standing-queries.ts";
import { standingIn } from "../towns/standing.ts";
import { buildingIn, holderOf, rolesIn } from "../towns/succession.ts";
import { priceOf } from "./prices.ts";
import { type Shop, shopIn, shopRefusal, termsFor } from "./shops.ts";
import type { World } from "./world.ts";

const towns = defineListing({
  subject: "towns",
  since: 1,
  holds: "The towns around the player's settlement. Each is also a settlement, with the same id",
  one: "One town",
  shown: "item.name, item.size",
  isWorldwide: true,
  item: z
    .object({
      id,
      kind: z.string().describe("Its id in the content."),
      name: z.string(),
      description: z.string(),
      size: z.string().describe("What it would be called, by what stands there now."),
      ...position,
      population: z.int(),
      frontier: z.boolean().describe("Only half of the news reaches it."),
      link: id.describe("The settlement that its road leads to."),
      road: z.array(z.int()).describe("The x and y of each of its corners, in turn."),
      hours_away: z.number().describe("On foot, from the player's settlement."),
      faction: wording.optional().describe("The name of the one with most of its people."),
      ...esteem,
      visitors: z.array(id).describe("The player's people who are there now."),
      roles: z.array(
        z.object({
          role: z.string(),
          name: z.string(),
          holder: id.optional(),
          holder_name: z.string().optional(),
          building: id.optional(),
          hours: z.string(),
          at_post: z.boolean(),
        }),
      ),
    })
    .meta({ title: "Town", description: "Its score is the settlement's standing there with its chief faction." }),
  idsIn: (world: World, settlement) => (world.towns.find(settlement) ? [settlement] : []),
  exists: (world: World, id) => world.towns.find(id) !== undefined,
  snapshot(world: World, id) {
    const { catalog, whereabouts } = world;
    const town = world.towns.get(id);
    const { kind, link, road } = town;
    const { x, y } = world.settlements.get(id);
    const name = settlementName(world, world.settlements.get(id));
    const definition = townKindOf(world, id);
    const faction = definition && catalog.factions.get(chiefFactionOf(definition));
    const home = world.settlements.players().id;
    const way = world.navigator.pathAlong([world.settlements.green(home), ...outTo(world, town)], Cost.road);
    return {
      id,
      kind,
      name,
      description: definition?.description ?? "",
      size: identityOf(world, id).rank.name,
      x,
      y,
      population: world.people.residentsOf(id).length,
      frontier: definition?.is_frontier ?? false,
      link,
      road: road.flatMap((corner) => [corner.x, corner.y]),
      hours_away: Math.round(durationOf(way) / hours(0.5)) / 2,
      faction: faction && isKnownFaction(world, faction) ? faction.name : undefined,
      ...esteemOf(world, standingIn(world, id, faction?.id ?? "")),
      visitors: world.people.residentsOf(home).filter((person) => hostOf(world, person) === id),
      roles: rolesIn(world, id).map((role) => {
        const holder = holderOf(world, id, role.id);
        const building = buildingIn(world, id, role.works_at);
        return {
          role: role.id,
          name: role.name,
          holder: holder || undefined,
          holder_name: holder === NONE ? undefined : fullName(world, holder),
          building: building || undefined,
          hours: hoursInWords(world, role.hours),
          at_post:
            building !== NONE &&
            holder !== NONE &&
            whereabouts.place(holder) === building &&
            !whereabouts.isWalking(holder),
        };
      }),
    };
  },
});

export function shopRefusalInWords(world: World, shop: Shop, customer: PersonId): string | undefined {
  const refusal = shopRefusal(world, shop, customer);
  return (
    refusal &&
    sentence(world.catalog, `shop.refusal.${refusal}`, {
      a: mention(world, customer),
      b: mention(world, shop.keeper),
      hours: hoursInWords(world, shop.hours),
    })
  );
}

const offer = stack.extend({
  price: z.number().describe("Of one, in coins. A bill is rounded in the shop's favour."),
  usual: z.int().describe("What one is worth."),
});

const shop = defineQuery({
  name: "shops.get",
  since: 1,
  description:
    "A town's shop, as it would deal with one of the player's people. Nil if it has none, or the person is not the player's.",
  example: `local town = query.towns.list({}).items[1]\nif town then\n  local shop = query.shops.get({ town = town.id, person = query.people.list({}).items[1].id })\n  print(shop.buy_factor, shop.refusal)\nend`,
  arguments: z.strictObject({ town: id, person: id }),
  result: z
    .object({
      town: id,
      building: id,
      keeper: id,
      hours: z.string(),
      ...esteem,
      refusal: z.string().optional().describe("Why it will not serve them now."),
      buy_factor: z.number().optional().describe("Nil if it will not deal with them at all."),
      sell_factor: z.number().optional(),
      coins: z.int().describe("What the town can pay."),
      treasury: z.int().describe("What the player can."),
      sells: z.array(offer).describe("What is on its shelves."),
      buys: z.array(offer).describe("What the person has in hand that it would take."),
      wants: z.array(offer).describe("What is in the player's stores that it would take."),
    })
    .meta({ title: "Shop", description: "Its score is its keeper's disposition." })
    .optional(),
  run(world: World, { town, person }) {
    if (!world.towns.has(town)) return undefined;
    const found = shopIn(world, town);
    if (!found || !isResident(world, person)) return undefined;
    const { building, keeper, wares } = found;
    const terms = termsFor(world, found, person);
    const offers = (goods: readonly Good[], amountOf: (good: Good) => number, factor = 0, holder: HolderId = person) =>
      goods.map((good) => ({
        ...stackOf(good, amountOf(good)),
        price: toHundredths(
          priceOf(world, town, good) * factor * priceByQuality(world.catalog, world.goods.quality(holder, good)),
        ),
        usual: good.price,
      }));
    const home = world.people.settlement(person);
    const dealtIn = terms ? world.catalog.goods.all : [];
    const shelved = dealtIn.filter((good) => wares[good.id]);
    const bids = (amountOf: (good: Good) => number) =>
      offers(
        dealtIn.filter((good) => !wares[good.id] && good.price > 0 && amountOf(good) > 0),
        amountOf,
        terms?.sell,
      );
    return {
      town,
      building,
      keeper,
      hours: hoursInWords(world, found.hours),
      ...esteemOf(world, dispositionOf(world, keeper, person)),
      refusal: shopRefusalInWords(world, found, person),
      buy_factor: terms?.buy,
      sell_factor: terms?.sell,
      coins: world.money.held(town),
      treasury: world.money.held(home),
      sells: offers(shelved, (good) => world.goods.held(building, good), terms?.buy, building),
      buys: bids((good) => world.goods.held(person, good)),
      wants: bids((good) => stockOf(world, home, world.catalog.wares.of(good)).stored),
    };
  },
});

export const townQueries = [...towns, shop];
