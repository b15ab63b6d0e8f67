// What may be the name of a person or a settlement, in any script.
export const LONGEST_NAME = 40;

/** Control characters, line breaks, halves of a character, and overrides of the direction of writing. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/u;

const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}]/u;

/** An accent is the same accent however the keyboard sent it. */
export function tidied(text: string): string {
  return text.trim().normalize();
}

export function faultInName(text: string): "length" | "unprintable" | undefined {
  if (!VISIBLE.test(text) || Array.from(tidied(text)).length > LONGEST_NAME) return "length";
  return UNPRINTABLE.test(tidied(text)) ? "unprintable" : undefined;
}
