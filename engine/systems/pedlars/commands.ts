// How the player deals with a pedlar.
import { z } from "zod";
import { defineCommand } from "../../api/definition.ts";
import { id } from "../../api/paging.ts";
import { impossible, outOfRange, unknown } from "../../kernel/vocabulary/rejections.ts";
import { heirloomAtHand, oneHeirloom } from "../crafts/commands.ts";
import { worthOf } from "../crafts/masterworks.ts";
import { nextOutsiderId } from "../visitors/arriving.ts";
import { askFor, bidFor, billOf, buy, mostBuyable, mostSellable, sell, sellHeirloom } from "./dealing.ts";
import { bringPedlar, canReceivePedlar, leaveToPlayer, openStall } from "./rounds.ts";
import type { World } from "./world.ts";

const REJECTIONS = {
  buy: { notDealt: "rejection.pedlar.buy.not_dealt", most: "rejection.pedlar.buy.most" },
  sell: { notDealt: "rejection.pedlar.sell.not_dealt", most: "rejection.pedlar.sell.most" },
};

const paid = z.object({ coins: z.int() });

function dealCommand(way: "buy" | "sell", description: string) {
  return defineCommand({
    name: `pedlars.${way}`,
    since: 1,
    description,
    example: `local result, rejection = command.pedlars.${way}({ good = "${way === "buy" ? "iron_tools" : "cheese"}", amount = 2 })
print(result and result.coins or rejection.message)`,
    arguments: z.strictObject({ good: z.string().describe("Its id."), amount: z.int() }),
    result: paid,
    rejections: ["not_found", "impossible", "out_of_range"],
    prepare(world: World, { good: name, amount }) {
      const home = world.settlements.players().id;
      const [stall, good] = [openStall(world, home), world.catalog.goods.find(name)];
      if (!good) return unknown(world, "rejection.good.unknown", name, world.catalog.goods);
      if (!stall) return impossible(world, "rejection.pedlar.none");
      if (amount < 1) return outOfRange(world, "rejection.pedlar.amount");
      const [each, most] =
        way === "buy"
          ? [askFor(world, good), mostBuyable(world, stall, good, world.money.held(home))]
          : [bidFor(world, home, stall, good), mostSellable(world, home, stall, good)];
      if (way === "buy" ? !stall.pack[good.id] : each === 0) return impossible(world, REJECTIONS[way].notDealt);
      if (amount > most) return impossible(world, REJECTIONS[way].most, { most });
      const coins = billOf(way, each, amount);
      if (coins === 0) return impossible(world, "rejection.pedlar.worthless");
      const apply = () => {
        (way === "buy" ? buy : sell)(world, home, stall, good, amount);
        leaveToPlayer(world, home);
      };
      return { result: { coins }, apply };
    },
  });
}

const sellMasterwork = defineCommand({
  name: "pedlars.sell_heirloom",
  since: 1,
  description: "Sells a resident's masterwork to the pedlar, for its `worth`. The treasury has the coin.",
  example: `local heirloom = query.heirlooms.list({}).items[1]
local result, rejection = command.pedlars.sell_heirloom({ person = heirloom.holder, heirloom = heirloom.kind_id })
print(result and result.coins or rejection.message)`,
  arguments: z.strictObject(oneHeirloom),
  result: paid,
  rejections: ["not_found", "impossible"],
  prepare(world: World, given) {
    const [found, stall] = [heirloomAtHand(world, given), openStall(world, world.settlements.players().id)];
    if ("code" in found) return found;
    const coins = worthOf(world, found.heirloom);
    if (coins === 0) return impossible(world, "rejection.pedlar.worthless");
    if (!stall) return impossible(world, "rejection.pedlar.none");
    if (world.money.held(stall.pedlar) < coins) return impossible(world, "rejection.pedlar.poor", { coins });
    return { result: { coins }, apply: () => sellHeirloom(world, stall, found.holder, found.heirloom) };
  },
});

const decline = defineCommand({
  name: "pedlars.decline",
  since: 1,
  description: "Keeps the village from dealing by itself with the pedlar who is here. The player may still deal.",
  example: `print(command.pedlars.decline({}))`,
  arguments: z.strictObject({}),
  result: z.object({ pedlar: id }),
  rejections: ["impossible"],
  prepare(world: World) {
    const home = world.settlements.players().id;
    const stall = openStall(world, home);
    if (!stall) return impossible(world, "rejection.pedlar.none");
    return { result: { pedlar: stall.pedlar }, apply: () => leaveToPlayer(world, home) };
  },
});

const bring = defineCommand({
  name: "dev.bring_pedlar",
  since: 1,
  description: "Brings a pedlar to the player's settlement now, with a pack of what its land lacks.",
  example: `print(dev.bring_pedlar({}))`,
  arguments: z.strictObject({}),
  result: z.object({ pedlar: id }),
  rejections: ["impossible"],
  prepare(world: World) {
    const home = world.settlements.players().id;
    if (!canReceivePedlar(world, home)) return impossible(world, "rejection.pedlar.no_room");
    return { result: { pedlar: nextOutsiderId(world) }, apply: () => bringPedlar(world, home) };
  },
});

export const pedlarCommands = [
  dealCommand(
    "buy",
    "Buys from the pedlar with the treasury's coin. The village then leaves this visit to the player.",
  ),
  dealCommand("sell", "Sells to the pedlar from the stores. The village then leaves this visit to the player."),
  sellMasterwork,
  decline,
  bring,
];
