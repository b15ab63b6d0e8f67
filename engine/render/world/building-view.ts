// One building in the picture: its walls and roof, its inside, and its lit windows. A pack's sprite may stand for them.
import { Container, Sprite, type Texture } from "pixi.js";
import type { Point } from "../../core/geometry.ts";
import type { SpriteState } from "../../core/sprite-states.ts";
import type { SpriteArt } from "../../scene/art-shapes.ts";
import type { SeenBuilding } from "../../scene/shapes.ts";
import { bake, type Gallery, showTexture } from "../art/bake.ts";
import { type Brush, TILE } from "../art/brush.ts";
import { choose, type Chosen, paintCell, pointOn } from "../art/cells.ts";
import { hubOf, paintSails, paintSignboard, SAILS_FRAME, SIGNBOARD_FRAME } from "../art/fittings.ts";
import { paintPane, windowsOf } from "../art/houses.ts";
import { paintInterior } from "../art/interiors.ts";
import { bakedCell, textureOfCell } from "../art/looks.ts";
import { packArt } from "../art/pack-art.ts";
import { paintPile, PILE_FRAME, pileOf } from "../art/piles.ts";
import { type BuildingPlan, frameOf, heightOf, liesFlat, planOf } from "../art/plan.ts";
import { paintRoom } from "../art/rooms.ts";
import { paintSite, SITE_STAGES } from "../art/sites.ts";
import { paintBuilding } from "../art/structures.ts";
import type { Showing } from "../art/variants.ts";
import type { Easel } from "./easel.ts";
import type { Stage } from "./entities.ts";
import { Fires } from "./fires.ts";
import { lightFrom } from "./light.ts";
import type { Glow, Moment } from "./moment.ts";

const FADES_PER_SECOND = 5;
const WEATHERED = 0x8e8a84;

