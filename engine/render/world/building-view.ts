// One building in the picture: its walls and roof, its inside, and its fire, smoke and lit windows.
import { Container, Sprite, type Texture } from "pixi.js";
import type { Point } from "../../core/geometry.ts";
import type { SeenBuilding } from "../../scene/shapes.ts";
import { bake, type Gallery } from "../art/bake.ts";
import { type Brush, type Corner, TILE } from "../art/brush.ts";
import { effect } from "../art/effects.ts";
import { hubOf, paintSails, SAILS_FRAME } from "../art/fittings.ts";
import { chimneyOf, paintPane, windowsOf } from "../art/houses.ts";
import { paintInterior } from "../art/interiors.ts";
import { paintPile, PILE_FRAME, pileOf } from "../art/piles.ts";
import { type BuildingPlan, frameOf, heightOf, liesFlat, planOf } from "../art/plan.ts";
import { paintRoom } from "../art/rooms.ts";
import { paintSite, SITE_STAGES } from "../art/sites.ts";
import { paintBuilding } from "../art/structures.ts";
import { Blaze } from "./blaze.ts";
import type { Easel } from "./easel.ts";
import type { Glow, Moment } from "./moment.ts";

const PUFFS = 5;
const FADES_PER_SECOND = 5;
const FIRE_HEIGHT = 13;
const WEATHERED = 0x8e8a84;

function show(sprite: Sprite, texture: Texture): void {
  sprite.texture = texture;
  sprite.anchor = texture.defaultAnchor ?? 0;
}

/** Where its smoke leaves. */
function ventOf(plan: BuildingPlan): Corner | undefined {
  if (plan.shape === "campfire") return [0, -FIRE_HEIGHT - 26];
  return plan.shape === "kiln" ? [(plan.left + plan.right) / 2, -80] : chimneyOf(plan);
}

export class BuildingView {
  readonly view = new Container();
  plan: BuildingPlan;
  /** From 0, with its roof on, to 1. */
  openness = 0;
  private readonly inside = new Sprite({ visible: false });
  private readonly outside = new Sprite();
  private readonly pile = new Sprite();
  private readonly panes: Sprite[];
  private readonly flames: Sprite[];
  private readonly puffs: Sprite[];
  private readonly snores: Sprite[];
  private readonly sails = new Sprite({ alpha: 0 });
  private blaze: Blaze | undefined;
  /** What its outside should show, and what it does. */
  private wanted = "";
  private painted = "";
  /** A site's picture is its own, and is thrown away at each stage. */
  private siteTexture: Texture | undefined;

  constructor(
    public seen: SeenBuilding,
    private readonly gallery: Gallery,
    private readonly easel: Easel,
  ) {
    const plan = (this.plan = planOf(seen, false));
    this.view.position.set((seen.box.left - 0.5) * TILE - plan.left, (seen.box.bottom + 0.5) * TILE);
    this.view.zIndex = liesFlat(plan)
      ? this.view.y - plan.depth - TILE + Math.min(0, plan.reach[1])
      : this.view.y - TILE / 2;
    if (plan.parts.includes("sails")) {
      show(
        this.sails,
        gallery.get("sails", () => bake(SAILS_FRAME, paintSails)),
      );
      this.sails.position.set(...hubOf(plan));
    }
    const pane = gallery.get("pane", () =>
      bake({ left: -9, top: -9, width: 18, height: 18 }, (brush) => paintPane(brush, [0, 0], true)),
    );
    const several = (count: number, texture: Texture) =>
      Array.from({ length: count }, () => new Sprite({ texture, alpha: 0 }));
    this.panes = windowsOf(plan).map(([x, y]) => new Sprite({ texture: pane, x, y }));
    this.flames = several(plan.shape === "campfire" ? 3 : 0, effect("flame"));
    this.puffs = several(ventOf(plan) ? PUFFS : 0, effect("puff"));
    this.snores = several(seen.beds > 0 ? 3 : 0, effect("snore"));
    this.view.addChild(
      this.inside,
      this.outside,
      this.pile,
      ...this.panes,
      this.sails,
      ...this.flames,
      ...this.puffs,
      ...this.snores,
    );
  }

  update(seen: SeenBuilding, isSnowy: boolean): void {
    const { progress, isFinished, growth } = this.seen;
    const isUnchanged = this.wanted !== "" && isSnowy === this.plan.roofing.isSnowy && growth === seen.growth;
    this.seen = seen;
    this.outside.tint = seen.isAbandoned ? WEATHERED : 0xffffff;
    const plan = isUnchanged ? this.plan : (this.plan = planOf(seen, isSnowy));
    const pile = pileOf(plan, seen);
    this.pile.position.set(pile.x, pile.y);
    show(
      this.pile,
      this.gallery.get(`${pile.look} ${pile.color} ${pile.columns} ${pile.count}`, () =>
        bake(PILE_FRAME, (brush) => paintPile(brush, pile)),
      ),
    );
    if (isUnchanged && progress === seen.progress && isFinished === seen.isFinished) return;
    this.wanted = JSON.stringify([plan, this.stage]);
  }

