import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { Game } from "../../../engine/game/game.ts";
import { decodeSave } from "../../../engine/game/saves/save-file.ts";
import { captureGame, restoreGame } from "../../../engine/game/saves/saved-game.ts";
import { catalogOf, RuledVillage, rulesPackage } from "../../support/rules.ts";
import { catalog, catalogWithPack, Village } from "../../support/village.ts";

const start = (asked = {}, content = catalog) =>
  new Village(Game.start(content, { scenario: "hamlet", seed: 1, towns: 0, population: 3, ...asked }));

function chosenIn(village: Village) {
  const { storyteller_id, difficulty_id } = village.query("storytelling.get");
  return [storyteller_id, difficulty_id];
}

it.each([
  [{}, ["none", "gentle"]],
  [{ scenario: "landfall" }, ["chronicler", "steady"]],
  [{ difficulty: "harsh" }, ["chronicler", "harsh"]],
  [{ storyteller: "trickster" }, ["trickster", "gentle"]],
  [{ storyteller: "none", difficulty: "harsh" }, ["none", "harsh"]],
])("a world that is asked for %j has %j", (asked, chosen) => {
  expect(chosenIn(start(asked))).toEqual(chosen);
});

it("a wrong id is refused with what might have been meant, and changes nothing", () => {
  expect(() => start({ difficulty: "hars" })).toThrow('There is no difficulty "hars". Did you mean "harsh"?');
  const village = start();
  expect(village.command("storytelling.set", { storyteller: "nobody", difficulty: "harsh" }).code).toBe("not_found");
  expect(chosenIn(village)).toEqual(["none", "gentle"]);
});

it("a difficulty acts through figures, which say why", () => {
  const village = start({ storyteller: "hearthkeeper" });
  village.arrange("storytelling.set", { difficulty: "harsh" });
  expect(chosenIn(village.reloaded())).toEqual(["hearthkeeper", "harsh"]);
  expect(village.query("modifiers.list", { on: village.home.id, limit: 200 }).items).toContainEqual(
    expect.objectContaining({
      figure: "trouble_severity",
      factor: catalog.difficulties.get("harsh").figures.trouble_severity,
      because: "Harsh difficulty",
    }),
  );
});

it("a difficulty that names no figure is refused", () => {
  const difficulties = [{ id: "odd", name: "Odd", description: "", figures: { "need.hungr": 2 } }];
  expect(() => catalogWithPack({ difficulties })).toThrow(/not among the figures. Did you mean "need.hunger"/);
});

it("a calm world has no Lua state, and no save needs the storytellers as a package", () => {
  const village = start().pass(2);
  expect([village.world.rulebook.runs.size, village.query("rules.list").total]).toEqual([0, 0]);
  village.arrange("storytelling.set", { storyteller: "chronicler" });
  expect([village.query("rules.list").total, village.pass(1).game.audit()]).toEqual([1, []]);
  expect(captureGame(village.game).summary.packs).toEqual(captureGame(start().game).summary.packs);
  expect(captureGame(village.game).summary.packs).toHaveLength(1);
});

it("a released save is calm until the player chooses, which is journaled", async () => {
  const saved = await decodeSave(new Uint8Array(readFileSync("tests/fixtures/format-1/den.steading")), "den");
  const village = new Village(restoreGame(catalog, saved, "den"));
  expect(chosenIn(village)).toEqual(["none", "gentle"]);
  village.game.chooseStorytelling({ difficulty: "steady" });
  expect([chosenIn(village), village.game.audit()]).toEqual([["chronicler", "steady"], []]);
  expect(village.game.journal.entries.at(-1).command).toBe("storytelling.set");
});

const pack = { storytellers: [{ id: "weaver", name: "The Weaver", description: "Weaves." }] };

it("a package's storyteller runs each morning while it is chosen, and a world without it is calm again", () => {
  const weaver = rulesPackage("weaver", `world.storyteller("weaver", function() print(query.clock.now().time) end)`, {
    pack,
  });
  const village = RuledVillage.of([weaver], { population: 2 }).pass(2);
  village.arrange("storytelling.set", { storyteller: "weaver" });
  expect(village.pass(24).printed).toEqual(["08:00"]);
  const without = new Village(Game.restore(catalog, village.game.snapshot()));
  expect([chosenIn(without)[0], without.game.audit()]).toEqual(["none", []]);
});

it("a storyteller that no rules tell for is refused", () => {
  expect(() => catalogOf(rulesPackage("weaver", "", { pack }))).toThrow(/has no rules to tell its story/);
});
