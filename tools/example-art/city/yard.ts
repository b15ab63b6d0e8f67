// The low buildings and the fittings of the yard, and what is salvaged there.
import { box, moved, oval, path, scatter, sheet, stroke, svg, times } from "../drawing.ts";
import {
  among,
  awning,
  cooler,
  dayAndNight,
  door,
  EDGE,
  flat,
  neon,
  pane,
  ribs,
  shell,
  shutter,
  solar,
  STEEL,
  tag,
  tank,
} from "./parts.ts";

const BOLT = "M3 -8l-7 9h5l-3 8l8 -10h-5Z";
const crates = (x: number, y: number, color: string) =>
  [
    [0, 0],
    [15, 0],
    [7, -11],
  ].map(([across, up]) => box(x + across, y + up - 11, 14, 11, color, EDGE));

const counter = (isLit: boolean) => [
  shell(192, 112, 48, "#d2d5d6"),
  box(1, 49, 190, 12, "#2c5aa0", EDGE),
  neon("M70 55h8M84 55h24M114 55h8", "#bfe0ff", isLit, 2),
  box(46, 68, 68, 26, isLit ? "#e4f4ff" : "#55697a", EDGE),
  [52, 72, 92].map((x) => box(x, 80, 15, 13, "#c9b98a", EDGE)),
  stroke(times(8, (bar) => `M${50 + bar * 8.6} 68v26`).join(""), EDGE),
  box(42, 94, 76, 5, STEEL, EDGE),
  box(14, 70, 20, 15, isLit ? "#7cffb4" : "#244034", EDGE),
  shutter(130, 68, 50, 43),
  [cooler(150, 20), box(176, 62, 11, 6, "#eceeee", EDGE), oval(178, 65, 1.5, 1.5, isLit ? "#ff6060" : "#902020")],
];

const meter = (isLit: boolean) => [
  shell(96, 88, 32, "#6d7d6c"),
  box(30, 44, 36, 43, "#566654", EDGE),
  path("M48 50l11 19h-22Z", "#f0c830", EDGE),
  moved(48, 62, `<g transform="scale(0.55)">${path(BOLT, EDGE)}</g>`),
  times(4, (at) => box(9, 46 + at * 8, 13, 5, isLit ? "#8cff9c" : "#3c7a48", EDGE)),
  stroke("M78 86V44q0 -22 -10 -28M85 86V40q0 -26 -22 -30", EDGE, 2.4),
  [22, 38].map((x) => tank(x, 22, "#b8b4a4", 5, 12)),
];

const lockUp = () => [
  shell(160, 106, 48, "#8f8a80"),
  shutter(12, 60, 64, 45, "#b8763c"),
  shutter(84, 60, 64, 45, "#4f7c8c"),
  tag(96, 92, "#f2f0e6", scatter(3)),
  [44, 116].map((x) => box(x - 3, 96, 6, 7, "#e0c050", EDGE)),
  [
    [34, 26],
    [48, 30],
    [40, 20],
  ].map(([x, y]) => [oval(x, y, 10, 6, "#25282e"), oval(x, y, 4.5, 2.4, "#62666e")]),
];

const backDoor = (isLit: boolean) => [
  shell(128, 108, 46, "#5f5468"),
  box(6, 51, 116, 10, "#7c7468", EDGE),
  shutter(66, 64, 54, 43, "#7a7f86"),
  tag(72, 94, "#9cdc50", scatter(9)),
  box(35, 68, 26, 39, "#34303a", EDGE),
  flat(41, 76, 14, 3.5, isLit ? "#ffd0a0" : "#14141a"),
  [box(8, 70, 14, 19, "#d9cfa8", "#00000050"), box(15, 80, 14, 18, "#c86a70", "#00000050")],
  neon("M44 65h8", "#b060ff", isLit, 3),
  cooler(20, 18),
];

