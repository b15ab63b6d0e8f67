// Worked ground: fields, orchards, coppices, pens, hives and graves.
import { beam, block, type Brush, DARK_WOOD, line, oval, scatter, shadow, SNOW, tone } from "./brush.ts";
import { paintRoof } from "./materials.ts";
import { type BuildingPlan, RIPE } from "./plan.ts";
import { foliage } from "./plants.ts";

const SOIL = "#7c5a3a";
const RAIL = "#a88454";
const FURROW = 16;

/** With a gap at the door. */
function paintFence(brush: Brush, { left, right, depth }: BuildingPlan, color = RAIL): void {
  const run = (x: number, y: number, toX: number, toY: number) => {
    for (const height of [6, 13]) beam(brush, x, y - height, toX, toY - height, 1.8, color);
    const posts = Math.max(1, Math.round(Math.hypot(toX - x, toY - y) / 26));
    for (let post = 0; post <= posts; post++) {
      const [across, down] = [x + ((toX - x) * post) / posts, y + ((toY - y) * post) / posts];
      beam(brush, across, down, across, down - 17, 3, color);
    }
  };
  run(left, -depth, right, -depth);
  for (const x of [left, right]) run(x, -depth, x, 0);
  run(left, 0, -16, 0);
  run(16, 0, right, 0);
}

function paintField(brush: Brush, { left, right, depth, growth, roofing }: BuildingPlan): void {
  const spread = scatter(right);
  const soil = roofing.isSnowy ? "#cdd6de" : SOIL;
  const crop = growth < RIPE - 1 ? "#6fae4a" : tone(roofing.color, growth === RIPE ? 0 : -0.12);
  block(brush, left, -depth, right - left, depth, tone(soil, -0.14), 9);
  for (let y = -depth + FURROW * 0.75; y < 0; y += FURROW) {
    line(brush, left + 9, y - 2, right - 9, y - 2, tone(soil, 0.1), FURROW * 0.55);
    for (let x = left + 10; growth > 0 && x < right - 8; x += 7) {
      const height = growth * spread(2.8, 4.2);
      for (const lean of [-1, 0, 1])
        line(
          brush,
          x,
          y,
          x + lean * (1.5 + growth * 0.6),
          y - height + Math.abs(lean) * 2,
          tone(crop, spread(-0.2, 0.15)),
          1.8,
        );
    }
  }
}

function paintOrchard(brush: Brush, plan: BuildingPlan): void {
  const { left, right, depth, growth, roofing } = plan;
  const spread = scatter(3);
  for (let y = 34 - depth; y < 0; y += 54) {
    for (let x = left + 30; x < right - 10; x += 55) {
      shadow(brush, x + 5, y, 26, 9);
      beam(brush, x, y, x, y - 26, 4.5);
      if (roofing.isSnowy)
        for (const lean of [-13, -5, 6, 14]) beam(brush, x, y - 20, x + lean, y - 46 + Math.abs(lean), 1.6);
      else foliage(brush, x, y - 38, 22, "#5a9a44", x);
      for (let fruit = 0; growth > 1 && fruit < 9; fruit++)
        oval(
          brush,
          x + spread(-15, 15),
          y - 38 + spread(-12, 12),
          growth * 0.6,
          growth * 0.6,
          growth < RIPE - 1 ? "#b4cc58" : roofing.color,
        );
    }
  }
}

/** Each stool sends up a fan of poles, which lengthen as the batch ripens. */
function paintCoppice(brush: Brush, { left, right, depth, growth, roofing }: BuildingPlan): void {
  const spread = scatter(5);
  const height = 8 + (34 * growth) / RIPE;
  for (let y = 26 - depth; y < 0; y += 32) {
    for (let column = left + 22; column < right - 12; column += 37) {
      const x = column + spread(-5, 5);
      shadow(brush, x + 3, y, 14, 5);
      oval(brush, x, y - 2, 8, 4, "#7a5a38");
      for (const lean of [-0.3, -0.1, 0.12, 0.32])
        beam(brush, x + 10 * lean, y - 3, x + height * lean, y - height, 1.6);
      if (!roofing.isSnowy && growth > 0) foliage(brush, x, y - height, 5 + height / 4, roofing.color, x);
    }
  }
}

function paintPen(brush: Brush, plan: BuildingPlan): void {
  const { left, right, depth, roofing } = plan;
  const spread = scatter(8);
  block(brush, left, -depth, right - left, depth, roofing.isSnowy ? "#c8ccc8" : "#b0985c90", 8);
  for (let straw = 0; straw < 70; straw++) {
    const [x, y] = [spread(left + 8, right - 12), spread(8 - depth, -6)];
    line(brush, x, y, x + spread(3, 7), y + spread(-2, 2), "#e2c874");
  }
  paintFence(brush, plan);
  block(brush, left + 8, -depth + 4, 70, 30, "#2c2018a0", 3);
  for (const x of [left + 8, left + 78]) beam(brush, x, -depth + 36, x, -depth + 6, 4);
  paintRoof(
    brush,
    [
      [left, -depth + 12],
      [left + 6, -depth - 22],
      [left + 80, -depth - 22],
      [left + 86, -depth + 12],
    ],
    roofing,
  );
  block(brush, right - 52, -depth + 14, 40, 10, "#5b9bc8", 2, DARK_WOOD);
}

function paintHives(brush: Brush, { left, right, roofing }: BuildingPlan): void {
  shadow(brush, 4, -2, 56, 12);
  for (const x of [left + 10, right - 10]) beam(brush, x, 0, x, -12, 3);
  block(brush, left + 2, -16, right - left - 4, 5, RAIL, 1, DARK_WOOD);
  for (let x = left + 18; x < right; x += 30) {
    for (const [coil, half] of [12, 11.5, 10, 7.5, 4].entries())
      block(brush, x - half, -22 - coil * 5, half * 2, 6, roofing.isSnowy && coil > 2 ? SNOW : "#d8b058", 3, "#8a6a28");
    oval(brush, x, -19, 2.6, 2.4, "#2b1c14");
  }
}

function paintGraves(brush: Brush, plan: BuildingPlan): void {
  const { left, right, depth, roofing } = plan;
  block(brush, left, -depth, right - left, depth, roofing.isSnowy ? "#e4ebf0" : "#30501828", 6);
  line(brush, 0, -4, 0, 34 - depth, "#c4b088", 14);
  paintFence(brush, plan, "#e6dcc4");
  shadow(brush, 6, 32 - depth, 20, 7);
  block(brush, -9, -2 - depth, 18, 34, "#9a968e", [9, 9, 1, 1], "#4a443e");
  for (const x of [-15, 15]) foliage(brush, x, 30 - depth, 8, "#3d7444", x + 20);
}

export const FARMLAND = {
  field: paintField,
  orchard: paintOrchard,
  coppice: paintCoppice,
  pen: paintPen,
  hives: paintHives,
  graves: paintGraves,
};
