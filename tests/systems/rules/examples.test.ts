import { join } from "node:path";
import { expect, it } from "vitest";
import { noTranslation } from "../../../engine/catalog/translation/translation.ts";
import { streamFor } from "../../../engine/core/random.ts";
import { TICKS_PER_DAY } from "../../../engine/core/time.ts";
import { translateCatalog } from "../../../engine/game/content.ts";
import { Game } from "../../../engine/game/game.ts";
import { replay } from "../../../engine/game/saves/replay.ts";
import { captureGame } from "../../../engine/game/saves/saved-game.ts";
import { GAME_ROOT } from "../../../engine/node/folders.ts";
import { readPackage } from "../../../engine/node/launch.ts";
import { packageOf } from "../../support/player.ts";
import { catalogOf, RuledVillage } from "../../support/rules.ts";
import { SEED } from "../../support/seed.ts";

const DAYS = 4;
const PACKAGES = ["inn", "dogs", "shrine"].map((name) =>
  readPackage({ path: join(GAME_ROOT, "addons/examples", name), origin: "flag" }),
);

function villageWith(...more) {
  const village = new RuledVillage(
    Game.start(catalogOf(...PACKAGES, ...more), { scenario: "hamlet", seed: SEED, towns: 0 }),
  );
  village.arrange("dev.add_building", { kind: "roadside_inn" });
  return village;
}

it("a world with every example's rules has one hash: saved at any ticks, replayed, and in other words", () => {
  const steady = villageWith().tick(DAYS * TICKS_PER_DAY);
  const { catalog } = steady.world;
  expect([steady.faults, steady.game.audit()]).toEqual([[], []]);
  expect(steady.events("visitor.arrived").length).toBeGreaterThan(0);
  expect(replay(catalog, captureGame(steady.game), "The save").differingOwners).toEqual([]);

  const luck = streamFor(SEED, 1);
  let saved = villageWith();
  while (saved.game.tick < steady.game.tick)
    saved = saved.tick(Math.min(luck.between(1, TICKS_PER_DAY / 4), steady.game.tick - saved.game.tick)).reloaded();
  expect(saved.game.hash()).toBe(steady.game.hash());

  const texts = catalog.texts.all.map(({ id, says }) => ({ id, says: says.map((each) => `§ ${each}`) }));
  const goods = catalog.goods.all.map(({ id, index }) => ({ id, name: `${1000 - index}` }));
  const words = packageOf(
    "words",
    undefined,
    {},
    { "content/words.json": JSON.stringify({ patches: { texts, goods } }) },
  );
  const foreign = villageWith(words);
  translateCatalog(foreign.world.catalog, noTranslation("de"));
  expect(foreign.tick(DAYS * TICKS_PER_DAY).game.hash()).toBe(steady.game.hash());
});
