// How a query or a command is defined. Its Lua binding, checks, reference page and stubs all derive from this.
import type { z } from "zod";
import type { Documented } from "../core/documented.ts";
import { engineSays } from "../core/engine-words.ts";
import type { Plain } from "../core/plain.ts";
import { checkArguments } from "./arguments.ts";

/** The `api` that a manifest asks for. */
export const API_VERSION = 1;

export const PERMISSIONS = {
  commands: engineSays("permission.commands"),
  rules: engineSays("permission.rules"),
  app: engineSays("permission.app"),
} as const;
export type Permission = keyof typeof PERMISSIONS;
export const PERMISSION_NAMES = Object.keys(PERMISSIONS) as [Permission, ...Permission[]];

export const REJECTION_CODES = {
  not_found: "An id names nothing of the kind that the command needs.",
  out_of_range: "A number lies outside what the world allows.",
  stale: "The thing has changed since the revision that was given.",
  impossible: "The world is not in a state that allows it.",
} as const;

/** What the check of a package's own command gives, which may be a word of its own. */
export type OwnCode = string & z.$brand<"OwnCode">;

export interface Rejection {
  readonly code: keyof typeof REJECTION_CODES | OwnCode;
  readonly message: string;
}

interface Entry<Arguments extends z.ZodType = z.ZodType, Result extends z.ZodType = z.ZodType> extends Documented {
  readonly arguments: Arguments;
  readonly result: Result;
}

export interface Query<World> extends Entry {
  /** Throws a Refusal if the arguments have the wrong shape. */
  readonly run: (world: World, given: unknown) => Plain;
}

/** A command that has passed its checks. Nothing has changed yet, and `apply` cannot fail. */
export interface Accepted<Result = Plain> {
  readonly result: Result;
  apply(): void;
}

export interface Command<World> extends Entry {
  readonly rejections: readonly Rejection["code"][];
  /** Throws a Refusal if the arguments have the wrong shape. Changes nothing, and uses no id and no roll. */
  readonly prepare: (world: World, given: unknown) => Accepted | Rejection;
}

export function defineQuery<World, Arguments extends z.ZodType, Result extends z.ZodType<Plain>>(
  query: Entry<Arguments, Result> & { run(world: World, given: z.output<Arguments>): z.output<Result> },
): Query<World> {
  return { ...query, run: (world, given) => query.run(world, checkArguments(query.arguments, given ?? {})) };
}

export function defineCommand<World, Arguments extends z.ZodType, Result extends z.ZodType<Plain>>(
  command: Entry<Arguments, Result> & {
    readonly rejections: readonly Rejection["code"][];
    prepare(world: World, given: z.output<Arguments>): Accepted<z.output<Result>> | Rejection;
  },
): Command<World> {
  return {
    ...command,
    prepare: (world, given) => command.prepare(world, checkArguments(command.arguments, given ?? {})),
  };
}

export function isRejection(outcome: Accepted | Rejection): outcome is Rejection {
  return "code" in outcome;
}
