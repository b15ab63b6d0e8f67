// A window, which the player moves by its title bar and resizes by its corner, or does either with the arrow keys.
import { Graphics, Rectangle } from "pixi.js";
import { Edge } from "yoga-layout";
import { clamp, type Point } from "../../core/geometry.ts";
import { resolveColor } from "../../interface/theme.ts";
import type { PropsOf, WindowPlace } from "../../interface/widget-kinds.ts";
import { WINDOW_MARGIN } from "../../interface/window-placing.ts";
import { pageSays } from "./page-words.ts";
import { Box, setAttribute, type WidgetContext } from "./box.ts";
import { ButtonBox } from "./button.ts";
import { onKeys } from "./key-names.ts";
import { onDrag } from "./pointing.ts";
import { ScrollBox } from "./scroll.ts";
import { TextBox } from "./text.ts";

const SMALLEST = { width: 220, height: 90 };

const GRIP = 16;
/** It is caught a little further in than it is drawn, for a finger's sake. */
const GRIP_REACH = 22;

const KEY_STEP = 24;
const ARROWS = { left: { x: -1, y: 0 }, right: { x: 1, y: 0 }, up: { x: 0, y: -1 }, down: { x: 0, y: 1 } };

/** When the window is too short for all that it holds, this scrolls, after any scrolls inside it have given way. */
class Body extends ScrollBox {
  override update(props: PropsOf<"scroll">): void {
    super.update(props);
    // Its padding is room enough for the thumb.
    this.inner.node.setMargin(Edge.Right, 0);
  }

  protected override get passesRoomOn(): undefined {
    return undefined;
  }
}

export class WindowBox extends Box {
  private readonly bar: Box;
  private readonly title: TextBox;
  private readonly closer: ButtonBox;
  private readonly body: Body;
  private readonly grip = new Graphics();
  private props: PropsOf<"window"> = { title: "" };
  /** Where the player has put it. Until then it goes where the worker has found room. */
  private chosen: WindowPlace | undefined;
  private isNew = true;

  constructor(context: WidgetContext) {
    super(context);
    [this.bar, this.body, this.title] = [new Box(context), new Body(context), new TextBox(context)];
    this.closer = new ButtonBox(context, () => context.send(this.id, "on_close"));
    this.bar.direction = "row";
    this.bar.setChildren([this.title, this.closer]).view.cursor = "move";
    this.setChildren([this.bar, this.body]);
    const hitArea = new Rectangle(GRIP - GRIP_REACH, GRIP - GRIP_REACH, GRIP_REACH, GRIP_REACH);
    Object.assign(this.view.addChild(this.grip), { cursor: "nwse-resize", hitArea });
    setAttribute(this.element, "role", "dialog");
    setAttribute(this.bar.element, "role", "group");
    setAttribute(this.bar.element, "tabindex", 0);

    const remember = () => this.chosen && context.outbox.post({ type: "window", widget: this.id, place: this.chosen });
    onDrag(this.bar.view, () => ({ move: this.mover(), end: remember }));
    onDrag(this.grip, () => ({ move: this.resizer(), end: remember }));
    for (const [name, { x, y }] of Object.entries(ARROWS)) {
      const by = { x: x * KEY_STEP, y: y * KEY_STEP };
      const step = (change: (by: Point) => void) => {
        change(by);
        remember();
      };
      onKeys(this.bar.element, { [name]: () => step(this.mover()), [`shift+${name}`]: () => step(this.resizer()) });
    }
    onKeys(this.element, { escape: () => context.send(this.id, "on_close") });
    const raise = () => this.depth > 0 && context.outbox.post({ type: "raise", widget: this.id });
    this.view.on("pointerdowncapture", raise);
    this.element.addEventListener("focusin", raise);
  }

  /** How many windows are in front of it. */
  get depth(): number {
    return this.props.depth ?? 0;
  }

  override get contents(): readonly Box[] {
    return this.body.contents;
  }

  override setContents(contents: readonly Box[]): void {
    this.body.setContents(contents);
  }

