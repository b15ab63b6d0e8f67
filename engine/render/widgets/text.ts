// Words, with links among them.
import { type FederatedPointerEvent, Sprite, Texture } from "pixi.js";
import { MeasureMode } from "yoga-layout";
import { resolveColor, type Shade, textStyle } from "../../interface/theme.ts";
import { lineHeightOf } from "../../interface/typeface.ts";
import type { PropsOf } from "../../interface/widget-kinds.ts";
import { Box, setAttribute, type WidgetContext } from "./box.ts";
import { breakLines, type Line, type Stretch, WIDEST_LINE, widthOfLine } from "../../interface/paragraph.ts";
import { onTap } from "./pointing.ts";
import { widthOf } from "./typeface.ts";
import { baselineOf, bleedOf } from "./word-atlas.ts";

const UNDERLINE_ALPHA = 0.35;
const HEADING_LEVELS: Partial<Record<string, number>> = { banner: 1, title: 1, heading: 2 };

export class TextBox extends Box {
  private props: PropsOf<"text"> = {};
  private stretches: readonly Stretch[] = [];
  private wording = "";
  private readonly mirrored = this.element.appendChild(new Text());
  /** For each stretch that is a link, the element that takes the keyboard for it. */
  private links = new Map<Stretch, HTMLElement>();
  /** The latest breaking, which holds for any room from its own width up to the room that it had. */
  private broken: { lines: Line[]; width: number; room: number } | undefined;
  /** Spare ones are kept unseen, since adding or removing a sprite makes Pixi build its batches again. */
  private readonly sprites: Sprite[] = [];
  private spritesUsed = 0;

  constructor(context: WidgetContext) {
    super(context);
    this.node.setMeasureFunc((room, mode) => {
      const { lines, width } = this.brokenFor(mode === MeasureMode.Undefined ? WIDEST_LINE : room);
      return { width, height: lines.length * lineHeightOf(this.styleName) };
    });
  }

  update(props: PropsOf<"text">): this {
    if (props.on_link && !this.view.listenerCount("pointertap")) this.listenForLinks();
    this.props = props;
    this.style(props);
    this.stretches = props.parts ?? [{ text: String(props.text ?? "") }];
    this.broken = undefined;
    const words = this.stretches.map((stretch) => stretch.text).join("");
    const linked = props.on_link ? this.stretches.filter(({ id }) => id !== undefined) : [];
    const wording = `${props.style} ${props.lines} ${linked.map(({ id }) => id).join()} ${words}`;
    const elements = [...this.links.values()];
    this.links = new Map(
      linked.map((stretch, index) => [stretch, wording === this.wording ? elements[index] : this.linkFor(stretch)]),
    );
    if (wording !== this.wording) {
      this.wording = wording;
      this.mirrored.data = words;
      if (linked.length > 0)
        this.element.replaceChildren(...this.stretches.map((stretch) => this.links.get(stretch) ?? stretch.text));
      else if (!this.mirrored.parentNode) this.element.replaceChildren(this.mirrored);
      const level = HEADING_LEVELS[this.styleName];
      if (level) setAttribute(this.element, "role", "heading");
      else if (this.element.role === "heading") this.element.role = null;
      setAttribute(this.element, "aria-level", level);
      this.node.markDirty();
    }
    this.context.paintLater(this);
    return this;
  }

