// Checking arguments against a schema, in words that a modder can act on.
import type { z } from "zod";
import { jsonSchemaOf, type Schema } from "../core/json-schema.ts";
import { mismatchesIn } from "../core/mismatches.ts";
import { valueAt } from "../core/plain.ts";
import { Refusal } from "../core/refusal.ts";
import { describePath, isTable, LUA, type Notation } from "../core/value-words.ts";

/** A package may make the same mistake in a loop. */
const published = new WeakMap<z.ZodType, Schema>();

function describeMistake(shape: z.ZodType, given: unknown, name: string, notation: Notation): string {
  const schema = published.get(shape) ?? jsonSchemaOf(shape, "input");
  published.set(shape, schema);
  const mismatches = mismatchesIn(schema, given, notation);
  // A misspelt field is usually also a missing one, and the spelling is the more useful news.
  const { path, kind, words } = mismatches.find((each) => each.kind === "unknown") ?? mismatches[0];
  const nameOf = (steps: typeof path) => (steps.length > 0 ? `"${describePath(steps, notation)}"` : name);
  if (kind === "missing") return `${nameOf(path)} is missing. ${words}`;
  if (kind === "wrong") return `${nameOf(path)} ${words}`;
  const within = path.length > 1 ? ` in ${nameOf(path.slice(0, -1))}` : "";
  return `there is no field "${path.at(-1)}"${within}. ${words}`;
}

/** Lua's `{}` is both an empty list and an empty table. It arrives as a table, and only the schema can tell. */
function emptyListsIn(given: unknown, issues: readonly z.core.$ZodIssue[]): PropertyKey[][] {
  const isEmpty = (value: unknown) => isTable(value) && Object.keys(value).length === 0;
  return issues
    .filter((issue) => issue.code === "invalid_type" && issue.expected === "array")
    .map(({ path }) => path)
    .filter((path) => isEmpty(valueAt(given, path)));
}

/** `name` is what a message calls the whole of `given`. */
export function checkArguments<Shape extends z.ZodType>(
  shape: Shape,
  given: unknown,
  name = "the argument",
  notation = LUA,
): z.output<Shape> {
  const parsed = shape.safeParse(given);
  if (parsed.success) return parsed.data;
  const emptyLists = emptyListsIn(given, parsed.error.issues);
  if (emptyLists.length === 0) throw new Refusal(describeMistake(shape, given, name, notation));
  for (const path of emptyLists) {
    if (path.length === 0) return checkArguments(shape, [], name, notation);
    Reflect.set(Object(valueAt(given, path.slice(0, -1))), path[path.length - 1], []);
  }
  return checkArguments(shape, given, name, notation);
}