function showingOf(seen: SeenBuilding, { seconds }: Moment): Showing {
  const states: SpriteState[] = [];
  if (seen.isAbandoned) states.push("abandoned");
  if (seen.isBurning) states.push("working");
  if (seen.occupants === "asleep") states.push("asleep");
  if (seen.occupants !== "none") states.push("occupied");
  return {
    seed: seen.variant,
    seconds: seconds + seen.id * 0.37,
    stage: seen.isFinished ? undefined : seen.progress,
    states,
    full: seen.growth ?? seen.stock?.fullness ?? 0,
  };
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
  private readonly fires: Fires;
  private readonly sprite: SpriteArt | undefined;
  private sign: Sprite | undefined;
  private readonly sails = new Sprite({ alpha: 0 });

  /** What its outside should show, and what it does. */
  private wanted = "";
  private painted = "";
  /** A site's picture is its own, and is thrown away at each stage. */
  private siteTexture: Texture | undefined;

  constructor(
    public seen: SeenBuilding,
    private readonly gallery: Gallery,
    private readonly easel: Easel,
    stage: Stage,
  ) {
    const plan = (this.plan = planOf(seen, false));
    this.sprite = packArt.sprite(seen.look.sprite);
    this.view.position.set((seen.box.left - 0.5) * TILE - plan.left, (seen.box.bottom + 0.5) * TILE);
    this.view.zIndex = liesFlat(plan)
      ? this.view.y - plan.depth - TILE + Math.min(0, plan.reach[1])
      : this.view.y - TILE / 2;
    if (this.hasSails) {
      showTexture(
        this.sails,
        gallery.get("sails", () => bake(SAILS_FRAME, paintSails)),
      );
      this.sails.position.set(...hubOf(plan));
    }
    const pane = gallery.get("pane", () =>
      bake({ left: -9, top: -9, width: 18, height: 18 }, (brush) => paintPane(brush, [0, 0], true)),
    );
    this.panes = (this.sprite ? [] : windowsOf(plan)).map(([x, y]) => new Sprite({ texture: pane, x, y }));
    this.view.addChild(this.inside, this.outside, this.pile, ...this.panes, this.sails);
    this.hangSign();
    this.fires = new Fires(stage, this.view, seen, plan, this.sprite);
  }

  update(seen: SeenBuilding, isSnowy: boolean): void {
    const { progress, isFinished, growth } = this.seen;
    const isUnchanged = this.wanted !== "" && isSnowy === this.plan.roofing.isSnowy && growth === seen.growth;
    this.seen = seen;
    this.outside.tint = seen.isAbandoned ? WEATHERED : 0xffffff;
    const plan = isUnchanged ? this.plan : (this.plan = planOf(seen, isSnowy));
    const pile = pileOf(plan, seen);
    this.pile.position.set(pile.x, pile.y);
    showTexture(
      this.pile,
      this.gallery.get(`${pile.look} ${pile.sprite} ${pile.color} ${pile.columns} ${pile.count}`, () =>
        bake(PILE_FRAME, (brush) => paintPile(brush, pile)),
      ),
    );
    if (isUnchanged && progress === seen.progress && isFinished === seen.isFinished) return;
    this.wanted = JSON.stringify([plan, this.stage]);
  }

  animate(moment: Moment, isOpen: boolean, glows: Glow[]): void {
    const { seen, plan } = this;
    // A banked hearth still glows while the house sleeps.
    const lamplight = seen.isFinished
      ? { none: seen.beds > 0 && !seen.isAbandoned ? 0.7 : 0, asleep: 0.8, awake: 1 }[seen.occupants] * moment.darkness
      : 0;
    const showing = this.sprite && showingOf(seen, moment);
    const chosen = showing && this.choose(showing, moment);
    if (chosen && (seen.isFinished || chosen.strip.when.stage)) this.showSprite(chosen);
    else if (this.painted !== this.wanted) this.easel.inTime(() => this.paint(chosen));
    const wanted = Number(
      (isOpen || seen.isVisited) && seen.isFinished && (seen.beds > 0 || seen.interior !== undefined),
    );
    const step = moment.elapsed * FADES_PER_SECOND;
    this.openness += Math.max(-step, Math.min(step, wanted - this.openness));
    this.outside.alpha = 1 - this.openness;
    this.inside.visible = this.openness > 0;
    const opened = wanted ? showing && this.choose({ ...showing, states: ["open"] }, moment) : undefined;
    if (opened?.strip.when.state === "open") {
      showTexture(this.inside, textureOfCell(opened, plan.depth));
      this.inside.x = this.middle;
    } else if (wanted) {
      this.inside.x = 0;
      const paint = (brush: Brush) =>
        seen.interior ? paintRoom(brush, plan, seen.interior) : paintInterior(brush, plan);
      showTexture(
        this.inside,
        this.gallery.get(`inside ${this.wanted}${seen.interior?.join() ?? ""}`, () => this.bake(paint)),
      );
    }
    // With its roof off, it lies behind those who stand in it.
    if (seen.interior) this.view.zIndex = this.view.y - (this.openness > 0.5 ? plan.depth : 0);

    if (chosen && moment.darkness > 0 && seen.isFinished && !seen.isAbandoned) {
      const anchor = { x: this.view.x + this.middle, y: this.view.y };
      glows.push(...lightFrom(chosen, showing, moment, anchor, 1 - this.openness));
    }
    if (this.sign) this.sign.alpha = Number(seen.isFinished) * (1 - this.openness);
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
    this.sails.alpha = Number(seen.isFinished && this.hasSails);
    if (seen.isWorking) this.sails.rotation = moment.seconds * 0.9;
    this.fires.animate(seen, moment, this.openness, glows);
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
    this.fires.destroy();
    this.view.destroy({ children: true });
    this.siteTexture?.destroy(true);
  }

  private get stage(): number | undefined {
    return this.seen.isFinished ? undefined : Math.ceil(this.seen.progress * SITE_STAGES);
  }

  private get hasSails(): boolean {
    return !this.sprite && this.plan.parts.includes("sails");
  }

  /** A sprite stands on the middle of the plot's front edge. */
  private get middle(): number {
    return (this.plan.left + this.plan.right) / 2;
  }

  private choose(showing: Showing, moment: Moment): Chosen | undefined {
    return this.sprite && choose(this.sprite, { footing: "outdoors", color: this.plan.roofing.color }, showing, moment);
  }

  /** Until the easel has had time for a new frame, the last one stays. */
  private showSprite(chosen: Chosen): void {
    const depth = liesFlat(this.plan) ? 0 : this.plan.depth;
    const texture = bakedCell(chosen, depth) ?? this.easel.inTime(() => textureOfCell(chosen, depth));
    if (!texture) return;
    showTexture(this.outside, texture);
    this.outside.x = this.middle;
    this.siteTexture?.destroy(true);
    this.siteTexture = undefined;
    this.painted = "";
  }

  private hangSign(): void {
    const { sprite } = this;
    const { sign } = this.plan;
    if (!sprite?.sign || sign === undefined) return;
    const { x, y } = pointOn(sprite, sprite.sign);
    const texture = this.gallery.get(`sign ${sign}`, () =>
      bake(SIGNBOARD_FRAME, (brush) => paintSignboard(brush, sign)),
    );
    this.sign = this.view.addChild(new Sprite({ texture, x: this.middle + x, y }));
  }

  /** A sprite with no picture of its own for this stage rises within the drawn scaffold. */
  private paint(chosen: Chosen | undefined): void {
    const { plan, stage, siteTexture: oldSite } = this;
    const paintWhole = (brush: Brush) => {
      if (!chosen) return paintBuilding(brush, plan);
      brush.save();
      brush.translate(this.middle, 0);
      paintCell(brush, chosen);
      brush.restore();
    };
    this.outside.x = 0;
    this.painted = this.wanted;
    this.siteTexture =
      stage === undefined ? undefined : this.bake((brush) => paintSite(brush, plan, stage, () => paintWhole(brush)));
    showTexture(this.outside, this.siteTexture ?? this.gallery.get(this.wanted, () => this.bake(paintWhole)));
    oldSite?.destroy(true);
  }

  private bake(paint: (brush: Brush) => void): Texture {
    return bake(frameOf(this.plan), paint);
  }

  private glow({ x, y }: Point, radius: number, strength: number): Glow {
    return { x: this.view.x + x, y: this.view.y + y, radius, strength };
  }
}
