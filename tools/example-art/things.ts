// What people wear and carry, and icons. What is to be tinted is drawn pale.
import { box, oval, path, png, type Shapes, stroke, svg } from "./drawing.ts";

const HEM = "#585058";

/** The hips are in the middle of the picture. */
function robe(half: number, ...details: Shapes[]) {
  const outline = `M${16 - half} 5Q16 -1 ${16 + half} 5V11L${18 + half} 22Q16 24 ${14 - half} 22L${16 - half} 11Z`;
  return svg(
    32,
    32,
    path(outline, "#ffffff", HEM),
    details,
    box(16 - half, 9.5, 2 * half, 3.6, "#605058", "#383038", 0.5),
  );
}

const canes = [9, 14, 11.5].map((y) => [
  stroke(`M3 ${y + 2}L25 ${y - 2}`, "#2c4c28", 4.6),
  stroke(`M3 ${y + 2}L25 ${y - 2}`, "#9cbc58", 3),
  stroke(`M9 ${y - 0.5}v3M19 ${y - 2.4}v3`, "#2c4c28", 0.8),
]);

export const clothes = {
  "hat.svg": svg(36, 36, [
    path("M2.5 13L18 2L33.5 13Q18 18 2.5 13Z", "#e6c878", "#7c5c24"),
    stroke("M18 2L10 14.6M18 2V15.4M18 2L26 14.6", "#b89448", 0.7),
  ]),
  "robe.svg": robe(6.5, stroke("M12.5 3L18 10M19.5 3L16 7.4M18 13V22", HEM)),
  "robe-side.svg": robe(5, stroke("M17 3L20 9", HEM), oval(10, 11.5, 2.2, 2.8, "#605058")),
  "robe-back.svg": robe(6.5, path("M16 11l-5 5h10Z", "#605058")),
  "sleeve.svg": svg(12, 20, path("M4 9Q6 7.4 8 9L9.4 17.6H2.6Z", "#ececec", HEM)),
  "fan.svg": svg(
    20,
    24,
    path("M10 12L2 19Q10 26 18 19Z", "#d0402c", "#6c1e16"),
    stroke("M10 12L7 21M10 12L13 21", "#ffe0b0", 0.7),
  ),
  "canes.svg": svg(28, 22, canes),
};

/** Pixel art, which keeps its own colours. */
function orange() {
  return png(16, 16, (x, y) => {
    const far = Math.hypot(x - 7.5, y - 9);
    if (y < 4 && y > 0 && x > 7 + (3 - y) && x < 12 + (3 - y)) return [63, 124, 68, 255];
    if (far > 6.6) return [0, 0, 0, 0];
    if (far > 5.5) return [140, 68, 20, 255];
    return Math.hypot(x - 5.5, y - 7) < 1.5 ? [255, 208, 136, 255] : [240, 140, 44, 255];
  });
}

export const icons = {
  "orange.png": orange(),
  "pagoda.svg": svg(32, 32, [
    path(
      "M16 1Q13 8 5 9Q7 12 11 12H21Q25 12 27 9Q19 8 16 1ZM11 13.5Q8 18 1 18Q3 22 8 22H24Q29 22 31 18Q24 18 21 13.5Z",
      "#000000",
    ),
    path("M8 23.5V31H13.5V26H18.5V31H24V23.5Z", "#000000"),
  ]),
};
