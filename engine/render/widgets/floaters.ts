// What floats over all the widgets for a moment: a tooltip, a list that has dropped down, or what is being dragged.
import { Container } from "pixi.js";
import { clamp, type Point } from "../../core/geometry.ts";
import type { Cargo } from "../../interface/common-props.ts";
import { Box, type WidgetContext } from "./box.ts";
import { IconBox } from "./pictures.ts";
import { TextBox } from "./text.ts";

const TOOLTIP_DELAY = 380;
const GAP = 6;

export class Floaters {
  readonly view = new Container();
  readonly element = document.createElement("div");
  isByFinger = false;
  private tooltip: Box | undefined;
  private list: Box | undefined;
  private tag: Box | undefined;
  private pointed: { box: Box; since: number; shown?: string } | undefined;

  constructor(private readonly context: WidgetContext) {}

  /** Whether a tooltip is showing, or on its way. */
  get isPointing(): boolean {
    return this.pointed?.box.tooltip !== undefined;
  }

  pointAt(box: Box | undefined): void {
    if (box !== this.pointed?.box) this.pointed = box && { box, since: performance.now() };
  }

  dropDown(list: Box | undefined, at: Point = { x: 0, y: 0 }): void {
    const old = this.list;
    old?.view.removeFromParent();
    // Its own button may be in the middle of handling the click that closes it.
    if (old) queueMicrotask(() => old.destroy());
    this.list = list;
    if (list) this.float(list, () => at);
  }

  /** Shows what is being dragged, at a point. Undefined takes it away. */
  carry(cargo: Cargo | undefined, at: Point = { x: 0, y: 0 }): void {
    if (!cargo) this.tag = void this.tag?.destroy();
    else if (this.tag) this.move(this.tag, at);
    else {
      const { context } = this;
      const icon = cargo.icon ? [new IconBox(context).update({ name: cargo.icon })] : [];
      this.tag = new Box(context)
        .style({ padding_x: 10, padding_y: 5, gap: 6, max_width: 300 }, context.theme.backgrounds.wood)
        .setChildren([...icon, new TextBox(context).update({ text: cargo.text, lines: 1 })]);
      this.tag.direction = "row";
      this.tag.view.eventMode = "none";
      this.tag.element.role = "status";
      this.float(this.tag, () => at);
    }
  }

  /** Closes the list, unless `target` is part of it. Returns whether one was closed. */
  closeListUnless(target?: Container): boolean {
    let inside: Container | null | undefined = target;
    while (inside && inside !== this.list?.view) inside = inside.parent;
    if (!this.list || inside) return false;
    this.dropDown(undefined);
    return true;
  }

  /** Call on every frame. */
  showTooltip(now: number): void {
    const { pointed } = this;
    const isDue =
      pointed && !pointed.box.view.destroyed && now - pointed.since >= TOOLTIP_DELAY && !this.list && !this.tag;
    const text = isDue ? pointed.box.tooltip : undefined;
    if (text === pointed?.shown && (text !== undefined) === (this.tooltip !== undefined)) return;
    this.tooltip?.destroy();
    this.tooltip = undefined;
    if (!pointed) return;
    pointed.shown = text;
    if (text === undefined) return;

    const words = new TextBox(this.context).update({ text, style: "small", color: "ink" });
    const tooltip = new Box(this.context)
      .style({ padding_x: 10, padding_y: 7, max_width: 300 }, this.context.theme.backgrounds.wood)
      .setChildren([words]);
    tooltip.view.eventMode = "none";
    tooltip.element.role = "tooltip";
    const { x, y } = pointed.box.view.getGlobalPosition();
    this.tooltip = tooltip;
    this.float(tooltip, () => {
      const below = y + pointed.box.height + GAP;
      // A hand hides what is below its finger.
      const isAbove =
        below + tooltip.height >= this.context.size.height || (this.isByFinger && y > tooltip.height + GAP);
      return { x: x + (pointed.box.width - tooltip.width) / 2, y: isAbove ? y - tooltip.height - GAP : below };
    });
  }

  /** `position` is asked once the size is known. */
  private float(box: Box, position: () => Point): void {
    box.arrange(false, "light");
    box.node.calculateLayout(undefined, undefined);
    box.place();
    this.move(box, position());
    this.view.addChild(box.view);
    this.element.append(box.element);
  }

  private move(box: Box, { x, y }: Point): void {
    const { width, height } = this.context.size;
    box.view.position.set(
      Math.round(clamp(x, GAP, width - box.width - GAP)),
      Math.round(clamp(y, GAP, height - box.height - GAP)),
    );
    Object.assign(box.element.style, { left: `${box.view.x}px`, top: `${box.view.y}px` });
  }
}
