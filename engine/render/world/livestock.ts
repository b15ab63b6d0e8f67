// One kept animal in the picture. It ambles and grazes by the clock alone.
import { Sprite } from "pixi.js";
import type { Point } from "../../core/geometry.ts";
import { fractionOf, mix } from "../../core/random.ts";
import type { SeenAnimal } from "../../scene/shapes.ts";
import { ANIMAL_FRAME, COATS, paintAnimal } from "../art/animals.ts";
import { bake, type Gallery } from "../art/bake.ts";
import { TILE } from "../art/brush.ts";
import type { Moment } from "./moment.ts";

const SECONDS_PER_SPOT = 14;
/** Of that time. The rest is for grazing. */
const WALKING = 0.25;

export class Livestock {
  readonly view = new Sprite();

  constructor(
    public seen: SeenAnimal,
    private readonly gallery: Gallery,
  ) {}

  animate({ seconds }: Moment): void {
    const { view } = this;
    const { id, look } = this.seen;
    const time = seconds / SECONDS_PER_SPOT + id * 0.37;
    const [from, to] = [this.spot(Math.floor(time)), this.spot(Math.floor(time) + 1)];
    const share = Math.min(1, (time % 1) / WALKING);
    const hop = share < 1 ? Math.abs(Math.sin(seconds * 7)) * 1.5 : 0;
    view.position.set(from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share - hop);
    view.zIndex = Math.round(view.y / 12) * 12;
    view.scale.x = to.x < from.x ? -1 : 1;

    const coat = COATS[look][id % COATS[look].length];
    const isGrazing = share === 1 && Math.sin(seconds + id) > -0.5;
    view.texture = this.gallery.get(`${look} ${coat} ${isGrazing}`, () =>
      bake(ANIMAL_FRAME, (brush) => paintAnimal(brush, look, coat, isGrazing), 4),
    );
    view.anchor = view.texture.defaultAnchor ?? 0;
  }

  destroy(): void {
    this.view.destroy();
  }

  private spot(turn: number): Point {
    const { left, top, right, bottom } = this.seen.range;
    const bits = mix(this.seen.id, turn);
    return {
      x: (left + (right - left) * fractionOf(bits)) * TILE,
      y: (top + (bottom - top) * fractionOf(mix(bits, 1))) * TILE,
    };
  }
}
