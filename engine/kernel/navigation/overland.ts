// Finds the way across open country of any size: first from gate to gate, then tile by tile, then in straight legs.
import { type Box, type Circle, length, type Point } from "../../core/geometry.ts";
import { grownToHold } from "../../core/growth.ts";
import {
  type Cluster,
  CLUSTER_SHIFT,
  CLUSTER_SIZE,
  type CostAt,
  type Flow,
  MOST_GATES,
  tileInCluster,
  UNREACHED,
} from "./cluster.ts";
import { Clusters } from "./clusters.ts";
import { stepsOver } from "./directions.ts";
import { Frontier } from "./frontier.ts";
import { lineCost, straighten, Trail } from "./legs.ts";

/** Ground with more gates than this is open country. No island or hollow of the river country comes near it. */
const LARGEST_POCKET = 96;
/** Among islands, a search that has gone through so many gates looks whether its goal is on one that has no more. */
const LARGE_ISLAND = 4000;
/** A search gives up after so many gates, which is several times what crossing the standard world takes. */
const MOST_NODES = 60_000;
/** Ground that someone fears counts for this many times its length. */
const DREAD = 6;
/** The node that stands for the goal itself, and the parent of those that are reached from the start. */
const END = 0;

export interface Wish {
  /** What a tile is assumed to cost. At the true least the way is the best, and above it the search is narrower. */
  readonly usualCost: number;
  readonly shunned: readonly Circle[];
  readonly isAmongIslands?: boolean;
}

export class Overland {
  readonly clusters: Clusters;
  /** The gates that the latest search went through. */
  nodes = 0;
  private readonly frontier = new Frontier();
  private readonly trail = new Trail();
  private spent = new Int32Array(0);
  private cameFrom = new Int32Array(0);
  /** `visit` when a node was reached in this search, and `-visit` once it is done with. */
  private marks = new Int32Array(0);
  private visit = 0;

  /** A cost of 0 is blocked. */
  constructor(costAt: CostAt) {
    this.clusters = new Clusters(costAt);
  }

  forget(changed: Box): void {
    this.clusters.forget(changed);
  }

  /** Looks only at the ground around each end. */
  connects(from: Point, to: Point): boolean {
    const { clusters } = this;
    if (!clusters.costAt(from.x, from.y) || !clusters.costAt(to.x, to.y)) return false;
    if (this.flowWithin(from, to)) return true;
    const [near, far] = [this.pocketAround(from), this.pocketAround(to)];
    return (near.size > LARGEST_POCKET && far.size > LARGEST_POCKET) || [...near].some((node) => far.has(node));
  }

  /** The corners of the way, with both its ends. Undefined if there is none. */
  find(from: Point, to: Point, wish: Wish): Point[] | undefined {
    const { clusters, trail } = this;
    clusters.trim();
    this.nodes = 0;
    if (!clusters.costAt(from.x, from.y) || !clusters.costAt(to.x, to.y)) return undefined;
    const away = length(to.x - from.x, to.y - from.y);
    if (away <= 2 * CLUSTER_SIZE && lineCost(clusters, from.x, from.y, to.x, to.y) <= away * wish.usualCost)
      return [from, to];
    trail.begin(to);
    const flow = this.flowWithin(to, from);
    if (flow) this.descend(clusters.at(to.x, to.y), flow);
    else if (this.search(from, to, wish)) this.retrace(from, to);
    else return undefined;
    return straighten(clusters, trail).reverse();
  }

  /** The flow to `to`, if it leads there from `from` within one square. */
  private flowWithin(from: Point, to: Point): Flow | undefined {
    const cluster = this.clusters.at(to.x, to.y);
    const flow = cluster === this.clusters.at(from.x, from.y) ? cluster.flowTo(tileInCluster(to.x, to.y)) : undefined;
    return flow?.efforts[tileInCluster(from.x, from.y)] === UNREACHED ? undefined : flow;
  }

  /** The gates that can be walked to, until there are too many for a pocket. */
  private pocketAround(point: Point, largest = LARGEST_POCKET): Set<number> {
    const { clusters } = this;
    const nodes = new Set<number>();
    const addAll = ({ number }: Cluster, efforts: ArrayLike<number>) => {
      for (let gate = 0; gate < efforts.length; gate++)
        if (efforts[gate] !== UNREACHED) nodes.add(number * MOST_GATES + gate);
    };
    const home = clusters.at(point.x, point.y);
    addAll(home, home.effortsFrom(point));
    for (const node of nodes) {
      if (nodes.size > largest) break;
      const twin = clusters.twinOf(node);
      if (!nodes.has(twin)) addAll(clusters.of(twin), clusters.of(twin).linksOf(twin % MOST_GATES));
    }
    return nodes;
  }

