import { encode } from "fast-png";
import { describe, expect, it } from "vitest";
import { boxAround, forEachTile } from "../../engine/core/geometry.ts";
import { Hasher } from "../../engine/core/hash.ts";
import { Game } from "../../engine/game/game.ts";
import { fingerprintOf } from "../../engine/game/snapshot.ts";
import { MAP_MIDDLE } from "../../engine/kernel/land/mapped-landscape.ts";
import { Terrain } from "../../engine/kernel/land/terrain.ts";
import { costOf } from "../../engine/kernel/navigation/local-map.ts";
import { groundChunk } from "../../engine/scene/ground.ts";
import { catalogWithMap, GROUNDS, island, PAINTED, picture, villageOn } from "../support/maps.ts";
import { catalog, catalogWithPack, Village } from "../support/village.ts";

const MIDDLE = { x: MAP_MIDDLE, y: MAP_MIDDLE };

function terrainOf(content: typeof catalog, seed = 1) {
  const terrain = new Terrain(seed, content);
  terrain.layOut(content.scenarios.get("mapped"));
  return terrain;
}

/** Of how each tile is walked, whether it has a tree, and how far it is from water. */
function survey(terrain: Terrain, middle = MIDDLE, reach = 100) {
  const tiles = [];
  forEachTile(boxAround(middle, reach), (x, y) =>
    tiles.push(costOf(terrain, x, y), Math.round(100 * terrain.landscape.depth(x, y))),
  );
  return new Hasher().add(tiles.join()).digest();
}

const idAt = (terrain: Terrain, east: number, south: number) =>
  terrain.ground(MAP_MIDDLE + east, MAP_MIDDLE + south).kind.id;

describe("the river country", () => {
  it("is tile for tile the land that the released saves stand on", () => {
    const surveys = [1, 2, 3].map((seed) => survey(new Terrain(seed, catalog), { x: 2250, y: 2250 }, 200));
    expect(surveys).toEqual(["c968262afe684074", "fd0fcf330e050c6a", "dbb5341f8340cd9a"]);
  });

  it("is walked and drawn as the content's grounds say", () => {
    const patch = { id: "meadow", effort: 2, look: { colors: ["#ff0000"] } };
    const { world, home } = Village.on(1, catalogWithPack({ patches: { grounds: [patch] } }));
    const open = world.places.door(world.sources.in(home.id).find((id) => world.sources.kind(id).form === "bush"));
    expect(world.navigator.costAt(open.x, open.y)).toBe(20);
    expect(groundChunk(world.terrain, { x: 0, y: 0 }).grounds[0].look.colors).toEqual(["#ff0000"]);
  });
});

describe("a map of layers and thresholds", () => {
  const content = catalogWithMap(island(80));

  it("gives each tile the first ground and the first land that fit", () => {
    const terrain = terrainOf(content);
    const ids = Array.from({ length: 100 }, (_, east) => idAt(terrain, east, 0).replace("woods", "meadow"));
    expect([...new Set(ids)]).toEqual(["meadow", "sand", "sea"]);
    expect([0, 100].map((east) => terrain.landscape.biome(MAP_MIDDLE + east, MAP_MIDDLE))).toEqual(["vale", "sea"]);
    const shore = ids.indexOf("sea");
    const depths = [-6, -1, 0, 5].map((off) => terrain.landscape.depth(MAP_MIDDLE + shore + off, MAP_MIDDLE));
    expect(depths.map(Math.sign)).toEqual([-1, -1, 1, 1]);
    expect(depths[0]).toBeCloseTo(-5.5, -0.4);
  });

  it("is the same for one seed in whatever order it is looked at, and another for another", () => {
    const [first, second] = [terrainOf(content), terrainOf(content)];
    survey(second, { x: MAP_MIDDLE + 90, y: MAP_MIDDLE + 70 }, 20);
    expect(survey(first)).toBe(survey(second));
    expect(survey(terrainOf(content, 2))).not.toBe(survey(first));
  });
});

