// Small pictures that move: flames, smoke, glows, speech and the marks of selection.
import type { Texture } from "pixi.js";
import type { SpriteArt } from "../../scene/art-shapes.ts";
import type { GoodLook } from "../../scene/shapes.ts";
import { bake, Gallery } from "./bake.ts";
import { HELD_THINGS } from "./bodies.ts";
import { beam, block, type Brush, curve, DARK_WOOD, haze, line, oval, PALE_WOOD, shadow, WOOD } from "./brush.ts";
import { paintLoad } from "./goods.ts";
import { paintIcon } from "./icons.ts";
import type { Look } from "./looks.ts";
import { packArt } from "./pack-art.ts";

function bubble(brush: Brush): void {
  curve(
    brush,
    "M-5 -21H5Q12 -21 12 -13Q12 -5 5 -5H3L-2 0L-2 -5H-5Q-12 -5 -12 -13Q-12 -21 -5 -21Z",
    "#fffaea",
    "#54391f",
  );
}

const PAINTERS = {
  ...HELD_THINGS,
  shadow: (brush: Brush) => shadow(brush, 1, 0, 13, 5.5),
  puff: (brush: Brush) => haze(brush, 0, 0, 16, 16, "#ffffff", 1, 0.3),
  glow: (brush: Brush) => haze(brush, 0, 0, 32, 32, "#ffffff", 1, 0.02),
  arrow(brush: Brush) {
    beam(brush, -9, 0, 9, 0, 0.7, "#e0c890");
    line(brush, -9, 0, -6, 0, "#ffffff", 3);
  },
  /** A handcart under its cover, with its shafts to the right. */
  cart(brush: Brush) {
    shadow(brush, -4, 17, 17, 4);
    beam(brush, 4, 5, 22, 1, 1.8);
    curve(brush, "M-19 0Q-20 -14 -6 -14Q9 -14 8 0Z", "#e6d8b4", "#6b5430");
    for (const x of [-11, 0]) line(brush, x, -13, x, 0, "#a08a5c");
    block(brush, -21, -1, 31, 9, WOOD, 1.5, DARK_WOOD);
    oval(brush, -6, 10, 7.5, 7.5, PALE_WOOD, DARK_WOOD);
    for (const [across, down] of [
      [7, 0],
      [0, 7],
      [5, 5],
      [5, -5],
    ])
      line(brush, -6 - across, 10 - down, -6 + across, 10 + down, DARK_WOOD, 1.2);
  },
  dot: (brush: Brush) => oval(brush, 0, 0, 8, 8, "#ffffff", "#20140c"),
  flame(brush: Brush) {
    curve(brush, "M0 -30Q3 -21 8 -15Q13 -2 0 1Q-13 -2 -8 -14Q-6 -11 -5 -13Q-5 -22 0 -30Z", "#f2701e");
    curve(brush, "M1 -20Q9 -5 0 0Q-8 -4 1 -20Z", "#ffc23c");
    curve(brush, "M0 -10Q4 -3 0 0Q-4 -3 0 -10Z", "#fff6c8");
  },
  ring(brush: Brush) {
    for (const [color, width] of [
      ["#20140c70", 4.4],
      ["#ffffff", 2.2],
    ] as const) {
      brush.beginPath();
      brush.ellipse(0, 0, 17, 8, 0, 0, Math.PI * 2);
      Object.assign(brush, { strokeStyle: color, lineWidth: width }).stroke();
    }
  },
  conversation(brush: Brush) {
    bubble(brush);
    for (const x of [-5.5, 0, 5.5]) oval(brush, x, -13, 1.7, 1.7, "#54391f");
  },
  support(brush: Brush) {
    bubble(brush);
    brush.translate(-6.5, -19.5);
    paintIcon(brush, "heart", 13, "#d8405c");
  },
  disagreement(brush: Brush) {
    bubble(brush);
    curve(brush, "M2 -19.5L-4.5 -12H-0.5L-2 -6.5L4.5 -14.5H0.5Z", "#d8501e");
  },
  snore: (brush: Brush) => curve(brush, "M-5 -6H5V-3.5L-1 3H5V6H-5V3.5L1 -3H-5Z", "#ffffff", "#2c3a5c"),
};

export type EffectName = keyof typeof PAINTERS;

const gallery = new Gallery();

/** A load, as it is carried. */
export function loadLook(good: GoodLook): Look {
  const drawn = () =>
    gallery.get(`${good.look} ${good.color}`, () =>
      bake({ left: -16, top: -16, width: 32, height: 32 }, (brush) => paintLoad(brush, good), 4),
    );
  return { sprite: packArt.sprite(good.sprite), footing: "loose", color: good.color, drawn };
}

export function isEffect(name: string): name is EffectName {
  return Object.hasOwn(PAINTERS, name);
}

/** `sprite` goes before any that `replaces` the effect everywhere. */
export function effectLook(name: EffectName, sprite?: SpriteArt): Look {
  return {
    sprite: sprite ?? packArt.fixture(name === "puff" ? "smoke" : name),
    footing: name === "flame" ? "rests" : "loose",
    drawn: () => effect(name),
  };
}

export function effect(name: EffectName): Texture {
  const reach = name === "glow" || name === "flame" ? 33 : 23;
  return gallery.get(name, () =>
    bake({ left: -reach, top: -reach, width: reach * 2, height: reach * 2 }, (brush) => PAINTERS[name](brush), 4),
  );
}
