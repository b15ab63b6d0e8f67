// The three old blocks, and the containers that take the overflow.
import { box, moved, oval, path, scatter, stroke, svg, times } from "../drawing.ts";
import {
  cooler,
  dayAndNight,
  dish,
  door,
  EDGE,
  flat,
  neon,
  pane,
  ribs,
  shell,
  shutter,
  solar,
  stains,
  STEEL,
  tag,
  tank,
  washing,
  among,
} from "./parts.ts";

const STOREY = 42;
const ROOF = 60;
const heightOf = (storeys: number) => ROOF + storeys * STOREY + 14;

function stairHead(x: number, y: number) {
  return moved(
    x,
    y,
    box(0, 0, 44, 14, "#a8aaab", EDGE),
    box(0, 14, 44, 22, "#85898d", EDGE),
    box(6, 18, 12, 18, "#7a3c34", EDGE),
  );
}

function slab(isLit: boolean) {
  const [chance, foot] = [scatter(7), heightOf(6)];
  const flatAt = (x: number, y: number) => [
    pane(x + 7, y + 7, 32, 20, isLit, chance),
    box(x + 2, y + 25, 42, 13, among(["#3d8c94", "#d09a3c", "#9a9c9a", "#9a9c9a", "#b8564a"], chance), EDGE),
    among([[], [], washing(x + 3, y + 23, 40, chance), dish(x + 39, y + 16), cooler(x + 5, y + 27)], chance),
  ];
  return [
    shell(384, foot, ROOF, "#b3b1aa"),
    stains(384, ROOF, foot, chance),
    times(5, (storey) => [
      [8, 56, 104, 188, 236, 284, 332].map((x) => flatAt(x, ROOF + 6 + storey * STOREY)),
      box(163, ROOF + 10 + storey * STOREY, 14, 34, isLit ? "#c8f4e4" : "#5c7480", EDGE),
    ]),
    [14, 84, 226, 304].map((x) => shutter(x, foot - 38, 58, 37)),
    tag(22, foot - 12, "#d8486c", chance),
    tag(238, foot - 14, "#3cb4cc", chance),
    door(176, foot - 1, isLit),
    stairHead(150, 8),
    solar(20, 14, 4),
    solar(20, 35, 4),
    tank(250, 44),
    tank(282, 44, "#a9aca8"),
    stroke("M340 44V4M332 10h16M334 17h12", EDGE, 1.5),
    oval(340, 4, 2.4, 2.4, isLit ? "#ff7070" : "#8a2c2c"),
  ];
}

function walkUp(isLit: boolean) {
  const [chance, foot] = [scatter(21), heightOf(5)];
  const escape = (y: number, storey: number) => [
    stroke(`M186 ${y + 36}h88`, EDGE, 3),
    stroke(`M186 ${y + 24}h88${times(12, (bar) => `M${186 + bar * 8} ${y + 24}v12`).join("")}`, EDGE),
    storey < 3 ? stroke(`M${storey % 2 ? 256 : 204} ${y + 36}l${storey % 2 ? -46 : 46} ${STOREY}`, EDGE, 2.4) : [],
    washing(190 + (storey % 2) * 34, y + 23, 44, chance),
  ];
  return [
    shell(288, foot, ROOF, "#9c5a48"),
    stroke(times(36, (course) => `M2 ${ROOF + 8 + course * 6}h284`).join(""), "#00000018", 0.8),
    stains(288, ROOF, foot, chance),
    box(0.5, ROOF - 2, 287, 8, "#c9bfae", EDGE),
    times(4, (storey) =>
      [16, 58, 100, 142, 196, 240].map((x) => pane(x, ROOF + 14 + storey * STOREY, 24, 26, isLit, chance)),
    ),
    [cooler(62, ROOF + 42), cooler(104, ROOF + 126), dish(46, ROOF + 68), dish(174, ROOF + 26)],
    times(4, (storey) => escape(ROOF + 8 + storey * STOREY, storey)),
    box(14, foot - 40, 96, 32, isLit ? "#b8f0ff" : "#47606f", EDGE),
    [32, 62, 92].map((x) => [
      box(x - 11, foot - 31, 22, 22, "#d9dcda", EDGE),
      oval(x, foot - 19, 6.5, 6.5, "#38566c", EDGE),
    ]),
    neon(`M16 ${foot - 46}h92`, "#3cd4ec", isLit),
    door(144, foot - 1, isLit, "#3c5a3c"),
    shutter(186, foot - 38, 84, 37, "#6f8a84"),
    tag(206, foot - 12, "#f0c040", chance),
    stairHead(220, 8),
    times(3, (bed) => [
      box(20 + bed * 40, 34, 32, 12, "#7a5a3c", EDGE),
      times(4, (at) => oval(25 + bed * 40 + at * 7.4, 33, 4.6, 4.4, at % 2 ? "#5c9c4c" : "#78b858")),
    ]),
    washing(24, 12, 150, chance),
  ];
}

const LETTERS = [
  "M0 0v16M11 0v16M0 8h11",
  "M2 0h7l2 3v10l-2 3h-7l-2 -3v-10Z",
  "M0 0h11M5.5 0v16",
  "M11 0h-11v16h11M0 8h8",
  "M0 0v16h11",
];

