// How a check says what is wrong, and where.
import { isRecord, valueAt } from "../core/plain.ts";
import { suggestion } from "../core/refusal.ts";
import type { Catalog } from "./catalog.ts";
import type { JsonPath } from "./json-file.ts";

export type Report = (definition: object, field: JsonPath, problem: string) => void;

/** A kind, or a lookup that finds things by id as one does. */
export type Referable = {
  [Name in keyof Catalog]: Catalog[Name] extends { kind: string; ids: string[] } ? Name : never;
}[keyof Catalog];

/** Reports an id that is not among the definitions of that kind. */
export type Refer = (definition: object, field: JsonPath, kind: Referable, id: string | undefined) => void;

export function referAll(
  refer: Refer,
  definition: object,
  path: JsonPath,
  fields: object | undefined,
  names: Record<string, Referable>,
): void {
  for (const [field, kind] of Object.entries(names)) {
    const value = valueAt(fields, [field]);
    if (typeof value === "string") refer(definition, [...path, field], kind, value);
    else if (Array.isArray(value))
      value.forEach((id, position) => refer(definition, [...path, field, position], kind, String(id)));
    else if (isRecord(value)) for (const id of Object.keys(value)) refer(definition, [...path, field, id], kind, id);
  }
}

/** What a check is given. */
export interface Checking {
  readonly report: Report;
  readonly refer: Refer;
  /** The catalog beneath the newest pack, which has passed. */
  readonly sound: Catalog | undefined;
  /** Lists only the definitions that are new or changed since that one. */
  readonly added: Catalog;
}

export function referring(catalog: Catalog, report: Report): Refer {
  return (definition, field, name, id) => {
    const among = catalog[name];
    if (id === undefined || among.find(id)) return;
    const remedy = catalog.wasRemoved(among.kind, id)
      ? " A pack has taken it away. Patch this to do without it, or define it again."
      : suggestion(id, among.ids) || " Define it, or name another.";
    report(definition, field, `names "${id}", which is not among the ${among.kind}.${remedy}`);
  };
}
