// Widgets that hold others and do more than lay them out: scrolls, windows, stacks and anchors.
import { Graphics, type FederatedPointerEvent } from "pixi.js";
import { Edge, Overflow, PositionType } from "yoga-layout";
import { clamp, type Point } from "../../core/geometry.ts";
import { PANEL_STYLES, type Surface } from "../../interface/theme.ts";
import type { PropsOf } from "../../interface/widget-kinds.ts";
import { Box, setAttribute } from "./box.ts";
import { ButtonBox } from "./button.ts";
import type { WidgetContext } from "./context.ts";
import { Backdrop, BAR } from "./surfaces.ts";
import { TextBox } from "./text.ts";

const THUMB_WIDTH = 5;
const SHORTEST_THUMB = 24;
const PIXELS_PER_LINE = 32;

/** Calls `move` with how far the pointer has gone, from a press on `handle` until its release. */
function onDrag(handle: Box["view"], move: (by: Point) => void): void {
  let last: Point | undefined;
  const end = () => (last = undefined);
  handle.eventMode = "static";
  handle
    .on("pointerdown", (event) => (last = event.global.clone()))
    .on("pointerup", end)
    .on("pointerupoutside", end);
  handle.on("globalpointermove", (event: FederatedPointerEvent) => {
    if (!last) return;
    move({ x: event.global.x - last.x, y: event.global.y - last.y });
    last = event.global.clone();
  });
}

/** @pixi/ui's ScrollBox lays out its own children and keeps a ticker, so this one scrolls what Yoga has laid out. */
export class ScrollBox extends Box {
  private readonly inner: Box;
  private readonly clip = new Graphics();
  private readonly thumb = new Backdrop(BAR);
  private offset = 0;

  constructor(context: WidgetContext) {
    super(context);
    this.inner = new Box(context);
    this.node.setOverflow(Overflow.Scroll);
    this.element.className = "clips";
    this.setChildren([this.inner]);
    Object.assign(this.thumb.view, { tint: 0x8a683a, alpha: 0.7 });
    this.view.addChild(this.clip, this.thumb.view);
    this.catchPointer();
    this.view.on("wheel", (event) => {
      if (this.range > 0) event.stopPropagation();
      this.scrollTo(this.offset + event.deltaY * (event.deltaMode === 0 ? 1 : PIXELS_PER_LINE));
    });
    onDrag(this.thumb.view, ({ y }) => this.scrollTo(this.offset + (y * this.inner.height) / this.height));
  }

  protected override get holder(): Box {
    return this.inner;
  }

  update({ gap, align, justify, wrap, padding, padding_x, padding_y, ...outer }: PropsOf<"scroll">): void {
    this.style(outer);
    this.inner.style({ gap, align, justify, wrap, padding, padding_x, padding_y });
    this.inner.node.setMargin(Edge.Right, THUMB_WIDTH + 2);
  }

  protected override get scrolls(): boolean {
    return true;
  }

  protected override laidOut(): void {
    if (this.clip.width !== this.width || this.clip.height !== this.height)
      this.clip.clear().rect(0, 0, this.width, this.height).fill(0xffffff);
    // A mask costs a break in the batch, so there is none while everything fits.
    const mask = this.range > 0 ? this.clip : null;
    if (mask !== (this.inner.view.mask ?? null)) this.inner.view.mask = mask;
    this.clip.visible = this.thumb.view.visible = mask !== null;
    this.scrollTo(this.offset);
  }

  private get range(): number {
    return Math.max(0, this.inner.height - this.height);
  }

  private scrollTo(offset: number): void {
    this.offset = Math.round(clamp(offset, 0, this.range));
    this.inner.view.y = -this.offset;
    this.inner.element.style.top = `${-this.offset}px`;
    const length = Math.max(SHORTEST_THUMB, (this.height * this.height) / (this.inner.height || 1));
    this.thumb.resize(THUMB_WIDTH, length);
    this.thumb.view.position.set(this.width - THUMB_WIDTH, ((this.height - length) * this.offset) / (this.range || 1));
  }
}

const TITLE_BAR: Surface = { fill: "#4a311c", border: "#2a1a0c", radius: 6, shade: "dark" };

export class WindowBox extends Box {
  private readonly bar: Box;
  private readonly title: TextBox;
  private readonly closer: ButtonBox;
  private readonly body: Box;
  /** Where the player has dragged it. Until then it stays in the middle. */
  private dragged: Point | undefined;

  constructor(context: WidgetContext) {
    super(context);
    [this.bar, this.body, this.title] = [new Box(context), new Box(context), new TextBox(context)];
    this.closer = new ButtonBox(context, () => context.send(this.id, "on_close"));
    this.bar.direction = "row";
    this.bar
      .style({ padding_x: 9, padding_y: 3, min_height: 32, gap: 12, justify: "between" }, TITLE_BAR)
      .setChildren([this.title, this.closer]);
    this.bar.view.cursor = "move";
    this.setChildren([this.bar, this.body]);
    setAttribute(this.element, "role", "dialog");
    onDrag(this.bar.view, ({ x, y }) => {
      this.dragged = { x: this.view.x + x, y: this.view.y + y };
      this.laidOut();
    });
  }

  protected override get holder(): Box {
    return this.body;
  }

  update({
    title,
    on_close,
    gap = 8,
    padding = 10,
    padding_x,
    padding_y,
    align,
    justify,
    wrap,
    ...outer
  }: PropsOf<"window">): void {
    this.style({ label: title, min_width: 220, ...outer, padding: 3 }, PANEL_STYLES.parchment);
    this.title.update({ text: title, style: "heading", lines: 1 });
    this.closer.update({ icon: "close", style: "quiet", padding: 3, label: `Close ${title}`, tooltip: "Close" });
    this.closer.view.visible = on_close === true;
    this.closer.element.hidden = !on_close;
    this.body.style({ gap, padding, padding_x, padding_y, align, justify, wrap, grow: 1 });
  }

  /** However the screen has changed, it stays within reach. */
  protected override laidOut(): void {
    if (!this.dragged) return;
    const { width, height } = this.context.size;
    const [x, y] = [
      clamp(this.dragged.x, 0, Math.max(0, width - this.width)),
      clamp(this.dragged.y, 0, Math.max(0, height - this.height)),
    ];
    this.view.position.set(Math.round(x), Math.round(y));
    Object.assign(this.element.style, { left: `${x}px`, top: `${y}px` });
  }
}

/** Takes a box out of its parent's flow, to lie over all of it. */
export function overlay(box: Box, isOverlaid = true): void {
  box.node.setPositionType(isOverlaid ? PositionType.Absolute : PositionType.Relative);
  box.node.setPosition(Edge.All, isOverlaid ? 0 : undefined);
}

export class StackBox extends Box {
  override setChildren(children: readonly Box[]): this {
    children.forEach((child, index) => overlay(child, index > 0));
    return super.setChildren(children);
  }
}

export class AnchorBox extends Box {
  target: PropsOf<"anchor"> = {};

  update(props: PropsOf<"anchor">): void {
    this.target = props;
    this.node.setPositionType(PositionType.Absolute);
    this.style({ align: "center", ...props });
  }

  /** `point` is on the screen. */
  follow(point: Point | undefined): void {
    this.view.visible = point !== undefined;
    if (point) this.view.position.set(Math.round(point.x - this.width / 2), Math.round(point.y - this.height));
  }
}
