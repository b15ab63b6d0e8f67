// Every word that has been shown, painted once in white. A text is then a few tinted sprites, and changing one costs
// no painting and no upload, which is what Pixi's own Text spends on every change.
import { CanvasSource, Rectangle, Texture } from "pixi.js";
import { textStyle, type TextStyleName } from "../../interface/theme.ts";
import { newBrush } from "../art/bake.ts";
import type { Brush } from "../art/brush.ts";
import { fontOf, lineHeightOf } from "./paragraph.ts";

/** Italics and swashes reach this far outside their box. */
export const BLEED = 3;
/** A page is uploaded whole when a word is added to it, so pages are small. */
const PAGE = { width: 768, height: 128 };
const MOST_PAGES = 64;

interface Page {
  readonly brush: Brush;
  readonly source: CanvasSource;
  /** Where the next word goes, and the height of the shelf that it is on. */
  x: number;
  y: number;
  shelf: number;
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

  textureOf(word: string, style: TextStyleName, wordWidth: number): Texture {
    const key = `${style} ${word}`;
    let texture = this.words.get(key);
    if (!texture) {
      const [width, height] = [Math.ceil(wordWidth) + 2 * BLEED, lineHeightOf(style) + 2 * BLEED];
      const page = this.pageWithRoom(width, height);
      page.brush.font = fontOf(style);
      page.brush.fillText(word, page.x + BLEED, page.y + BLEED + baselineOf(style));
      texture = new Texture({ source: page.source, frame: new Rectangle(page.x, page.y, width, height) });
      this.words.set(key, texture);
      this.changed.add(page.source);
      page.x += this.aligned(width);
      page.shelf = Math.max(page.shelf, this.aligned(height));
    }
    return texture;
  }

  upload(): void {
    for (const source of this.changed) source.update();
    this.changed.clear();
  }

  destroy(): void {
    for (const { source } of this.pages) source.destroy();
    this.pages = [];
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
    brush.fillStyle = "#ffffff";
    this.pages.push(page);
    return page;
  }
}
