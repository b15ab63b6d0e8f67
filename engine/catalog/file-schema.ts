// Checks files against the very JSON Schema that is published, so that an editor and the engine agree.
import validators from "virtual:validators";
import { z } from "zod";
import type { Schema } from "../core/json-schema.ts";
import { type Mismatch, mismatchesIn } from "../core/mismatches.ts";
import { JSON_TEXT } from "../core/value-words.ts";
import type { JsonFile } from "./json-file.ts";

type Describer = Pick<JsonFile, "describe"> & { readonly value?: unknown };

/** Content is read once, so compiling a parser for it costs more than it saves. */
export const ONCE = { jitless: true };

export class FileSchema<Shape extends z.ZodType> {
  /** Made when a file is first found wrong. */
  private schema: Schema | undefined;

  /** `extend` adds to the JSON Schema what zod cannot say. */
  constructor(
    readonly name: keyof typeof validators,
    readonly shape: Shape,
    private readonly extend = (published: Record<string, unknown>) => published,
  ) {}

  /** As input, or every field that has a default would be required. */
  published(): Record<string, unknown> {
    // Through JSON, which drops what is undefined.
    return JSON.parse(JSON.stringify(this.extend(z.toJSONSchema(this.shape, { io: "input" })))) as Record<
      string,
      unknown
    >;
  }

  /** One message for each thing that is wrong with `value`, which is the file's own unless given. */
  problemsIn(file: Describer, value = file.value): string[] {
    if (validators[this.name](value)) return [];
    this.schema ??= this.published();
    return mismatchesIn(this.schema, value, JSON_TEXT).map((mismatch) => describe(file, mismatch));
  }
}

function describe(file: Describer, { path, kind, words }: Mismatch): string {
  if (kind === "missing") return file.describe(path.slice(0, -1), `lacks the field "${path.at(-1)}". Add it. ${words}`);
  return file.describe(path, kind === "unknown" ? `is not a known field. ${words}` : words);
}
