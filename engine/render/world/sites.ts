// The dens, ruins and other sites in the picture.
import { type Container, Sprite } from "pixi.js";
import type { Point } from "../../core/geometry.ts";
import type { SeenSite } from "../../scene/shapes.ts";
import { bake, Gallery, showTexture } from "../art/bake.ts";
import { TILE } from "../art/brush.ts";
import { choose } from "../art/cells.ts";
import { type Look, textureOf } from "../art/looks.ts";
import { packArt } from "../art/pack-art.ts";
import { paintWildSite, SITE_FRAME } from "../art/wild-sites.ts";
import { lightFrom } from "./light.ts";
import type { Glow, Moment } from "./moment.ts";

export class Sites {
  private readonly shown = new Map<number, { view: Sprite; look: Look; isCleared: boolean }>();
  private readonly gallery = new Gallery();

  constructor(private readonly standing: Container) {}

  /** They are few, and seldom change. */
  set(sites: readonly SeenSite[], isSnowy: boolean): void {
    for (const { view } of this.shown.values()) view.destroy();
    this.shown.clear();
    for (const site of sites) {
      const view = new Sprite({ x: site.x * TILE, y: site.y * TILE, zIndex: (site.y - 1) * TILE });
      const drawn = () =>
        this.gallery.get(`${site.look} ${site.isCleared} ${isSnowy}`, () =>
          bake(SITE_FRAME, (brush) => paintWildSite(brush, site, isSnowy)),
        );
      const look = { sprite: packArt.sprite(site.sprite), footing: "outdoors", drawn } as const;
      this.shown.set(site.id, { view: this.standing.addChild(view), look, isCleared: site.isCleared });
    }
  }

  animate(moment: Moment, glows: Glow[]): void {
    for (const [seed, { view, look, isCleared }] of this.shown) {
      const showing = { seed, seconds: moment.seconds, states: isCleared ? (["cleared"] as const) : [] };
      showTexture(view, textureOf(look, showing, moment));
      if (look.sprite && moment.darkness > 0)
        glows.push(...lightFrom(choose(look.sprite, look, showing, moment), showing, moment, view, 1));
    }
  }

  viewOf(id: number): Sprite | undefined {
    return this.shown.get(id)?.view;
  }

  at({ x, y }: Point): number | undefined {
    return [...this.shown].find(([, { view }]) => Math.hypot((x - view.x) / 1.5, y - view.y + 24) < 46)?.[0];
  }
}
