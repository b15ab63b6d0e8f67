// A building on its way up: pegs and string, then a frame, then the building itself rising within a scaffold.

import { beam, block, cornersOf, line, PALE_WOOD, tone, within, type Brush } from "./brush.ts";
import { paintGreatSite } from "./great-sites.ts";
import { GREAT_WORKS } from "./great-works.ts";
import { paintWall } from "./materials.ts";
import { frameOf, heightOf, liesFlat, type BuildingPlan } from "./plan.ts";

export const SITE_STAGES = 10;
const FOOTINGS = 1;
const POSTS = 2;
const RAFTERS = 3;
const WALLS = 4;
const NEW_TIMBER = tone(PALE_WOOD, -0.1);

function paintPlot(brush: Brush, { left, right, depth }: BuildingPlan): void {
  for (const spread of [0, 3, 6, 9, 12])
    block(
      brush,
      left - spread,
      -depth - spread,
      right - left + 2 * spread,
      depth + 2 * spread,
      "#a8865450",
      6 + spread,
    );
  block(brush, left + 2, -depth - 3, right - left - 4, depth - 3, "#00000000", 0, "#fff4d8");
  for (const [x, y] of cornersOf(left + 2, -depth + 3, right - left - 4, depth - 3))
    beam(brush, x, y, x, y - 10, 2.5, NEW_TIMBER);
}

function paintFrame(brush: Brush, plan: BuildingPlan, stage: number): void {
  const { left, right, depth } = plan;
  const eave = Math.min(52, heightOf(plan) * 0.6);
  const bays = Math.max(1, Math.round((right - left) / 44));
  const posts = Array.from({ length: bays + 1 }, (_, post) => left + 5 + ((right - left - 10) * post) / bays);
  const back = -depth + 14;
  for (const y of [back, 0]) paintWall(brush, cornersOf(left + 2, y - 8, right - left - 4, 8), "stone");
  for (const x of posts) beam(brush, x, back - 4, x, -8, 3, NEW_TIMBER);
  if (stage < POSTS) return;
  for (const y of [back, 0]) {
    for (const x of posts) beam(brush, x, y - 6, x, y - eave, 4, NEW_TIMBER);
    beam(brush, left + 2, y - eave, right - 2, y - eave, 4, NEW_TIMBER);
  }
  if (stage >= RAFTERS) for (const x of posts) beam(brush, x, -eave, x * 0.92, back - eave, 3, tone(NEW_TIMBER, 0.15));
}

/** `paintWhole` paints it as it will be. */
export function paintSite(brush: Brush, plan: BuildingPlan, stage: number, paintWhole: () => void): void {
  if (plan.shape === "stakes") return paintWhole();
  paintPlot(brush, plan);
  if (plan.shape in GREAT_WORKS)
    return stage > 0 ? paintGreatSite(brush, plan, stage / SITE_STAGES, paintWhole) : undefined;
  if (liesFlat(plan)) {
    // Ground is broken from one end to the other.
    const { left, top, width, height } = frameOf(plan);
    return within(brush, cornersOf(left, top, (width * stage) / SITE_STAGES, height), paintWhole);
  }
  if (stage >= FOOTINGS) paintFrame(brush, plan, stage);
  if (stage >= WALLS) {
    const frame = frameOf(plan);
    const risen = (heightOf(plan) * 0.86 * (stage - WALLS + 1)) / (SITE_STAGES - WALLS + 1);
    within(brush, cornersOf(frame.left, -risen, plan.right + 12 - frame.left, risen + 24), paintWhole);
    const x = plan.right - 18;
    for (const side of [0, 11]) beam(brush, x + side + 6, 8, x + side, -62, 2, NEW_TIMBER);
    for (let rung = 0; rung < 7; rung++)
      line(brush, x + 5 - rung * 0.8, -rung * 9, x + 16 - rung * 0.8, -rung * 9, NEW_TIMBER, 2);
  }
}
