// Columns that scroll. @pixi/ui's ScrollBox lays out its own children and keeps a ticker, so these scroll what Yoga has
// laid out.
import { Graphics } from "pixi.js";
import { Edge, Overflow } from "yoga-layout";
import { clamp } from "../../core/geometry.ts";
import { resolveColor } from "../../interface/theme.ts";
import type { PropsOf } from "../../interface/widget-kinds.ts";
import { Backdrop, BAR } from "./backdrop.ts";
import { Box, setAttribute } from "./box.ts";
import type { WidgetContext } from "./context.ts";
import { onDrag } from "./dragging.ts";
import { onKeys } from "./key-names.ts";

const THUMB_WIDTH = 6;
const SHORTEST_THUMB = 24;
const PIXELS_PER_LINE = 32;

export class ScrollBox extends Box {
  protected readonly inner: Box;
  private readonly clip = new Graphics();
  private readonly thumb = new Backdrop(BAR);
  private offset = 0;

  constructor(context: WidgetContext) {
    super(context);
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
      return ({ y }) => this.scrollTo(position + (y * this.range) / Math.max(1, this.height - this.thumbLength));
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
    if (mask || document.activeElement !== this.element) setAttribute(this.element, "tabindex", mask ? 0 : undefined);
    this.scrollBy(0);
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

const USUAL_LIST_HEIGHT = 400;
const USUAL_ROW_HEIGHT = 28;
/** Rows on either side of those in view, so that a short scroll shows no blank. */
const SPARE_ROWS = 8;

/** It holds only some rows, each as tall as it likes, so it keeps its place in rows and guesses the rest from their mean. */
export class ListBox extends ScrollBox {
  private count = 0;
  /** The index of the first row that it holds, from 0. */
  private first = 0;
  /** The row at the top edge, with the share of it that lies above. */
  private top = 0;
  private pitch = USUAL_ROW_HEIGHT;
  private asked = "";

  override update({ count, first = 1, ...layout }: Partial<PropsOf<"list">>): void {
    [this.count, this.first] = [count ?? 0, first - 1];
    const isSized = layout.height !== undefined || layout.grow !== undefined;
    super.update({ max_height: isSized ? undefined : USUAL_LIST_HEIGHT, min_width: 120, ...layout });
    setAttribute(this.inner.element, "role", "list");
  }

  protected override get position(): number {
    return this.top * this.pitch;
  }

  protected override get range(): number {
    return this.contents.length >= this.count ? super.range : Math.max(1, this.count * this.pitch - this.height);
  }

  protected override laidOut(): void {
    if (this.inner.height > 0 && this.contents.length > 0)
      this.pitch = Math.max(4, this.inner.height / this.contents.length);
    this.contents.forEach(({ element }, index) => {
      setAttribute(element, "role", "listitem");
      setAttribute(element, "aria-posinset", this.first + index + 1);
      setAttribute(element, "aria-setsize", this.count);
    });
    super.laidOut();
  }

  protected override scrollTo(position: number): void {
    this.top = position >= this.range ? this.count : Math.max(0, position / this.pitch);
    this.scrollBy(0);
  }

  protected override scrollBy(pixels: number): void {
    const end = this.offsetOf(this.count) - this.height;
    const offset = Math.max(this.offsetOf(0), Math.min(this.offsetOf(this.top) + pixels, end));
    // While the last rows are on their way, the end is only a guess, and it keeps asking for the very end.
    const isAwaitingEnd = this.top === this.count && pixels === 0 && this.first + this.contents.length < this.count;
    if (!isAwaitingEnd) this.top = this.rowAt(offset);
    this.show(offset);

    const first = Math.max(0, Math.floor(this.rowAt(offset) / (SPARE_ROWS / 2)) * (SPARE_ROWS / 2) - SPARE_ROWS);
    const count =
      Math.ceil(Math.max(this.height, this.layout.max_height ?? 0) / this.pitch / SPARE_ROWS + 2.5) * SPARE_ROWS;
    if (`${first} ${count}` !== this.asked) this.context.showRows(this.id, { first: first + 1, count });
    this.asked = `${first} ${count}`;
  }

  /** From the top of the rows that it holds, to the top of the row `index` of those. */
  private edgeOf(index: number): number {
    const { contents, inner, pitch } = this;
    if (index <= 0) return index * pitch;
    return index < contents.length ? contents[index].view.y : inner.height + (index - contents.length) * pitch;
  }

  private offsetOf(row: number): number {
    const index = Math.floor(row) - this.first;
    return this.edgeOf(index) + (row % 1) * (this.edgeOf(index + 1) - this.edgeOf(index));
  }

  private rowAt(offset: number): number {
    if (offset < 0) return Math.max(0, this.first + offset / this.pitch);
    if (offset >= this.inner.height)
      return this.first + this.contents.length + (offset - this.inner.height) / this.pitch;
    const index = this.contents.findIndex((_, each) => this.edgeOf(each + 1) > offset);
    return this.first + index + (offset - this.edgeOf(index)) / (this.edgeOf(index + 1) - this.edgeOf(index));
  }
}
