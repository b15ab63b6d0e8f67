// The little of JSON Schema that the reference reads.
import { z } from "zod";

export interface Schema {
  readonly type?: string | string[];
  readonly title?: string;
  /** To a shape that is described once, under its own name. */
  readonly $ref?: string;
  readonly description?: string;
  /** For what JSON cannot hold, such as a function. */
  readonly luaType?: string;
  readonly enum?: readonly unknown[];
  readonly const?: unknown;
  readonly anyOf?: readonly Schema[];
  readonly oneOf?: readonly Schema[];
  readonly items?: Schema;
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly required?: readonly string[];
  readonly additionalProperties?: Schema | boolean;
  readonly default?: unknown;
  readonly minimum?: number;
  readonly maximum?: number;
}

export interface Field {
  readonly name: string;
  readonly schema: Schema;
  readonly optional: boolean;
}

/** zod gives every integer the bounds of a double, which say nothing. */
function dropIdleBounds(_: string, value: unknown): unknown {
  return value === Number.MAX_SAFE_INTEGER || value === Number.MIN_SAFE_INTEGER ? undefined : value;
}

export function fieldOf(name: string, shape: z.ZodType, io: "input" | "output"): Field {
  const published = { ...z.toJSONSchema(shape, { io, unrepresentable: "any" }), $schema: undefined };
  const mayBeAbsent =
    shape instanceof z.ZodOptional ||
    (io === "input" && (shape instanceof z.ZodDefault || shape instanceof z.ZodPrefault));
  return { name, schema: JSON.parse(JSON.stringify(published, dropIdleBounds)) as Schema, optional: mayBeAbsent };
}

export function fieldsOf({ properties = {}, required = [] }: Schema): Field[] {
  return Object.entries(properties).map(([name, schema]) => ({ name, schema, optional: !required.includes(name) }));
}

const LUA_TYPES: Record<string, string> = {
  integer: "integer",
  number: "number",
  string: "string",
  boolean: "boolean",
};

/** As LuaLS writes it. `nameTable` names a table that has fields of its own. */
export function luaTypeOf(schema: Schema, nameTable: (schema: Schema) => string): string {
  const typeOf = (inner: Schema) => luaTypeOf(inner, nameTable);
  if (schema.luaType) return schema.luaType;
  if (schema.$ref) return schema.$ref.slice(schema.$ref.lastIndexOf("/") + 1);
  if (schema.oneOf) return nameTable(schema);
  if (schema.anyOf) return schema.anyOf.map(typeOf).join("|");
  if (schema.const !== undefined) return JSON.stringify(schema.const);
  if (schema.enum)
    return schema.title ? nameTable(schema) : schema.enum.map((value) => JSON.stringify(value)).join("|");
  if (schema.items)
    return typeOf(schema.items).includes("|") ? `(${typeOf(schema.items)})[]` : `${typeOf(schema.items)}[]`;
  if (schema.properties) return nameTable(schema);
  if (typeof schema.additionalProperties === "object") return `table<string, ${typeOf(schema.additionalProperties)}>`;
  return [schema.type ?? "any"]
    .flat()
    .map((type) => LUA_TYPES[type] ?? "any")
    .join("|");
}

/** Its description, bounds and default, as sentences. */
export function notesOn({ description, minimum, maximum, default: usual }: Schema): string {
  const bounds = minimum !== undefined && maximum !== undefined ? `From ${minimum} to ${maximum}.` : "";
  const isWorthSaying = usual !== undefined && typeof usual !== "object";
  return [description, bounds, isWorthSaying && `\`${JSON.stringify(usual)}\` unless given.`].filter(Boolean).join(" ");
}
