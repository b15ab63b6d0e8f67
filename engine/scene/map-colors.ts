// The colour that a map gives to a spot.
import type { Ground } from "../kernel/land/grounds.ts";
import { landOf } from "../kernel/land/country.ts";
import { RiverCountry } from "../kernel/land/river-country.ts";
import { Cover } from "../kernel/land/terrain.ts";
import type { World } from "../kernel/land/world.ts";
import type { Overview } from "./shapes.ts";

export const BEYOND = "#2a1c10";
export const OLD_FOREST = "#2f5634";
const [ROAD, BUILDING, FOREST] = ["#d2b582", "#8a4a2c", "#47703c"];
const UPLANDS = { heath: "#a08c7c", fells: "#a4a890" };
const FIRST_LETTER = 0x41;

function colorOf({ kind: { look } }: Ground): string {
  return look.on_map ?? look.colors[0];
}

function inRiverCountry(country: RiverCountry, x: number, y: number, step: number, isCleared: boolean): string {
  const [meadow, woods, water, , marsh, crag] = country.grounds;
  const blend = country.blend(x, y);
  if (country.depth(x, y, blend) > 0) return colorOf(step <= 4 ? country.ground(x, y) : water);
  if (Math.abs(x - country.riverMiddle(x, y)) < step / 2) return colorOf(water);
  if (isCleared) return colorOf(meadow);
  if (country.cragginess(x, y, blend) > 0) return colorOf(crag);
  const trees = country.woods(x, y, blend);
  const land = landOf(blend);
  if (trees > 0.75) return land === "forest" ? OLD_FOREST : FOREST;
  if (trees > 0.35) return colorOf(woods);
  return land === "heath" || land === "fells" ? UPLANDS[land] : colorOf(land === "marsh" ? marsh : meadow);
}

/** `step` is how many tiles the spot stands for, so that a river is not lost between two. */
export function mapColorAt({ terrain, settlements }: World, x: number, y: number, step: number): string {
  if (Math.min(x, y) < 0 || Math.max(x, y) >= settlements.worldSize) return BEYOND;
  const { landscape } = terrain;
  const cover = terrain.cover(x, y);
  if (cover === Cover.built || cover === Cover.floor) return BUILDING;
  if (cover === Cover.road || cover === Cover.tilled) return ROAD;
  // Where the water's edge has moved.
  if (terrain.isTouched(x, y) && terrain.ground(x, y).isWater !== landscape.ground(x, y).isWater)
    return colorOf(terrain.ground(x, y));
  if (landscape instanceof RiverCountry) return inRiverCountry(landscape, x, y, step, cover !== Cover.none);
  return colorOf(cover === Cover.none ? landscape.sample(x, y) : terrain.ground(x, y));
}

/** A letter for each cell is far less to send than its colour. */
export function lettered(cells: readonly string[]): Pick<Overview, "land" | "colors"> {
  const letters = new Map(
    [...new Set(cells)].map((color, number) => [color, String.fromCharCode(FIRST_LETTER + number)]),
  );
  return {
    land: cells.map((color) => letters.get(color)).join(""),
    colors: Object.fromEntries([...letters].map(([color, letter]) => [letter, color])),
  };
}