const dispatch = (isLit: boolean) => [
  stroke("M8 30V82M120 30V82", STEEL, 3),
  path("M8 4h112l6 28h-124Z", "#27b08c", EDGE),
  solar(26, 9, 3),
  box(34, 38, 28, 45, "#23282f", EDGE, 3),
  box(37, 42, 22, 24, isLit ? "#9cffe0" : "#2f8874"),
  stroke("M41 61l5 -8l5 4l4 -10", "#ffffff", 1.4),
  [72, 94].map((x) =>
    moved(x, 76 - (x % 8), [
      [0, 20].map((at) => oval(at, 0, 6.5, 6.5, "none", EDGE)),
      stroke("M0 0l6 -11h11l3 11M6 -11l4 11l7 -11l-1 -5h4", "#27b08c", 1.8),
      box(-5, -21, 11, 10, "#f0c040", EDGE),
    ]),
  ),
];

const mast = (isLit: boolean) => [
  box(12, 116, 24, 11, "#8f9294", EDGE),
  stroke(
    `M16 118L22 14M32 118L26 14${times(8, (at) => `M${16.5 + at * 0.7} ${112 - at * 12}l${14 - at * 1.3} -12`).join("")}`,
    "#414a55",
    1.7,
  ),
  [
    box(9, 20, 7, 22, "#e4e6e6", EDGE),
    box(32, 24, 7, 22, "#e4e6e6", EDGE),
    oval(15, 58, 6, 7.5, "#d4d8da", EDGE),
    box(18, 84, 13, 14, "#d09a3c", EDGE),
  ],
  neon("M24 12v-5", "#3cd4ec", isLit, 3.4),
  neon("M21 91h1M27 91h1", "#70ff90", isLit, 1.4),
];

function wall(isLit: boolean) {
  const chance = scatter(4);
  return [
    box(1, 2, 126, 7, "#b9b6ae", EDGE),
    box(1, 9, 126, 44, "#94908a", EDGE),
    times(20, (at) => {
      const [x, y] = [7 + (at % 10) * 11.7, 13 + Math.floor(at / 10) * 15 + chance(-1, 2)];
      return [
        flat(x, y, 9, 12, "#f0ece2"),
        flat(x + 1, y + 1, 7, 8, among(["#6c8cac", "#b08c70", "#7c9c7c"], chance)),
        oval(x + 4.5, y + 5, 2, 2.3, "#50382c"),
      ];
    }),
    times(9, (at) => [
      box(9 + at * 13, 49, 5, 7, among(["#c84848", "#e8e0c8"], chance), EDGE),
      oval(11.5 + at * 13, 47, 1.8, 2.8, isLit ? "#fff2b0" : "#d0902c"),
    ]),
  ];
}

const heatLamp = (isLit: boolean) => [
  box(15, 54, 14, 21, "#9aa2aa", EDGE, 3),
  stroke("M22 54V22", STEEL, 3),
  box(16, 12, 12, 13, isLit ? "#ffd08c" : "#b0582c", EDGE),
  stroke("M16 16h12M16 21h12", "#00000050"),
  path("M2 13q20 -17 40 0Z", "#c3c9ce", EDGE),
];

const standpipe = () => [
  oval(18, 38, 16, 5.5, "#5c7484"),
  stroke("M14 37V12q0 -5 6 -5t6 5v3", EDGE, 5.4),
  stroke("M14 37V12q0 -5 6 -5t6 5v3", "#3c86c0", 3.4),
  stroke("M8 18h12", "#d84838", 3),
  box(22, 26, 11, 13, "#e4dcb0", EDGE, 2),
];

const filter = () => [
  tank(26, 72, "#2f6ea4", 22, 52),
  stroke("M46 34h22v14M76 66h14v8", "#d5d8d8", 3.4),
  tank(68, 73, "#dcd8c8", 13, 26),
  path("M26 38q9 12 0 16q-9 -4 0 -16Z", "#cfeaff"),
];

/** `turn` is in degrees. */
const turbine = (turn: number) => [
  box(28, 136, 32, 15, "#8f9294", EDGE),
  path("M40 138L42.5 44h3L48 138Z", "#cfd3d6", EDGE),
  box(49, 122, 11, 14, "#e8c838", EDGE),
  times(
    3,
    (blade) =>
      `<g transform="translate(44 44) rotate(${turn + blade * 120})">${path("M-2 0Q-7 -12 -1 -42Q4 -16 2 0Z", "#f0f2f2", EDGE)}</g>`,
  ),
  oval(44, 44, 4.5, 4.5, "#d8486c", EDGE),
];

