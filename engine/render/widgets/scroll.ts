// Columns that scroll. @pixi/ui's ScrollBox lays out its own children and keeps a ticker, so these scroll what Yoga has
// laid out.
import { type Container, Graphics } from "pixi.js";
import { Edge, Overflow } from "yoga-layout";
import { clamp, type Point } from "../../core/geometry.ts";
import { resolveColor } from "../../interface/theme.ts";
import type { PropsOf } from "../../interface/widget-kinds.ts";
import { Backdrop, BAR } from "./backdrop.ts";
import { Box, type WidgetContext } from "./box.ts";
import { onKeys } from "./key-names.ts";
import { onDrag } from "./pointing.ts";
import { Swipe } from "./swipe.ts";

const THUMB_WIDTH = 6;
const SHORTEST_THUMB = 24;
const PIXELS_PER_LINE = 32;
/** In pixels: how near its edge something dragged makes it scroll, and how far in a frame. */
const CREEP = { within: 28, step: 10 };

export class ScrollBox extends Box {
  private static readonly byView = new WeakMap<Container, ScrollBox>();
  protected readonly inner: Box;
  private readonly clip = new Graphics();
  private readonly thumb = new Backdrop(BAR);
  private offset = 0;
  private swipe: Swipe | undefined;

  /** The innermost that a part of the picture lies in, of those that have anywhere to scroll. */
  static around(part: Container | null): ScrollBox | undefined {
    const found = part && ScrollBox.byView.get(part);
    return found && found.range > 0 ? found : part ? ScrollBox.around(part.parent) : undefined;
  }

  constructor(context: WidgetContext) {
    super(context);
    ScrollBox.byView.set(this.view, this);
    this.inner = new Box(context);
    this.node.setOverflow(Overflow.Scroll);
    this.element.className = "clips";
    this.setChildren([this.inner]);
    this.view.addChild(this.clip, this.thumb.view);
    this.catchPointer();
    this.view.on("wheel", (event) => {
      if (this.range > 0) event.stopPropagation();
      this.scrollBy(event.deltaY * (event.deltaMode === 0 ? 1 : PIXELS_PER_LINE));
    });
    onDrag(this.thumb.view, () => {
      const { position } = this;
      const travel = Math.max(1, this.height - this.thumbLength);
      return { move: ({ y }) => this.scrollTo(position + (y * this.range) / travel) };
    });
    // The tap that stops a glide presses nothing.
    let hasStopped = false;
    this.view.on("pointerdowncapture", () => (hasStopped = this.swipe?.stop() ?? false));
    this.view.on("pointertapcapture", (event) => hasStopped && event.stopImmediatePropagation());
    const slide = (pixels: number) => {
      if (context.isCarrying) return false;
      this.scrollBy(pixels);
      return pixels < 0 ? this.position > 0 : this.position < this.range - 1;
    };
    onDrag(this.view, ({ isFinger, start }) => {
      this.swipe = isFinger && this.range > 0 ? new Swipe(slide, start.time) : undefined;
      return this.swipe;
    });
    onKeys(this.element, {
      up: () => this.scrollBy(-PIXELS_PER_LINE),
      down: () => this.scrollBy(PIXELS_PER_LINE),
      pageup: () => this.scrollBy(-this.height * 0.9),
      pagedown: () => this.scrollBy(this.height * 0.9),
      home: () => this.scrollTo(0),
      end: () => this.scrollTo(Infinity),
    });
    this.element.addEventListener(
      "focusin",
      ({ target }) => target instanceof HTMLElement && target !== this.element && this.reveal(target),
    );
  }

  /** What holds its children. */
  get rows(): Box {
    return this.inner;
  }

  protected override get holder(): Box {
    return this.inner;
  }

  update({ gap, align, justify, wrap, padding, padding_x, padding_y, ...outer }: PropsOf<"scroll">): void {
    this.style(outer);
    this.inner.style({ gap, align, justify, wrap, padding, padding_x, padding_y });
    this.inner.node.setMargin(Edge.Right, THUMB_WIDTH + 2);
  }

  /** Brings a row into view. Call it after layout. */
  showRow(row: number): void {
    const child = this.contents.at(Math.min(row, this.contents.length) - 1);
    if (child) this.scrollBy(this.wayTo(child));
  }

  /** Scrolls a little if a point of the screen is near its top or bottom edge. */
  creepToward(point: Point): void {
    const { y } = this.view.toLocal(point);
    const direction = Number(y > this.height - CREEP.within) - Number(y < CREEP.within);
    if (direction !== 0) this.scrollBy(direction * CREEP.step);
  }

  override destroy(forget?: (id: number) => void): void {
    this.swipe?.stop();
    super.destroy(forget);
  }

  protected override get scrolls(): boolean {
    return true;
  }

  protected override get passesRoomOn(): boolean | undefined {
    return false;
  }

  /** How far down it is, and how far down it can go, in pixels. */
  protected get position(): number {
    return this.offset;
  }

  protected get range(): number {
    return Math.max(0, this.inner.height - this.height);
  }

  protected override laidOut(): void {
    if (this.clip.width !== this.width || this.clip.height !== this.height)
      this.clip.clear().rect(0, 0, this.width, this.height).fill(0xffffff);
    // A mask costs a break in the batch, so there is none while everything fits.
    const mask = this.range > 0 ? this.clip : null;
    if (mask !== (this.inner.view.mask ?? null)) this.inner.view.mask = mask;
    this.clip.visible = this.thumb.view.visible = mask !== null;
    Object.assign(this.thumb.view, { tint: resolveColor(this.context.theme, "muted", this.shade), alpha: 0.7 });
    this.setTabStop("scrolling", mask !== null);
    this.scrollBy(0);
  }

  /** How far to scroll to see a row. One that is partly in view, as under a click, moves no further than it must. */
  protected wayTo({ view, height }: Box): number {
    const top = view.y + this.inner.view.y;
    return top < 0 || top >= this.height ? top : Math.min(top, Math.max(0, top + height - this.height));
  }

  protected scrollBy(pixels: number): void {
    this.scrollTo(this.offset + pixels);
  }

  protected scrollTo(position: number): void {
    this.offset = clamp(position, 0, this.range);
    this.show(this.offset);
  }

  /** `offset` is how much of the inner column lies above the top edge. */
  protected show(offset: number): void {
    this.inner.view.y = -Math.round(offset);
    this.inner.element.style.top = `${this.inner.view.y}px`;
    this.thumb.resize(THUMB_WIDTH, this.thumbLength);
    this.thumb.view.position.set(
      this.width - THUMB_WIDTH,
      ((this.height - this.thumbLength) * this.position) / (this.range || 1),
    );
  }

  private get thumbLength(): number {
    return Math.min(
      this.height,
      Math.max(SHORTEST_THUMB, (this.height * this.height) / (this.range + this.height || 1)),
    );
  }

  private reveal(target: HTMLElement): void {
    const [outer, inner] = [this.element.getBoundingClientRect(), target.getBoundingClientRect()];
    const below = Math.max(0, inner.bottom - outer.bottom);
    this.scrollBy((Math.min(inner.top - outer.top, below) * this.height) / (outer.height || 1));
  }
}
