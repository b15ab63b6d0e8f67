// Breaking words into lines.
import { FONTS, textStyle, type TextStyleName } from "../../interface/theme.ts";
import { newBrush } from "../art/bake.ts";

export interface Stretch {
  readonly text: string;
  readonly id?: number;
  readonly color?: string;
}

/** Some of one stretch, on one line. */
export interface Run {
  readonly stretch: Stretch;
  text: string;
  readonly left: number;
  width: number;
}

export interface Paragraph {
  readonly lines: readonly Run[][];
  readonly width: number;
}

const MOST_WIDTHS_KEPT = 20_000;
/** A texture can be only so tall. */
const MOST_LINES = 200;
const ELLIPSIS = "…";

const ruler = newBrush(1, 1);
const widths = new Map<string, number>();

export function fontOf(name: TextStyleName): string {
  const { font, size, weight, italic } = textStyle(name);
  return `${italic ? "italic " : ""}${weight} ${size}px ${font === "mono" ? FONTS.mono : `"${FONTS[font]}", sans-serif`}`;
}

export function lineHeightOf(name: TextStyleName): number {
  return Math.round(textStyle(name).size * 1.24);
}

function widthOf(text: string, style: TextStyleName): number {
  const key = `${style} ${text}`;
  let width = widths.get(key);
  if (width === undefined) {
    if (widths.size >= MOST_WIDTHS_KEPT) widths.clear();
    ruler.font = fontOf(style);
    widths.set(key, (width = ruler.measureText(text).width));
  }
  return width;
}

export function widthOfLine(line: readonly Run[]): number {
  const last = line.at(-1);
  return last ? last.left + last.width : 0;
}

function append(line: Run[], stretch: Stretch, text: string, width: number): void {
  const last = line.at(-1);
  if (last?.stretch !== stretch) line.push({ stretch, text, left: widthOfLine(line), width });
  else Object.assign(last, { text: last.text + text, width: last.width + width });
}

function endWithEllipsis(line: Run[], style: TextStyleName, room: number): void {
  const last = line.at(-1);
  if (!last) return;
  const letters = [...last.text];
  const cut = () => letters.join("").trimEnd() + ELLIPSIS;
  while (letters.length > 0 && last.left + widthOf(cut(), style) > room) letters.pop();
  Object.assign(last, { text: cut(), width: widthOf(cut(), style) });
}

export function breakLines(
  stretches: readonly Stretch[],
  style: TextStyleName,
  room: number,
  most = MOST_LINES,
): Paragraph {
  const lines: Run[][] = [[]];
  const finish = () => ({ lines, width: Math.max(...lines.map(widthOfLine)) });
  let gap = { text: "", stretch: stretches[0] };
  for (const stretch of stretches) {
    for (const word of stretch.text.match(/\n|[^\S\n]+|\S+/g) ?? []) {
      if (word !== "\n" && word.trim() === "") {
        gap = { text: gap.text + word.replaceAll("\t", "  "), stretch };
        continue;
      }
      // A word too long for any line is broken wherever it must be. Punctuation stays with the link before it.
      const isTooLong = widthOf(word, style) > room;
      for (const piece of isTooLong ? word : [word]) {
        let line = lines[lines.length - 1];
        const end = widthOfLine(line) + widthOf(gap.text, style) + widthOf(piece, style);
        const mayBreak = line.length > 0 && (gap.text !== "" || isTooLong);
        if (piece === "\n" || (end > room && mayBreak)) {
          if (lines.length >= Math.min(most, MOST_LINES)) {
            append(line, stretch, gap.text + piece.trim(), 0);
            endWithEllipsis(line, style, room);
            return finish();
          }
          lines.push((line = []));
        } else if (gap.text !== "") append(line, gap.stretch, gap.text, widthOf(gap.text, style));
        gap = { text: "", stretch };
        if (piece !== "\n") append(line, stretch, piece, widthOf(piece, style));
      }
    }
  }
  return finish();
}
