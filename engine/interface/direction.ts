// Which way words run, by Unicode's bidirectional algorithm. A level is even for left to right, and odd for right to left.
import bidiFactory from "bidi-js";

const bidi = bidiFactory();

/** The blocks of the right-to-left scripts, and the marks that ask for that direction. */
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}\u200f\u202b\u202e\u2067]/u;
const SCRIPTS = ["Adlm", "Arab", "Hebr", "Nkoo", "Rohg", "Syrc", "Thaa"];

export function isRightToLeftLanguage(language: string): boolean {
  try {
    return SCRIPTS.includes(new Intl.Locale(language).maximize().script ?? "");
  } catch {
    // The tag is from the player's profile, which can hold anything.
    return false;
  }
}

/** bidi-js reads UTF-16 units, and takes each half of an emoji for a Latin letter. So it is given two of the same class. */
function withStandIns(text: string): string {
  return text.replace(/[\u{10000}-\u{10ffff}]/gu, (character) =>
    (RIGHT_TO_LEFT.test(character) ? "א" : /\p{L}/u.test(character) ? "a" : "*").repeat(2),
  );
}

export interface Levels {
  /** The paragraph's own. */
  readonly base: number;
  /** For each stretch, that of each of its UTF-16 units. */
  readonly inside: readonly Uint8Array[];
  /** For each stretch, that of the join just before it. */
  readonly before: readonly number[];
}

/**
 * Undefined if it all runs left to right. A stretch with an `id` is a name, and is isolated so that it draws no number or
 * other name into its own direction. A name at the start of an English sentence does not turn the sentence round.
 */
export function levelsOf(
  stretches: readonly { readonly text: string; readonly id?: number }[],
  isRightToLeftByDefault: boolean,
): Levels | undefined {
  if (!stretches.some(({ text }) => RIGHT_TO_LEFT.test(text))) return undefined;
  const letters = stretches.flatMap(({ text }) => text.match(/\p{L}/gu) ?? []);
  const base = isRightToLeftByDefault || letters.every((letter) => RIGHT_TO_LEFT.test(letter)) ? 1 : 0;
  let whole = "";
  const starts = stretches.map(({ text, id }) => {
    const start = whole.length + (id === undefined ? 0 : 1);
    whole += id === undefined ? text : `\u2068${text}\u2069`;
    return start;
  });
  const { levels } = bidi.getEmbeddingLevels(withStandIns(whole), base === 1 ? "rtl" : "ltr");
  return {
    base,
    inside: starts.map((start, index) => levels.subarray(start, start + stretches[index].text.length)),
    before: starts.map((start) => (start === 0 ? base : levels[start - 1])),
  };
}

/** The parts of one line, from left to right: each run at or above a level is turned round, from the highest level down. */
export function inVisualOrder<Part extends { readonly level: number }>(parts: readonly Part[], level = 1): Part[] {
  const ordered: Part[] = [];
  let run: Part[] = [];
  const endRun = () => {
    if (run.length > 0) ordered.push(...inVisualOrder(run, level + 1).reverse());
    run = [];
  };
  for (const part of parts) {
    if (part.level >= level) run.push(part);
    else {
      endRun();
      ordered.push(part);
    }
  }
  endRun();
  return ordered;
}
