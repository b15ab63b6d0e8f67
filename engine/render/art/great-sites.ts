// A great work on its way up: course upon course within tall scaffolding, with a crane and the masons' stacks.
import { beam, block, type Brush, cornersOf, line, logEnd, PALE_WOOD, STONE, tone, within } from "./brush.ts";
import { paintFace, paintGreatWheel } from "./great-parts.ts";
import { type BuildingPlan, frameOf, heightOf } from "./plan.ts";

const POLE = tone(PALE_WOOD, -0.1);
const LIFT = 44;
/** The rest narrow as they rise, and their scaffolding with them. */
const LONG: readonly BuildingPlan["shape"][] = ["aqueduct", "dyke", "wharf"];

function paintScaffold(brush: Brush, left: number, right: number, foot: number, top: number): void {
  const bays = Math.max(1, Math.round((right - left) / 48));
  const poles = Array.from({ length: bays + 1 }, (_, pole) => left + ((right - left) * pole) / bays);
  for (let y = top, lift = 0; y < foot - 12; y += LIFT, lift++) {
    const bay = lift % bays;
    beam(brush, poles[bay], Math.min(foot, y + LIFT), poles[bay + 1], y, 1.4, POLE);
    beam(brush, left - 7, y, right + 7, y, 3.5, POLE);
  }
  for (const x of poles) beam(brush, x, foot, x, top - 14, 2.4, POLE);
}

function paintCrane(brush: Brush, x: number, top: number): void {
  beam(brush, x, 4, x, top, 5);
  beam(brush, x + 14, top + 22, x - 46, top, 4);
  line(brush, x - 44, top, x - 44, top + 26, "#d8c49a", 1.4);
  block(brush, x - 53, top + 26, 18, 11, tone(STONE, 0.35), 1.5, "#4a443e");
  paintGreatWheel(brush, x, -16, 19);
}

function paintStacks(brush: Brush, left: number): void {
  for (let row = 0; row < 3; row++)
    for (let piece = 0; piece < 3 - row; piece++) {
      block(brush, left + piece * 14 + row * 7, 6 - row * 9, 14, 9, tone(STONE, 0.3 - piece * 0.06), 1.5, "#4a443e");
      logEnd(brush, left + 58 + piece * 9 + row * 4.5, 11 - row * 8, 4.6);
    }
}

/** `share` is how much of it stands, from 0 to 1. */
export function paintGreatSite(brush: Brush, plan: BuildingPlan, share: number, paintWhole: () => void): void {
  const { left, right } = plan;
  const [frame, height] = [frameOf(plan), heightOf(plan) * 0.86];
  paintFace(brush, cornersOf(left + 4, -9, right - left - 8, 9));
  const risen = height * share;
  const inset = LONG.includes(plan.shape) ? 0 : ((right - left) / 2 - 34) * share * 0.7;
  within(brush, cornersOf(frame.left, -risen, frame.width, risen + 24), paintWhole);
  paintScaffold(brush, left + inset, right - inset, Math.min(4, 2 * LIFT - risen), -risen);
  paintCrane(brush, right + 6, -risen - 40);
  paintStacks(brush, left + 4);
}
