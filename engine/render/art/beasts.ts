// Wild animals, seen from the side and facing right.
import type { SeenBeast } from "../../scene/shapes.ts";
import type { Frame } from "./bake.ts";
import { type Brush, curve, haze, line, OUTLINE, oval, scatter, shadow, shape, tone } from "./brush.ts";

export const BEAST_FRAME: Frame = { left: -46, top: -66, width: 96, height: 78 };

/** `stride` is 0 at a stand, and otherwise which way the legs are swung. */
export interface Gait {
  readonly stride: -1 | 0 | 1;
  readonly isHeadDown: boolean;
}

const IVORY = "#efe6cc";

function legs(brush: Brush, at: readonly number[], hips: number, width: number, coat: string, { stride }: Gait): void {
  at.forEach((x, leg) =>
    line(brush, x, hips, x + stride * (leg % 2 ? 0.4 : -0.4) * hips, 0, tone(coat, leg % 2 ? -0.3 : -0.5), width),
  );
}

function eye(brush: Brush, x: number, y: number, color = OUTLINE): void {
  oval(brush, x, y, 1.1, 1.1, color);
}

const PAINTERS: Record<SeenBeast["look"], (brush: Brush, coat: string, edge: string, gait: Gait) => void> = {
  deer(brush, coat, edge, gait) {
    const [x, y] = gait.isHeadDown ? [22, -8] : [17, -37];
    legs(brush, [-11, -8, 7, 10], -18, 2.2, coat, gait);
    oval(brush, -15, -26, 3, 2.2, IVORY, edge);
    line(brush, 9, -24, x - 2, y + 1, edge, 7.4);
    oval(brush, -1, -22, 14.5, 7, coat, edge);
    line(brush, 9, -24, x - 2, y + 1, coat, 5.8);
    oval(brush, -1, -18, 9, 2.2, tone(coat, 0.45));
    for (const spot of [-8, -3, 2]) oval(brush, spot, -25 + (spot % 2), 0.9, 0.9, IVORY);
    for (const tine of [-7, -2])
      curve(
        brush,
        `M${x - 2} ${y - 2}L${x + tine} ${y - 13}M${x + tine / 2 - 1} ${y - 8}l4 -4`,
        "#00000000",
        "#e0d0a8",
      );
    oval(brush, x + 1, y, 6, 3.4, coat, edge);
    oval(brush, x - 5, y - 3, 3, 1.5, tone(coat, -0.2), edge);
    eye(brush, x + 1, y - 0.8);
  },
  boar(brush, coat, edge, gait) {
    const nod = gait.isHeadDown ? 4 : 0;
    legs(brush, [-12, -8, 6, 10], -9, 3.6, coat, gait);
    line(brush, -17, -18, -21, -13, edge, 1.5);
    curve(
      brush,
      `M-17 -12Q-19 -24 -6 -25Q6 -31 14 ${nod - 22}L27 ${nod - 12}V${nod - 7}L12 -6Q-4 -3 -14 -7Z`,
      coat,
      edge,
    );
    for (let bristle = -9; bristle < 11; bristle += 3)
      line(brush, bristle, -24, bristle - 2, -30 + Math.abs(bristle - 3) / 3, edge, 1.4);
    oval(brush, 27, nod - 9.5, 1.8, 2.8, "#b08878", edge);
    curve(brush, `M20 ${nod - 8}Q26 ${nod - 11} 24 ${nod - 17}Q22 ${nod - 12} 18 ${nod - 11}Z`, IVORY, edge);
    shape(
      brush,
      [
        [10, nod - 22],
        [9, nod - 29],
        [15, nod - 22],
      ],
      tone(coat, -0.25),
      edge,
    );
    eye(brush, 17, nod - 16, "#f0c060");
  },
  wolf(brush, coat, edge, gait) {
    const [x, y] = gait.isHeadDown ? [18, -13] : [16, -24];
    legs(brush, [-12, -9, 7, 10], -14, 2.8, coat, gait);
    curve(brush, "M-13 -21Q-24 -21 -28 -10Q-19 -11 -13 -16Z", tone(coat, -0.15), edge);
    curve(brush, `M-15 -18Q-14 -24 0 -23Q8 -27 ${x} ${y - 3}L${x} ${y + 5}Q10 -9 2 -12Q-8 -15 -13 -12Z`, coat, edge);
    oval(brush, 8, -14, 4, 2.6, tone(coat, 0.5));
    shape(
      brush,
      [
        [x - 4, y - 3],
        [x - 3, y - 11],
        [x + 1, y - 4],
      ],
      tone(coat, -0.25),
      edge,
    );
    curve(
      brush,
      `M${x - 5} ${y}Q${x} ${y - 7} ${x + 5} ${y - 2}L${x + 12} ${y + 1}V${y + 3}L${x} ${y + 5}Z`,
      coat,
      edge,
    );
    oval(brush, x + 12, y + 1.4, 1.3, 1.3, OUTLINE);
    eye(brush, x + 3, y - 1.2, "#ffd850");
  },
  brute(brush, coat, edge, gait) {
    const nod = gait.isHeadDown ? 10 : 0;
    const spread = scatter(9);
    legs(brush, [-22, -14, 10, 18], -16, 9, "#5a4a38", gait);
    curve(brush, "M-32 -18Q-34 -42 -10 -46Q8 -56 22 -38Q30 -18 16 -10Q-10 -6 -28 -11Z", "#5a4a38", edge);
    for (let tuft = 0; tuft < 26; tuft++)
      oval(brush, spread(-24, 14), spread(-45, -29), spread(4, 8), spread(3, 5), tone(coat, spread(-0.15, 0.35)));
    for (const cap of [-14, -9, 5]) oval(brush, cap, -48 - (cap % 3), 2.4, 1.5, "#b8f0c0", edge);
    oval(brush, 29, nod - 24, 12, 9, "#63513c", edge);
    curve(brush, `M23 ${nod - 30}Q16 ${nod - 48} 36 ${nod - 50}Q25 ${nod - 43} 30 ${nod - 31}Z`, IVORY, edge);
    oval(brush, 40, nod - 22, 2.4, 2, OUTLINE);
    eye(brush, 32, nod - 27, "#ffb040");
  },
};

export function paintBeast(brush: Brush, { look, color }: Pick<SeenBeast, "look" | "color">, gait: Gait): void {
  shadow(brush, 2, 0, look === "brute" ? 40 : 22, look === "brute" ? 10 : 6);
  PAINTERS[look](brush, color, tone(color, -0.6), gait);
}

/** On its back, with its legs in the air. */
export function paintCarcass(brush: Brush, { look, color }: Pick<SeenBeast, "look" | "color">): void {
  haze(brush, 4, 0, 26, 8, "#5a2018", 0.45, 0.3);
  brush.translate(0, look === "brute" ? -28 : -17);
  brush.scale(1, -0.62);
  PAINTERS[look](brush, tone(color, -0.12), tone(color, -0.6), { stride: 1, isHeadDown: false });
}
