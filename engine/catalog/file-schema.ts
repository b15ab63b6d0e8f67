// Checks files against the very JSON Schema that is published, so that an editor and the engine agree.
import type { ErrorObject } from "ajv";
import validators from "virtual:validators";
import { z } from "zod";
import { isRecord, valueAt } from "../core/plain.ts";
import { suggestion } from "../core/refusal.ts";
import type { JsonFile } from "./json-file.ts";

type Describer = Pick<JsonFile, "describe"> & { readonly value?: unknown };

/** Content is read once, so compiling a parser for it costs more than it saves. */
export const ONCE = { jitless: true };

export class FileSchema<Schema extends z.ZodType> {
  /** `extend` adds to the JSON Schema what zod cannot say. */
  constructor(
    readonly name: keyof typeof validators,
    readonly shape: Schema,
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
    const validate = validators[this.name];
    if (validate(value)) return [];
    const errors = (validate.errors ?? []).filter((error) => error.keyword !== "propertyNames");
    return errors.map((error) => describe(file, error));
  }
}

function describe(file: Describer, error: ErrorObject): string {
  const path = error.instancePath
    .split("/")
    .slice(1)
    .map((key) => (/^\d+$/.test(key) ? Number(key) : key));
  const parameters: Record<string, unknown> = error.params;
  switch (error.keyword) {
    case "additionalProperties": {
      const field = String(parameters.additionalProperty);
      const known = valueAt(error.parentSchema, ["properties"]);
      const remedy = suggestion(field, isRecord(known) ? Object.keys(known) : []) || " Remove it.";
      return file.describe([...path, field], `is not a known field.${remedy}`);
    }
    case "required":
      return file.describe(path, `lacks the field "${String(parameters.missingProperty)}". Add it.`);
    case "enum": {
      const allowed = Array.isArray(parameters.allowedValues)
        ? parameters.allowedValues.filter(Boolean).map(String)
        : [];
      return file.describe(path, `cannot be ${JSON.stringify(error.data)}.${suggestion(String(error.data), allowed)}`);
    }
    case "pattern": {
      const wanted = valueAt(error.parentSchema, ["description"]);
      const remedy = typeof wanted === "string" ? wanted : `It must match ${String(parameters.pattern)}.`;
      return file.describe(path, `cannot be ${JSON.stringify(error.data)}. ${remedy}`);
    }
    default: {
      const found = typeof error.data === "object" ? "" : `, not ${JSON.stringify(error.data)}`;
      // A patch also takes null, and for a list an object, which would only muddle the message.
      return file.describe(path, `${error.message?.replace(/(,object)?,null$/, "") ?? "is wrong"}${found}.`);
    }
  }
}
