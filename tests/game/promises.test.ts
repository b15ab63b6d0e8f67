// What was stored by each release still opens, and what was written against it still works.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { decodeSave } from "../../engine/game/saves/save-file.ts";
import { restoreGame } from "../../engine/game/saves/saved-game.ts";
import { scratchFolder, steading } from "../support/command-line.ts";
import { narrowingsOfApi, narrowingsOfSchema } from "../support/narrowing.ts";
import { factsOf } from "../support/save-facts.ts";
import { catalog, Village } from "../support/village.ts";

const jsonAt = (path: string) => JSON.parse(readFileSync(path, "utf8"));
const api = jsonAt("api-reference/api.json");

const RELEASES = readdirSync("tests/fixtures").filter((name) => /^\d/.test(name));

describe.each(RELEASES)("release %s", (release) => {
  const folder = `tests/fixtures/${release}`;

  it("has a save that opens whole, and lives on", async () => {
    const saved = await decodeSave(new Uint8Array(readFileSync(`${folder}/world.steading`)), release);
    const village = new Village(restoreGame(catalog, saved, release));
    const { tick, settlement, residents, population, food } = jsonAt(`${folder}/world.json`);
    expect([village.game.tick, village.home.name, village.residents.length]).toEqual([tick, settlement, residents]);
    expect(village.query("people.list", { settlement: "all", limit: 0 }).total).toBe(population);
    expect(village.query("goods.get", { id: "food" }).stored).toBe(food.stored);
    expect(village.query("notices.list").items.map(({ kind }) => kind)).toContain("failed_harvest");
    expect(village.pass(6).game.audit()).toEqual([]);
  });

  it("has nothing in its API, its manifests or its content that is gone or narrowed", () => {
    const pinned = JSON.parse(String(gunzipSync(readFileSync(`${folder}/surface.json.gz`))));
    expect(narrowingsOfApi(pinned.api, api)).toEqual([]);
    for (const [name, file] of Object.entries({ manifest: "addon", content: "content" }))
      expect(
        narrowingsOfSchema(pinned.files[name], jsonAt(`api-reference/schemas/${file}.schema.json`), "input", name),
      ).toEqual([]);
  });
});

it("every id in the content of 0.1.0 is still there, for packs that patch it or name it", () => {
  const released: Record<string, string[]> = JSON.parse(
    String(gunzipSync(readFileSync("tests/fixtures/content-of-0.1.0.json.gz"))),
  );
  const gone = Object.entries(released).flatMap(([kind, ids]) =>
    ids.filter((id) => !catalog[kind].find(id)).map((id) => `${kind} ${id}`),
  );
  expect(gone).toEqual([]);
});

describe("a save of format 1", () => {
  // What the first release itself read from each of them.
  const FACTS = JSON.parse(String(gunzipSync(readFileSync("tests/fixtures/format-1.facts.json.gz"))));

  it.each(readdirSync("tests/fixtures/format-1"))(
    "opens with the same people, goods, coin, history and quests, and lives on: %s",
    async (file) => {
      const saved = await decodeSave(new Uint8Array(readFileSync(`tests/fixtures/format-1/${file}`)), file);
      const village = new Village(restoreGame(catalog, saved, file));
      const { tick, settlement, residents } = saved.summary;
      expect([village.game.tick, village.home.name, village.residents.length]).toEqual([tick, settlement, residents]);

      const { history: historyThen, ...then } = FACTS[file];
      const { history, ...now } = factsOf(village);
      // The release had no thirst, so everyone begins with none.
      const withThirst = (fact) => (fact?.hunger === undefined ? fact : { ...fact, thirst: 0 });
      expect(now).toEqual({ ...then, people: then.people.map((person) => person.map(withThirst)) });
      // Landmarks that the release had dropped from its lists are back in them.
      const wasListed = new Set(historyThen.map(([id]) => id));
      expect(history.filter(([id]) => wasListed.has(id))).toEqual(historyThen);
      expect(village.pass(3).game.audit()).toEqual([]);
    },
  );

  it("is left as it is by being opened, migrated and played", () => {
    const bytes = readFileSync("tests/fixtures/format-1/den.steading");
    const folder = scratchFolder({ "den.steading": bytes });
    expect(steading(folder, "simulate", "--load", "den.steading", "--days", "0.1").status).toBe(0);
    expect(readdirSync(folder)).toEqual(["den.steading"]);
    expect(readFileSync(join(folder, "den.steading")).equals(bytes)).toBe(true);
  });
});

describe("the check of the API", () => {
  const entry = (of, name: string) => of.entries.find((each) => each.name === name);
  const toll = (of) => entry(of, "command.markets.set_toll");
  const request = (of) => entry(of, "command.services.request").parameters[0].schema;

  it.each([
    ["command.markets.set_toll is gone", (now) => now.entries.splice(now.entries.indexOf(toll(now)), 1)],
    ["coins has a tighter maximum", (now) => (toll(now).parameters[0].schema.properties.coins.maximum = 5)],
    ["coins is of another type", (now) => (toll(now).returns.schema.properties.coins.type = "number")],
    ["coins may now be missing", (now) => (toll(now).returns.schema.required = [])],
    ["channel can no longer be grey", (now) => request(now).properties.channel.enum.pop()],
    ["bribe must now be given", (now) => request(now).required.push("bribe")],
    ["hud.top is gone", (now) => (now.slots = now.slots.filter(({ name }) => name !== "hud.top"))],
  ])("finds that %s", (fault, narrow) => {
    const now = structuredClone(api);
    narrow(now);
    expect(narrowingsOfApi(api, now)).toEqual([expect.stringContaining(fault)]);
  });

  it("lets things be added and widened", () => {
    const now = structuredClone(api);
    request(now).properties.channel.enum.push("blue");
    request(now).properties.bribe = { type: "integer" };
    toll(now).parameters[0].schema.properties.coins.type = "number";
    expect(narrowingsOfApi(api, now)).toEqual([]);
  });
});