  private isCutOff(point: Point, fromNode: number): boolean {
    const island = this.pocketAround(point, LARGE_ISLAND);
    return island.size <= LARGE_ISLAND && !island.has(fromNode);
  }

  /** A*. A node is a gate by which a square is left, so that a square is surveyed only when the search enters it. */
  private search(from: Point, to: Point, wish: Wish): boolean {
    const { clusters, frontier } = this;
    const [first, last] = [clusters.at(from.x, from.y), clusters.at(to.x, to.y)];
    const visit = ++this.visit;
    frontier.clear();
    this.reach(first, Uint16Array.from(first.effortsFrom(from)), END, 0, to, wish);
    while (!frontier.isEmpty && this.nodes < MOST_NODES) {
      const node = frontier.pop();
      if (node === END) return true;
      if (this.marks[node] === -visit) continue;
      this.marks[node] = -visit;
      if (++this.nodes === LARGE_ISLAND && wish.isAmongIslands && this.isCutOff(to, node)) return false;
      const twin = clusters.twinOf(node);
      const cluster = clusters.of(twin);
      this.reach(cluster, cluster.linksOf(twin % MOST_GATES), node, this.spent[node], to, wish);
      if (cluster !== last) continue;
      const rest = last.effortToGate(twin % MOST_GATES, to.x, to.y);
      if (rest !== UNREACHED) this.offer(END, node, this.spent[node] + rest, 0);
    }
    return false;
  }

  private reach(
    { number, gates }: Cluster,
    efforts: Uint16Array,
    parent: number,
    spent: number,
    to: Point,
    wish: Wish,
  ): void {
    if (this.marks.length < this.clusters.nodeLimit) this.makeRoom(this.clusters.nodeLimit);
    for (let gate = 0; gate < gates.length; gate++) {
      // Going straight back out is no way on.
      if (
        efforts[gate] === UNREACHED ||
        (parent !== END && this.clusters.twinOf(parent) === number * MOST_GATES + gate)
      )
        continue;
      const { x, y, across, down, toll } = gates[gate];
      const dread = wish.shunned.length > 0 && isWithinAny(wish.shunned, x, y) ? DREAD : 1;
      const left = stepsOver(to.x - x - across, to.y - y - down) * wish.usualCost;
      this.offer(number * MOST_GATES + gate, parent, spent + (efforts[gate] + toll) * dread, left);
    }
  }

  private offer(node: number, parent: number, spent: number, left: number): void {
    if (this.marks[node] === -this.visit || (this.marks[node] === this.visit && this.spent[node] <= spent)) return;
    this.marks[node] = this.visit;
    this.spent[node] = spent;
    this.cameFrom[node] = parent;
    this.frontier.push(node, spent + left);
  }

  private makeRoom(nodes: number): void {
    this.spent = grownToHold(this.spent, nodes);
    this.cameFrom = grownToHold(this.cameFrom, nodes);
    this.marks = grownToHold(this.marks, nodes);
  }

  /** Lays the trail from the goal back to the start. */
  private retrace(from: Point, to: Point): void {
    const { clusters, trail } = this;
    let cluster = clusters.at(to.x, to.y);
    let node = this.cameFrom[END];
    for (; ; node = this.cameFrom[node]) {
      this.descend(cluster, cluster.flowToGate(clusters.twinOf(node) % MOST_GATES));
      cluster = clusters.of(node);
      const { x, y } = cluster.gates[node % MOST_GATES];
      trail.stepTo(x, y, clusters.costAt(x, y));
      if (this.cameFrom[node] === END) break;
    }
    // The flow leads from the start to the gate, and the trail is laid the other way.
    const { next, efforts } = cluster.flowToGate(node % MOST_GATES);
    const tiles: number[] = [];
    for (let tile = tileInCluster(from.x, from.y); efforts[tile] > 0; tile = next[tile]) tiles.push(tile);
    for (const tile of tiles.reverse()) this.tread(cluster, tile);
  }

  /** From the end of the trail to where a flow leads. */
  private descend(cluster: Cluster, { efforts, next }: Flow): void {
    for (let tile = tileInCluster(this.trail.x, this.trail.y); efforts[tile] > 0;)
      this.tread(cluster, (tile = next[tile]));
  }

  private tread({ left, top, costs }: Cluster, tile: number): void {
    this.trail.stepTo(left + (tile % CLUSTER_SIZE), top + (tile >> CLUSTER_SHIFT), costs[tile]);
  }
}

function isWithinAny(circles: readonly Circle[], x: number, y: number): boolean {
  return circles.some((circle) => length(circle.x - x, circle.y - y) < circle.radius);
}
