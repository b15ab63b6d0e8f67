// Checking arguments against a schema, in words that a modder can act on.
import { z } from "zod";
import { isRecord, valueAt } from "../core/plain.ts";
import { Refusal, suggestion } from "../core/refusal.ts";

const LUA_NAMES: Record<string, string> = { int: "whole number", object: "table", record: "table", array: "list" };

function describeValue(value: unknown): string {
  if (value === undefined || value === null) return "nil";
  if (typeof value === "string") return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
  if (typeof value === "number" || typeof value === "boolean") return String(value);
  if (Array.isArray(value)) return "a list";
  const kind = valueAt(value, ["luaType"]);
  return typeof kind === "string" ? `a ${kind}` : "a table";
}

/** The names that a table at `path` may have. */
function fieldsAt(schema: z.core.$ZodType, path: readonly PropertyKey[]): string[] {
  const inside = (inner: z.core.$ZodType) => fieldsAt(inner, path.slice(1));
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault || schema instanceof z.ZodPrefault) {
    return fieldsAt(schema.unwrap(), path);
  }
  if (schema instanceof z.ZodUnion) return [...new Set(schema.options.flatMap((option) => fieldsAt(option, path)))];
  if (schema instanceof z.ZodArray) return inside(schema.element);
  if (schema instanceof z.ZodRecord) {
    if (path.length > 0) return inside(schema.valueType);
    return schema.keyType instanceof z.ZodEnum ? schema.keyType.options.map(String) : [];
  }
  if (!(schema instanceof z.ZodObject)) return [];
  const shape: z.core.$ZodShape = schema.shape;
  return path.length === 0 ? Object.keys(shape) : inside(shape[String(path[0])]);
}

function describeIssue(schema: z.ZodType, given: unknown, issue: z.core.$ZodIssue, name: string): string {
  // Lists count from 1 in Lua.
  const steps = issue.path.map((key) => (typeof key === "number" ? `[${key + 1}]` : `.${String(key)}`));
  const field = steps.length > 0 ? `"${steps.join("").replace(/^\./, "")}"` : name;
  const value = valueAt(given, issue.path);
  const found = describeValue(value);
  switch (issue.code) {
    case "unrecognized_keys":
      return `there is no field "${issue.keys[0]}".${suggestion(issue.keys[0], fieldsAt(schema, issue.path))}`;
    case "invalid_key":
      return `there is no field ${field}.${suggestion(String(issue.path.at(-1)), fieldsAt(schema, issue.path.slice(0, -1)))}`;
    case "invalid_type":
      if (value === undefined) return `${field} is missing.`;
      return `${field} must be a ${LUA_NAMES[issue.expected] ?? issue.expected}, not ${found}.`;
    case "invalid_value":
      return `${field} cannot be ${found}.${suggestion(String(value), issue.values.map(String))}`;
    case "too_big":
      return `${field} must be at most ${issue.maximum}${issue.origin === "number" ? `, not ${found}` : " long"}.`;
    case "too_small":
      return `${field} must be at least ${issue.minimum}${issue.origin === "number" ? `, not ${found}` : " long"}.`;
    default:
      return `${field} cannot be ${found}. ${issue.message}`;
  }
}

/** Lua's `{}` is both an empty list and an empty table. It arrives as a table, and only the schema can tell. */
function withEmptyList(given: unknown, issue: z.core.$ZodIssue): unknown {
  const value = valueAt(given, issue.path);
  const wantsList = issue.code === "invalid_type" && issue.expected === "array";
  if (!wantsList || !isRecord(value) || Object.keys(value).length > 0) return undefined;
  const key = issue.path.at(-1);
  if (key === undefined) return [];
  Reflect.set(Object(valueAt(given, issue.path.slice(0, -1))), key, []);
  return given;
}

export function checkArguments<Schema extends z.ZodType>(
  schema: Schema,
  given: unknown,
  name = "the argument",
): z.output<Schema> {
  const parsed = schema.safeParse(given);
  if (parsed.success) return parsed.data;
  // A misspelt field is usually also a missing one, and the spelling is the more useful news.
  const issue = parsed.error.issues.find(({ code }) => code === "unrecognized_keys") ?? parsed.error.issues[0];
  const mended = withEmptyList(given, issue);
  if (mended !== undefined) return checkArguments(schema, mended, name);
  throw new Refusal(describeIssue(schema, given, issue, name));
}
