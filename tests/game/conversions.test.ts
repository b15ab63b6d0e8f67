import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { loadCatalog } from "../../engine/game/content.ts";
import { Game } from "../../engine/game/game.ts";
import { captureGame, restoreGame } from "../../engine/game/saves/saved-game.ts";
import { GAME_ROOT } from "../../engine/node/folders.ts";
import { basePack } from "../../engine/node/launch.ts";
import { playedSave } from "../support/played-saves.ts";
import { manager, packageOf, Player, standardPackages } from "../support/player.ts";
import { folderOf, Village } from "../support/village.ts";

/** The least that a conversion can be, as the manual gives it. */
const LEAST = JSON.parse(
  /### The least.*?```json\n(.*?)```/s.exec(readFileSync(join(GAME_ROOT, "docs/conversions.md"), "utf8"))[1],
);

function converted(changes: object = {}, content: object = LEAST) {
  const folder = folderOf("moon", { "all.json": JSON.stringify({ ...content, ...changes }) });
  return loadCatalog([basePack(), { id: "moon", version: "1.0.0", folder, replacesBase: true }]);
}

function started(changes?: object) {
  return new Village(Game.start(converted(changes), { scenario: "station", seed: 1 }));
}

function conversion(id: string, manifest = {}, content: object = LEAST, main?: string) {
  return packageOf(id, main, { base: false, ...manifest }, { "content/all.json": JSON.stringify(content) });
}

describe("a total conversion", () => {
  it("is told all that it must define, and nothing else", () => {
    let problems: string[] = [];
    try {
      converted({}, {});
    } catch (error) {
      problems = error.message.split("\n");
    }
    const kinds = problems.flatMap((line) => /defines no (\w+)\. Add at least one\. \w/.exec(line)?.[1] ?? []);
    expect(kinds.toSorted()).toEqual(Object.keys(LEAST).toSorted());
    expect(problems.at(-1)).toBe(
      'moon has no building whose ground is "loose". Add one, as the heap that goods are left in.',
    );
  });

  it("lives on with no needs, goods or towns, and can say why", () => {
    const station = started().pass(24 * 10);
    expect(station.world.catalog.rules).toEqual([]);
    expect(station.residents.length).toBeGreaterThanOrEqual(6);
    expect(station.game.audit()).toEqual([]);
    expect(station.events("party.*")).toEqual([]);
    for (const id of station.residents) expect(station.query("people.why", { id }).summary).toMatch(/^\w.*, so \w/);
    const [person, other] = station.residents;
    expect(station.command("dialogue.begin", { person, with: other }).message).toMatch(/has nothing to talk about/);
    expect(station.reloaded().pass(6).game.hash()).toBe(station.pass(6).game.hash());
  });

  it("opens a frontier save, whose towns are then left with no factions and no outlooks", async () => {
    const saved = captureGame((await playedSave("first-quest")).game);
    const village = new Village(restoreGame(converted(), saved, "mine", true)).pass(25);
    const [id, toward] = village.residents;
    expect(village.query("wards.list").items[0]).toMatchObject({ holder: "Nobody", control: [] });
    expect(village.query("people.disposition", { id, toward }).outlook).toBe("");
    expect(village.game.audit()).toEqual([]);
  });

  it("can have a fatal need of its own, which only an activity meets", () => {
    const everyBand = (value: string) => ({ nominal: value, elevated: value, urgent: value, critical: value });
    const content = {
      needs: [
        {
          id: "charge",
          name: "Charge",
          icon: "sun",
          per_day: { awake: 2 },
          bands: { elevated: 0.3, urgent: 0.5, critical: 0.8 },
          words: everyBand("running down"),
          authority: { ...everyBand("survival"), elevated: "want" },
          curve: [0, 1],
          variation: 0,
          fatal: { cause: "cold", hours: 4 },
        },
      ],
    };
    expect(() => converted(content)).toThrow("would kill everyone");
    const activities = [
      { id: "plug_in", motive: "visit", at: "home", serves: "charge", minutes: 10, relieves: { charge: 1 } },
    ];
    expect(
      started({ ...content, activities })
        .pass(48)
        .events("person.died"),
    ).toEqual([]);
  });

  it("must have food if it has hunger", () => {
    const goods = [{ id: "paste", name: "Paste", icon: "jar", counted: "{count}", nourishes: 0.3 }];
    expect(() => converted({ goods })).toThrow("makes it food, and no group has `is_food`. Add one.");
  });

  it("takes away a whole family of texts, and replaces others with no warning", () => {
    const catalog = converted({ removes: { texts: ["talk.*"] }, texts: [{ id: "talk", says: ["{a} pinged {b}."] }] });
    expect(catalog.texts.ids.filter((id) => id.startsWith("talk"))).toEqual(["talk"]);
    expect(catalog.doubts()).toEqual([]);
    expect(() => converted({ removes: { texts: ["tlak.*"] } })).toThrow('names "tlak.*", which is not among the texts');
  });

  it("stands where its scenario lays each building, and refuses a layout that cannot be", () => {
    const withLayout = (...buildings: object[]) => ({ scenarios: [{ ...LEAST.scenarios[0], layout: { buildings } }] });
    const station = started(withLayout({ id: "dome", x: -8, y: -3 }, { id: "dome", x: 4, y: 6 }));
    const { buildings, places } = station.world;
    const spots = buildings.standingIn(station.home.id).map((id) => places.position(id));
    expect(spots).toEqual([
      { x: station.home.x - 8, y: station.home.y - 3 },
      { x: station.home.x + 4, y: station.home.y + 6 },
    ]);
    expect(station.pass(12).game.audit()).toEqual([]);
    expect(() => converted(withLayout({ id: "dome", x: 8, y: 8 }, { id: "dome", x: 9, y: 9 }))).toThrow("overlaps");
    expect(() => converted(withLayout({ id: "dome", x: 8, y: 8 }, { id: "dome", x: 8, y: 11 }))).toThrow("door");
  });
});

