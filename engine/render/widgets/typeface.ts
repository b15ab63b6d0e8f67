// The font of each style of text, and how much room words take in it.
import { FONTS, textStyle, type TextStyleName } from "../../interface/theme.ts";
import { newBrush } from "../art/bake.ts";

const MOST_WIDTHS_KEPT = 20_000;

const ruler = newBrush(1, 1);
const widths = new Map<TextStyleName, Map<string, number>>();

export function fontOf(name: TextStyleName): string {
  const { font, size, weight, italic } = textStyle(name);
  return `${italic ? "italic " : ""}${weight} ${size}px ${font === "mono" ? FONTS.mono : `"${FONTS[font]}", sans-serif`}`;
}

export function lineHeightOf(name: TextStyleName): number {
  return Math.round(textStyle(name).size * 1.24);
}

export function widthOf(text: string, style: TextStyleName): number {
  let known = widths.get(style);
  if (!known || known.size > MOST_WIDTHS_KEPT) widths.set(style, (known = new Map<string, number>()));
  let width = known.get(text);
  if (width === undefined) {
    ruler.font = fontOf(style);
    // Words stand on whole pixels, so a gap is never rounded away.
    known.set(text, (width = Math.round(ruler.measureText(text.replaceAll("\t", "  ")).width + 0.2)));
  }
  return width;
}