describe("a painted map", () => {
  it("lies on the middle, and leaves what is transparent to the areas", () => {
    const terrain = terrainOf(catalogWithMap({ ...PAINTED, ground: "crag" }, picture("~s", "a ")));
    const corners = [-10, 9].flatMap((south) => [-10, 9].map((east) => idAt(terrain, east, south)));
    expect([...corners, idAt(terrain, -11, -10)]).toEqual(["sea", "sand", "asphalt", "crag", "crag"]);
    expect([-1, 0].map((south) => costOf(terrain, MAP_MIDDLE + 5 * -(south + 1) - south, MAP_MIDDLE + south))).toEqual([
      20, 7,
    ]);
  });

  it("can be repeated without end", () => {
    const terrain = terrainOf(catalogWithMap({ ...PAINTED, repeats: true }, picture("as")));
    expect([-1010, -1000, 990, 1000].map((east) => idAt(terrain, east, 500))).toEqual([
      "asphalt",
      "sand",
      "asphalt",
      "sand",
    ]);
  });

  it("is read as paint programs save it: indexed, grey or 16 bits deep", () => {
    const palette = { "#000000": { ground: "sea" }, "#ffffff": { ground: "sand" } };
    const size = { width: 2, height: 2 };
    const files = [
      encode({
        ...size,
        channels: 1,
        depth: 1,
        data: Uint8Array.of(0x40, 0x80),
        palette: [
          [0, 0, 0],
          [255, 255, 255],
        ],
      }),
      encode({ ...size, channels: 1, depth: 2, data: Uint8Array.of(0x30, 0xc0) }),
      encode({ ...size, channels: 2, data: Uint8Array.of(0, 255, 255, 255, 255, 255, 0, 255) }),
      encode({
        ...size,
        channels: 3,
        depth: 16,
        data: Uint16Array.from([0, 1, 1, 0].flatMap((on) => Array(3).fill(on * 65535))),
      }),
    ];
    for (const file of files) {
      const terrain = terrainOf(catalogWithMap({ ...PAINTED, palette }, file));
      expect([idAt(terrain, -1, -1), idAt(terrain, 0, -1), idAt(terrain, -1, 0)]).toEqual(["sea", "sand", "sand"]);
    }
  });

  it("is part of the content's fingerprint", () => {
    const [first, second] = ["~s", "s~"].map((row) => fingerprintOf(catalogWithMap(PAINTED, picture(row))));
    expect(first).not.toBe(second);
  });

  const sound = picture("..", "~~");
  const noise = Uint8Array.from({ length: 3 * 512 * 512 }, (_, at) => at % 251);
  it.each([
    ["missing", undefined, /names "map.png", which is not in the pack's content folder/],
    ["no PNG", new TextEncoder().encode("GIF89a, and so on"), /is not a PNG picture/],
    ["cut short", sound.slice(0, -20), /names "map.png", which is damaged/],
    ["only a signature", sound.slice(0, 8), /is damaged/],
    ["garbled", sound.map((byte, at) => (at === 45 ? ~byte : byte)), /is damaged/],
    ["too wide", picture(".".repeat(1025)), /is 1025 by 1 pixels. Make it at most 1,024 a side/],
    [
      "too heavy",
      encode({ width: 512, height: 512, channels: 3, data: noise }, { zlib: { level: 0 } }),
      /at most 512 kB/,
    ],
    [
      "off its palette",
      picture("..", ".?"),
      /colour #00fe01 at pixel 1, 1, which the palette lacks. The nearest that it has is #00ff00/,
    ],
  ])("is refused by name if it is %s", (_, file, message) => {
    expect(() => catalogWithMap(PAINTED, file)).toThrow(message);
    expect(() => catalogWithMap(PAINTED, file)).toThrow(/^extra\/more.json:\d+/);
  });
});

describe("the checks of a map", () => {
  it.each([
    [{ ground: "sant" }, /names "sant", which is not among the grounds. Did you mean "sand"/],
    [{ land: "moon" }, /names "moon", which is not among the lands/],
    [
      { areas: [{ where: { hieght: { below: 0 } }, ground: "sea" }] },
      /not among the map's layers. Did you mean "height"/,
    ],
    [{ areas: [{ where: { height: { above: 1, below: 0 } }, ground: "sea" }] }, /can never hold/],
    [{ areas: [{ where: {} }] }, /needs a ground or a land/],
    [{ palette: { "#000000": { ground: "sea" } } }, /needs a picture/],
  ])("name what is wrong with %j", (changes, message) => {
    expect(() => catalogWithMap({ ...island(80), ...changes })).toThrow(message);
  });

  it("keep the river country's grounds for as long as a scenario has no map", () => {
    expect(() => catalogWithPack({ removes: { grounds: ["ford"] } })).toThrow(
      /has no map, so it needs the ground "ford"/,
    );
  });
});

describe("a running world", () => {
  const rows = ["~~~~~~~~~~", ...Array(8).fill("~ssssssss~"), "~~~~~~~~~~"];
  const original = () => villageOn(catalogWithMap(PAINTED, picture(...rows))).pass(2);

  it("keeps its land when the map is repainted and its ground is flooded, and takes up new looks", () => {
    const village = original();
    const grounds = GROUNDS.map((each) =>
      each.id === "sand" ? { ...each, is_water: true, is_passable: false, look: { colors: ["#123456"] } } : each,
    );
    const later = new Village(
      Game.restore(catalogWithMap(PAINTED, picture("~~"), { grounds }), village.game.snapshot()),
    );
    expect(survey(later.world.terrain)).toBe(survey(village.world.terrain));
    expect(later.world.terrain.ground(MAP_MIDDLE, MAP_MIDDLE).kind.look.colors).toEqual(["#123456"]);
    expect(later.pass(12).game.audit()).toEqual([]);
  });

  it("keeps its land, with its names and looks, through any number of saves once the pack has gone", () => {
    const village = original();
    const later = new Village(Game.restore(catalog, village.game.snapshot())).pass(12).reloaded();
    expect(survey(later.world.terrain, { x: MAP_MIDDLE + 50, y: MAP_MIDDLE }, 6)).toBe(
      survey(village.world.terrain, { x: MAP_MIDDLE + 50, y: MAP_MIDDLE }, 6),
    );
    expect(later.world.terrain.ground(MAP_MIDDLE, MAP_MIDDLE).kind).toMatchObject({
      name: "Sand",
      look: { colors: ["#e2cf9c"] },
    });
    expect(later.query("regions.list").items.length).toBeGreaterThan(0);
    expect(later.game.audit()).toEqual([]);
  });

  it("goes on after a load exactly as it would have", () => {
    const village = original();
    expect(village.reloaded().pass(6).game.hash()).toBe(village.pass(6).game.hash());
  });
});

describe("land.at", () => {
  it("tells of roads, water and bridges, and of no ground that nobody has seen", () => {
    const village = Village.on(1);
    const { x, y, range } = village.home;
    const around = Array.from({ length: 13 * (range >> 1) }, (_, step) =>
      village.query("land.at", { x: x + (step % (range >> 1)), y: y - 6 + Math.floor(step / (range >> 1)) }),
    );
    const sorts = around.map(({ water, road }) => `${water ? "wet" : "dry"} ${road ? "road" : "ground"}`);
    expect([...new Set(sorts)].sort()).toEqual(["dry ground", "dry road", "wet ground", "wet road"]);
    expect(around.filter(({ water, road, passable }) => water && passable !== road)).toEqual([]);
    expect(around.find(({ water }) => water)).toMatchObject({ ground: "water", land: "vale", buildable: false });
    expect(village.query("land.at", { x: 5, y: 5 })).not.toHaveProperty("ground");
  });
});
