// Laying out a town: streets that run east and west from its main road, with every door on one of them.
import {
  type Box,
  boxAround,
  boxBetween,
  everyTile,
  forEachTile,
  length,
  type Point,
  shifted,
  widened,
} from "../../core/geometry.ts";
import type { RandomStream } from "../../core/random.ts";
import { footprint } from "../../kernel/buildings/buildings.ts";
import type { BuildingKind } from "../../kernel/content/kinds.ts";
import type { Settlement } from "../../kernel/land/settlements.ts";
import { Cover } from "../../kernel/land/terrain.ts";
import { CROSSING } from "./highways.ts";
import type { TownKind } from "./kinds.ts";
import type { World } from "./world.ts";

/** In tiles. */
const BETWEEN_STREETS = 11;
const BETWEEN_NEIGHBOURS = 2;
/** The square around the fire, west of the crossing. */
const SQUARE = { width: 9, depth: 7 };
const FURTHEST_ROW = 6;

/** One side of one street, which is built up outward from the main road. */
interface Frontage {
  readonly row: number;
  /** 1 for the east, and -1 for the west. */
  readonly side: number;
  /** From the main road: how far it is taken up, and how far it must be paved. */
  taken: number;
  paved: number;
}

export class Streets {
  private readonly crossing: Point;
  private readonly frontages: Frontage[] = [];

  constructor(
    private readonly world: World,
    private readonly town: Settlement,
    private readonly random: RandomStream,
  ) {
    this.crossing = shifted(town, CROSSING);
    for (let row = -FURTHEST_ROW; row <= FURTHEST_ROW; row++) {
      for (const side of [-1, 1]) this.frontages.push({ row, side, taken: side > 0 ? 3 : 2, paved: 0 });
    }
    this.openSquare(this.frontage(0, -1), SQUARE.width - 2, SQUARE.depth);
  }

  /** How far from the fire the furthest building stands. */
  get reach(): number {
    return Math.max(
      ...this.frontages
        .filter(({ paved }) => paved > 0)
        .map(({ row, paved }) => length(paved, Math.abs(row) * BETWEEN_STREETS + 4)),
    );
  }

  /** Returns the kinds that it has raised. */
  follow(streets: TownKind["streets"], raise: (kind: BuildingKind, at: Point) => void): BuildingKind[] {
    const raised: BuildingKind[] = [];
    for (const { row, west, east } of streets) {
      for (const [side, plots] of [
        [-1, west],
        [1, east],
      ] as const) {
        for (const plot of plots) {
          if (typeof plot === "number") this.openSquare(this.frontage(row, side), plot, SQUARE.depth - 2);
          const kind = typeof plot === "string" ? this.world.catalog.buildings.get(plot) : undefined;
          const at = kind && this.take(this.frontage(row, side), kind, 0);
          if (!at) continue;
          raise(kind, at);
          raised.push(kind);
        }
      }
    }
    return raised;
  }

  /** On whichever frontage is free nearest to the middle. */
  plotFor(kind: BuildingKind): Point | undefined {
    const remoteness = ({ row, taken }: Frontage) => length(taken, row * BETWEEN_STREETS * 1.15);
    for (const frontage of this.frontages.toSorted((first, second) => remoteness(first) - remoteness(second))) {
      const at = this.take(frontage, kind, this.random.between(0, 1));
      if (at) return at;
    }
    return undefined;
  }

  /** Only as far as there are doors on them. */
  pave(): void {
    const used = this.frontages.filter(({ paved }) => paved > 0);
    const { x, y } = this.crossing;
    const rows = used.map(({ row }) => y + row * BETWEEN_STREETS);
    this.paveDry({ left: x, right: x + 1, top: Math.min(...rows), bottom: Math.max(...rows) + 1 });
    for (const { row, side, paved } of used)
      this.paveDry(
        boxBetween({ x, y: y + row * BETWEEN_STREETS }, { x: x + side * paved, y: y + row * BETWEEN_STREETS + 1 }),
      );
  }

  private frontage(row: number, side: number): Frontage {
    return this.frontages[2 * (row + FURTHEST_ROW) + Number(side > 0)];
  }

  private openSquare(frontage: Frontage, width: number, depth: number): void {
    const { x, y } = this.crossing;
    const street = y + frontage.row * BETWEEN_STREETS;
    const [near, far] = [frontage.taken - 2, frontage.taken + width - 1].map((along) => x + frontage.side * along);
    this.paveDry(boxBetween({ x: near, y: street - depth + 1 }, { x: far, y: street }));
    frontage.taken += width + 1;
    frontage.paved = frontage.taken;
  }

  private paveDry(box: Box): void {
    const { terrain } = this.world;
    forEachTile(box, (x, y) => {
      if (terrain.cover(x, y) <= Cover.cleared && terrain.landscape.depth(x, y) < -2)
        terrain.setCover(boxAround({ x, y }, 0), Cover.road);
    });
  }

  /** The next plot along it, passing over a road that crosses it. A street ends at water. */
  private take(frontage: Frontage, kind: BuildingKind, setBack: number): Point | undefined {
    const { terrain } = this.world;
    const { row, side } = frontage;
    const street = this.crossing.y + row * BETWEEN_STREETS;
    const isDry = (x: number, y: number) => terrain.landscape.ground(x, y).isBuildable;
    for (let along = frontage.taken; along + kind.width < this.town.range - 12; along++) {
      const left = side > 0 ? this.crossing.x + along : this.crossing.x - along - kind.width + 1;
      const at = { x: left + ((kind.width - 1) >> 1), y: street - 1 - (kind.depth <= 4 ? setBack : 0) };
      const box = footprint(kind, at);
      if (
        !everyTile({ ...widened(box, 3), bottom: street + 2 }, isDry) ||
        !everyTile(boxBetween({ x: this.crossing.x, y: street }, { x: at.x, y: street }), isDry)
      )
        return undefined;
      if (!everyTile(box, (x, y) => terrain.cover(x, y) <= Cover.cleared)) continue;
      frontage.paved = along + kind.width;
      frontage.taken = frontage.paved + BETWEEN_NEIGHBOURS + (kind.width === 1 ? 2 : setBack);
      return at;
    }
    return undefined;
  }
}
