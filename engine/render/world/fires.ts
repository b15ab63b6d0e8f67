// A building's flames and smoke, its blaze if it catches fire, and its sleepers' snores.
import { type Container, Sprite } from "pixi.js";
import type { Point } from "../../core/geometry.ts";
import type { SpriteArt } from "../../scene/art-shapes.ts";
import type { SeenBuilding } from "../../scene/shapes.ts";
import { showTexture } from "../art/bake.ts";
import { pointOn } from "../art/cells.ts";
import { effectLook } from "../art/effects.ts";
import { chimneyOf } from "../art/houses.ts";
import { textureOf } from "../art/looks.ts";
import type { BuildingPlan } from "../art/plan.ts";
import { Blaze } from "./blaze.ts";
import type { Plume, Stage } from "./entities.ts";
import type { Glow, Moment } from "./moment.ts";
import { Plumes } from "./plumes.ts";

const FIRE_HEIGHT = 13;
/** Each fire is three tongues: how far to the side, and how large. */
const TONGUES = [
  [-7, 0.68],
  [7, 0.68],
  [0, 1.05],
] as const;

/** For what has no chimney, how high up its smoke leaves. */
const VENTS: Partial<Record<BuildingPlan["shape"], number>> = { kiln: 80, bottle_kiln: 122, cauldron: 42 };

/** Where its smoke leaves, and where its flames stand. */
function spotsOf(plan: BuildingPlan, sprite: SpriteArt | undefined): { smoke: Point[]; flames: Point[] } {
  const middle = (plan.left + plan.right) / 2;
  if (sprite) {
    const placed = (pixels: readonly Point[]) =>
      pixels.map((pixel) => pointOn(sprite, pixel)).map(({ x, y }) => ({ x: middle + x, y }));
    return { smoke: placed(sprite.smoke), flames: placed(sprite.flames) };
  }
  if (plan.shape === "campfire")
    return { smoke: [{ x: 0, y: -FIRE_HEIGHT - 26 }], flames: [{ x: 0, y: 2 - FIRE_HEIGHT }] };
  const height = VENTS[plan.shape];
  const vent = height === undefined ? chimneyOf(plan) : [middle, -height];
  return { smoke: vent ? [{ x: vent[0], y: vent[1] }] : [], flames: [] };
}

export class Fires {
  private readonly plumes: Plumes;
  private readonly spots: readonly Point[];
  private readonly flames: Sprite[];
  private readonly smoke: Plume[];
  private readonly snores: Plume | undefined;
  private blaze: Blaze | undefined;

  constructor(
    stage: Stage,
    private readonly building: Container,
    { id, beds }: SeenBuilding,
    private readonly plan: BuildingPlan,
    sprite: SpriteArt | undefined,
  ) {
    const { smoke, flames } = spotsOf(plan, sprite);
    this.spots = flames;
    this.flames = flames.flatMap(({ x, y }) =>
      TONGUES.map(([side]) => building.addChild(new Sprite({ x: x + side, y }))),
    );
    this.plumes = new Plumes(stage, building, id);
    this.smoke = smoke.map((vent) => this.plumes.chimney(vent));
    this.snores = beds > 0 ? this.plumes.snores({ x: plan.left + 44, y: 16 - plan.depth }) : undefined;
  }

  animate(seen: SeenBuilding, moment: Moment, openness: number, glows: Glow[]): void {
    if (seen.blaze > 0) this.blaze ??= new Blaze(this.building, this.plan, this.plumes);
    this.blaze?.animate(moment, seen.blaze, glows);
    for (const plume of this.smoke) plume.strength = seen.isBurning || seen.occupants === "awake" ? 1 - openness : 0;
    if (this.snores) this.snores.strength = Number(seen.occupants === "asleep");
    for (const flame of this.flames) flame.alpha = Number(seen.isBurning);
    if (seen.isBurning) this.burn(moment, glows);
  }

  destroy(): void {
    this.plumes.destroy();
  }

  private burn(moment: Moment, glows: Glow[]): void {
    const { seconds } = moment;
    this.flames.forEach((flame, index) => {
      const flicker = Math.sin(seconds * (7 + index * 2.3) + index * 2) * 0.5 + Math.sin(seconds * 13 + index) * 0.5;
      const [, size] = TONGUES[index % TONGUES.length];
      showTexture(flame, textureOf(effectLook("flame"), { seconds: seconds + index * 0.37 }, moment));
      flame.scale.set(size * (1 - flicker * 0.08), size * (1 + flicker * 0.16));
      flame.skew.x = flicker * 0.1;
    });
    for (const spot of this.spots) {
      const [x, y] = [this.building.x + spot.x, this.building.y + spot.y - 8];
      glows.push(
        { x, y, radius: 300 + Math.sin(seconds * 9) * 7, strength: 0.85 },
        { x, y, radius: 130, strength: 0.9 },
      );
    }
  }
}
