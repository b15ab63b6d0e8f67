// A* over a local map, straightened into legs.
import { widened, type Box, type Point } from "../../core/geometry.ts";
import { grownToHold } from "../../core/growth.ts";
import { Frontier } from "./frontier.ts";
import { Cost, type LocalMap } from "./local-map.ts";

const STRAIGHT = 10;
const DIAGONAL = 14;
const STEP_ACROSS = [1, -1, 0, 0, 1, 1, -1, -1];
const STEP_DOWN = [0, 0, 1, -1, 1, -1, 1, -1];

/** A straight leg may be this much dearer than the tiles that it replaces. People do not walk in staircases. */
const SHORTCUT_ALLOWANCE = 1.04;

export interface Route {
  /** From the start to the goal, with a clear line between each and the next. */
  readonly corners: readonly Point[];
  /** Every tile that the search read lies in here, so a change elsewhere cannot change the route. */
  readonly read: Box;
  readonly nodes: number;
}

/** Holds only scratch space, so that a search allocates little. */
export class Search {
  private readonly frontier = new Frontier();
  private spent = new Int32Array(0);
  private cameFrom = new Int32Array(0);
  /** `visit` when a tile was reached in this search, and `-visit` once it is done with. */
  private marks = new Int32Array(0);
  private visit = 0;

  /** The caller has checked that the map connects the two. */
  find(map: LocalMap, from: Point, to: Point): Route {
    const { costs, width } = map;
    const spent = (this.spent = grownToHold(this.spent, costs.length));
    const cameFrom = (this.cameFrom = grownToHold(this.cameFrom, costs.length));
    const marks = (this.marks = grownToHold(this.marks, costs.length));
    const visit = ++this.visit;
    const start = map.tileOf(from);
    const goal = map.tileOf(to);
    const read = { left: to.x, top: to.y, right: to.x, bottom: to.y };
    let nodes = 0;

    this.frontier.clear();
    this.frontier.push(start, 0);
    spent[start] = 0;
    while (!this.frontier.isEmpty) {
      const tile = this.frontier.pop();
      if (tile === goal) break;
      if (marks[tile] === -visit) continue;
      marks[tile] = -visit;
      nodes++;
      const { x, y } = map.pointOf(tile);
      read.left = Math.min(read.left, x);
      read.right = Math.max(read.right, x);
      read.top = Math.min(read.top, y);
      read.bottom = Math.max(read.bottom, y);

      for (let direction = 0; direction < STEP_ACROSS.length; direction++) {
        const across = STEP_ACROSS[direction];
        const down = STEP_DOWN[direction];
        const next = tile + across + down * width;
        if (costs[next] === Cost.blocked || marks[next] === -visit) continue;
        const isDiagonal = across !== 0 && down !== 0;
        if (isDiagonal && !(costs[tile + across] && costs[tile + down * width])) continue;
        const total = spent[tile] + costs[next] * (isDiagonal ? DIAGONAL : STRAIGHT);
        if (marks[next] === visit && spent[next] <= total) continue;
        marks[next] = visit;
        spent[next] = total;
        cameFrom[next] = tile;
        this.frontier.push(next, total + estimate(to.x - x - across, to.y - y - down));
      }
    }
    return { corners: this.straighten(map, start, goal), read: widened(read, 1), nodes };
  }

  private straighten(map: LocalMap, start: number, goal: number): Point[] {
    const corners = [map.pointOf(goal)];
    let corner = goal;
    for (let tile = goal; tile !== start; tile = this.cameFrom[tile]) {
      const further = this.cameFrom[tile];
      const allowed = ((this.spent[corner] - this.spent[further]) / STRAIGHT) * SHORTCUT_ALLOWANCE;
      if (tile === corner || map.lineCost(corners[corners.length - 1], map.pointOf(further)) <= allowed) continue;
      corner = tile;
      corners.push(map.pointOf(tile));
    }
    if (start !== goal) corners.push(map.pointOf(start));
    return corners.reverse();
  }
}

/** Assumes meadow. That overrates a road, so routes are good rather than best, for a fraction of the nodes. */
function estimate(across: number, down: number): number {
  const longer = Math.max(Math.abs(across), Math.abs(down));
  const shorter = Math.min(Math.abs(across), Math.abs(down));
  return (longer * STRAIGHT + shorter * (DIAGONAL - STRAIGHT)) * Cost.meadow;
}
