// Whom and what the placeholders of some words stood for, when they were said.
import { asTerm, type Mentions } from "./mentions.ts";
import type { LocationId, PersonId } from "./ids.ts";

/** A number is the id of a person or a place. A string is a definition, as its kind and id: "goods/wood". */
export type Cast = Readonly<Record<string, number | string>>;

/** A version of something that happened. */
export interface Tale {
  /** The id of a kind of memory. */
  readonly version: string;
  readonly about: number;
  readonly other: PersonId;
  readonly place: LocationId;
}

export interface Filled {
  readonly cast: Cast;
  readonly tale?: Tale;
}

export const CAST_MENTIONS: Mentions<Cast> = { $values: asTerm };
export const TALE_MENTIONS: Mentions<Tale> = { version: "memories" };