describe("among other packages", () => {
  it("is laid first whatever its id, and a pack for the base content is left out", async () => {
    const pack = (id: string, content: object) =>
      packageOf(id, undefined, {}, { "content/a.json": JSON.stringify(content) });
    const renaming = (id: string) => ({ patches: { buildings: [{ id, name: "Bubble" }] } });
    const player = await Player.open([pack("a", renaming("dome")), pack("b", renaming("hut")), conversion("z")]);
    expect(player.village.world.catalog.buildings.get("dome").name).toBe("Bubble");
    expect(player.village.world.catalog.packs.map(({ id }) => id)).toEqual(["steading.base", "z", "a"]);
    expect(player.problems.map(({ text }) => text).join()).toContain('names "hut", which is not among the buildings');
  });

  it("is refused beside another, unless one names the other", async () => {
    const rivals = await Player.open([conversion("mars"), conversion("moon")]);
    expect(rivals.problems.map(({ text }) => text)).toEqual([
      expect.stringContaining("it replaces the base content, and so does mars. Leave one of them out."),
    ]);
    const sequel = await Player.open([conversion("mars", { requires: { moon: "*" } }, {}), conversion("moon")]);
    expect(sequel.problems).toEqual([]);
  });

  it("shows its own theme until the player chooses Parchment over it", async () => {
    const main = 'ui.declare_theme { id = "dust", title = "Dust", is_default = true }';
    const player = await Player.open([manager, conversion("moon", {}, LEAST, main)]);
    expect(player.client.theme.name).toBe("moon/dust");
    await player.manage('app.set_display { theme = "steading/parchment" }');
    expect(player.client.theme.name).toBe("steading/parchment");
  });

  it("has the standard interface, without the windows that it has no use for", async () => {
    const player = await Player.open([...standardPackages(), conversion("moon")]);
    player.client.select(player.village.residents.slice(0, 1));
    for (const key of ["q", "shift+q", "shift+t", "shift+n", "m", "e"]) player.press(key);
    expect(player.text()).not.toMatch(/Journal|Abroad|Trade\b|Wards|Expedition|Talk to/);
    for (const key of ["b", "j", "l", "p", "k", "t", "shift+h"]) player.press(key);
    expect(player.text()).not.toMatch(/Roads|Beasts|Towns/);
    expect(player.problems).toEqual([]);
  });
});
