// The land from far above, with its people and the camera's frame.
import { Graphics, Sprite, type Texture } from "pixi.js";
import type { Point } from "../../core/geometry.ts";
import { keysOf } from "../../interface/keystrokes.ts";
import { dragged, frameOf, type MapFrame, tileAt, tilesPerPixel, zoomed } from "../../interface/map-frame.ts";
import type { Shape } from "../../interface/shapes.ts";
import { WHEEL_KEYS } from "../../interface/widget-keys.ts";
import type { PropsOf } from "../../interface/widget-kinds.ts";
import { type Overview, THICKEST_FOG } from "../../scene/shapes.ts";
import { bake, discardTextureOf } from "../art/bake.ts";
import { type Brush, channelsOf } from "../art/brush.ts";
import { pageSays } from "./page-words.ts";
import type { WidgetContext } from "./box.ts";
import { ClippedBox } from "./drawings.ts";
import type { WorldView } from "./overlays.ts";
import { type Drag, stepsOf } from "./pointing.ts";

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
  private readonly land = this.drawing.view.addChildAt(new Sprite(), 0);
  /** Beneath the shapes, or it would strike through names. */
  private readonly frame = this.drawing.view.addChildAt(new Graphics(), 1);
  private props: PropsOf<"map"> & { overview?: Overview } = {};
  private painted = "";
  private framed = "";
  /** Where the player has moved it to, until the view has caught up. */
  private wanted: MapFrame | undefined;

  constructor(context: WidgetContext) {
    super(context);
    this.view.on(
      "wheel",
      (event) => this.zoom(stepsOf(event), event.getLocalPosition(this.view)) && event.stopPropagation(),
    );
    this.element.addEventListener("keydown", (event) => {
      const steps = WHEEL_KEYS[keysOf(event)];
      if (steps !== undefined && this.zoom(steps, this.middle)) event.preventDefault();
    });
  }

  update(props: MapBox["props"]): void {
    this.props = props;
    this.isSqueezable = false;
    this.showAs({ label: pageSays("widget.map"), ...props });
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
    const { corner, scale } = this;
    this.land.position.set((box.left - corner.x) * scale, (box.top - corner.y) * scale);
    this.land.setSize((box.right - box.left) * scale, (box.bottom - box.top) * scale);
    const dots = dotsFor(people, DOT_SIDE / this.scale);
    this.drawing.draw([...dots, ...shapes], "dark", scale, corner);
  }

  /** The camera's frame keeps up with the camera, and not with the worker. */
  follow(world: WorldView): void {
    if (this.wanted && this.context.outbox.isSettled) {
      this.wanted = undefined;
      this.context.paintLater(this);
    }
    const origin = this.props.overview && this.props.preview === undefined && world.above(this.corner);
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

  override meaningOf({ x, y }: Point): Point {
    const { corner, scale } = this;
    return { x: Math.max(0, corner.x + x / scale), y: Math.max(0, corner.y + y / scale) };
  }

  protected override beginDrag(from: Point): Drag {
    if (!this.props.on_move) return super.beginDrag(from);
    let last = { x: 0, y: 0 };
    const move = (by: Point) => {
      this.move(dragged(this.props, this.shown, { x: by.x - last.x, y: by.y - last.y }));
      last = by;
    };
    return { move };
  }

  /** An arrow shows what lies that way, so the land goes the other. */
  protected override dragByKey(by: Point): void {
    if (this.props.on_move) this.move(dragged(this.props, this.shown, { x: -by.x, y: -by.y }));
    else super.dragByKey(by);
  }

  /** Returns whether it can be zoomed at all. */
  private zoom(steps: number, about: Point): boolean {
    if (this.props.on_move) this.move(zoomed(this.props, this.shown, steps, about));
    return this.props.on_move === true;
  }

  private move(frame: MapFrame): void {
    this.wanted = frame;
    this.context.paintLater(this);
    this.context.outbox.stream(this.id, "on_move", () => [frame.x, frame.y, frame.span]);
  }

  private get shown(): MapFrame {
    return this.wanted ?? frameOf(this.props);
  }

  /** The tile at its top left. */
  private get corner(): Point {
    const { left = 0, top = 0 } = this.props.overview?.box ?? {};
    return this.wanted ? tileAt(this.props, this.wanted, { x: 0, y: 0 }) : { x: left, y: top };
  }

  private get scale(): number {
    const { left = 0, right = 1 } = this.props.overview?.box ?? {};
    return this.wanted ? 1 / tilesPerPixel(this.props, this.wanted) : Math.max(1, this.width) / (right - left);
  }
}
