// One sandboxed Lua state: compiling code, calling into it under a budget, and being called from it.
import fengari, { type Native, type State } from "fengari";
import lobject from "fengari/src/lobject.js";
import { messageOf, Refusal } from "../../core/refusal.ts";
import { Budget } from "./budget.ts";
import sandbox from "./sandbox.lua?raw";
import { decodeString, fromLua, LuaFunction, Tag, toLua, type LuaValue } from "./values.ts";

const { lua, lauxlib, lualib, to_luastring } = fengari;

const LIBRARIES = ["string", "table", "math", "utf8", "coroutine", "os", "debug"] as const;
const SPARE_SLOTS = 8;
const SANDBOX_MILLISECONDS = 10_000;

export interface LuaFailure {
  readonly message: string;
  readonly traceback: string;
  readonly ranOutOfTime: boolean;
}

export type Outcome = { values: LuaValue[]; failure?: undefined } | { failure: LuaFailure };

/** It may throw a Refusal, which Lua sees as an error at the line that called. */
export type EngineFunction = (...values: LuaValue[]) => unknown[];

export class LuaState {
  readonly main = lauxlib.luaL_newstate();
  /** The coroutine that is calling the engine, or else the main one. */
  private running = this.main;
  private readonly budget = new Budget(this.main, (thread, message) => this.raise(thread, message));
  private traceback = "";

  constructor(globals: { require: EngineFunction; log: EngineFunction }) {
    // Without this, an exception inside fengari would reach Lua as a value that means nothing.
    lua.lua_atnativeerror(this.main, (thread) => this.push(thread, [messageOf(lua.lua_touserdata(thread, 1))]));
    lauxlib.luaL_requiref(this.main, to_luastring("_G"), lualib.luaopen_base, 1);
    for (const name of LIBRARIES) lauxlib.luaL_requiref(this.main, to_luastring(name), lualib[`luaopen_${name}`], 1);
    lua.lua_settop(this.main, 0);
    const isStopping = this.wrap(() => [this.budget.tripped !== undefined]);
    const engine = { require: this.wrap(globals.require), log: this.wrap(globals.log) };
    const { failure } = this.call(this.compile(sandbox, "=sandbox"), [isStopping, engine], SANDBOX_MILLISECONDS);
    if (failure) throw new Error(failure.message);
  }

  /** A name that starts with @ is a file's. Throws a Refusal for a syntax error. */
  compile(code: string, name: string): LuaFunction {
    const thread = this.running;
    const bytes = to_luastring(code);
    lua.lua_checkstack(thread, SPARE_SLOTS);
    lauxlib.luaL_loadbufferx(thread, bytes, bytes.length, to_luastring(name), to_luastring("t"));
    const [compiled] = this.popAbove(thread, lua.lua_gettop(thread) - 1);
    if (compiled instanceof LuaFunction) return compiled;
    throw new Refusal(typeof compiled === "string" ? compiled : `${name} cannot be compiled.`);
  }

  /** From the engine, when no Lua is running. */
  call(target: LuaFunction, values: readonly unknown[], milliseconds: number): Outcome {
    const { main } = this;
    this.budget.begin(milliseconds);
    this.traceback = "";
    lua.lua_settop(main, 0);
    lua.lua_pushcfunction(main, this.keepTraceback);
    this.push(main, [target, ...values]);
    const status = lua.lua_pcall(main, values.length, lua.LUA_MULTRET, 1);
    const results = this.popAbove(main, 1);
    if (status === lua.LUA_OK) return { values: results };
    const [thrown] = results;
    const message =
      typeof thrown === "object" ? "an error was raised with a value that is not a string" : String(thrown ?? "nil");
    return { failure: { message, traceback: this.traceback, ranOutOfTime: this.budget.tripped === "time" } };
  }

  /** From inside an engine function. An error passes on to the Lua that called that. */
  callWithin(target: LuaFunction, values: readonly unknown[]): LuaValue[] {
    const thread = this.running;
    const base = lua.lua_gettop(thread);
    this.push(thread, [target, ...values]);
    lua.lua_call(thread, values.length, lua.LUA_MULTRET);
    return this.popAbove(thread, base);
  }

  wrap(run: EngineFunction, name?: string): LuaFunction {
    return this.native((thread) => {
      const outer = this.running;
      this.running = thread;
      let results: unknown[];
      try {
        results = run(...thread.stack.slice(thread.ci.funcOff + 1, thread.top).map(fromLua));
      } catch (error) {
        // What is not an Error is Lua's own, on its way up.
        if (!(error instanceof Error)) throw error;
        const problem = error instanceof Refusal ? error.message : `the engine failed: ${error.message}`;
        return this.raise(thread, name ? `${name}: ${problem}` : problem);
      } finally {
        this.running = outer;
      }
      // A loop of slow queries runs few instructions.
      if (name) this.budget.check(thread);
      return this.push(thread, results);
    });
  }

  native(run: Native): LuaFunction {
    return new LuaFunction(new lobject.TValue(Tag.native, run));
  }

  /** The innermost line of a file that is running. */
  caller(thread = this.running): { file: string; line: number } | undefined {
    const record = new lua.lua_Debug();
    for (let level = 0; lua.lua_getstack(thread, level, record); level++) {
      lua.lua_getinfo(thread, to_luastring("Sl"), record);
      const source = decodeString(record.source);
      if (source.startsWith("@")) return { file: source.slice(1), line: record.currentline };
    }
    return undefined;
  }

  private raise(thread: State, message: string): never {
    const caller = this.caller(thread);
    const isPlaced = /^[^\n:]+\.lua:\d+: /.test(message);
    this.push(thread, [caller && !isPlaced ? `${caller.file}:${caller.line}: ${message}` : message]);
    return lua.lua_error(thread);
  }

  private readonly keepTraceback: Native = (thread) => {
    lauxlib.luaL_traceback(thread, thread, null, 1);
    this.traceback = lua.lua_tojsstring(thread, -1) ?? "";
    lua.lua_settop(thread, 1);
    return 1;
  };

  private push(thread: State, values: readonly unknown[]): number {
    lua.lua_checkstack(thread, values.length + SPARE_SLOTS);
    for (const value of values) lobject.pushobj2s(thread, toLua(thread, value));
    return values.length;
  }

  private popAbove(thread: State, base: number): LuaValue[] {
    const values = thread.stack.slice(thread.ci.funcOff + 1 + base, thread.top).map(fromLua);
    lua.lua_settop(thread, base);
    return values;
  }
}
