import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { runToEnd } from "../../engine/core/incremental.ts";
import { hours } from "../../engine/core/time.ts";
import { loadCatalog } from "../../engine/game/content.ts";
import { Game } from "../../engine/game/game.ts";
import { replay } from "../../engine/game/saves/replay.ts";
import { decodeSave, encodeSave, FORMAT_VERSION } from "../../engine/game/saves/save-file.ts";
import { captureGame, restoreGame } from "../../engine/game/saves/saved-game.ts";
import { hashOwners } from "../../engine/game/snapshot.ts";
import { basePack } from "../../engine/node/launch.ts";
import { Region } from "../support/trading.ts";
import { catalog, changed, folderOf, Village } from "../support/village.ts";

const throughFile = async (game: Game) => decodeSave(await encodeSave(captureGame(game)), "the save");

describe("the hash", () => {
  it("is the same for two runs of a seed, and differs for another", () => {
    const [first, second, other] = [1, 1, 2].map((seed) => Village.on(seed).pass(30).game.hash());
    expect(first).toBe(second);
    expect(first).not.toBe(other);
  });

  it("is the same for a world that never stopped, one saved and loaded at any ticks, and its replay", async () => {
    const turn = fc.record({ ticks: fc.integer({ min: 1, max: 30_000 }), choice: fc.nat(1000) });
    const property = fc.asyncProperty(
      fc.nat(1000),
      fc.array(turn, { minLength: 3, maxLength: 6 }),
      async (seed, turns) => {
        const steady = Village.on(seed);
        let stopping = Village.on(seed);
        for (const { ticks, choice } of turns) {
          for (const village of [steady, stopping]) {
            village.game.step(ticks);
            village.command("work.set_priority", { job: village.query("work.list").items[0].id, priority: choice % 7 });
            village.setNeed(village.residents[choice % 14], catalog.needs.all[choice % 6].id, 0.9);
            if (choice % 3 === 0) village.command("dev.finish_project", { project: village.site });
          }
          stopping = new Village(restoreGame(catalog, await throughFile(stopping.game), "the save"));
        }
        expect(stopping.pass(9).game.hash()).toBe(steady.pass(9).game.hash());
        expect(stopping.game.audit()).toEqual([]);
        expect(replay(catalog, await throughFile(stopping.game), "the save").hash).toBe(steady.game.hash());
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 8 });
  });

  it("is the same for a crowd loaded with cold caches", async () => {
    const game = Game.start(catalog, { scenario: "crowd", seed: 2, population: 320 });
    game.step(34_567);
    const loaded = restoreGame(catalog, await throughFile(game), "the save");
    for (const each of [game, loaded]) each.step(30_000);
    expect(loaded.hash()).toBe(game.hash());
  });

  it("names the owner in which a replay differs", async () => {
    const village = Village.on(1).pass(2);
    village.world.terrain.tread(5, 5);
    expect(replay(catalog, await throughFile(village.game), "the save").differingOwners).toEqual(["terrain"]);
  });
});

describe("a save", () => {
  it("holds the world as it was, however far that goes on while it is written", () => {
    const { game } = Region.of(2).pass(3);
    const [snapshot, pieces] = [game.snapshot(), game.holdSnapshot()];
    game.step(hours(30));
    expect(hashOwners(runToEnd(pieces))).toEqual(hashOwners(snapshot));
  });

  it("is refused by name if it is cut short or has any byte changed", async () => {
    const bytes = await encodeSave(captureGame(Village.on(1).game));
    const places = fc.oneof(fc.nat(200), fc.nat(bytes.length - 1));
    const property = fc.asyncProperty(places, fc.integer({ min: 1, max: 255 }), async (place, flip) => {
      await expect(decodeSave(bytes.slice(0, place), "mine")).rejects.toThrow(/^mine is .*damaged/);
      await expect(decodeSave(bytes.with(place, bytes[place] ^ flip), "mine")).rejects.toThrow(/^mine is .*damaged/);
    });
    await fc.assert(property, { seed: 1 });
  });

  it("from a newer format is refused with the remedy", async () => {
    const bytes = await encodeSave(captureGame(Village.on(1).game), FORMAT_VERSION + 1);
    await expect(decodeSave(bytes, "mine")).rejects.toThrow(/mine was saved by a newer Steading.*Update the game/);
  });

  it("refers to content by id, so it opens whole when definitions change places", async () => {
    const base = basePack();
    const first = {
      goods: [changed(catalog.goods.get("wood"), { id: "kindling_sticks" })],
      traits: [{ id: "shy", name: "Shy", description: "" }],
    };
    const files = { ...base.folder.files, ...folderOf("", { "a.json": JSON.stringify(first) }).files };
    const shifted = loadCatalog([{ ...base, folder: { ...base.folder, files } }]);
    const village = Village.on(1).pass(5);
    const loaded = new Village(restoreGame(shifted, await throughFile(village.game), "mine"));
    expect(shifted.goods.get("wood").index).not.toBe(catalog.goods.get("wood").index);
    expect(loaded.query("people.list")).toEqual(village.query("people.list"));
    expect(loaded.pass(5).game.audit()).toEqual([]);
    expect(replay(shifted, await throughFile(loaded.game), "mine").hash).toBe(loaded.game.hash());
  });
});
