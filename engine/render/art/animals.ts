// Goats and sheep, seen from the side and facing right.
import type { SeenAnimal } from "../../scene/shapes.ts";
import type { Frame } from "./bake.ts";
import { block, line, oval, shadow, tone, type Brush } from "./brush.ts";

export const ANIMAL_FRAME: Frame = { left: -22, top: -36, width: 48, height: 44 };
export const COATS = { goat: ["#b98a58", "#efe6d4", "#6a5240"], sheep: ["#f4efe2", "#e8dfca", "#5c5450"] };

export function paintAnimal(brush: Brush, look: SeenAnimal["look"], coat: string, isGrazing: boolean): void {
  const edge = tone(coat, -0.5);
  const face = look === "sheep" ? "#3c3430" : coat;
  const [x, y] = isGrazing ? [15, -7] : [13, -21];
  shadow(brush, 1, 0, 17, 5);
  for (const leg of [-8, -5, 5, 8]) line(brush, leg, -10, leg, 0, tone(face, -0.3), 2.2);
  line(brush, 8, -15, x - 1, y, coat, 5.5);
  if (look === "sheep") {
    for (const outline of [edge, undefined])
      for (const [across, down] of [
        [-8, -14],
        [-3, -17],
        [4, -17],
        [7, -13],
        [2, -11],
        [-4, -11],
      ])
        oval(brush, across, down, 5.6, 5.2, coat, outline);
  } else {
    line(brush, -10, -17, -13, -22, edge, 2);
    block(brush, -11, -19, 22, 11, coat, 5, edge);
    line(brush, x - 2, y - 3, x - 6, y - 9, "#e6dcc0", 1.8);
    line(brush, x + 2, y + 3, x + 2, y + 7, edge, 1.6);
  }
  oval(brush, x, y, 4.8, 3.6, face, edge);
  oval(brush, x - 4, y - 1, 2.6, 1.3, tone(face, -0.2));
  oval(brush, x + 1, y - 1, 0.8, 0.8, look === "sheep" ? "#f4efe2" : "#20140c");
}
