// The kinds of ground that one world is made of.
import type { Catalog } from "../../catalog/catalog.ts";
import type { GroundKind } from "../content/kinds.ts";
import { ground as groundSchema, MOST_GROUNDS } from "../content/land-schema.ts";

/** The effort of crossing a tile. Trunks and bushes can be squeezed past, so felling never changes a route. */
export const Cost = { blocked: 0, road: 7, meadow: 10, woods: 13, marsh: 16, thicket: 30, scorching: 250 } as const;

/** Added to the number of a ground, for a tile with a tree. */
export const WITH_TREE = MOST_GROUNDS;

/** What a world keeps of a kind of ground. Were it to change, people and buildings could be left in water or rock. */
export interface Nature {
  readonly id: string;
  readonly isWater: boolean;
  readonly isPassable: boolean;
  readonly trees: number;
  /** The number of a ground. */
  readonly clearsTo: number;
}

/** What one tile is. */
export interface Ground extends Omit<Nature, "id"> {
  /** Its place among the world's grounds, from 0. */
  readonly number: number;
  /** Its name, its look and whatever else follows the content. */
  readonly kind: Omit<GroundKind, "index">;
  readonly hasTree: boolean;
  readonly isBuildable: boolean;
  readonly cost: number;
}

/** Dry, passable and without a tree. */
export function isClear({ isWater, isPassable, hasTree }: Ground): boolean {
  return !isWater && isPassable && !hasTree;
}

/** Water that cannot be waded. */
export function isDeep({ isWater, isPassable }: Ground): boolean {
  return isWater && !isPassable;
}

function kindOf(catalog: Catalog, { id, isWater }: Nature): Ground["kind"] {
  const look = { colors: [isWater ? "#5b9cc4" : "#8f9a70"] };
  return catalog.grounds.recall(id) ?? groundSchema.parse({ id, name: id, look });
}

/** By number, without a tree and then with one. */
export function groundTable(catalog: Catalog, natures: readonly Nature[]): Ground[] {
  const bare = natures.map((nature, number) => {
    const { isWater, isPassable, trees, clearsTo } = nature;
    const kind = kindOf(catalog, nature);
    const isBuildable = kind.is_buildable && isPassable && !isWater;
    const cost = isPassable ? Math.round(kind.effort * Cost.meadow) : Cost.blocked;
    return { number, kind, isWater, isPassable, trees, clearsTo, hasTree: false, isBuildable, cost };
  });
  return Array.from({ length: WITH_TREE + bare.length }, (_, tile) => {
    const ground = bare[(tile % WITH_TREE) % bare.length];
    return tile < WITH_TREE ? ground : { ...ground, hasTree: true, cost: ground.cost && Cost.thicket };
  });
}
