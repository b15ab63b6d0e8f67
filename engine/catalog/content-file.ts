// A content file: any JSON file of a pack, holding lists of definitions by kind.
import { z } from "zod";
import { matching } from "../core/json-schema.ts";
import { mapValues, valueAt } from "../core/plain.ts";
import { contentId } from "./fields.ts";
import { FileSchema } from "./file-schema.ts";
import { patchSchemaOf } from "./patching.ts";

function withPatches(kinds: readonly string[], published: Record<string, unknown>): Record<string, unknown> {
  const schemaAt = (...path: string[]) =>
    Object(valueAt(published, ["properties", ...path])) as Record<string, unknown>;
  const lists = kinds.map((kind): [string, object] => [
    kind,
    { type: "array", items: { ...patchSchemaOf(schemaAt(kind, "items")), type: "object", required: ["id"] } },
  ]);
  const patches = {
    description:
      "Changes to definitions of earlier packs, by id. Objects merge, null removes, and a list takes add, remove and the ids of its entries.",
    type: "object",
    properties: { ...Object.fromEntries(lists), tuning: patchSchemaOf(schemaAt("tuning")) },
    additionalProperties: false,
  };
  return { ...published, properties: { ...schemaAt(), patches } };
}

const idOrPattern = matching(/^[a-z][a-z0-9_.-]*(\.\*)?$/, "an id, or the first parts of some ids followed by .*");

export function contentFileOf(
  kinds: Readonly<Record<string, z.ZodObject>>,
  tuning: z.ZodObject,
): FileSchema<z.ZodType> {
  const shape = z.strictObject({
    $schema: z.string().optional(),
    ...mapValues(kinds, (schema) => z.array(schema).optional()),
    tuning: tuning.optional(),
    removes: z
      .strictObject(mapValues(kinds, () => z.array(idOrPattern).optional()))
      .optional()
      .describe(
        "By kind, the ids of earlier packs' definitions that are taken away. `talk.*` stands for every id that begins with `talk.`.",
      ),
    retired: z
      .strictObject(mapValues(kinds, () => z.record(contentId, contentId.nullable()).optional()))
      .optional()
      .describe(
        "By kind and id, what a save puts in the place of a definition that has been dropped. Null clears it away.",
      ),
  });
  return new FileSchema("content", shape.meta({ title: "Steading content file" }), (published) =>
    withPatches(Object.keys(kinds), published),
  );
}