const tunnel = (isLit: boolean) => [
  path("M2 94V48Q2 6 30 4H162Q190 6 190 48V94Z", isLit ? "#e6a8ff" : "#a9bfc0", EDGE),
  [34, 56, 78].map((y) => [
    flat(10, y + 4, 172, 5, "#4a5058"),
    times(19, (at) => oval(15 + at * 9, y + 1, 4.8, 4.6, at % 3 ? "#4c9c54" : "#74bc5c")),
  ]),
  stroke("M22 20h148", isLit ? "#ffffff" : "#a070c0", 2.6),
  path("M2 94V48Q2 6 30 4H162Q190 6 190 48V94Z", "#ffffff28"),
  stroke(times(5, (hoop) => `M${32 + hoop * 32} 4Q${26 + hoop * 35} 30 ${28 + hoop * 34} 94`).join(""), "#e8eeee", 1.8),
  box(67, 56, 26, 38, "#ffffff50", STEEL),
];

const noodleBar = (isLit: boolean) => [
  shell(160, 116, 44, "#8a3830", 6),
  box(10, 62, 140, 32, isLit ? "#ffdca0" : "#4a342c", EDGE),
  [32, 62].map((x) => tank(x, 90, "#aab0b4", 9, 11)),
  times(4, (at) => box(92 + at * 13, 84, 10, 8, "#f0e2c0", EDGE)),
  box(6, 93, 148, 6, "#c89c60", EDGE),
  awning(2, 51, 156, ["#d84838", "#f2e8d4"]),
  [24, 50, 110, 136].map((x) => [stroke(`M${x} 106v9`, EDGE, 2), oval(x, 105, 7, 3, "#e0b030", EDGE)]),
  box(52, 2, 56, 40, "#22262e", EDGE, 4),
  neon("M62 24h36q-2 13 -18 13t-18 -13Z", "#ff5a4c", isLit),
  neon("M72 19q-4 -5 0 -10M80 19q-4 -5 0 -10M86 20l14 -12", "#ffd84c", isLit, 1.8),
  tank(132, 32, STEEL, 6, 16),
];

const repairShop = (isLit: boolean) => [
  shell(160, 110, 48, "#c09a44"),
  box(34, 62, 92, 47, isLit ? "#d8f0ff" : "#2e333b", EDGE),
  shutter(34, 58, 92, 14),
  [
    box(42, 92, 50, 5, "#8a6844", EDGE),
    stroke("M46 97v11M88 97v11", EDGE, 2),
    box(48, 79, 17, 13, "#3c8a6c", EDGE),
    box(72, 84, 13, 8, "#9fb2c0", EDGE),
  ],
  stroke("M100 77v12M107 77v16M114 77v10", "#8c98a4", 2),
  neon("M10 84l11 -13M19 64a6 6 0 1 0 9 8", "#3cd4ec", isLit),
  crates(129, 109, "#9a7b66"),
  solar(24, 17, 3),
];

const clinic = (isLit: boolean) => [
  shell(128, 106, 44, "#e2e6e4"),
  ribs(1, 50, 126, 54),
  door(48, 105, isLit, "#3c9a78"),
  pane(76, 74, 40, 20, isLit, scatter(2)),
  box(83, 47, 26, 24, "#22262e", EDGE, 3),
  neon("M96 52v14M89 59h14", "#4cf09c", isLit, 3.6),
  cooler(20, 18),
];

const court = () => [
  box(2, 40, 156, 92, "#3f7f86", "#e8e4da"),
  path("M56 40v44h48V40Z", "#b8564a", "#e8e4da"),
  stroke("M22 40v22a58 50 0 0 0 116 0V40M62 84a18 14 0 0 0 36 0", "#e8e4da", 1.4),
  stroke("M80 42V14", STEEL, 3),
  box(64, 2, 32, 20, "#f0f0ec", EDGE),
  oval(80, 21, 7, 2.8, "none", "#e0582c"),
  oval(122, 112, 4.5, 4.5, "#e0782c", EDGE),
];

