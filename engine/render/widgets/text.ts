// Words, with links among them. Each text is painted once onto a texture of its own, until it changes.
import { Sprite, Texture, type FederatedPointerEvent } from "pixi.js";
import { MeasureMode } from "yoga-layout";
import { resolveColor, textStyle, type Shade } from "../../interface/theme.ts";
import type { PropsOf } from "../../interface/widget-kinds.ts";
import { bake } from "../art/bake.ts";
import type { Brush } from "../art/brush.ts";
import { Box } from "./box.ts";
import type { WidgetContext } from "./context.ts";
import { breakLines, fontOf, lineHeightOf, widthOfLine, type Paragraph, type Run, type Stretch } from "./paragraph.ts";

/** Italics and swashes reach a little outside their box. */
const BLEED = 3;
const WIDEST = 4000;

/** Texts whose picture is out of date. The layer paints them as it has time. */
export const unpainted = new Set<TextBox>();

export class TextBox extends Box {
  private props: PropsOf<"text"> = {};
  private stretches: readonly Stretch[] = [];
  private wording = "";
  private painted = "";
  private paragraph: Paragraph = { lines: [], width: 0 };
  private readonly sprite = new Sprite({ roundPixels: true });

  constructor(context: WidgetContext) {
    super(context);
    this.view.addChild(this.sprite);
    this.node.setMeasureFunc((room, mode) => {
      const { lines, width } = this.broken(mode === MeasureMode.Undefined ? WIDEST : room);
      return { width: Math.ceil(width), height: lines.length * lineHeightOf(this.styleName) };
    });
    this.view.on(
      "pointermove",
      (event) => (this.view.cursor = this.linkAt(event) === undefined ? "default" : "pointer"),
    );
    this.view.on("pointertap", (event) => {
      const id = this.linkAt(event);
      if (id !== undefined && event.button === 0) context.send(this.id, "on_link", id);
    });
  }

  update(props: PropsOf<"text">): this {
    this.props = props;
    this.style(props);
    if (props.on_link) this.catchPointer();
    this.stretches = props.parts ?? [{ text: String(props.text ?? "") }];
    const words = this.stretches.map((stretch) => stretch.text).join("");
    const wording = [props.style, props.lines, words].join();
    if (wording !== this.wording) {
      this.wording = wording;
      this.element.textContent = words;
      this.node.markDirty();
    }
    unpainted.add(this);
    return this;
  }

  paint(): void {
    unpainted.delete(this);
    const room = this.width - 2 * this.inset.x;
    const { resolution } = this.context;
    const { color, align, on_link } = this.props;
    const painted = JSON.stringify([this.wording, this.stretches, color, align, on_link, this.shade, room, resolution]);
    if (painted === this.painted) return;
    this.painted = painted;
    this.paragraph = this.broken(room);
    const { lines, width } = this.paragraph;
    const span = align === "center" || align === "end" ? room : width;
    const frame = {
      left: -BLEED,
      top: -BLEED,
      width: span + 2 * BLEED,
      height: lines.length * lineHeightOf(this.styleName) + 2 * BLEED,
    };
    this.discardTexture();
    this.sprite.texture = bake(frame, (brush) => this.paintLines(brush), resolution, false);
    this.sprite.position.set(this.inset.x - BLEED, this.inset.y - BLEED);
  }

  override destroy(forget?: (id: number) => void): void {
    unpainted.delete(this);
    this.discardTexture();
    super.destroy(forget);
  }

  protected override tint(shade: Shade): void {
    if (shade !== this.shade) unpainted.add(this);
    this.shade = shade;
  }

  protected override laidOut(): void {
    unpainted.add(this);
  }

  private get styleName() {
    return this.props.style ?? "body";
  }

  private get inset() {
    const { padding = 0, padding_x = padding, padding_y = padding } = this.props;
    return { x: padding_x, y: padding_y };
  }

  private broken(room: number): Paragraph {
    return breakLines(this.stretches, this.styleName, room + 0.5, this.props.lines);
  }

  private indentOf(line: readonly Run[]): number {
    const spare = this.width - 2 * this.inset.x - widthOfLine(line);
    return this.props.align === "center" ? spare / 2 : this.props.align === "end" ? spare : 0;
  }

  private paintLines(brush: Brush): void {
    const style = textStyle(this.styleName);
    const lineHeight = lineHeightOf(this.styleName);
    brush.font = fontOf(this.styleName);
    this.paragraph.lines.forEach((line, row) => {
      const baseline = Math.round(row * lineHeight + lineHeight / 2 + style.size * 0.3);
      for (const { stretch, text, left, width } of line) {
        const isLink = stretch.id !== undefined && this.props.on_link;
        brush.fillStyle = resolveColor(
          stretch.color ?? (isLink ? "link" : (this.props.color ?? style.color ?? "ink")),
          this.shade,
        );
        brush.fillText(text, this.indentOf(line) + left, baseline);
        if (!isLink) continue;
        brush.globalAlpha = 0.35;
        brush.fillRect(this.indentOf(line) + left, baseline + 2, width, 1);
        brush.globalAlpha = 1;
      }
    });
  }

  private linkAt(event: FederatedPointerEvent): number | undefined {
    if (!this.props.on_link) return undefined;
    const { x, y } = event.getLocalPosition(this.view);
    const line = this.paragraph.lines[Math.floor((y - this.inset.y) / lineHeightOf(this.styleName))] ?? [];
    const along = x - this.inset.x - this.indentOf(line);
    return line.find(({ left, width }) => along >= left && along <= left + width)?.stretch.id;
  }

  private discardTexture(): void {
    const { texture } = this.sprite;
    this.sprite.texture = Texture.EMPTY;
    if (texture !== Texture.EMPTY) texture.destroy(true);
  }
}
