// Rain and snow over the picture, and what clouds do to the light.
import { Container, Sprite, Texture, type Rectangle } from "pixi.js";
import type { Ambience, Scene } from "../../scene/shapes.ts";
import { blend, channelsOf, scatter } from "../art/brush.ts";
import { choose } from "../art/cells.ts";
import { effect } from "../art/effects.ts";
import { textureOfCell } from "../art/looks.ts";
import { packArt } from "../art/pack-art.ts";
import type { skyAt } from "./light.ts";
import type { Moment } from "./moment.ts";

const MOST_DROPS = 260;
const SECONDS_TO_CHANGE = 1.5;

/** `fall` and `drift` are in screens a second. */
const LOOKS = {
  clear: { light: "#ffffff", drops: 0, fall: 0, drift: 0 },
  cloud: { light: "#e2e6ee", drops: 0, fall: 0, drift: 0 },
  haze: { light: "#fff0cc", drops: 0, fall: 0, drift: 0 },
  rain: { light: "#c4cedc", drops: 150, fall: 1.2, drift: 0.1 },
  storm: { light: "#9aa6bc", drops: MOST_DROPS, fall: 1.7, drift: 0.4 },
  snow: { light: "#dce2ee", drops: 200, fall: 0.1, drift: 0.03 },
};

export class Downfall {
  readonly view = new Container({ eventMode: "none", visible: false });
  private readonly light = [255, 255, 255];
  private readonly drops;

  constructor() {
    const spread = scatter(21);
    this.drops = Array.from({ length: MOST_DROPS }, () => ({
      sprite: this.view.addChild(new Sprite({ anchor: 0.5 })),
      x: spread(0, 1),
      y: spread(0, 1),
      nearness: spread(0.6, 1.3),
    }));
  }

  /** The sky's light, through the clouds. The night is dark enough without them. */
  dim(sky: ReturnType<typeof skyAt>): ReturnType<typeof skyAt> {
    const dimmed = channelsOf(sky.color).map((channel, index) =>
      Math.round((channel * this.light[index]) / 255)
        .toString(16)
        .padStart(2, "0"),
    );
    return { ...sky, color: blend(`#${dimmed.join("")}`, sky.color, sky.darkness) };
  }

  animate(weather: Scene["weather"], ambience: Ambience, moment: Moment, screen: Rectangle): void {
    const { seconds, elapsed } = moment;
    const falling = packArt.sprite(ambience.sprite);
    const look = falling && LOOKS[weather].drops === 0 ? "snow" : weather;
    const { drops, fall, drift } = LOOKS[look];
    const light = ambience.light ?? LOOKS[weather].light;
    const share = Math.min(1, elapsed / SECONDS_TO_CHANGE);
    channelsOf(light).forEach((channel, index) => (this.light[index] += (channel - this.light[index]) * share));
    this.view.visible = drops > 0;
    if (drops === 0) return;

    const isSnow = look === "snow";
    this.drops.forEach(({ sprite, x, y, nearness }, index) => {
      const sway = isSnow ? Math.sin(seconds + index) * 9 : 0;
      if (falling) {
        sprite.texture = textureOfCell(
          choose(falling, { footing: "loose" }, { seed: index, seconds: seconds + index }, moment),
        );
        sprite.scale = nearness;
      } else {
        sprite.texture = isSnow ? effect("puff") : Texture.WHITE;
        sprite.setSize((isSnow ? 13 : 1.2) * nearness, (isSnow ? 13 : 20) * nearness);
      }
      sprite.alpha = index < drops ? (isSnow || falling ? 0.95 : 0.4) : 0;
      sprite.rotation = -Math.atan2(drift * screen.width, fall * screen.height);
      sprite.position.set(
        ((x + seconds * drift * nearness) % 1) * screen.width + sway,
        ((y + seconds * fall * nearness) % 1) * screen.height,
      );
    });
  }
}