function skip(isFull: boolean) {
  const chance = scatter(6);
  const junk = times(isFull ? 9 : 0, (at) =>
    box(
      9 + at * 4.6,
      chance(4, 13),
      chance(6, 12),
      14,
      among(["#8c98a4", "#3c4450", "#a8683c", "#d8d4c8", "#3c8a6c"], chance),
      EDGE,
    ),
  );
  return [
    path("M2 22L9 12H55L62 22Z", "#54421c", EDGE),
    junk,
    path("M2 22H62L54 43H10Z", "#d8a02c", EDGE),
    stroke("M20 23l2 19M44 23l-2 19", "#00000038", 2),
    flat(27, 28, 10, 6, "#f0ece2"),
  ];
}

const wreck = (paint: string, hasWheels: boolean) => [
  path("M3 36V26q1 -5 16 -7L29 5H64L77 19q14 2 15 8v9Z", paint, EDGE),
  path("M24 19l8 -11h13v11ZM49 8h13l10 11h-23Z", "#232a33"),
  [oval(14, 28, 7, 3.4, "#8a5030"), oval(62, 27, 9, 4, "#8a5030")],
  [22, 73].map((x) => [
    oval(x, 36, 9, 8, EDGE),
    hasWheels ? oval(x, 37, 3.6, 3.6, "#9aa2aa") : box(x - 6, 38, 12, 6, "#a8604c", EDGE),
  ]),
];

/** A plot of so many tiles: taped off, and then with a frame of steel on it. */
function site(across: number, down: number, hasFrame: boolean) {
  const [width, height] = [across * 32, down * 32];
  const posts = times(across + 1, (post) => `M${3 + (post * (width - 6)) / across} ${height + 12}v-40`).join("");
  const corners = [5, width - 5].flatMap((x) => [
    [x, 26],
    [x, height + 13],
  ]);
  const frame = `${posts}M3 ${height - 28}h${width - 6}M3 ${height - 8}h${width - 6}`;
  return svg(width, height + 16, [
    box(3, 24, width - 6, height - 11, "#20242c50", "#f0c830"),
    `<g stroke-dasharray="5 7">${box(3, 24, width - 6, height - 11, "none", EDGE)}</g>`,
    hasFrame ? [stroke(frame, EDGE, 3.6), stroke(frame, "#aab4be", 2)] : [],
    corners.map(([x, y]) => [
      path(`M${x - 4} ${y + 2}l4 -12l4 12Z`, "#ff7a2c", EDGE),
      stroke(`M${x - 1.6} ${y - 3}h3.2`, "#ffffff", 1.6),
    ]),
  ]);
}

const SITES = [
  [6, 3],
  [5, 3],
  [4, 3],
  [3, 2],
  [2, 2],
  [1, 1],
].flatMap(([across, down]): [string, string][] => [
  [`site-${across}x${down}.svg`, site(across, down, false)],
  [`site-${across}x${down}-frame.svg`, site(across, down, true)],
]);

export const yard = {
  ...Object.fromEntries(SITES),
  ...dayAndNight("counter", 192, 112, counter),
  ...dayAndNight("meter", 96, 88, meter),
  ...dayAndNight("back_door", 128, 108, backDoor),
  ...dayAndNight("dispatch", 128, 84, dispatch),
  ...dayAndNight("mast", 48, 128, mast),
  ...dayAndNight("wall", 128, 57, wall),
  ...dayAndNight("heat_lamp", 44, 76, heatLamp),
  ...dayAndNight("tunnel", 192, 95, tunnel),
  ...dayAndNight("noodle_bar", 160, 116, noodleBar),
  ...dayAndNight("repair_shop", 160, 110, repairShop),
  ...dayAndNight("clinic", 128, 106, clinic),
  ...sheet("turbine", 88, 152, { turn: times(6, (frame) => turbine(frame * 20)) }, 90),
  "lock_up.svg": svg(160, 106, lockUp()),
  "standpipe.svg": svg(36, 44, standpipe()),
  "filter.svg": svg(96, 79, filter()),
  "court.svg": svg(160, 134, court()),
  "skip.svg": svg(64, 44, skip(true)),
  "skip-empty.svg": svg(64, 44, skip(false)),
  "wreck.svg": svg(95, 45, wreck("#5c8494", true)),
  "wreck-stripped.svg": svg(95, 45, wreck("#6c5a50", false)),
};
