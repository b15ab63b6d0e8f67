// Changing part of a definition that an earlier pack has made.
import { isRecord, valueAt } from "../core/plain.ts";
import type { JsonPath } from "./json-file.ts";

type JsonSchema = Record<string, unknown>;

/** Of a patch to a list. */
function changesById(patch: Record<string, unknown>): [id: string, change: unknown][] {
  return Object.entries(patch).filter(([, change]) => !Array.isArray(change));
}

function entryWithId(list: readonly unknown[], id: string): unknown {
  return list.find((item) => valueAt(item, ["id"]) === id);
}

/** Objects merge, null removes, a list takes `add`, `remove` and the ids of its entries, and anything else replaces. */
export function patched(value: unknown, patch: unknown): unknown {
  if (!isRecord(patch)) return patch;
  if (Array.isArray(value) || (value === undefined && (Array.isArray(patch.add) || Array.isArray(patch.remove)))) {
    const listOf = (list: unknown): unknown[] => (Array.isArray(list) ? list : []);
    const removed = listOf(patch.remove).map((item) => JSON.stringify(item));
    const kept = listOf(value).filter((item) => !removed.includes(JSON.stringify(item)));
    const changes = new Map<unknown, unknown>(changesById(patch));
    const changed = kept.flatMap((item) => {
      const change = changes.get(valueAt(item, ["id"]));
      return change === null ? [] : [change === undefined ? item : patched(item, change)];
    });
    return [...changed, ...listOf(patch.add)];
  }
  const fields = new Map(Object.entries(isRecord(value) ? value : {}));
  for (const [name, change] of Object.entries(patch)) {
    if (change === null) fields.delete(name);
    else fields.set(name, patched(fields.get(name), change));
  }
  return Object.fromEntries(fields);
}

function partOf(value: unknown, name: string): unknown {
  return Array.isArray(value) ? entryWithId(value, name) : valueAt(value, [name]);
}

/** Where a patch names an entry of a list by an id that none has, with the ids that there are. */
export function* strayIds(value: unknown, patch: unknown, path: JsonPath = []): Iterable<[JsonPath, string[]]> {
  if (!isRecord(patch)) return;
  for (const [name, change] of changesById(patch)) {
    if (Array.isArray(value) && entryWithId(value, name) === undefined)
      yield [[...path, name], value.map((item) => String(valueAt(item, ["id"])))];
    else yield* strayIds(partOf(value, name), change, [...path, name]);
  }
}

/** Where a patch would remove an entry that is not there. */
export function* idleRemovals(value: unknown, patch: unknown, path: JsonPath = []): Iterable<JsonPath> {
  if (!isRecord(patch)) return;
  for (const [name, change] of Object.entries(patch)) yield* idleRemovals(partOf(value, name), change, [...path, name]);
  if (!Array.isArray(patch.remove)) return;
  const present = Array.isArray(value) ? value.map((item) => JSON.stringify(item)) : [];
  for (const [position, item] of patch.remove.entries())
    if (!present.includes(JSON.stringify(item))) yield [...path, "remove", position];
}

/** The schema of a patch to what `schema` describes. */
export function patchSchemaOf(schema: JsonSchema): JsonSchema {
  const { type, properties, additionalProperties, items } = schema;
  const loose: JsonSchema = { ...schema, required: undefined, default: undefined, type: [type ?? [], "null"].flat() };
  if (type === undefined) delete loose.type;
  if (Array.isArray(schema.enum)) loose.enum = [...(schema.enum as unknown[]), null];
  if (isRecord(additionalProperties)) loose.additionalProperties = patchSchemaOf(additionalProperties);
  if (isRecord(properties)) {
    loose.properties = Object.fromEntries(
      Object.entries(properties).map(([name, field]) => [name, isRecord(field) ? patchSchemaOf(field) : field]),
    );
  }
  if (type !== "array") return loose;
  const list = { type: "array", items };
  return {
    ...loose,
    type: ["array", "object", "null"],
    properties: { add: list, remove: list },
    additionalProperties: isRecord(items) && valueAt(items, ["properties", "id"]) !== undefined && patchSchemaOf(items),
  };
}
