// The open country's pathfinder beside PathFinding.js's jump point search, on a map of the Moving AI format.
import { basename } from "node:path";
import PathFinding from "pathfinding";
import { decodeText } from "../../engine/core/files.ts";
import { type Box, boxAround, length, type Point, Tile } from "../../engine/core/geometry.ts";
import { toHundredths } from "../../engine/core/plain.ts";
import { streamFor } from "../../engine/core/random.ts";
import { Refusal } from "../../engine/core/refusal.ts";
import { loadCatalog } from "../../engine/game/content.ts";
import { Cost } from "../../engine/kernel/land/grounds.ts";
import { Terrain } from "../../engine/kernel/land/terrain.ts";
import { CLUSTER_SIZE } from "../../engine/kernel/navigation/cluster.ts";
import { costOf } from "../../engine/kernel/navigation/local-map.ts";
import { Overland } from "../../engine/kernel/navigation/overland.ts";
import { readFileOrRefuse } from "../../engine/node/folders.ts";
import { basePack } from "../../engine/node/launch.ts";

export interface Course {
  readonly name: string;
  /** 1 where it is blocked, row by row. */
  readonly walls: number[][];
  readonly trips: readonly { from: Point; to: Point; optimal?: number }[];
}

const WISH = { usualCost: Cost.meadow, shunned: [] };
/** The peer needs a fresh copy of its grid for each trip, which is slow, so both are timed on an even sample. */
const MOST_TIMED = 400;
const REPAIRS = 200;
const OWN_COURSE = { side: 512, trips: 200, seed: 1 };

function linesOf(path: string): string[] {
  return decodeText(readFileOrRefuse(path), path)
    .trimEnd()
    .split(/\r\n|\r|\n/);
}

export function readCourse(map: string, scenario: string): Course {
  const lines = linesOf(map);
  const start = lines.findIndex((line) => line.trim() === "map");
  if (start < 0) throw new Refusal(`${map} has no line "map". Give a .map file of the Moving AI format.`);
  const walls = lines.slice(start + 1).map((row) => [...row.trimEnd()].map((tile) => Number(!".GS".includes(tile))));
  const trips = linesOf(scenario).flatMap((line, index) => {
    if (/^\s*(version\b|$)/.test(line)) return [];
    const [fromX, fromY, toX, toY, optimal] = line.trim().split(/\s+/).slice(-5).map(Number);
    if (walls.at(fromY)?.at(fromX) !== 0 || walls.at(toY)?.at(toX) !== 0 || !(optimal >= 0))
      throw new Refusal(
        `${scenario}:${index + 1} is no trip between open tiles of ${map}. Give the .scen file of that map.`,
      );
    return { from: new Tile(fromX, fromY), to: new Tile(toX, toY), optimal };
  });
  if (trips.length === 0) throw new Refusal(`${scenario} has no trips. Give a .scen file of the Moving AI format.`);
  return { name: basename(map), walls, trips };
}

/** A piece of the game's own land, with trunks as walls. The peer's lengths stand for the best. */
export function ownCourse(): Course {
  const { side, trips, seed } = OWN_COURSE;
  const terrain = new Terrain(seed, loadCatalog([basePack()]));
  const along = <Item>(itemAt: (index: number) => Item) => Array.from({ length: side }, (_, index) => itemAt(index));
  const walls = along((y) =>
    along((x) => Number([Cost.blocked, Cost.thicket].some((cost) => cost === costOf(terrain, x, y)))),
  );
  const shores = shoresOf(walls);
  const luck = streamFor(seed, 0);
  const anywhere = () => new Tile(luck.between(0, side - 1), luck.between(0, side - 1));
  const tried = Array.from({ length: trips }, () => ({ from: anywhere(), to: anywhere() }));
  const isPossible = ({ from, to }: { from: Point; to: Point }) =>
    shores[from.y][from.x] > 0 && shores[from.y][from.x] === shores[to.y][to.x];
  return { name: "open country", walls, trips: tried.filter(isPossible) };
}