function hotel(isLit: boolean) {
  const [chance, foot] = [scatter(5), heightOf(4)];
  return [
    shell(320, foot, ROOF, "#7f9a98"),
    stains(320, ROOF, foot, chance),
    times(3, (storey) => [
      flat(2, ROOF + 46 + storey * STOREY, 316, 3, "#d5d2c4"),
      times(7, (at) => pane(14 + at * 38, ROOF + 12 + storey * STOREY, 24, 27, isLit, chance)),
    ]),
    box(89, ROOF + 53, 26, 29, "#b08c5c", EDGE),
    [cooler(132, ROOF + 40), cooler(208, ROOF + 82), dish(44, ROOF + 108)],
    box(283, ROOF + 8, 25, 118, "#22262e", EDGE, 3),
    // The fourth letter has failed.
    LETTERS.map((letter, at) => moved(290, ROOF + 15 + at * 22, neon(letter, "#ff4f9a", isLit && at !== 3, 2))),
    [16, 62, 196, 242].map((x) => pane(x, foot - 40, 38, 28, isLit, chance)),
    door(144, foot - 1, isLit, "#5a3c2c"),
    path(`M116 ${foot - 54}h56l7 12h-70Z`, "#8c2c48", EDGE),
    stroke("M40 50l6 -18M72 50l-6 -18M44 42h24", EDGE, 1.6),
    tank(56, 32, "#8a6c50", 17, 22),
    [130, 152, 174].map((x) => cooler(x, 30)),
    path("M220 16l66 -3l6 30l-68 5Z", "#3468b0", EDGE),
    [
      [226, 20],
      [282, 18],
      [286, 40],
      [230, 43],
    ].map(([x, y]) => oval(x, y, 4, 2.6, EDGE)),
  ];
}

function containers(isLit: boolean) {
  const chance = scatter(12);
  const unit = (x: number, y: number, color: string) => [
    box(x, y, 92, 44, color, EDGE),
    ribs(x, y, 92, 44),
    pane(x + 10, y + 11, 28, 18, isLit, chance),
    box(x + 62, y + 8, 18, 36, "#c8c4b4", EDGE),
  ];
  return [
    [box(6, 6, 92, 40, "#d98a58", EDGE), box(98, 6, 92, 40, "#5ca8b0", EDGE), ribs(6, 6, 184, 40), solar(16, 14, 3)],
    [unit(6, 46, "#c0642c"), unit(98, 46, "#2f8890"), unit(2, 90, "#4060a0"), unit(94, 90, "#a83c48")],
    stroke("M4 90h184", EDGE, 3),
    stroke(`M4 78h184${times(13, (bar) => `M${4 + bar * 15.3} 78v12`).join("")}M180 90v44M189 90v44`, STEEL, 1.3),
    stroke(times(6, (rung) => `M180 ${96 + rung * 7}h9`).join(""), STEEL, 1.3),
    washing(100, 77, 50, chance),
  ];
}

/** One floor from above, of so many tiles. The mattresses lie where the game puts sleepers, and the sofa where it seats people. */
function floor(across: number, down: number, beds: number) {
  const [chance, width, height] = [scatter(across), across * 32, down * 32 + 28];
  const mattress = (bed: number) =>
    moved(
      24 + bed * 31,
      46,
      box(-12, -12, 24, 48, "#d9d6cc", EDGE, 3),
      box(-12, 7, 24, 29, among(["#d8486c", "#3cb4cc", "#e8c040", "#7a6ce0"], chance), EDGE, 3),
    );
  const kitchen = (room: number) =>
    moved(6 + room * 93, 108, [
      box(0, 0, 93, 70, among(["#a8b0a0", "#b8a890", "#98a4b4"], chance), "#d5d2c4"),
      box(5, 5, 38, 14, "#d9dcda", EDGE),
      [14, 26].map((x) => oval(x, 12, 4, 3.4, EDGE)),
      box(70, 4, 17, 24, "#eceeee", EDGE),
      box(30, 38, 30, 18, "#b08c5c", EDGE, 3),
    ]);
  return svg(width, height, [
    box(2, 1, width - 4, height - 2, "#7c8088", EDGE),
    box(2, 1, width - 4, 28, "#b9c0bc", EDGE),
    times(Math.floor(across / 2), (at) => box(18 + at * 62, 6, 30, 15, "#3c4c5e", EDGE)),
    times(Math.min(beds, Math.floor((width - 56) / 31)), mattress),
    times(down > 4 ? Math.floor(width / 94) : 0, kitchen),
    box(width - 104, height - 44, 94, 26, "#4c6c78", EDGE, 6),
    box(width - 34, 24, 24, 16, "#e0703a", EDGE, 3),
    stroke(`M3 2V${height - 3}H${width - 3}V2`, "#3a4048", 5),
  ]);
}

export const homes = {
  "slab-inside.svg": floor(12, 8, 20),
  "walk_up-inside.svg": floor(9, 8, 14),
  "hotel-inside.svg": floor(10, 8, 10),
  "containers-inside.svg": floor(6, 3, 10),
  ...dayAndNight("slab", 384, heightOf(6), slab),
  ...dayAndNight("walk_up", 288, heightOf(5), walkUp),
  ...dayAndNight("hotel", 320, heightOf(4), hotel),
  ...dayAndNight("containers", 192, 135, containers),
};
