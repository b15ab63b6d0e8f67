// Icons, as outlines that are filled in any colour.
import outlines from "virtual:icon-outlines";
import type { IconName } from "../../core/icons.ts";
import type { Brush } from "./brush.ts";

/** The side of the square that the outlines are drawn in. */
const DRAWN_SIZE = 512;

/** With its upper left corner at the origin. */
export function paintIcon(brush: Brush, name: IconName, size: number, color: string): void {
  brush.save();
  brush.scale(size / DRAWN_SIZE, size / DRAWN_SIZE);
  brush.fillStyle = color;
  for (const outline of outlines[name]) brush.fill(new Path2D(outline));
  brush.restore();
}
