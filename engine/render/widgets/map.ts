// The land from far above, with its people and the camera's frame.
import { Graphics, Sprite, type Texture } from "pixi.js";
import type { Point } from "../../core/geometry.ts";
import type { Shape } from "../../interface/shapes.ts";
import type { PropsOf } from "../../interface/widget-kinds.ts";
import { type Overview, THICKEST_FOG } from "../../scene/shapes.ts";
import { bake, discardTextureOf } from "../art/bake.ts";
import { type Brush, channelsOf } from "../art/brush.ts";
import { ClippedBox } from "./drawings.ts";
import type { WorldView } from "./overlays.ts";

/** Unknown country is blank paper. */
const UNCHARTED = "#cdb98e";
/** In pixels. */
const DOT_SIDE = 3;

/** A texel for each cell. */
function bakeLand({ land, colors, fog, columns }: Overview): Texture {
  const rows = land.length / columns;
  const paper = channelsOf(UNCHARTED);
  const inks = new Map(Object.entries(colors).map(([letter, color]) => [letter, channelsOf(color)]));
  const paint = (brush: Brush) => {
    const picture = brush.createImageData(columns, rows);
    [...land].forEach((letter, cell) => {
      const fogged = (inks.get(letter) ?? paper).map(
        (ink, channel) => ink + ((paper[channel] - ink) * Number(fog[cell])) / THICKEST_FOG,
      );
      picture.data.set([...fogged, 255], cell * 4);
    });
    brush.putImageData(picture, 0, 0);
  };
  return bake({ left: 0, top: 0, width: columns, height: rows }, paint, 1, false);
}

/** `side` is in tiles. */
function dotsFor(people: Overview["people"], side: number): Shape[] {
  const dots: Shape[] = [];
  for (let index = 0; index < people.length; index += 2) {
    const [x, y] = [people[index] - side / 2, people[index + 1] - side / 2];
    dots.push({ kind: "rect", x, y, width: side, height: side, fill: "#fff6dc" });
  }
  return dots;
}

export class MapBox extends ClippedBox {
  private readonly land = this.view.addChildAt(new Sprite(), 0);
  /** Beneath the shapes, or it would strike through names. */
  private readonly frame = this.drawing.view.addChildAt(new Graphics(), 0);
  private props: PropsOf<"map"> & { overview?: Overview } = {};
  private painted = "";
  private framed = "";

  update(props: MapBox["props"]): void {
    this.props = props;
    this.isSqueezable = false;
    this.showAs({ label: "Map", ...props });
  }

  paint(): void {
    const { overview, shapes = [] } = this.props;
    if (!overview) return;
    const { land, colors, fog, people, box } = overview;
    const picture = land + fog + Object.values(colors).join();
    if (picture !== this.painted) {
      discardTextureOf(this.land);
      this.land.texture = bakeLand(overview);
    }
    this.painted = picture;
    this.framed = "";
    this.land.setSize(this.width, this.height);
    const dots = dotsFor(people, DOT_SIDE / this.scale);
    this.drawing.draw([...dots, ...shapes], "dark", this.scale, { x: box.left, y: box.top });
  }

  /** The camera's frame keeps up with the camera, and not with the worker. */
  follow(world: WorldView): void {
    const { overview } = this.props;
    const origin = overview && world.above({ x: overview.box.left, y: overview.box.top });
    if (!origin) return;
    const shrink = this.scale / world.pixelsPerTile;
    const [x, y, width, height] = [-origin.x, -origin.y, this.context.size.width, this.context.size.height].map(
      (length) => Math.round(length * shrink),
    );
    if (this.framed !== [x, y, width, height].join())
      this.frame.clear().rect(x, y, width, height).stroke({ color: 0xfff6dc, width: 1.5, alpha: 0.9 });
    this.framed = [x, y, width, height].join();
  }

  override destroy(forget?: (id: number) => void): void {
    discardTextureOf(this.land);
    super.destroy(forget);
  }

  protected meaningOf({ x, y }: Point): Point {
    const { left = 0, top = 0 } = this.props.overview?.box ?? {};
    return { x: Math.max(0, left + x / this.scale), y: Math.max(0, top + y / this.scale) };
  }

  private get scale(): number {
    const { left = 0, right = 1 } = this.props.overview?.box ?? {};
    return Math.max(1, this.width) / (right - left);
  }
}
