// The wild animals and the sites in the picture.
import { type Container, Sprite } from "pixi.js";
import { clamp, type Point } from "../../core/geometry.ts";
import { pointOnPath } from "../../core/path.ts";
import type { SeenBeast, SeenSite } from "../../scene/shapes.ts";
import { bake, Gallery } from "../art/bake.ts";
import { BEAST_FRAME, type Gait, paintBeast, paintCarcass } from "../art/beasts.ts";
import { TILE } from "../art/brush.ts";
import { paintWildSite, SITE_FRAME } from "../art/wild-sites.ts";
import type { Moment } from "./moment.ts";

/** In ticks: how long a lunge and a flinch show. */
const LUNGE = 9;
export const FLINCH = 7;
export const STRUCK = 0xff8070;

class Creature {
  readonly view = new Sprite();

  constructor(public seen: SeenBeast) {}

  animate({ tick, seconds }: Moment, gallery: Gallery): void {
    const { view, seen } = this;
    const { id, look, color, mode, path, departedAt } = seen;
    const [at, next] = [0, 2].map((ahead) => pointOnPath(path, tick - departedAt + ahead));
    const isMoving = at.x !== next.x || at.y !== next.y;
    const across = (isMoving ? next : (seen.facing ?? at)).x - at.x;
    if (across !== 0) view.scale.x = Math.sign(across);
    const lunge = Math.sin(Math.PI * clamp((tick - seen.struckAt) / LUNGE, 0, 1)) * 14;
    const beat = seconds * (mode === "roaming" ? 6 : 16) + id;
    view.position.set(
      at.x * TILE + lunge * view.scale.x,
      at.y * TILE - (isMoving && mode !== "roaming" ? Math.abs(Math.sin(beat)) * 4 : 0),
    );
    view.zIndex = Math.round((at.y * TILE) / 6) * 6 + (mode === "dead" ? -12 : 2);
    view.tint = tick - seen.hurtAt < FLINCH ? STRUCK : 0xffffff;
    const gait: Gait = {
      stride: isMoving ? (Math.sin(beat) > 0 ? 1 : -1) : 0,
      isHeadDown: mode === "roaming" ? !isMoving && Math.sin(seconds / 2 + id) > -0.3 : mode !== "fleeing",
    };
    const key = `${look} ${color} ${mode === "dead" || JSON.stringify(gait)}`;
    view.texture = gallery.get(key, () =>
      bake(BEAST_FRAME, (brush) => (mode === "dead" ? paintCarcass(brush, seen) : paintBeast(brush, seen, gait)), 3),
    );
    view.anchor = view.texture.defaultAnchor ?? 0;
  }
}

export class Wildlife {
  private readonly creatures = new Map<number, Creature>();
  private readonly sites = new Map<number, Sprite>();
  private readonly gallery = new Gallery();

  constructor(private readonly standing: Container) {}

  setBeasts(beasts: readonly SeenBeast[]): void {
    for (const [id, { view }] of this.creatures) {
      if (beasts.some((seen) => seen.id === id)) continue;
      view.destroy();
      this.creatures.delete(id);
    }
    for (const seen of beasts) {
      const creature = this.creatures.get(seen.id) ?? new Creature(seen);
      if (!creature.view.parent) this.standing.addChild(creature.view);
      creature.seen = seen;
      this.creatures.set(seen.id, creature);
    }
  }

  /** They are few, and seldom change. */
  setSites(sites: readonly SeenSite[], isSnowy: boolean): void {
    for (const sprite of this.sites.values()) sprite.destroy();
    this.sites.clear();
    for (const site of sites) {
      const texture = this.gallery.get(`${site.look} ${site.isCleared} ${isSnowy}`, () =>
        bake(SITE_FRAME, (brush) => paintWildSite(brush, site, isSnowy)),
      );
      this.sites.set(
        site.id,
        this.standing.addChild(
          new Sprite({ texture, x: site.x * TILE, y: site.y * TILE, zIndex: (site.y - 1) * TILE }),
        ),
      );
    }
  }

  animate(moment: Moment): void {
    for (const creature of this.creatures.values()) creature.animate(moment, this.gallery);
  }

  get beasts(): Iterable<{ view: Sprite; seen: SeenBeast }> {
    return this.creatures.values();
  }

  viewOf(id: number): Sprite | undefined {
    return this.creatures.get(id)?.view ?? this.sites.get(id);
  }

  siteAt({ x, y }: Point): number | undefined {
    return [...this.sites].find(([, sprite]) => Math.hypot((x - sprite.x) / 1.5, y - sprite.y + 24) < 46)?.[0];
  }
}
