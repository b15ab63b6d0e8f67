// A scrolling column of any length, which asks the worker for the rows that are in view.
import type { PropsOf } from "../../interface/widget-kinds.ts";
import { setAttribute } from "./box.ts";
import { ScrollBox } from "./scroll.ts";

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

  override showRow(row: number): void {
    const index = Math.min(row, this.count) - 1;
    const held = index >= this.first ? this.contents.at(index - this.first) : undefined;
    // The worker has already moved to other rows, if it had to.
    this.asked = "";
    if (!held) this.top = Math.max(0, index);
    this.scrollBy(held ? this.wayTo(held) : 0);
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
    if (`${first} ${count}` !== this.asked)
      this.context.outbox.post({ type: "rows", widget: this.id, rows: { first: first + 1, count } });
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