  update(props: PropsOf<"window">): void {
    if (JSON.stringify(props.place) !== JSON.stringify(this.props.place)) this.chosen = props.place;
    this.props = props;
    const {
      title,
      on_close,
      resizable = true,
      gap = 8,
      padding = 10,
      padding_x,
      padding_y,
      align,
      justify,
      wrap,
      ...outer
    } = props;
    const { size, theme } = this.context;
    const chosen =
      resizable && this.chosen?.width !== undefined ? { width: this.chosen.width, height: this.chosen.height } : {};
    const narrowed = props.spot?.width === undefined ? {} : { width: props.spot.width };
    const most = {
      max_width: Math.min(outer.max_width ?? Infinity, size.width - 2 * WINDOW_MARGIN),
      max_height: Math.min(outer.max_height ?? Infinity, size.height - 2 * WINDOW_MARGIN),
    };
    this.style(
      { label: title, min_width: SMALLEST.width, ...outer, ...narrowed, ...chosen, ...most, padding: 3 },
      theme.backgrounds.parchment,
    );
    const label = `${title}: arrow keys move it${resizable ? ", and with Shift resize it" : ""}`;
    this.bar.style(
      { padding_x: 9, padding_y: 3, min_height: 32, gap: 12, justify: "between", label },
      theme.backgrounds.title_bar,
    );
    this.title.update({ text: title, style: "heading", lines: 1 });
    this.closer.update({
      icon: "close",
      style: "quiet",
      padding: 3,
      label: pageSays("widget.close_label", { title }),
      tooltip: pageSays("widget.close"),
    });
    this.closer.view.visible = on_close === true;
    this.closer.element.hidden = !on_close;
    this.body.update({ gap, padding, padding_x, padding_y, align, justify, wrap, grow: 1 });
    this.grip.visible = resizable;
    this.grip.clear().moveTo(3, 11).lineTo(11, 3).moveTo(7, 11).lineTo(11, 7);
    this.grip.stroke({ color: resolveColor(theme, "muted", theme.backgrounds.parchment.shade ?? "light"), width: 1.5 });
    // Its place may have changed and nothing else, of which the layout knows nothing.
    if (!this.isNew) this.laidOut();
  }

  /** What the player has made taller, its lists and scrolls fill. */
  protected override get passesRoomOn(): boolean {
    return this.layout.height !== undefined;
  }

  /** However the screen has changed, it stays within reach. */
  protected override laidOut(isResized = false): void {
    this.grip.position.set(this.width - GRIP, this.height - GRIP);
    const size = { width: this.width, height: this.height };
    if (isResized && this.chosen?.width === undefined)
      this.context.outbox.post({ type: "window_size", widget: this.id, size });
    if (this.isNew) this.context.enter(this);
    this.isNew = false;
    const { width, height } = this.context.size;
    const { x, y } = this.chosen ?? this.usualPlace;
    this.view.position.set(
      Math.round(clamp(x, 0, Math.max(0, width - this.width))),
      Math.round(clamp(y, 0, Math.max(0, height - this.height))),
    );
    Object.assign(this.element.style, { left: `${this.view.x}px`, top: `${this.view.y}px` });
  }

  private get usualPlace(): Point {
    const { spot } = this.props;
    if (!spot) return { x: this.node.getComputedLeft(), y: this.node.getComputedTop() };
    return { x: spot.x - this.width / 2, y: spot.y - this.height / 2 };
  }

  private mover(): (by: Point) => void {
    const { x, y } = this.view;
    return (by) => {
      this.chosen = { ...this.chosen, x: x + by.x, y: y + by.y };
      this.laidOut();
    };
  }

  private resizer(): (by: Point) => void {
    const { width, height } = this;
    const { x, y } = this.view;
    return (by) => {
      if (this.props.resizable === false) return;
      this.chosen = {
        x,
        y,
        width: Math.round(Math.max(SMALLEST.width, width + by.x)),
        height: Math.round(Math.max(SMALLEST.height, height + by.y)),
      };
      this.update(this.props);
      this.context.relayout();
    };
  }
}
