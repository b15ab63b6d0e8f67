// Widgets that show shapes: canvases, and shapes on the land.
import { Container, Graphics, Sprite } from "pixi.js";
import { PositionType } from "yoga-layout";
import { nearestTile, type Point, shifted } from "../../core/geometry.ts";
import { keysOf } from "../../interface/keystrokes.ts";
import type { Shape } from "../../interface/shapes.ts";
import { resolveColor, type Shade } from "../../interface/theme.ts";
import type { PropsOf } from "../../interface/widget-kinds.ts";
import { ARROW_KEYS, ARROW_STEP } from "../../interface/widget-keys.ts";
import { Box, setAttribute, type WidgetContext } from "./box.ts";
import { onKeys } from "./key-names.ts";
import { WorldBox, type WorldView } from "./overlays.ts";
import { breakLines, widthOfLine } from "../../interface/paragraph.ts";
import { type Drag, onDrag, onTap } from "./pointing.ts";
import { widthOf } from "./typeface.ts";
import { bleedOf } from "./word-atlas.ts";

const WIDEST_LABEL = 600;

/** Positions and sizes are multiplied by `scale`. Lines and letters keep their size in pixels. */
class Drawing {
  readonly view = new Container({ eventMode: "none" });
  private readonly graphics = this.view.addChild(new Graphics());
  private readonly letters = this.view.addChild(new Container());

  constructor(private readonly context: WidgetContext) {}

  draw(shapes: readonly Shape[], shade: Shade, scale = 1, origin: Point = { x: 0, y: 0 }): void {
    const graphics = this.graphics.clear();
    const at = ({ x, y }: Point) => ({ x: (x - origin.x) * scale, y: (y - origin.y) * scale });
    const colorOf = (name: string) => resolveColor(this.context.theme, name, shade);
    for (const sprite of this.letters.removeChildren()) sprite.destroy();
    for (const shape of shapes) {
      const { alpha = 1 } = shape;
      if (shape.kind === "text") {
        this.write(shape, at(shape), colorOf(shape.color ?? "ink"));
        continue;
      }
      if (shape.kind === "rect")
        graphics.roundRect(
          at(shape).x,
          at(shape).y,
          shape.width * scale,
          shape.height * scale,
          (shape.radius ?? 0) * scale,
        );
      else if (shape.kind === "circle")
        graphics.circle(at(shape).x, at(shape).y, Math.min(shape.radius * scale, 20_000));
      else graphics.poly(shape.points.map(at), shape.kind === "polygon");
      const fill = "fill" in shape ? shape.fill : undefined;
      if (fill) graphics.fill({ color: colorOf(fill), alpha });
      if (shape.stroke || !fill)
        graphics.stroke({
          color: colorOf(shape.stroke ?? "ink"),
          width: shape.stroke_width ?? 2,
          alpha,
          join: "round",
          cap: "round",
        });
    }
  }

  private write(
    { text, style = "small", align, alpha = 1 }: Shape & { kind: "text" },
    { x, y }: Point,
    color: string,
  ): void {
    const [line] = breakLines([{ text: String(text) }], {
      widthOf: (piece) => widthOf(piece, style),
      room: WIDEST_LABEL,
      mostLines: 1,
      isRightToLeft: this.context.isRightToLeft,
    });
    const left = x - widthOfLine(line) * (align === "center" ? 0.5 : Number(align === "end"));
    for (const word of line) {
      const { texture, tint } = this.context.atlas.lookOf(word, style, color);
      this.letters.addChild(
        new Sprite({
          texture,
          tint,
          alpha,
          roundPixels: true,
          x: left + word.left - bleedOf(style),
          y: y - texture.height / 2,
        }),
      );
    }
  }
}

export abstract class ClippedBox extends Box {
  protected readonly drawing: Drawing;
  private readonly clip = this.view.addChild(new Graphics());
  private isClickable = false;
  private isDraggable = false;

