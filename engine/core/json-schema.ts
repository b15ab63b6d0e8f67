// The part of JSON Schema that the engine's schemas come to, which the reference and error messages are written from.
import { z } from "zod";

export interface Schema {
  readonly type?: string | string[];
  readonly title?: string;
  /** To a shape that is described once, under its own name. */
  readonly $ref?: string;
  readonly $defs?: Readonly<Record<string, Schema>>;
  readonly description?: string;
  /** For what JSON cannot hold, such as a function. */
  readonly luaType?: string;
  readonly enum?: readonly unknown[];
  readonly const?: unknown;
  readonly anyOf?: readonly Schema[];
  readonly oneOf?: readonly Schema[];
  readonly items?: Schema;
  readonly minItems?: number;
  readonly maxItems?: number;
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly required?: readonly string[];
  readonly additionalProperties?: Schema | boolean;
  readonly propertyNames?: Schema;
  readonly default?: unknown;
  readonly minimum?: number;
  readonly exclusiveMinimum?: number;
  readonly maximum?: number;
  readonly minLength?: number;
  readonly maxLength?: number;
  readonly pattern?: string;
}

export function jsonSchemaOf(shape: z.ZodType, io: "input" | "output"): Schema {
  const published = { ...z.toJSONSchema(shape, { io, unrepresentable: "any" }), $schema: undefined };
  // Through JSON, which drops what is undefined.
  return JSON.parse(JSON.stringify(published)) as Schema;
}

/** By pattern, since a field's own description takes the place of the one that it inherits. */
const patternsInWords = new Map<string, string>();

/** A string that must match. `words` say what does, and can follow "Use". */
export function matching(pattern: RegExp, words: string): z.ZodString {
  patternsInWords.set(pattern.source, words);
  return z.string().regex(pattern).describe(`Use ${words}.`);
}

export function patternInWords(pattern: string): string {
  return patternsInWords.get(pattern) ?? `a string that matches ${pattern}`;
}

export const hexColor = matching(/^#[0-9a-fA-F]{6}$/, "a colour written as #rrggbb");
