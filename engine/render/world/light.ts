// Daylight, dusk and lamplight: one small map of light, multiplied over the picture.
import { Container, RenderTexture, Sprite, type Renderer } from "pixi.js";
import type { Point } from "../../core/geometry.ts";
import { showTexture } from "../art/bake.ts";
import { blend, TILE } from "../art/brush.ts";
import { type Chosen, pointOn } from "../art/cells.ts";
import { effect } from "../art/effects.ts";
import { shineOf } from "../art/looks.ts";
import type { Showing } from "../art/variants.ts";
import type { Glow, Moment } from "./moment.ts";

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

const LAMPLIGHT = "#ffa848";
/** Light has no sharp edges, so its map can be this much smaller than the screen. */
const SHRINK = 4;
const GLOW_RADIUS = 32;

export function skyAt(hour: number): { color: string; darkness: number } {
  const next = SKY.findIndex(([at]) => at > hour);
  const [[from, fromColor, fromDarkness], [to, toColor, toDarkness]] = [SKY[next - 1], SKY[next]];
  const share = (hour - from) / (to - from);
  return { color: blend(fromColor, toColor, share), darkness: fromDarkness + (toDarkness - fromDarkness) * share };
}

/** The light of a pack's sprite whose anchor is at `at`: its lamps, and what shines in its picture for the night. */
export function lightFrom(chosen: Chosen, showing: Showing, moment: Moment, at: Point, strength: number): Glow[] {
  const lamps = chosen.sprite.lights.map(({ radius, color, ...pixel }): Glow => {
    const { x, y } = pointOn(chosen.sprite, pixel);
    return { x: at.x + x, y: at.y + y, radius: radius * TILE, strength, color };
  });
  const texture = shineOf(chosen, showing, moment);
  return texture ? [...lamps, { x: at.x, y: at.y, radius: 0, strength, color: DAY, texture }] : lamps;
}

export class Light {
  private readonly map = RenderTexture.create({ width: 1, height: 1, resolution: 1, dynamic: true });
  readonly view = new Sprite({ texture: this.map, blendMode: "multiply", scale: SHRINK, eventMode: "none" });
  private readonly lamps = new Container<Sprite>();
  private readonly colors: string[] = [];

  /** `camera` is the container whose transform the glows share. */
  draw(renderer: Renderer, camera: Container, sky: ReturnType<typeof skyAt>, glows: readonly Glow[]): void {
    this.view.visible = sky.color !== DAY;
    if (!this.view.visible) return;
    this.map.resize(Math.ceil(renderer.screen.width / SHRINK), Math.ceil(renderer.screen.height / SHRINK));
    while (this.lamps.children.length < glows.length) this.lamps.addChild(new Sprite({ blendMode: "add" }));
    const round = effect("glow");
    const scale = camera.scale.x / SHRINK;
    this.lamps.children.forEach((lamp, index) => {
      const glow = glows.at(index);
      lamp.alpha = (glow?.strength ?? 0) * sky.darkness;
      if (!glow) return void lamp.scale.set(0);
      lamp.position.set(glow.x * scale + camera.x / SHRINK, glow.y * scale + camera.y / SHRINK);
      showTexture(lamp, glow.texture ?? round);
      // Pixi parses a colour each time that it is set.
      const color = glow.color ?? LAMPLIGHT;
      if (this.colors[index] !== color) lamp.tint = this.colors[index] = color;
      if (glow.texture) lamp.scale.set(scale);
      else lamp.scale.set((glow.radius / GLOW_RADIUS) * scale, (glow.radius / GLOW_RADIUS) * scale * 0.82);
    });
    renderer.render({ container: this.lamps, target: this.map, clearColor: sky.color });
  }
}
