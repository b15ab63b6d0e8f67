// How a function of a `steading.*` module is defined. Its binding, checks, reference page and stub derive from this.
import { z } from "zod";
import { settingValue } from "../../api/settings.ts";
import { Refusal } from "../../core/refusal.ts";
import type { Game } from "../../game/game.ts";
import { founders } from "../../kernel/content/founders.ts";
import type { Described, Signature } from "../reference/signature.ts";
import { LuaCallback, type Runtime } from "../runtime/runtime.ts";

export interface ModuleFunction extends Signature {
  /** Gets the checked arguments by name. */
  run(runtime: Runtime, given: Record<string, unknown>): unknown;
}

export function defineFunction<Parameters extends Record<string, z.ZodType>>(
  definition: Described & {
    readonly parameters: Parameters;
    run(runtime: Runtime, given: { [Name in keyof Parameters]: z.output<Parameters[Name]> }): unknown;
  },
): ModuleFunction {
  return definition;
}

export function luaCallback(signature: string) {
  return z.custom<LuaCallback>((value) => value instanceof LuaCallback).meta({ luaType: signature });
}

export const canceller = z.custom().meta({ luaType: "fun()", description: "Cancels it." });

export function cancellerOf(runtime: Runtime, cancel: () => unknown): unknown {
  return runtime.state.wrap(() => [void cancel()]);
}

export const withAppPermission = { since: 1, permission: "app" } as const;

export function gameOf(runtime: Runtime): Game {
  const { game } = runtime.environment.application;
  if (!game) throw new Refusal("no world is open. Check addon.in_world() first, or in a spec call test.start.");
  return game;
}

export const worldOptions = z
  .record(z.string(), settingValue)
  .optional()
  .describe("Those of packages' rules, by `<package>/<id>`.");

export const chosenFounders = founders
  .optional()
  .describe("The first of its people, in place of the scenario's. They count in `population`.");
