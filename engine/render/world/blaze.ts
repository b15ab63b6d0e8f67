// The flames and black smoke of a building on fire.
import { Sprite, type Container } from "pixi.js";
import { scatter } from "../art/brush.ts";
import { effect } from "../art/effects.ts";
import { heightOf, type BuildingPlan } from "../art/plan.ts";
import type { Glow, Moment } from "./moment.ts";

const FLAMES = 16;
const PUFFS = 10;

export class Blaze {
  private readonly flames: Sprite[];
  private readonly puffs = Array.from({ length: PUFFS }, () => new Sprite({ texture: effect("puff"), tint: 0x302a28 }));

  constructor(
    private readonly building: Container,
    private readonly plan: BuildingPlan,
  ) {
    const spread = scatter(plan.right);
    const flame = () =>
      new Sprite({
        texture: effect("flame"),
        x: spread(plan.left + 8, plan.right - 8),
        y: -spread(0.1, 0.8) * heightOf(plan),
      });
    this.flames = Array.from({ length: FLAMES }, flame);
    building.addChild(...this.puffs, ...this.flames.toSorted((first, second) => first.y - second.y));
  }

  /** `strength` runs from 0 to 1. */
  animate({ seconds }: Moment, strength: number, glows: Glow[]): void {
    this.flames.forEach((flame, index) => {
      const flicker = Math.sin(seconds * (7 + (index % 4)) + index * 2);
      const size = 0.9 + strength * 1.2;
      flame.alpha = Number(index < strength * FLAMES * 1.5);
      flame.scale.set(size * (1 - flicker * 0.08), size * (1 + flicker * 0.18));
      flame.skew.x = flicker * 0.12;
    });
    const height = heightOf(this.plan);
    this.puffs.forEach((puff, index) => {
      const age = (seconds / 4 + index / PUFFS) % 1;
      puff.alpha = Math.sin(Math.sqrt(age) * Math.PI) * Math.min(0.8, strength * 4);
      puff.position.set(this.flames[index].x * 0.6 + age * age * 70, -height * 0.7 - age * 150);
      puff.scale = 1 + age * (1.5 + strength * 2.5);
    });
    if (strength > 0)
      glows.push({ x: this.building.x, y: this.building.y - height / 2, radius: 200 + strength * 340, strength: 1 });
  }
}