  constructor(context: WidgetContext) {
    super(context);
    this.drawing = new Drawing(context);
    this.view.addChild(this.drawing.view).mask = this.clip;
    onTap(this.view, (event) => this.click(event.getLocalPosition(this.view)));
    onKeys(this.element, { enter: () => this.click(this.middle) });
    onDrag(this.view, (press) => {
      const drag = this.isDraggable && press.start.button === 0 && this.beginDrag(this.view.toLocal(press.from));
      if (!drag) return undefined;
      // A hand that slips a little is still clicking.
      const move: Drag["move"] = (by, time) => {
        if (!press.isDragged) return;
        context.spendPress();
        context.pointAt(undefined);
        drag.move(by, time);
      };
      return { move, end: (time) => press.isDragged && drag.end?.(time) };
    });
    this.element.addEventListener("keydown", (event) => {
      const arrow = ARROW_KEYS[keysOf(event)];
      if (!arrow || !this.isDraggable || event.defaultPrevented) return;
      event.preventDefault();
      this.dragByKey({ x: arrow.x * ARROW_STEP, y: arrow.y * ARROW_STEP });
    });
  }

  /** Draws it, once the layout is known. */
  abstract paint(): void;

  protected get middle(): Point {
    return { x: this.width / 2, y: this.height / 2 };
  }

  /** `from` is a point of the box. */
  protected beginDrag(from: Point): Drag {
    let last = nearestTile(this.meaningOf(from));
    let now = last;
    const report = (is_done: boolean) =>
      this.context.outbox.stream(this.id, "on_drag", () => {
        const drag = { x: now.x, y: now.y, dx: now.x - last.x, dy: now.y - last.y, is_done };
        last = now;
        return [drag];
      });
    const move = ({ x, y }: Point) => {
      now = nearestTile(this.meaningOf({ x: from.x + x, y: from.y + y }));
      report(false);
    };
    return { move, end: () => report(true) };
  }

  protected dragByKey(by: Point): void {
    const [from, to] = [this.middle, shifted(this.middle, by)].map((point) => nearestTile(this.meaningOf(point)));
    this.context.send(this.id, "on_drag", { x: to.x, y: to.y, dx: to.x - from.x, dy: to.y - from.y, is_done: true });
  }

  protected showAs(props: PropsOf<"map">): void {
    this.isClickable = props.on_click === true;
    this.isDraggable = props.on_drag === true || props.on_move === true;
    this.style(props);
    if (this.isClickable || this.isDraggable) this.catchPointer();
    this.view.cursor = this.isClickable ? "pointer" : this.isDraggable ? "grab" : "default";
    setAttribute(this.element, "role", this.isClickable ? "button" : "img");
    this.setTabStop("drawing", this.isClickable || this.isDraggable);
    this.context.paintLater(this);
  }

  protected override tint(shade: Shade): void {
    if (shade !== this.shade) this.context.paintLater(this);
    this.shade = shade;
  }

  protected override laidOut(isResized: boolean): void {
    if (!isResized) return;
    this.clip.clear().rect(0, 0, this.width, this.height).fill(0xffffff);
    this.context.paintLater(this);
  }

  private click(point: Point): void {
    const { x, y } = this.meaningOf(point);
    if (this.isClickable) this.context.send(this.id, "on_click", Math.round(x), Math.round(y));
  }
}

export class CanvasBox extends ClippedBox {
  private shapes: readonly Shape[] = [];

  update(props: PropsOf<"canvas">): void {
    this.shapes = props.shapes;
    this.showAs(props);
  }

  paint(): void {
    this.drawing.draw(this.shapes, this.shade);
  }
}

export class LandShapesBox extends WorldBox {
  private readonly drawing: Drawing;
  private shapes: readonly Shape[] = [];
  private drawnAt: number | undefined;

  constructor(context: WidgetContext) {
    super(context);
    this.drawing = new Drawing(context);
    this.view.addChild(this.drawing.view);
    this.node.setPositionType(PositionType.Absolute);
  }

  update({ shapes, label }: PropsOf<"shapes">): void {
    this.shapes = shapes;
    this.drawnAt = undefined;
    this.style({ label });
    setAttribute(this.element, "role", label && "img");
  }

  follow(world: WorldView): void {
    // Measured from the first shape, since the graphics card's numbers are too coarse for pixels across a whole world.
    const first = this.shapes.at(0);
    const origin = first && ("points" in first ? first.points[0] : first);
    if (this.drawnAt !== world.pixelsPerTile) this.drawing.draw(this.shapes, "dark", world.pixelsPerTile, origin);
    this.drawnAt = world.pixelsPerTile;
    const point = origin && world.above({ x: origin.x, y: origin.y });
    if (point && this.view.parent) this.view.position = this.view.parent.toLocal(point);
  }
}
