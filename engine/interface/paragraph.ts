// Breaking words into lines, and putting each line in the order in which it is seen.
import { inVisualOrder, levelsOf } from "./direction.ts";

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
  /** Odd if it runs right to left. */
  readonly level: number;
  /** That of whatever is read just before it. */
  readonly levelBefore: number;
}

/** From left to right. */
export type Line = Word[];

export interface Setting {
  widthOf(text: string): number;
  readonly room: number;
  readonly mostLines?: number;
  /** Whether the interface's language runs right to left. */
  readonly isRightToLeft: boolean;
}

type Piece = Omit<Word, "left" | "width">;

/** In pixels: the room that words have where nothing limits them. */
export const WIDEST_LINE = 4000;
const MOST_LINES = 400;
const ELLIPSIS = "…";
/** A line break, a gap, or a word. Digits go one by one, since numbers seldom repeat, each with any marks that make it an emoji. */
const PIECES = /\n|[^\S\n]+|\d\p{M}*|[^\s\d]+/gu;
/** They have had their effect on the levels, and would have it again inside a word. */
const DIRECTION_MARKS = /\p{Bidi_Control}/gu;

const graphemes = new Intl.Segmenter();

/** An emoji or a letter with its accents is one. */
function charactersOf(text: string): string[] {
  return Array.from(graphemes.segment(text), ({ segment }) => segment);
}

/** Each piece has one level throughout. */
function piecesOf(stretches: readonly Stretch[], isRightToLeft: boolean): { pieces: Piece[]; base: number } {
  const levels = levelsOf(stretches, isRightToLeft);
  const pieces: Piece[] = [];
  stretches.forEach((stretch, place) => {
    const inside = levels?.inside[place];
    for (const { 0: word, index } of stretch.text.matchAll(PIECES)) {
      const end = index + word.length;
      for (let from = index, to = inside ? from + 1 : end; from < end; to++) {
        if (to < end && inside?.[to] === inside?.[from]) continue;
        // The fonts have accented letters whole, and lack some of the accents alone.
        const text = stretch.text.slice(from, to).replace(DIRECTION_MARKS, "").normalize();
        const levelBefore = (from === 0 ? levels?.before[place] : inside?.[from - 1]) ?? 0;
        if (text !== "") pieces.push({ stretch, text, level: inside?.[from] ?? 0, levelBefore });
        from = to;
      }
    }
  });
  return { pieces, base: levels?.base ?? 0 };
}

export function widthOfLine(line: Line): number {
  const last = line.at(-1);
  return last ? last.left + last.width : 0;
}

function endWithEllipsis(line: Line, level: number, setting: Setting): void {
  const width = setting.widthOf(ELLIPSIS);
  while (line.length > 1 && widthOfLine(line) + width > setting.room) line.pop();
  line.push({ stretch: { text: ELLIPSIS }, text: ELLIPSIS, left: widthOfLine(line), width, level, levelBefore: level });
}

/** Pieces with no gap between them, such as a link and its full stop, stay on one line. */
interface Cluster {
  readonly gap: number;
  readonly startsLine: boolean;
  readonly words: Line;
}

function clustersOf(pieces: readonly Piece[], setting: Setting): Cluster[] {
  const { room } = setting;
  const clusters: Cluster[] = [{ gap: 0, startsLine: false, words: [] }];
  for (const piece of pieces) {
    if (piece.text.trim() === "") {
      const startsLine = piece.text === "\n";
      clusters.push({ gap: startsLine ? 0 : setting.widthOf(piece.text), startsLine, words: [] });
      continue;
    }
    let { levelBefore } = piece;
    // What is too long for any line is broken wherever it must be.
    for (const text of setting.widthOf(piece.text) > room ? charactersOf(piece.text) : [piece.text]) {
      const width = setting.widthOf(text);
      if (widthOfLine(clusters[clusters.length - 1].words) + width > room)
        clusters.push({ gap: 0, startsLine: false, words: [] });
      const { words } = clusters[clusters.length - 1];
      words.push({ ...piece, text, levelBefore, left: widthOfLine(words), width });
      levelBefore = piece.level;
    }
  }
  return clusters;
}

/** Takes a line in the order in which it is read. Its gaps move with its words. */
function reordered(line: Line): Line {
  if (line.every(({ level }) => level === 0)) return line;
  const parts = line.flatMap((word, index): { level: number; width: number; word?: Word }[] => [
    { level: word.levelBefore, width: word.left - (index === 0 ? 0 : line[index - 1].left + line[index - 1].width) },
    { level: word.level, width: word.width, word },
  ]);
  let pen = 0;
  return inVisualOrder(parts).flatMap(({ width, word }) => {
    const left = pen;
    pen += width;
    return word ? [{ ...word, left }] : [];
  });
}

/** Against the right edge of the longest. */
function flushRight(lines: readonly Line[]): Line[] {
  const edge = Math.max(...lines.map(widthOfLine));
  return lines.map((line) => line.map((word) => ({ ...word, left: word.left + edge - widthOfLine(line) })));
}

export function breakLines(stretches: readonly Stretch[], setting: Setting): Line[] {
  const { room, mostLines = MOST_LINES } = setting;
  const { pieces, base } = piecesOf(stretches, setting.isRightToLeft);
  let line: Line = [];
  const lines = [line];
  let pen = 0;
  for (const { gap, startsLine, words } of clustersOf(pieces, setting)) {
    pen += gap;
    if (startsLine || (line.length > 0 && words.length > 0 && pen + widthOfLine(words) > room)) {
      if (lines.length >= Math.min(mostLines, MOST_LINES)) {
        endWithEllipsis(line, base, setting);
        break;
      }
      lines.push((line = []));
      pen = 0;
    }
    for (const word of words) line.push({ ...word, left: pen + word.left });
    pen += widthOfLine(words);
  }
  return base === 0 ? lines.map(reordered) : flushRight(lines.map(reordered));
}
