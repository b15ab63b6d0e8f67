// The flames and black smoke of a building on fire.
import { Sprite, type Container } from "pixi.js";
import { showTexture } from "../art/bake.ts";
import { scatter } from "../art/brush.ts";
import { effectLook } from "../art/effects.ts";
import { textureOf } from "../art/looks.ts";
import { heightOf, type BuildingPlan } from "../art/plan.ts";
import type { Plume } from "./entities.ts";
import type { Glow, Moment } from "./moment.ts";
import type { Plumes } from "./plumes.ts";

const FLAMES = 16;
const PUFFS = 10;

export class Blaze {
  private readonly flames: Sprite[];
  private readonly smoke: Plume;

  constructor(
    private readonly building: Container,
    private readonly plan: BuildingPlan,
    plumes: Plumes,
  ) {
    const spread = scatter(plan.right);
    const flame = () =>
      new Sprite({
        x: spread(plan.left + 8, plan.right - 8),
        y: -spread(0.1, 0.8) * heightOf(plan),
      });
    this.flames = Array.from({ length: FLAMES }, flame);
    this.smoke = plumes.blaze(this.flames.slice(0, PUFFS).map(({ x }) => ({ x: x * 0.6, y: -heightOf(plan) * 0.7 })));
    building.addChild(...this.flames.toSorted((first, second) => first.y - second.y));
  }

  /** `strength` runs from 0 to 1. */
  animate(moment: Moment, strength: number, glows: Glow[]): void {
    const { seconds } = moment;
    const look = effectLook("flame");
    this.flames.forEach((flame, index) => {
      const flicker = Math.sin(seconds * (7 + (index % 4)) + index * 2);
      const size = 0.9 + strength * 1.2;
      showTexture(flame, textureOf(look, { seconds: seconds + index * 0.37 }, moment));
      flame.alpha = Number(index < strength * FLAMES * 1.5);
      flame.scale.set(size * (1 - flicker * 0.08), size * (1 + flicker * 0.18));
      flame.skew.x = flicker * 0.12;
    });
    const height = heightOf(this.plan);
    this.smoke.strength = strength;
    if (strength > 0)
      glows.push({ x: this.building.x, y: this.building.y - height / 2, radius: 200 + strength * 340, strength: 1 });
  }
}
