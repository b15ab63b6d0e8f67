// Every word that has been shown, painted once in white. A text is then a few tinted sprites, and changing one costs
// no painting and no upload, which is what Pixi's own Text spends on every change.
import { CanvasSource, Rectangle, Texture } from "pixi.js";
import { textStyle, type TextStyleName } from "../../interface/theme.ts";
import { newBrush } from "../art/bake.ts";
import type { Brush } from "../art/brush.ts";
import type { Word } from "../../interface/paragraph.ts";
import { fontOf, lineHeightOf } from "../../interface/typeface.ts";

/** A page is uploaded whole when a word is added to it, so pages are small. */
const PAGE = { width: 768, height: 128 };
const MOST_PAGES = 64;
const WHITE = "#ffffff";
/** Pictures, flags and keycaps. */
const EMOJI = /\p{Extended_Pictographic}|\p{Emoji_Presentation}|\u20e3/u;

interface Page {
  readonly brush: Brush;
  readonly source: CanvasSource;
  /** Where the next word goes, and the height of the shelf that it is on. */
  x: number;
  y: number;
  shelf: number;
}

/** Italics, swashes and stacked accents reach this far outside their box. */
export function bleedOf(style: TextStyleName): number {
  return Math.max(3, Math.ceil(textStyle(style).size / 8));
}

export function baselineOf(style: TextStyleName): number {
  return Math.round(lineHeightOf(style) / 2 + textStyle(style).size * 0.3);
}

export class WordAtlas {
  private readonly words = new Map<string, Texture>();
  private pages: Page[] = [];
  private readonly changed = new Set<CanvasSource>();

  constructor(readonly resolution: number) {}

  /** The layer then starts a new atlas, and shows every text again. */
  get isFull(): boolean {
    return this.pages.length > MOST_PAGES;
  }

  /** What a sprite needs to show a word in a colour. */
  lookOf(word: Word, style: TextStyleName, color: string): { texture: Texture; tint: string } {
    // A tint would stain an emoji. Painted in the colour, it keeps its own, or takes that where the system's has none.
    const [paint, tint] = EMOJI.test(word.text) ? [color, WHITE] : [WHITE, color];
    return { texture: this.textureOf(word, style, paint), tint };
  }

  upload(): void {
    for (const source of this.changed) source.update();
    this.changed.clear();
  }

  destroy(): void {
    for (const { source } of this.pages) source.destroy();
    this.pages = [];
  }

  private textureOf({ text, level, width: wordWidth }: Word, style: TextStyleName, color: string): Texture {
    // The direction decides which side a comma is on, and which way a bracket faces.
    const direction = level % 2 === 1 ? "rtl" : "ltr";
    const key = `${style} ${color} ${direction} ${text}`;
    let texture = this.words.get(key);
    if (!texture) {
      const bleed = bleedOf(style);
      const [width, height] = [Math.ceil(wordWidth) + 2 * bleed, lineHeightOf(style) + 2 * bleed];
      const page = this.pageWithRoom(width, height);
      Object.assign(page.brush, { font: fontOf(style), fillStyle: color, direction });
      page.brush.fillText(text, page.x + bleed, page.y + bleed + baselineOf(style));
      texture = new Texture({ source: page.source, frame: new Rectangle(page.x, page.y, width, height) });
      this.words.set(key, texture);
      this.changed.add(page.source);
      page.x += this.aligned(width);
      page.shelf = Math.max(page.shelf, this.aligned(height));
    }
    return texture;
  }

  /** Words start on whole device pixels, or they would blur. */
  private aligned(length: number): number {
    return Math.ceil(length * this.resolution) / this.resolution;
  }

  private pageWithRoom(width: number, height: number): Page {
    const last = this.pages.at(-1);
    if (last && last.x + width > PAGE.width) Object.assign(last, { x: 0, y: last.y + last.shelf, shelf: 0 });
    if (last && last.x + width <= PAGE.width && last.y + height <= PAGE.height) return last;
    const { resolution } = this;
    const brush = newBrush(Math.max(PAGE.width, width) * resolution, PAGE.height * resolution);
    const page = { brush, source: new CanvasSource({ resource: brush.canvas, resolution }), x: 0, y: 0, shelf: 0 };
    brush.scale(resolution, resolution);
    brush.textAlign = "left";
    this.pages.push(page);
    return page;
  }
}
