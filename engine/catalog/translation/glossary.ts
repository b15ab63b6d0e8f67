// What each piece of text was made from. A value reaches a message as plain words, and is looked up by those when the
// message asks for it in another case, or for its gender.
import type { Part, Values } from "./parts.ts";

export type Gender = "woman" | "man";

export interface Phrase {
  readonly message: string;
  readonly values: Values;
  readonly tag: string;
}

/** A phrase is nearly always asked for by the very next message, or by the view that has just had it from a query. */
const MOST_RECENT_PHRASES = 10_000;

export class Glossary {
  /** In lower case, since a name in the middle of a sentence loses its capital. */
  private readonly nouns = new Map<string, Phrase>();
  private recent = new Map<string, Phrase>();
  private earlier = new Map<string, Phrase>();
  /** Two people may have one name. */
  private readonly byPart = new WeakMap<Part, Phrase>();

  addNoun(text: string, phrase: Phrase): void {
    this.nouns.set(text.toLowerCase(), phrase);
  }

  addPhrase(text: string, phrase: Phrase): void {
    if (this.recent.size >= MOST_RECENT_PHRASES) [this.earlier, this.recent] = [this.recent, new Map<string, Phrase>()];
    this.recent.set(text.toLowerCase(), phrase);
  }

  /** Ties a part to what its text stands for at this moment. */
  pin(part: Part): void {
    const phrase = this.find(part);
    if (phrase) this.byPart.set(part, phrase);
  }

  find(part: Part): Phrase | undefined {
    const key = part.text.toLowerCase();
    return this.byPart.get(part) ?? this.recent.get(key) ?? this.earlier.get(key) ?? this.nouns.get(key);
  }
}
