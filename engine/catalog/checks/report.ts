// How a check says what is wrong, and where.
import { isRecord, valueAt } from "../../core/plain.ts";
import type { JsonPath } from "../json-file.ts";
import type { Kind } from "../schemas/content-file.ts";

export type Report = (definition: object, field: JsonPath, problem: string) => void;

/** Reports an id that is not among the definitions of that kind. */
export type Refer = (definition: object, field: JsonPath, kind: Kind | "wares", id: string | undefined) => void;

export function referAll(
  refer: Refer,
  definition: object,
  path: JsonPath,
  fields: object | undefined,
  names: Record<string, Kind | "wares">,
): void {
  for (const [field, kind] of Object.entries(names)) {
    const value = valueAt(fields, [field]);
    if (typeof value === "string") refer(definition, [...path, field], kind, value);
    else if (Array.isArray(value))
      value.forEach((id, position) => refer(definition, [...path, field, position], kind, String(id)));
    else if (isRecord(value)) for (const id of Object.keys(value)) refer(definition, [...path, field, id], kind, id);
  }
}
