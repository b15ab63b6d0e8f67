// Daylight, dusk and lamplight: one small map of light, multiplied over the picture.
import { Container, RenderTexture, Sprite, type Renderer } from "pixi.js";
import { blend } from "../art/brush.ts";
import { effect } from "../art/effects.ts";
import type { Glow } from "./moment.ts";

const NIGHT = "#56629e";
const DAY = "#ffffff";

/** Hour, the colour of the light, and how dark it is. */
const SKY: readonly (readonly [number, string, number])[] = [
  [0, NIGHT, 1],
  [4.3, NIGHT, 1],
  [5.6, "#b894a4", 0.55],
  [6.6, "#ffe2c0", 0.05],
  [8.5, DAY, 0],
  [16.5, DAY, 0],
  [18.4, "#ffd8a4", 0.1],
  [19.6, "#bc8898", 0.6],
  [20.8, NIGHT, 1],
  [24, NIGHT, 1],
];

const LAMPLIGHT = 0xffa848;
/** Light has no sharp edges, so its map can be this much smaller than the screen. */
const SHRINK = 4;
const GLOW_RADIUS = 32;

export function skyAt(hour: number): { color: string; darkness: number } {
  const next = SKY.findIndex(([at]) => at > hour);
  const [[from, fromColor, fromDarkness], [to, toColor, toDarkness]] = [SKY[next - 1], SKY[next]];
  const share = (hour - from) / (to - from);
  return { color: blend(fromColor, toColor, share), darkness: fromDarkness + (toDarkness - fromDarkness) * share };
}

export class Light {
  private readonly map = RenderTexture.create({ width: 1, height: 1, resolution: 1, dynamic: true });
  readonly view = new Sprite({ texture: this.map, blendMode: "multiply", scale: SHRINK, eventMode: "none" });
  private readonly lamps = new Container();

  /** `camera` is the container whose transform the glows share. */
  draw(renderer: Renderer, camera: Container, sky: ReturnType<typeof skyAt>, glows: readonly Glow[]): void {
    this.view.visible = sky.color !== DAY;
    if (!this.view.visible) return;
    this.map.resize(Math.ceil(renderer.screen.width / SHRINK), Math.ceil(renderer.screen.height / SHRINK));
    while (this.lamps.children.length < glows.length)
      this.lamps.addChild(new Sprite({ texture: effect("glow"), blendMode: "add", tint: LAMPLIGHT }));
    const scale = camera.scale.x / SHRINK;
    this.lamps.children.forEach((lamp, index) => {
      const glow = glows.at(index);
      lamp.alpha = (glow?.strength ?? 0) * sky.darkness;
      if (!glow) return void lamp.scale.set(0);
      lamp.position.set(glow.x * scale + camera.x / SHRINK, glow.y * scale + camera.y / SHRINK);
      lamp.scale.set((glow.radius / GLOW_RADIUS) * scale, (glow.radius / GLOW_RADIUS) * scale * 0.82);
    });
    renderer.render({ container: this.lamps, target: this.map, clearColor: sky.color });
  }
}
