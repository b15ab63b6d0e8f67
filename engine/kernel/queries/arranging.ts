// Commands that set the weather, the ground and coin, for development and for packages' rules.
import { z } from "zod";
import { defineCommand } from "../../api/definition.ts";
import { id } from "../../api/paging.ts";
import { forEachTile } from "../../core/geometry.ts";
import { NONE, type PurseId, type Vouched } from "../../core/ids.ts";
import { hours } from "../../core/time.ts";
import { booksOf } from "../goods/books.ts";
import { bringCoin, pay, roomForCoin } from "../goods/payments.ts";

import { Cover } from "../land/terrain.ts";
import type { World } from "../mind/world.ts";
import { impossible, notFound, outOfRange, tile, unknown } from "../vocabulary/rejections.ts";

const MOST_HOURS = 1000;
const MOST_COINS = 1_000_000;
const WIDEST_GROUND = 16;
const FREE_COVERS: readonly number[] = [Cover.none, Cover.cleared, Cover.road];

const side = z.int().min(1).max(WIDEST_GROUND).default(1);
const purse = id.describe(
  "A living person, a household with someone in it, a standing building, or a settlement for its treasury.",
);
const coins = z.int().describe(`From 0 to ${MOST_COINS}.`);

function hasPurse({ people, households, buildings, settlements }: World, holder: number): holder is Vouched<PurseId> {
  return (
    people.isAlive(holder) ||
    (households.has(holder) && people.membersOf(holder).length > 0) ||
    (buildings.isFinished(holder) && buildings.kind(holder).ground !== "loose") ||
    settlements.has(holder)
  );
}

export const arrangingCommands = [
  defineCommand({
    name: "dev.set_weather",
    since: 1,
    description: "Sets the weather of the whole world for some hours, from now.",
    example: `dev.set_weather({ weather = "storm", hours = 6 })`,
    arguments: z.strictObject({
      weather: z.string().describe("Its id."),
      hours: z.number().describe(`From 0 to ${MOST_HOURS}. With 0, the usual weather returns.`),
    }),
    result: z.object({ ends_at: z.int() }),
    rejections: ["not_found", "out_of_range"],
    prepare(world: World, { weather, hours: count }) {
      if (!world.catalog.weather.find(weather))
        return unknown(world, "rejection.weather.unknown", weather, world.catalog.weather);
      if (count < 0 || count > MOST_HOURS) return outOfRange(world, "rejection.weather.hours", { most: MOST_HOURS });
      const spell = { weather, from: world.agenda.tick, until: world.agenda.tick + hours(count) };
      return { result: { ends_at: spell.until }, apply: () => world.forcedWeather.force(spell) };
    },
  }),
  defineCommand({
    name: "dev.set_ground",
    since: 1,
    description:
      "Clears dry ground of trees and crags, or paves it, on the land of the player's settlement. `x` and `y` are its north-west corner.",
    example: `local home = query.settlements.list({}).items[1]
local result, rejection = dev.set_ground({ x = home.x + 30, y = home.y - 30, width = 3, height = 3, ground = "cleared" })
print(result and result.tiles or rejection.message)`,
    arguments: z.strictObject({ ...tile, width: side, height: side, ground: z.enum(["cleared", "road"]) }),
    result: z.object({ tiles: z.int() }),
    rejections: ["impossible"],
    prepare(world: World, { x, y, width, height, ground }) {
      const [home, box] = [
        world.settlements.players(),
        { left: x, top: y, right: x + width - 1, bottom: y + height - 1 },
      ];
      const reach = Math.max(home.x - box.left, box.right - home.x, home.y - box.top, box.bottom - home.y);
      if (reach > home.range) return impossible(world, "rejection.ground.far");
      let isTaken = false;
      forEachTile(box, (column, row) => {
        isTaken ||=
          world.terrain.ground(column, row).isWater || !FREE_COVERS.includes(world.terrain.cover(column, row));
      });
      if (isTaken) return impossible(world, "rejection.ground.taken");
      return { result: { tiles: width * height }, apply: () => world.terrain.setCover(box, Cover[ground]) };
    },
  }),
  defineCommand({
    name: "dev.set_coins",
    since: 1,
    description: "Sets how many coins a purse holds. The books record them as brought from outside, or taken away.",
    example: `dev.set_coins({ holder = query.settlements.list({}).items[1].id, coins = 100 })`,
    arguments: z.strictObject({ holder: purse, coins }),
    result: z.object({ coins: z.int() }),
    rejections: ["not_found", "out_of_range"],
    prepare(world: World, { holder, coins }) {
      if (!hasPurse(world, holder)) return notFound(world, "rejection.purse.not_found");
      const [books, held] = [booksOf(world, holder), world.money.held(holder)];
      const most = Math.min(MOST_COINS, held + roomForCoin(world, books));
      if (coins < 0 || coins > most) return outOfRange(world, "rejection.purse.range", { most });
      const change = coins - held;
      const apply = () =>
        change > 0 ? bringCoin(world, books, holder, change) : pay(world, books, "taken_away", holder, NONE, -change);
      return { result: { coins }, apply };
    },
  }),
  defineCommand({
    name: "dev.pay",
    since: 1,
    description: "Moves coins from one purse to another, as far as the first has them.",
    example: `local home = query.settlements.list({}).items[1].id
print(dev.pay({ from = home, to = query.people.list({}).items[1].id, coins = 2 }).coins)`,
    arguments: z.strictObject({ from: purse, to: purse, coins }),
    result: z.object({ coins: z.int().describe("How many were paid.") }),
    rejections: ["not_found", "out_of_range"],
    prepare(world: World, { from, to, coins }) {
      if (!hasPurse(world, from) || !hasPurse(world, to)) return notFound(world, "rejection.purse.not_found");
      if (coins < 0 || coins > MOST_COINS) return outOfRange(world, "rejection.purse.range", { most: MOST_COINS });
      const apply = () => pay(world, booksOf(world, from), "agreed", from, to, coins);
      return { result: { coins: Math.min(coins, world.money.held(from)) }, apply };
    },
  }),
];
