// What packages' rules cost a world.
import { join } from "node:path";
import type { Catalog } from "../../engine/catalog/catalog.ts";
import { mapValues, toHundredths } from "../../engine/core/plain.ts";
import { TICKS_PER_DAY, TICKS_PER_HOUR } from "../../engine/core/time.ts";
import { Game } from "../../engine/game/game.ts";
import { recordIn } from "../../engine/kernel/history/record.ts";
import { GAME_ROOT, packageFoldersIn } from "../../engine/node/folders.ts";
import { catalogWith, readPackage, shelfFor } from "../../engine/node/launch.ts";
import { openOrRefuse } from "../../engine/scripting/packages/package.ts";

const DAYS = 4;
const EVENTS = 20_000;

function secondsTo(work: () => void): number {
  const started = performance.now();
  work();
  return (performance.now() - started) / 1000;
}

/** The two worlds take turns, an hour each, so that whatever else slows the machine slows both. */
function secondsInTurn(
  catalogs: readonly Catalog[],
  towns: number | undefined,
  turns: number,
  turn: (game: Game) => void,
): number[] {
  const games = catalogs.map((catalog) => Game.start(catalog, { scenario: "landfall", seed: 1, towns }));
  for (const game of games) game.step(TICKS_PER_DAY);
  const seconds = games.map(() => 0);
  for (let count = 0; count < turns; count++)
    games.forEach((game, position) => (seconds[position] += secondsTo(() => turn(game))));
  return seconds;
}

function catalogWithEmptyHandler(): Catalog {
  const texts = {
    "addon.json": JSON.stringify({ id: "empty", name: "Empty", version: "1.0.0", api: 1, rules: "rules.lua" }),
    "rules.lua": 'require("steading.world").on("social.*", function() end)',
  };
  const files = mapValues(texts, (text) => new TextEncoder().encode(text));
  return shelfFor({}).content.catalogOf([openOrRefuse({ location: "empty", files, origin: "flag" })]);
}

/** With every example that adds rules to the base content, and the packages at `addons`. */
export function benchRules(addons: readonly string[]) {
  const examples = packageFoldersIn(join(GAME_ROOT, "addons/examples")).filter((path) => {
    const { base, rules } = openOrRefuse(readPackage({ path, origin: "example" })).manifest;
    return base && rules !== undefined;
  });
  const [plain, ruled] = [catalogWith([]), catalogWith([...examples, ...addons])];
  const [without, withRules] = secondsInTurn([plain, ruled], undefined, DAYS * 24, (game) => game.step(TICKS_PER_HOUR));
  const [unheard, heard] = secondsInTurn([plain, catalogWithEmptyHandler()], 0, EVENTS / 100, (game) => {
    for (let count = 0; count < 100; count++)
      recordIn(game.world, game.world.settlements.players().id, "social.conversation");
    game.settle();
    game.step(1);
  });
  return {
    packages: ruled.rules.map(({ id }) => id).join(", "),
    seconds_without: toHundredths(without),
    seconds_with: toHundredths(withRules),
    times_as_long: toHundredths(withRules / without),
    microseconds_an_event: toHundredths(((heard - unheard) * 1e6) / EVENTS),
  };
}
