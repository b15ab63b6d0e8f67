// What the arguments of a command refer to, so that it can be given again in a world whose ids have come out otherwise.
import { z } from "zod";
import { isRecord, type Plain } from "../core/plain.ts";
import { id } from "./paging.ts";

/** Each has a counter of its own. A `thing` is anything that takes its id from the world's. */
export type IdKind =
  "thing" | "job" | "zone" | "party" | "order" | "incident" | "choice" | "quest" | "debt" | "civic_event";

/** What a command acts on without naming it, such as the conversation that is open. */
export interface CommandContext {
  readonly things: readonly number[];
  readonly state: string;
}

type ContextFinder = (world: object, given: unknown) => CommandContext | undefined;

// A schema that is derived from one of these, as by `describe`, inherits its entry.
const references = z.registry<{ kind: IdKind | "guard" }>().add(id, { kind: "thing" });
const contexts = new WeakMap<z.core.$ZodType, ContextFinder>();

/** For an argument that is an id, and not a thing's. */
export function idOf(kind: IdKind): z.ZodInt {
  return z.int().register(references, { kind });
}

/** For an argument that only catches a click on a stale view. */
export const guard = z.int().register(references, { kind: "guard" });

/** For the arguments of a command whose meaning depends on more than they name. */
export function inContext<World extends object, Schema extends z.ZodType>(
  schema: Schema,
  find: (world: World, given: z.output<Schema>) => CommandContext | undefined,
): Schema {
  // A command is only ever given the one real world, which has what its system declared.
  contexts.set(schema, (world, given) => find(world as World, schema.parse(given)));
  return schema;
}

export function contextOf(schema: z.ZodType, world: object, given: Plain): CommandContext | undefined {
  return contexts.get(schema)?.(world, given);
}

/** A copy of arguments that fit `schema`, with each id replaced and each guard left out. */
export function replaceIds(
  schema: z.core.$ZodType,
  given: Plain,
  replace: (kind: IdKind, id: number) => number,
): Plain {
  const kind = references.get(schema)?.kind;
  if (kind === "guard") return undefined;
  if (kind && typeof given === "number") return replace(kind, given);
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault || schema instanceof z.ZodPrefault)
    return replaceIds(schema.unwrap(), given, replace);
  if (schema instanceof z.ZodUnion) {
    const fitting = schema.options.find((option) => z.safeParse(option, given).success);
    return fitting ? replaceIds(fitting, given, replace) : given;
  }
  if (schema instanceof z.ZodArray && Array.isArray(given))
    return given.map((item: Plain) => replaceIds(schema.element, item, replace));
  if (!isRecord(given) || !(schema instanceof z.ZodObject || schema instanceof z.ZodRecord)) return given;
  const shape: Partial<z.core.$ZodShape> = schema instanceof z.ZodObject ? schema.shape : {};
  const others = schema instanceof z.ZodRecord ? schema.valueType : z.unknown();
  const fields = Object.entries(given).map(([field, value]): [string, Plain] => [
    field,
    replaceIds(shape[field] ?? others, value, replace),
  ]);
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
}
