// How a function of `steading.world` is defined, and what it can reach.
import { z } from "zod";
import type { Plain } from "../../core/plain.ts";
import { Refusal } from "../../core/refusal.ts";
import { TICKS_PER_MINUTE } from "../../core/time.ts";
import type { Command, World } from "../../game/world.ts";
import type { Callee, Declarations } from "../../systems/rules/port.ts";
import type { Described, Signature } from "../reference/signature.ts";
import { LuaFunction } from "../vm/interpreter/values.ts";
import type { LuaState } from "../vm/lua-state.ts";
import type { SavedTables } from "../vm/strict/saved-tables.ts";

/** One package's rules, as the functions that they call see them. */
export interface Rules {
  readonly id: string;
  readonly state: LuaState;
  readonly tables: SavedTables;
  readonly declarations: Declarations;
  /** Throws a Refusal once the rules have loaded, or if they have declared too much. */
  checkLoading(): void;
  /** Keeps a function, to be called by the world. */
  calleeFor(target: LuaFunction): Callee;
  /** Throws a Refusal while the rules load. */
  worldToRead(): World;
  /** The same, and also in a query, a check or a condition. */
  worldToChange(): World;
  /** Gives what Lua gets: a result, or nil and a rejection. */
  apply(command: Pick<Command, "name" | "prepare">, given: Plain): Plain[];
}

export interface WorldFunction extends Signature {
  /** Gets the checked arguments by name, and gives all that Lua gets. */
  run(rules: Rules, given: Record<string, unknown>): unknown[];
}

export function defineWorldFunction<Parameters extends Record<string, z.ZodType>>(
  definition: Omit<Described, "since"> & {
    readonly parameters: Parameters;
    run(rules: Rules, given: { [Name in keyof Parameters]: z.output<Parameters[Name]> }): unknown[];
  },
): WorldFunction {
  const dated = { ...definition, since: 1 };
  return dated;
}

export function luaFunction(signature: string) {
  return z.custom<LuaFunction>((value) => value instanceof LuaFunction).meta({ luaType: signature });
}

export function declare<Declared>(among: Map<string, Declared>, name: string, declared: Declared): [] {
  if (among.has(name)) throw new Refusal(`the id "${name}" is used twice.`);
  among.set(name, declared);
  return [];
}

const LONGEST_WORDS = 2000;
export const words = z
  .string()
  .max(LONGEST_WORDS)
  .describe("A key of the package's locale file, or else the words themselves.");

const MOST_DAYS = 10_000;
const amount = z.number().min(0).default(0);
export const span = z.strictObject({ days: amount, hours: amount, minutes: amount });

export function ticksIn({ days, hours, minutes }: z.output<typeof span>): number {
  const total = (days * 24 + hours) * 60 + minutes;
  if (total > MOST_DAYS * 24 * 60) throw new Refusal("the time may be at most 10,000 days.");
  return Math.round(total * TICKS_PER_MINUTE);
}

/** For an example whose call is made in a handler. */
export function inHandler(body: string): string {
  return `world.on_start(function()\n${body.replace(/^/gm, "  ")}\nend)`;
}
