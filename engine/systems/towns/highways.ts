// Where each town stands in the river country, and the roads that are laid between them before anything is built.
import {
  BEARINGS,
  boxAround,
  boxBetween,
  clamp,
  everyTile,
  forEachTile,
  type Point,
  shifted,
} from "../../core/geometry.ts";
import type { RandomStream } from "../../core/random.ts";
import { lanesOf, tilesAlong } from "../../kernel/buildings/lanes.ts";
import type { RiverCountry } from "../../kernel/land/river-country.ts";
import type { Settlement } from "../../kernel/land/settlements.ts";
import { Cover, type Terrain } from "../../kernel/land/terrain.ts";
import type { TownKind } from "./kinds.ts";
import type { World } from "./world.ts";

/** In tiles: between a road's corners, from the river to a road that follows it, and from the river to a town's middle. */
export const STRIDE = 12;
const RIVERSIDE = 11;
const TO_THE_RIVER = 30;
/** A road runs straight for so far from a town's middle, and takes so far again to settle to its course. */
const THROUGH_TOWN = 72;
const EASING = 72;
/** From a town's fire to where its main road and its high street cross. */
export const CROSSING = { x: 3, y: 3 };

export function siteOfTown(landscape: RiverCountry, vale: Point): Point {
  const banks = [-40, -20, 0, 20, 40].map((shift) => landscape.riverMiddle(vale.x, vale.y + shift));
  return { x: Math.round(Math.min(...banks)) - TO_THE_RIVER, y: vale.y };
}

function stridesBetween(from: number, to: number): number[] {
  const count = Math.ceil(Math.abs(to - from) / STRIDE);
  return Array.from({ length: count + 1 }, (_, step) => Math.round(from + ((to - from) * step) / count));
}

/** Along the west bank, which is always dry. `straight` is how far it keeps its line from where it starts. */
function riversideRoad(landscape: RiverCountry, from: Point, to: Point, straight: number): Point[] {
  return stridesBetween(from.y, to.y).map((y) => {
    const bank = landscape.riverMiddle(from.x, y) - RIVERSIDE;
    const pull = (end: Point, kept: number) => clamp(1 - (Math.abs(y - end.y) - kept) / EASING, 0, 1) * (end.x - bank);
    const x =
      y === from.y
        ? from.x
        : y === to.y
          ? to.x
          : Math.min(bank + 3, bank + pull(from, straight) + pull(to, THROUGH_TOWN));
    return { x: Math.round(x), y };
  });
}

/** It wanders where the ground is dry, and crosses water square on, so that it can be bridged. */
function crossCountryRoad(landscape: RiverCountry, from: Point, to: Point, random: RandomStream): Point[] {
  let stray = 0;
  let drift = 0;
  return stridesBetween(from.x, to.x).map((x, step, all) => {
    const room = Math.max(0, Math.floor((Math.min(Math.abs(x - from.x), Math.abs(x - to.x)) - THROUGH_TOWN) / 5));
    drift = clamp(drift + random.between(-2, 2), -3, 3);
    const next = clamp(stray + drift, -room, room);
    const stretch = boxBetween({ x: all[Math.max(0, step - 1)], y: from.y + stray }, { x, y: from.y + next });
    if (room === 0 || everyTile(stretch, (column, row) => landscape.depth(column, row) < -3)) stray = next;
    return { x, y: from.y + stray };
  });
}

/** Where the player's own lane leaves their land, or else the river bank there. */
function gateOf({ terrain, settlements }: World, landscape: RiverCountry, home: Settlement, down: number): Point {
  const y = home.y + down * (home.range - 1);
  const lanes = Array.from({ length: 2 * STRIDE * 2 }, (_, step) => home.x - 2 * STRIDE + step).filter(
    (x) => terrain.cover(x, y) === Cover.road,
  );
  const { left, right } = settlements.bounds(home.id);
  return { x: lanes.at(0) ?? clamp(Math.round(landscape.riverMiddle(home.x, y)) - RIVERSIDE, left, right), y };
}

/** Wide enough that no walker on its line ever steps off it. */
export function pave(terrain: Terrain, corners: readonly Point[]): void {
  corners.slice(1).forEach((to, leg) => {
    const from = corners[leg];
    for (const tile of lanesOf(from, to)) terrain.setCover(boxAround(tile, 0), Cover.road);
    // Walkers cut the steps of a slanting road, and trees at its edge would hide them.
    for (const tile of tilesAlong(from, to)) {
      forEachTile({ ...boxAround(tile, 1), bottom: tile.y + 2, right: tile.x + 2 }, (x, y) => {
        const isWet =
          from.x !== to.x &&
          from.y !== to.y &&
          Math.abs(x - tile.x) + Math.abs(y - tile.y) === 1 &&
          terrain.landscape.depth(x, y) > 0;
        if (terrain.cover(x, y) === Cover.none || isWet)
          terrain.setCover(boxAround({ x, y }, 0), isWet ? Cover.road : Cover.cleared);
      });
    }
  });
}

/** From the middle of a town, or the edge of the player's land, to the middle of another. */
export function layHighway(
  world: World,
  landscape: RiverCountry,
  from: Settlement | Point,
  to: Point,
  { lies }: TownKind,
  random: RandomStream,
): Point[] {
  const home = "isPlayers" in from ? from : undefined;
  const [start, end] = [
    home ? gateOf(world, landscape, home, BEARINGS[lies].y) : shifted(from, CROSSING),
    shifted(to, CROSSING),
  ];
  const corners =
    BEARINGS[lies].x === 0
      ? riversideRoad(landscape, start, end, home ? 0 : THROUGH_TOWN)
      : crossCountryRoad(landscape, start, end, random);
  pave(world.terrain, corners);
  return corners;
}
