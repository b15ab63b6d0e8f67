// Breaking words into lines.
import { FONTS, textStyle, type TextStyleName } from "../../interface/theme.ts";
import { newBrush } from "../art/bake.ts";

export interface Stretch {
  readonly text: string;
  readonly id?: number;
  readonly color?: string;
}

/** What is drawn as one piece, and where on its line. */
export interface Word {
  readonly stretch: Stretch;
  readonly text: string;
  readonly left: number;
  readonly width: number;
}

export type Line = Word[];

const MOST_WIDTHS_KEPT = 20_000;
const MOST_LINES = 400;
const ELLIPSIS = "…";
/** A line break, a gap, or a word. Digits go one by one, since numbers seldom repeat. */
const PIECES = /\n|[^\S\n]+|\d|[^\s\d]+/g;

const ruler = newBrush(1, 1);
const widths = new Map<TextStyleName, Map<string, number>>();

export function fontOf(name: TextStyleName): string {
  const { font, size, weight, italic } = textStyle(name);
  return `${italic ? "italic " : ""}${weight} ${size}px ${font === "mono" ? FONTS.mono : `"${FONTS[font]}", sans-serif`}`;
}

export function lineHeightOf(name: TextStyleName): number {
  return Math.round(textStyle(name).size * 1.24);
}

function widthOf(text: string, style: TextStyleName): number {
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

export function widthOfLine(line: Line): number {
  const last = line.at(-1);
  return last ? last.left + last.width : 0;
}

function endWithEllipsis(line: Line, stretch: Stretch, style: TextStyleName, room: number): void {
  const width = widthOf(ELLIPSIS, style);
  while (line.length > 1 && widthOfLine(line) + width > room) line.pop();
  line.push({ stretch, text: ELLIPSIS, left: widthOfLine(line), width });
}

/** Pieces with no gap between them, such as a link and its full stop, stay on one line. */
interface Cluster {
  readonly gap: number;
  readonly startsLine: boolean;
  readonly words: Line;
}

function clustersOf(stretches: readonly Stretch[], style: TextStyleName, room: number): Cluster[] {
  const clusters: Cluster[] = [{ gap: 0, startsLine: false, words: [] }];
  for (const stretch of stretches) {
    for (const piece of stretch.text.match(PIECES) ?? []) {
      if (piece.trim() === "") {
        clusters.push({ gap: piece === "\n" ? 0 : widthOf(piece, style), startsLine: piece === "\n", words: [] });
        continue;
      }
      // What is too long for any line is broken wherever it must be.
      for (const text of widthOf(piece, style) > room ? piece : [piece]) {
        const width = widthOf(text, style);
        if (widthOfLine(clusters[clusters.length - 1].words) + width > room)
          clusters.push({ gap: 0, startsLine: false, words: [] });
        const { words } = clusters[clusters.length - 1];
        words.push({ stretch, text, left: widthOfLine(words), width });
      }
    }
  }
  return clusters;
}

export function breakLines(
  stretches: readonly Stretch[],
  style: TextStyleName,
  room: number,
  most = MOST_LINES,
): Line[] {
  let line: Line = [];
  const lines = [line];
  let pen = 0;
  for (const { gap, startsLine, words } of clustersOf(stretches, style, room)) {
    pen += gap;
    if (startsLine || (line.length > 0 && words.length > 0 && pen + widthOfLine(words) > room)) {
      if (lines.length >= Math.min(most, MOST_LINES)) {
        endWithEllipsis(line, { text: ELLIPSIS }, style, room);
        break;
      }
      lines.push((line = []));
      pen = 0;
    }
    for (const { stretch, text, left, width } of words) line.push({ stretch, text, left: pen + left, width });
    pen += widthOfLine(words);
  }
  return lines;
}
