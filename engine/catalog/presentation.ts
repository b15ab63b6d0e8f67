// Marks the fields of content that are only read, seen or heard, and so change nothing that happens.
import { z } from "zod";
import { isRecord } from "../core/plain.ts";

export type Presentation = "wording" | "appearance";

const marks = z.registry<{ as: Presentation }>();

function marked<Schema extends z.ZodType>(schema: Schema, as: Presentation): Schema {
  const copy = schema.clone();
  marks.add<z.ZodType>(copy, { as });
  return copy;
}

/** Words that a player reads. A translation may replace them. */
export function wording<Schema extends z.ZodType>(schema: Schema): Schema {
  return marked(schema, "wording");
}

/** How something looks or sounds. */
export function appearance<Schema extends z.ZodType>(schema: Schema): Schema {
  return marked(schema, "appearance");
}

const properNouns = z.registry<{ isProperNoun: true }>();

/**
 * A name that is copied into the world's state, such as a person's. It is no presentation, since changing it changes
 * the hash. A translation says how it is spelled, and the world keeps it as the content has it.
 */
export function properNoun<Schema extends z.ZodType>(schema: Schema): Schema {
  const copy = schema.clone();
  properNouns.add<z.ZodType>(copy, { isProperNoun: true });
  return copy;
}

/** What `optional`, `default` and the like are wrapped around. */
function inner(schema: z.core.$ZodType): z.core.$ZodType | undefined {
  const isWrapper =
    schema instanceof z.ZodOptional ||
    schema instanceof z.ZodDefault ||
    schema instanceof z.ZodPrefault ||
    schema instanceof z.ZodNullable ||
    schema instanceof z.ZodLazy;
  return isWrapper ? schema.unwrap() : undefined;
}

/** What a walk over values asks of a schema. It is worked out once, since zod's `instanceof` is slow. */
interface Outline {
  readonly as: Presentation | undefined;
  /** The schemas that a part of a value may have. A union gives one for each of its options. */
  readonly partAt: (key: string) => z.core.$ZodType[];
}

const outlines = new WeakMap<z.core.$ZodType, Outline>();

function partsOf(schema: z.core.$ZodType): Outline["partAt"] {
  if (schema instanceof z.ZodUnion) return (key) => schema.options.flatMap((option) => schemasOfPart(option, key));
  if (schema instanceof z.ZodArray) return () => [schema.element];
  if (schema instanceof z.ZodRecord) return () => [schema.valueType];
  const shape: z.core.$ZodShape = schema instanceof z.ZodObject ? schema.shape : {};
  return (key) => (Object.hasOwn(shape, key) ? [shape[key]] : []);
}

function outlineOf(schema: z.core.$ZodType): Outline {
  const known = outlines.get(schema);
  if (known) return known;
  const wrapped = inner(schema);
  const within = wrapped && outlineOf(wrapped);
  const outline = { as: marks.get(schema)?.as ?? within?.as, partAt: within?.partAt ?? partsOf(schema) };
  outlines.set(schema, outline);
  return outline;
}

function schemasOfPart(schema: z.core.$ZodType, key: string): z.core.$ZodType[] {
  return outlineOf(schema).partAt(key);
}

function presentationOf(schema: z.core.$ZodType): Presentation | undefined {
  return outlineOf(schema).as;
}

export interface FoundWords {
  readonly path: readonly string[];
  readonly words: string | readonly string[];
  readonly isProperNoun: boolean;
}

function isProperNoun(schema: z.core.$ZodType): boolean {
  const wrapped = inner(schema);
  return properNouns.get(schema) !== undefined || (wrapped !== undefined && isProperNoun(wrapped));
}

function isWords(value: unknown): value is string | string[] {
  return [value].flat().every((each) => typeof each === "string");
}

/** Each field of a value that is wording or a proper noun. */
export function wordsIn(schema: z.core.$ZodType, value: unknown): FoundWords[] {
  const found: FoundWords[] = [];
  const search = (schemas: readonly z.core.$ZodType[], part: unknown, path: readonly string[]): void => {
    const isWording = schemas.some((each) => presentationOf(each) === "wording");
    if ((isWording || schemas.some(isProperNoun)) && isWords(part))
      found.push({ path, words: part, isProperNoun: !isWording });
    else if (typeof part === "object" && part !== null)
      for (const [key, item] of Object.entries(part)) {
        const within = item === undefined ? [] : schemas.flatMap((each) => schemasOfPart(each, key));
        if (within.length > 0) search(within, item, [...path, key]);
      }
  };
  search([schema], value, []);
  return found;
}

/** A copy with each marked field put through `change`. A field for which that gives undefined is left out. */
export function withPresentation(
  schema: z.core.$ZodType,
  value: unknown,
  change: (field: unknown, as: Presentation, path: readonly string[]) => unknown,
): unknown {
  const copy = (schemas: readonly z.core.$ZodType[], part: unknown, path: readonly string[]): unknown => {
    const as = schemas.map(presentationOf).find((each) => each !== undefined);
    if (as) return part === undefined ? undefined : change(part, as, path);
    const copyAt = (key: string, item: unknown) =>
      copy(
        schemas.flatMap((each) => schemasOfPart(each, key)),
        item,
        [...path, key],
      );
    if (Array.isArray(part)) return part.map((item, position) => copyAt(String(position), item));
    if (!isRecord(part)) return part;
    const fields = Object.entries(part).map(([key, item]) => [key, copyAt(key, item)] as const);
    return Object.fromEntries(fields.filter(([, item]) => item !== undefined));
  };
  return copy([schema], value, []);
}
