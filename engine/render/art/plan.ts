// A building as the painters see it. The origin is the middle of its doorstep, and up the picture is negative.
import type { BuildingLook } from "../../catalog/schemas/land.ts";
import type { SeenBuilding } from "../../scene/shapes.ts";
import type { Frame } from "./bake.ts";
import { TILE } from "./brush.ts";
import type { Roofing, Walling } from "./materials.ts";

export interface BuildingPlan {
  readonly shape: BuildingLook["shape"];
  readonly left: number;
  readonly right: number;
  readonly depth: number;
  readonly walling: Walling;
  readonly roofing: Roofing;
  readonly parts: BuildingLook["parts"];
  /** Picks its paint, and which side its chimney is on. */
  readonly whim: number;
  readonly beds: number;
}

export function planOf({ box, look, variant, beds }: SeenBuilding, isSnowy: boolean): BuildingPlan {
  const width = box.right - box.left + 1;
  const left = -(((width - 1) >> 1) + 0.5) * TILE;
  return {
    shape: look.shape,
    left,
    right: left + width * TILE,
    depth: (box.bottom - box.top + 1) * TILE,
    walling: look.walls[variant % look.walls.length],
    roofing: { ...look.roofs[(variant >> 4) % look.roofs.length], isSnowy },
    parts: look.parts,
    whim: (variant >> 8) % 4,
    beds,
  };
}

export function heightOf({ shape, depth, parts }: BuildingPlan): number {
  const house = depth + (parts.includes("belfry") ? 96 : 66);
  return { house, shed: depth + 34, well: 74, campfire: 30, tower: 196, arbour: 92 }[shape];
}

export function frameOf(plan: BuildingPlan): Frame {
  const top = -Math.max(heightOf(plan), plan.depth) - 14;
  return { left: plan.left - 34, top, width: plan.right - plan.left + 84, height: 24 - top };
}
