// The masonry and timber that great works are put together from.
import {
  beam,
  block,
  type Brush,
  type Corner,
  cornersOf,
  DARK_WOOD,
  fade,
  line,
  oval,
  PALE_WOOD,
  shape,
  STONE,
  tone,
  within,
} from "./brush.ts";
import { paintRoof, paintWall, type Roofing, type Walling } from "./materials.ts";

export const WATER = "#5b9bc8";
export const GLOOM = "#241c22";

/** Narrower at the top by `batter` on each side. */
export function tapering(middle: number, foot: number, half: number, height: number, batter: number): Corner[] {
  return [
    [middle - half, foot],
    [middle - half + batter, foot - height],
    [middle + half - batter, foot - height],
    [middle + half, foot],
  ];
}

/** A wall that darkens away from the light. */
export function paintFace(brush: Brush, outline: readonly Corner[], walling: Walling = "stone"): void {
  const xs = outline.map(([x]) => x);
  const light = brush.createLinearGradient(Math.min(...xs), 0, Math.max(...xs), 0);
  light.addColorStop(0, "#fff2c030");
  light.addColorStop(0.55, "#20102800");
  light.addColorStop(1, "#20102858");
  paintWall(brush, outline, walling);
  shape(brush, outline, light);
}

export function paintLedge(brush: Brush, middle: number, y: number, half: number): void {
  block(brush, middle - half + 3, y + 5, 2 * half - 6, 5, "#1a142838");
  block(brush, middle - half, y, 2 * half, 6, tone(STONE, 0.42), 1.5, "#4a443e");
}

export function paintOpening(brush: Brush, middle: number, foot: number, half: number, height: number, fill = GLOOM) {
  const round = (by: number) => [half + by, half + by, 0, 0];
  block(brush, middle - half - 3, foot - height - 3, 2 * half + 6, height + 3, tone(STONE, 0.45), round(3), "#4a443e");
  block(brush, middle - half, foot - height, 2 * half, height, fill, round(0));
}

/** A wall with round arches cut right through it. */
export function paintArcade(brush: Brush, left: number, right: number, foot: number, height: number, bays: number) {
  const bay = (right - left) / bays;
  const [half, spring] = [bay * 0.34, foot - height + 13 + bay * 0.34];
  const middles = Array.from({ length: bays }, (_, at) => left + bay * (at + 0.5));
  const arch = (middle: number) =>
    Array.from({ length: 13 }, (_, step): Corner => {
      const angle = (step * Math.PI) / 12;
      return [middle + Math.cos(angle) * half, spring - Math.sin(angle) * half];
    });
  const underside = middles.toReversed().flatMap((x): Corner[] => [[x + half, foot], ...arch(x), [x - half, foot]]);
  for (const x of middles) block(brush, x - half, spring - half / 2, 5, foot - spring + half / 2 - 4, "#554d48");
  paintFace(brush, [[left, foot], [left, foot - height], [right, foot - height], [right, foot], ...underside]);
  for (const middle of middles)
    for (const [x, y] of arch(middle))
      line(brush, x, y, x + (x - middle) * 0.24, y + (y - spring) * 0.24, tone(STONE, 0.5), half * 0.24);
}

export function paintHip(
  brush: Brush,
  roofing: Roofing,
  middle: number,
  eave: number,
  half: number,
  rise: number,
  ridge: number,
) {
  const outline = tapering(middle, eave, half, rise, half - ridge);
  block(brush, middle - half + 8, eave, 2 * half - 16, 7, "#140c1450");
  paintRoof(brush, outline, roofing);
  within(brush, outline, () =>
    shape(
      brush,
      [
        [middle + ridge * 0.7, eave - rise],
        [middle + half, eave - rise],
        [middle + half, eave],
        [middle + half * 0.7, eave],
      ],
      "#1a142838",
    ),
  );
}

export function paintGreatWheel(brush: Brush, x: number, y: number, radius: number): void {
  for (let spoke = 0; spoke < 6; spoke++) {
    const [across, down] = [Math.cos(spoke * 0.524 + 0.2) * radius, Math.sin(spoke * 0.524 + 0.2) * radius];
    beam(brush, x - across, y - down, x + across, y + down, 2, PALE_WOOD);
  }
  for (const [color, lineWidth] of [
    [DARK_WOOD, 6],
    [tone(PALE_WOOD, -0.2), 3],
  ] as const) {
    brush.beginPath();
    brush.arc(x, y, radius, 0, Math.PI * 2);
    Object.assign(brush, { strokeStyle: color, lineWidth }).stroke();
  }
  oval(brush, x, y, 5, 5, "#58504c", DARK_WOOD);
}

export function paintPennant(brush: Brush, x: number, foot: number, height: number, color = "#c8452e"): void {
  beam(brush, x, foot, x, foot - height, 1.8, DARK_WOOD);
  shape(
    brush,
    [
      [x, foot - height],
      [x + 24, foot - height + 6],
      [x, foot - height + 12],
    ],
    color,
    tone(color, -0.5),
  );
}

export function paintPool(brush: Brush, left: number, top: number, width: number, height: number, isFrozen: boolean) {
  const color = isFrozen ? "#c4dcec" : WATER;
  block(brush, left, top, width, height, fade(brush, top, top + height, tone(color, -0.25), tone(color, 0.15)), 3);
  within(brush, cornersOf(left, top, width, height), () => {
    for (let x = left + 6, ripple = 0; x < left + width; x += 17, ripple++) {
      const y = top + height * (0.25 + ((ripple * 0.37) % 0.55));
      line(brush, x, y, x + 9, y, "#ffffff90", 1.2);
    }
  });
}