/** Gives one number to all the open tiles that join, and 0 to walls. A river may cut the piece with its fords outside it. */
function shoresOf(walls: number[][]): number[][] {
  const shores = walls.map((row) => row.map(() => 0));
  const flood = (start: Point, shore: number) => {
    const waiting = [start];
    for (let next = waiting.pop(); next; next = waiting.pop()) {
      const { x, y } = next;
      if (walls[y]?.[x] !== 0 || shores[y][x] > 0) continue;
      shores[y][x] = shore;
      waiting.push({ x: x - 1, y }, { x: x + 1, y }, { x, y: y - 1 }, { x, y: y + 1 });
    }
  };
  walls.forEach((row, y) => row.forEach((_, x) => flood({ x, y }, 1 + x + y * row.length)));
  return shores;
}

function overlandOf(walls: number[][]): Overland {
  return new Overland((x, y) => (y >= 0 && y < walls.length && walls[y][x] === 0 ? Cost.meadow : Cost.blocked));
}

function lengthOf(corners: readonly Point[], measure: (across: number, down: number) => number): number {
  return corners
    .slice(1)
    .reduce((sum, { x, y }, leg) => sum + measure(Math.abs(x - corners[leg].x), Math.abs(y - corners[leg].y)), 0);
}

/** In steps along the grid, as the optimal lengths are. A straight leg is really shorter. */
function inSteps(across: number, down: number): number {
  return Math.max(across, down) + (Math.SQRT2 - 1) * Math.min(across, down);
}

function prepare({ clusters }: Overland, { left, top, right, bottom }: Box): void {
  for (let y = top & -CLUSTER_SIZE; y <= bottom; y += CLUSTER_SIZE) {
    for (let x = left & -CLUSTER_SIZE; x <= right; x += CLUSTER_SIZE) {
      const cluster = clusters.at(x, y);
      cluster.gates.forEach((_, gate) => cluster.linksOf(gate));
    }
  }
}

function millisecondsOf(work: () => unknown): number {
  const started = performance.now();
  work();
  return performance.now() - started;
}

export function benchPaths({ name, walls, trips }: Course) {
  const overland = overlandOf(walls);
  const preparation = millisecondsOf(() =>
    prepare(overland, { left: 0, top: 0, right: walls[0].length - 1, bottom: walls.length - 1 }),
  );
  const found = trips.map(({ from, to }) => overland.find(from, to, WISH));

  const grid = new PathFinding.Grid(walls);
  const peer = PathFinding.JumpPointFinder({
    diagonalMovement: PathFinding.DiagonalMovement.OnlyWhenNoObstacles,
    heuristic: PathFinding.Heuristic.octile,
  });
  const sample = trips.filter((_, index) => index % Math.ceil(trips.length / MOST_TIMED) === 0);
  const peerLengths: number[] = [];
  let peerTime = 0;
  for (const { from, to } of sample) {
    const copy = grid.clone();
    let steps: number[][] = [];
    peerTime += millisecondsOf(() => (steps = peer.findPath(from.x, from.y, to.x, to.y, copy)));
    peerLengths.push(
      lengthOf(
        steps.map(([x, y]) => ({ x, y })),
        inSteps,
      ),
    );
  }
  const ownTime = millisecondsOf(() => sample.forEach(({ from, to }) => overland.find(from, to, WISH)));

  const excesses = (measure: typeof inSteps) =>
    found.flatMap((corners, index) => {
      const optimal = trips[index].optimal ?? peerLengths[index];
      return corners && optimal > 0 ? lengthOf(corners, measure) / optimal - 1 : [];
    });
  const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / Math.max(1, values.length);
  const repairs = trips.slice(0, REPAIRS).map(({ from }) => {
    const wall = (value: number) => {
      walls[from.y][from.x] = value;
      overland.forget(boxAround(from, 0));
      prepare(overland, boxAround(from, 1));
    };
    return millisecondsOf(() => [1, 0].forEach(wall)) / 2;
  });
  const precise = (value: number) => Number(value.toFixed(4));
  return {
    map: name,
    trips: trips.length,
    failed: found.filter((corners) => !corners).length,
    speedup: toHundredths(peerTime / ownTime),
    mean_excess: precise(mean(excesses(inSteps))),
    max_excess: precise(Math.max(0, ...excesses(inSteps))),
    mean_excess_as_walked: precise(mean(excesses(length))),
    search_ms: precise(ownTime / sample.length),
    peer_search_ms: precise(peerTime / sample.length),
    preparation_ms: toHundredths(preparation),
    repair_ms: precise(mean(repairs)),
  };
}
