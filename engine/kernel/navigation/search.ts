// A* over a local map, straightened into legs.
import type { Box } from "../../core/geometry.ts";
import { grownToHold } from "../../core/growth.ts";
import { Cost } from "../land/grounds.ts";
import { DIAGONAL, STEP_ACROSS, STEP_DOWN, stepsOver, STRAIGHT } from "./directions.ts";
import { Frontier } from "./frontier.ts";
import type { LocalMap } from "./local-map.ts";

/** A straight leg may be this much dearer than the tiles that it replaces. People do not walk in staircases. */
const SHORTCUT_ALLOWANCE = 1.04;

/** As a box, it holds every tile that the search read, so a change elsewhere cannot change the route. */
export interface Turns extends Box {
  /** The tiles at which it turns, from the start to the goal and without either. The line between two is clear. */
  readonly turns: readonly number[];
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

  /** The caller has checked that the map connects the two tiles. */
  find(map: LocalMap, start: number, goal: number): Turns {
    const { costs, width } = map;
    const { frontier } = this;
    const spent = (this.spent = grownToHold(this.spent, costs.length));
    const cameFrom = (this.cameFrom = grownToHold(this.cameFrom, costs.length));
    const marks = (this.marks = grownToHold(this.marks, costs.length));
    const visit = ++this.visit;
    const to = map.pointOf(goal);
    const read = { left: to.x, top: to.y, right: to.x, bottom: to.y };
    let nodes = 0;

    frontier.clear();
    spent[start] = 0;
    for (let tile = start; tile !== goal; tile = frontier.pop()) {
      if (marks[tile] === -visit) continue;
      marks[tile] = -visit;
      nodes++;
      const { x, y } = map.pointOf(tile);
      read.left = Math.min(read.left, x - 1);
      read.right = Math.max(read.right, x + 1);
      read.top = Math.min(read.top, y - 1);
      read.bottom = Math.max(read.bottom, y + 1);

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
        // Assuming woods all the way gives routes that are good rather than best, for a fraction of the nodes.
        frontier.push(next, total + stepsOver(to.x - x - across, to.y - y - down) * Cost.woods);
      }
    }
    const { left, top, right, bottom } = read;
    return { left, top, right, bottom, turns: this.straighten(map, start, goal), nodes };
  }

  /** Walks back from the goal, and keeps only the bends that cannot be cut. */
  private straighten(map: LocalMap, start: number, goal: number): number[] {
    const { cameFrom, spent } = this;
    const turns: number[] = [];
    let corner = goal;
    let bend = goal;
    for (let tile = goal; tile !== start;) {
      const stride = cameFrom[tile] - tile;
      tile = cameFrom[tile];
      if (tile !== start && cameFrom[tile] - tile === stride) continue;
      const allowed = ((spent[corner] - spent[tile]) / STRAIGHT) * SHORTCUT_ALLOWANCE;
      if (bend !== corner && map.lineCost(map.pointOf(corner), map.pointOf(tile)) > allowed)
        turns.push((corner = bend));
      bend = tile;
    }
    return turns.reverse();
  }
}
