// Sentences in stretches, so that names stay marked as names.

/** A stretch of a sentence. One with an id is the name of that person or thing. */
export type Part = { text: string; id?: number };
export type Value = string | number | Part | Part[];
export type Values = Record<string, Value>;

export function textOf(parts: readonly Part[]): string {
  return parts.map((part) => part.text).join("");
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
