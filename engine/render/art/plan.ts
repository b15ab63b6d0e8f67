// A building as the painters see it. The origin is the middle of its doorstep, and up the picture is negative.
import type { BuildingLook } from "../../kernel/content/buildings-schema.ts";
import type { SeenBuilding } from "../../scene/shapes.ts";
import type { Frame } from "./bake.ts";
import { type Corner, TILE } from "./brush.ts";
import { boundsOf } from "./cells.ts";
import type { Roofing, Walling } from "./materials.ts";
import { packArt } from "./pack-art.ts";

export const RIPE = 4;

export interface BuildingPlan {
  readonly shape: BuildingLook["shape"];
  readonly left: number;
  readonly right: number;
  readonly depth: number;
  readonly walling: Walling;
  readonly roofing: Roofing;
  readonly parts: BuildingLook["parts"];
  readonly sign: BuildingLook["sign"];
  /** From 0, bare earth, to `RIPE`. */
  readonly growth: number;
  /** From its door to the far end of a stretch of road. */
  readonly reach: Corner;
  /** Picks its paint, and which side its chimney is on. */
  readonly whim: number;
  readonly beds: number;
  /** The room that its sprite takes, if it has one. */
  readonly picture: (Frame & { readonly liesFlat: boolean | undefined }) | undefined;
}

export function planOf({ box, look, variant, beds, growth, end }: SeenBuilding, isSnowy: boolean): BuildingPlan {
  const width = box.right - box.left + 1;
  const left = -(((width - 1) >> 1) + 0.5) * TILE;
  const sprite = packArt.sprite(look.sprite);
  const bounds = sprite && boundsOf({ sprite, strip: sprite.strips[0], footing: "outdoors" });
  return {
    shape: look.shape,
    left,
    right: left + width * TILE,
    depth: (box.bottom - box.top + 1) * TILE,
    walling: look.walls[variant % look.walls.length],
    roofing: { ...look.roofs[(variant >> 4) % look.roofs.length], isSnowy },
    parts: look.parts,
    sign: look.sign,
    growth: growth === undefined ? 0 : 1 + Math.floor(growth * (RIPE - 1)),
    reach: end ? [(end.x - box.left) * TILE, (end.y - box.bottom - 1) * TILE] : [0, 0],
    whim: (variant >> 8) % 4,
    beds,
    picture: bounds && { ...bounds, left: bounds.left + left + (width * TILE) / 2, liesFlat: sprite.lies_flat },
  };
}

export function heightOf({ shape, depth, parts, picture }: BuildingPlan): number {
  if (picture) return -picture.top;
  const house = depth + (parts.includes("belfry") ? 96 : 66);
  const low = {
    field: depth,
    graves: depth + 16,
    pen: depth + 26,
    orchard: depth + 44,
    coppice: depth + 44,
    heap: 40,
    stakes: 40,
    hives: 52,
    pans: depth,
    ridges: depth,
    fold: depth + 20,
    racks: 92,
    traps: 66,
    decoy: 66,
    cauldron: 78,
    crane: 116,
    mound: 104,
    bottle_kiln: 124,
    bee_wall: 64,
    stack: 76,
    lamp: 90,
  };
  return {
    house,
    shed: depth + 34,
    delve: depth + 34,
    well: 74,
    campfire: 30,
    tower: 196,
    arbour: 92,
    cart: 96,
    kiln: 92,
    pit: 92,
    beacon: 356,
    aqueduct: 224,
    terraces: depth + 90,
    headframe: 264,
    dyke: 262,
    stave_hall: 378,
    wharf: 276,
    ...low,
  }[shape];
}

/** People walk over it, so it is drawn beneath them. */
export function liesFlat({ shape, picture }: BuildingPlan): boolean {
  return (
    picture?.liesFlat ??
    ["field", "graves", "pen", "orchard", "coppice", "stakes", "pans", "ridges", "fold"].includes(shape)
  );
}

export function frameOf(plan: BuildingPlan): Frame {
  const [across, down] = plan.reach;
  const top = Math.min(0, down) - Math.max(heightOf(plan), plan.depth + (plan.picture ? 60 : 0)) - 14;
  const left = Math.min(Math.min(0, across) + plan.left - 40, plan.picture?.left ?? 0);
  const right = Math.max(
    Math.max(0, across) + plan.right + 50,
    plan.picture ? plan.picture.left + plan.picture.width : 0,
  );
  return {
    left,
    top,
    width: right - left,
    height: Math.max(0, down) + (plan.shape === "stakes" ? 70 : 24) - top,
  };
}