  /** Puts each word in its place. The layer calls this after layout. */
  paint(): void {
    const style = this.styleName;
    const { x, y } = this.inset;
    const bleed = bleedOf(style);
    this.spritesUsed = 0;
    this.lines.forEach((line, row) => {
      const left = x + this.indentOf(line);
      const top = y + row * lineHeightOf(style);
      line.forEach((word, index) => {
        const { stretch, width } = word;
        const isLink = stretch.id !== undefined && this.props.on_link;
        const color = resolveColor(
          this.context.theme,
          stretch.color ?? (isLink ? "link" : (this.props.color ?? textStyle(style).color ?? "ink")),
          this.shade,
        );
        const { texture, tint } = this.context.atlas.lookOf(word, style, color);
        this.use(texture, tint, left + word.left - bleed, top - bleed, 1, 1);
        if (!isLink) return;
        const next = line.at(index + 1);
        if (next?.stretch !== stretch) this.placeLink(stretch, line, left, top);
        const length = next?.stretch === stretch ? next.left - word.left : width;
        this.use(Texture.WHITE, color, left + word.left, top + baselineOf(style) + 2, length, UNDERLINE_ALPHA);
      });
    });
    for (const spare of this.sprites.slice(this.spritesUsed))
      Object.assign(spare, { alpha: 0, texture: Texture.WHITE });
  }

  protected override tint(shade: Shade): void {
    if (shade !== this.shade) this.context.paintLater(this);
    this.shade = shade;
  }

  protected override laidOut(isResized: boolean): void {
    if (isResized) this.context.paintLater(this);
  }

  private get styleName() {
    return this.props.style ?? "body";
  }

  private get inset() {
    const { padding = 0, padding_x = padding, padding_y = padding } = this.props;
    return { x: padding_x, y: padding_y };
  }

  private get lines(): Line[] {
    return this.brokenFor(this.width - 2 * this.inset.x).lines;
  }

  private brokenFor(room: number): { lines: Line[]; width: number } {
    if (!this.broken || room < this.broken.width || room > this.broken.room) {
      const lines = breakLines(this.stretches, {
        widthOf: (text) => widthOf(text, this.styleName),
        room,
        mostLines: this.props.lines,
        isRightToLeft: this.context.isRightToLeft,
      });
      this.broken = { lines, width: Math.max(...lines.map(widthOfLine)), room };
    }
    return this.broken;
  }

  private indentOf(line: Line): number {
    const spare = this.width - 2 * this.inset.x - widthOfLine(line);
    return this.props.align === "center" ? Math.round(spare / 2) : this.props.align === "end" ? spare : 0;
  }

  private use(texture: Texture, color: string, x: number, y: number, stretch: number, alpha: number): void {
    const sprite = (this.sprites[this.spritesUsed++] ??= this.view.addChild(new Sprite({ roundPixels: true })));
    sprite.texture = texture;
    sprite.tint = parseInt(color.slice(1), 16);
    sprite.position.set(x, y);
    sprite.scale.x = stretch;
    sprite.alpha = alpha;
  }

  private linkFor({ id, text }: Stretch): HTMLElement {
    const link = Object.assign(document.createElement("button"), { role: "link", textContent: text });
    link.addEventListener("click", () => this.context.send(this.id, "on_link", id));
    return link;
  }

  private placeLink(stretch: Stretch, line: Line, left: number, top: number): void {
    const words = line.filter((word) => word.stretch === stretch);
    const place = `left:${left + words[0].left}px;top:${top}px;width:${widthOfLine(words) - words[0].left}px;height:${lineHeightOf(this.styleName)}px`;
    const link = this.links.get(stretch);
    if (link) setAttribute(link, "style", place);
  }

  private listenForLinks(): void {
    this.catchPointer();
    this.view.on(
      "pointermove",
      (event) => (this.view.cursor = this.linkAt(event) === undefined ? "default" : "pointer"),
    );
    onTap(this.view, (event) => {
      const id = this.linkAt(event);
      if (id !== undefined) this.context.send(this.id, "on_link", id);
    });
  }

  private linkAt(event: FederatedPointerEvent): number | undefined {
    const { x, y } = event.getLocalPosition(this.view);
    const line = this.lines[Math.floor((y - this.inset.y) / lineHeightOf(this.styleName))] ?? [];
    const along = x - this.inset.x - this.indentOf(line);
    return along > widthOfLine(line) ? undefined : line.findLast(({ left }) => left <= along)?.stretch.id;
  }
}
