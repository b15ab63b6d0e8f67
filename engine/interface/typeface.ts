// The font of each style of text, and how much room words take in it.
import LETTER_WIDTHS from "./letter-widths.json";
import { FONTS, textStyle, type TextStyleName } from "./theme.ts";

const MOST_WIDTHS_KEPT = 20_000;
/** In hundredths of the size, for what a browser leaves to the system's fonts. */
const OTHER_WIDTHS = { monospace: 60, square: 100, emoji: 125, rest: 58 };
const SQUARE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\u3000-\u30ff\uff01-\uff60]/u;
const UNSEEN = /[\p{M}\p{C}\p{Emoji_Modifier}]/u;

/** Gives the width of one word or gap, in whole pixels. */
export type Ruler = (text: string, style: TextStyleName) => number;

/** The part of a CSS font that is not its size. */
function faceOf(name: TextStyleName): { manner: string; family: string } {
  const { font, weight, italic } = textStyle(name);
  return { manner: `${italic ? "italic " : ""}${weight}`, family: font === "mono" ? FONTS.mono : `"${FONTS[font]}"` };
}

export function fontOf(name: TextStyleName): string {
  const { manner, family } = faceOf(name);
  return `${manner} ${textStyle(name).size}px ${family}, sans-serif`;
}

export function lineHeightOf(name: TextStyleName): number {
  return Math.round(textStyle(name).size * 1.24);
}

function rulerFrom(measure: (text: string, style: TextStyleName) => number): Ruler {
  const widths = new Map<TextStyleName, Map<string, number>>();
  return (text, style) => {
    let known = widths.get(style);
    if (!known || known.size > MOST_WIDTHS_KEPT) widths.set(style, (known = new Map<string, number>()));
    let width = known.get(text);
    // Words stand on whole pixels, so a gap is never rounded away.
    if (width === undefined) known.set(text, (width = Math.round(measure(text.replaceAll("\t", "  "), style) + 0.2)));
    return width;
  };
}

/** Its fonts must have loaded, since a word is measured only once. */
export function canvasRuler(canvas: { font: string; measureText(text: string): { width: number } }): Ruler {
  return rulerFrom((text, style) => {
    canvas.font = fontOf(style);
    return canvas.measureText(text).width;
  });
}

function widthOfLetter(letter: string, style: TextStyleName): number {
  if (UNSEEN.test(letter)) return 0;
  const { manner, family } = faceOf(style);
  const faces: Partial<Record<string, Record<string, string>>> = LETTER_WIDTHS;
  const [width] = Object.entries(faces[`${manner} ${family}`] ?? {}).find(([, all]) => all.includes(letter)) ?? [];
  if (width !== undefined) return Number(width);
  if (SQUARE.test(letter)) return OTHER_WIDTHS.square;
  if (/\p{Emoji_Presentation}/u.test(letter)) return OTHER_WIDTHS.emoji;
  return family === FONTS.mono ? OTHER_WIDTHS.monospace : OTHER_WIDTHS.rest;
}

/** For where there is no canvas. It knows nothing of kerning or hinting, and so is a few percent out. */
export const tableRuler = rulerFrom(
  (text, style) =>
    ([...text].reduce((sum, letter) => sum + widthOfLetter(letter, style), 0) * textStyle(style).size) / 100,
);
