// A function that a package has handed to the engine.
import { z } from "zod";
import type { Plain } from "../core/plain.ts";

export abstract class Callback {
  readonly luaType = "function";
  /** Runs it as a handler of its package. A failure is reported there, and gives undefined. */
  abstract handle(...values: Plain[]): unknown;
}

/** `signature` is its type as LuaLS writes it. */
export function callback(signature: string) {
  return z.custom<Callback>((value) => value instanceof Callback).meta({ luaType: signature });
}
