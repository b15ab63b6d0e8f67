// Hamlets on maps of a test's own making.
import { encode } from "fast-png";
import { loadCatalog } from "../../engine/game/content.ts";
import { Game } from "../../engine/game/game.ts";
import { basePack } from "../../engine/node/launch.ts";
import { SEED } from "./seed.ts";
import { catalog, changed, folderOf, Village } from "./village.ts";

const BASE = basePack();

export const GROUNDS = [
  {
    id: "sea",
    name: "Sea",
    is_water: true,
    is_passable: false,
    sources: ["fishing_spot"],
    look: { colors: ["#2f72a6"] },
  },
  { id: "sand", name: "Sand", effort: 2, look: { colors: ["#e2cf9c"] } },
  { id: "asphalt", name: "Asphalt", effort: 0.7, is_buildable: false, look: { colors: ["#333333"] } },
  { id: "wall", name: "Wall", is_passable: false, look: { colors: ["#777777"] } },
];

/** A round island, with a beach and some woods. */
export function island(radius: number, ...others: object[]) {
  const peaks = [{ radius: 2 * radius, height: 2 }, ...others];
  return {
    layers: { height: { size: 30, strength: 0.05, base: -1, peaks }, trees: { size: 30 } },
    areas: [
      { where: { height: { below: 0 } }, ground: "sea", land: "sea" },
      { where: { height: { below: 0.08 } }, ground: "sand" },
      { where: { trees: { above: 0.2 } }, ground: "woods" },
    ],
    ground: "meadow",
    land: "vale",
  };
}

const INKS = { ".": 0x00ff00, "~": 0x0000ff, s: 0xffff00, a: 0x333333, "#": 0x777777, "?": 0x00fe01 };

/** A space is transparent. */
export function picture(...rows: string[]) {
  const pixels = [...rows.join("")].flatMap((letter) => {
    const ink = INKS[letter];
    return ink === undefined ? [0, 0, 0, 0] : [ink >> 16, (ink >> 8) & 255, ink & 255, 255];
  });
  return encode({ width: rows[0].length, height: rows.length, data: Uint8Array.from(pixels), channels: 4 });
}

export const PAINTED = {
  picture: "map.png",
  tiles_per_pixel: 10,
  palette: {
    "#00ff00": { ground: "meadow" },
    "#0000FF": { ground: "sea", land: "sea" },
    "#ffff00": { ground: "sand" },
    "#333333": { ground: "asphalt" },
    "#777777": { ground: "wall" },
  },
  ground: "meadow",
  land: "vale",
};

/** With the scenario `mapped`, which is the hamlet on this map. */
export function catalogWithMap(map: object, png?: Uint8Array, { grounds = GROUNDS, ...changes } = {}) {
  const content = {
    grounds,
    lands: [{ id: "sea", name: "Sea", description: "Wet.", names: ["{stem} Sound"] }],
    scenarios: [changed(catalog.scenarios.get("hamlet"), { id: "mapped", map, ...changes })],
  };
  const files = { "more.json": JSON.stringify(content, undefined, 2), ...(png && { "map.png": png }) };
  return loadCatalog([BASE, { id: "extra", version: "1.0.0", folder: folderOf("extra", files) }]);
}

export function villageOn(content: typeof catalog, genesis = {}) {
  return new Village(Game.start(content, { scenario: "mapped", seed: SEED, towns: 0, ...genesis }));
}