  animate(moment: Moment, isOpen: boolean, glows: Glow[]): void {
    const { seen, plan } = this;
    if (this.painted !== this.wanted) this.easel.inTime(() => this.paint());
    const wanted = Number(
      (isOpen || seen.isVisited) && seen.isFinished && (seen.beds > 0 || seen.interior !== undefined),
    );
    const step = moment.elapsed * FADES_PER_SECOND;
    this.openness += Math.max(-step, Math.min(step, wanted - this.openness));
    this.outside.alpha = 1 - this.openness;
    this.inside.visible = this.openness > 0;
    if (wanted) {
      const paint = (brush: Brush) =>
        seen.interior ? paintRoom(brush, plan, seen.interior) : paintInterior(brush, plan);
      show(
        this.inside,
        this.gallery.get(`inside ${this.wanted}${seen.interior?.join() ?? ""}`, () => this.bake(paint)),
      );
    }
    // With its roof off, it lies behind those who stand in it.
    if (seen.interior) this.view.zIndex = this.view.y - (this.openness > 0.5 ? plan.depth : 0);

    // A banked hearth still glows while the house sleeps.
    const lamplight = seen.isFinished
      ? { none: seen.beds > 0 && !seen.isAbandoned ? 0.7 : 0, asleep: 0.8, awake: 1 }[seen.occupants] * moment.darkness
      : 0;
    for (const pane of this.panes) {
      pane.alpha = Math.min(1, lamplight * 1.6) * (1 - this.openness);
      if (lamplight > 0)
        glows.push(
          this.glow(pane, 34, lamplight),
          this.glow(pane, 20, lamplight),
          this.glow({ x: pane.x, y: 12 }, 74, lamplight * 0.55),
        );
    }
    if (this.openness > 0) glows.push(this.glow({ x: 0, y: -plan.depth / 2 }, plan.right * 2, this.openness * 0.9));
    this.sails.alpha = Number(seen.isFinished && plan.parts.includes("sails"));
    if (seen.isWorking) this.sails.rotation = moment.seconds * 0.9;
    if (seen.blaze > 0) this.blaze ??= new Blaze(this.view, plan);
    this.blaze?.animate(moment, seen.blaze, glows);
    this.animateFire(moment, glows);
    this.animateAir(moment);
  }

  /** Whether a point of the picture, in the units of the art, lies on it. */
  covers({ x, y }: Point): boolean {
    const { plan, view } = this;
    const height = this.seen.isFinished ? heightOf(plan) - 20 : plan.depth;
    return (
      x >= view.x + plan.left - 6 &&
      x <= view.x + plan.right + 6 &&
      y <= view.y + 4 &&
      y >= view.y - Math.max(height, TILE)
    );
  }

  get top(): Point {
    const height = this.seen.isFinished ? heightOf(this.plan) - 16 : this.plan.depth + 20;
    return { x: this.view.x + (this.plan.left + this.plan.right) / 2, y: this.view.y - Math.max(height, 48) };
  }

  destroy(): void {
    this.view.destroy({ children: true });
    this.siteTexture?.destroy(true);
  }

  private get stage(): number | undefined {
    return this.seen.isFinished ? undefined : Math.ceil(this.seen.progress * SITE_STAGES);
  }

  private paint(): void {
    const { plan, stage, siteTexture: oldSite } = this;
    this.painted = this.wanted;
    this.siteTexture = stage === undefined ? undefined : this.bake((brush) => paintSite(brush, plan, stage));
    show(
      this.outside,
      this.siteTexture ?? this.gallery.get(this.wanted, () => this.bake((brush) => paintBuilding(brush, plan))),
    );
    oldSite?.destroy(true);
  }

  private bake(paint: (brush: Brush) => void): Texture {
    return bake(frameOf(this.plan), paint);
  }

  private glow({ x, y }: Point, radius: number, strength: number): Glow {
    return { x: this.view.x + x, y: this.view.y + y, radius, strength };
  }

  private animateFire({ seconds }: Moment, glows: Glow[]): void {
    this.flames.forEach((flame, index) => {
      const flicker = Math.sin(seconds * (7 + index * 2.3) + index * 2) * 0.5 + Math.sin(seconds * 13 + index) * 0.5;
      const size = index === 2 ? 1.05 : 0.68;
      flame.alpha = Number(this.seen.isBurning);
      flame.position.set([-7, 7, 0][index], 2 - FIRE_HEIGHT);
      flame.scale.set(size * (1 - flicker * 0.08), size * (1 + flicker * 0.16));
      flame.skew.x = flicker * 0.1;
    });
    if (!this.seen.isBurning || this.flames.length === 0) return;
    const middle = { x: 0, y: -FIRE_HEIGHT - 6 };
    glows.push(this.glow(middle, 300 + Math.sin(seconds * 9) * 7, 0.85), this.glow(middle, 130, 0.9));
  }

  private animateAir({ seconds }: Moment): void {
    const { seen, plan } = this;
    const [x, y] = ventOf(plan) ?? [0, 0];
    const isSmoking = seen.isBurning || seen.occupants === "awake";
    this.puffs.forEach((puff, index) => {
      const age = (seconds / 5 + index / PUFFS + seen.id * 0.37) % 1;
      puff.alpha = isSmoking ? Math.sin(Math.sqrt(age) * Math.PI) * 0.42 * (1 - this.openness) : 0;
      puff.position.set(x + age * age * 34 + Math.sin(age * 7 + index) * 3, y - age * 64);
      puff.scale = 0.3 + age * 1.1;
    });
    this.snores.forEach((snore, index) => {
      const age = (seconds / 3.4 + index / 3 + seen.id * 0.21) % 1;
      snore.alpha = seen.occupants === "asleep" ? Math.sin(age * Math.PI) : 0;
      snore.position.set(plan.left + 44 + age * 20 + Math.sin(age * 6) * 3, -plan.depth + 16 - age * 50);
      snore.scale = 0.6 + age * 0.8;
    });
  }
}
