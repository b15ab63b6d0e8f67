// What rises from a building: smoke from its chimney or its blaze, and its sleepers' snores.
import type { EntityId } from "bitecs";
import { type Container, Sprite } from "pixi.js";
import type { Point } from "../../core/geometry.ts";
import { effectLook } from "../art/effects.ts";
import type { Look } from "../art/looks.ts";
import { type Plume, Puff, type Stage } from "./entities.ts";

const SOOT = 0x302a28;

/** Those of one building. */
export class Plumes {
  private readonly puffs: EntityId[] = [];

  constructor(
    private readonly stage: Stage,
    private readonly building: Container,
    private readonly seed: number,
  ) {}

  chimney({ x, y }: Point): Plume {
    return this.add(effectLook("puff"), 5, {
      strength: 0,
      seconds: 5,
      shape(age, puff) {
        const alpha = Math.sin(Math.sqrt(age) * Math.PI) * 0.42 * this.strength;
        return { x: x + age * age * 34 + Math.sin(age * 7 + puff) * 3, y: y - age * 64, scale: 0.3 + age * 1.1, alpha };
      },
    });
  }

  snores({ x, y }: Point): Plume {
    return this.add(effectLook("snore"), 3, {
      strength: 0,
      seconds: 3.4,
      shape: (age) => ({
        x: x + age * 20 + Math.sin(age * 6) * 3,
        y: y - age * 50,
        scale: 0.6 + age * 0.8,
        alpha: Math.sin(age * Math.PI),
      }),
    });
  }

  /** One puff rises from each of `spots`. */
  blaze(spots: readonly Point[]): Plume {
    return this.add({ ...effectLook("puff"), wash: SOOT }, spots.length, {
      strength: 0,
      seconds: 4,
      shape(age, puff) {
        const { strength } = this;
        return {
          x: spots[puff].x + age * age * 70,
          y: spots[puff].y - age * 150,
          scale: 1 + age * (1.5 + strength * 2.5),
          alpha: Math.sin(Math.sqrt(age) * Math.PI) * Math.min(0.8, strength * 4),
        };
      },
    });
  }

  destroy(): void {
    for (const entity of this.puffs) this.stage.remove(entity);
  }

  private add(look: Look, count: number, plume: Plume): Plume {
    for (let number = 0; number < count; number++) {
      const entity = this.stage.addSprite(this.building.addChild(new Sprite({ alpha: 0 })), look, number, Puff);
      Puff.plume[entity] = plume;
      Puff.number[entity] = number;
      Puff.phase[entity] = number / count + this.seed * 0.37;
      this.puffs.push(entity);
    }
    return plume;
  }
}
