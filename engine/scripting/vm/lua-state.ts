// One sandboxed Lua state: compiling code, calling into it under a budget, and being called from it.
import type { Native, State } from "fengari";
import type { Prototype } from "fengari/src/lobject.js";
import { messageOf, PastLimit, Refusal } from "../../core/refusal.ts";
import { Budget, type Overrun } from "./budget.ts";
import { fengari, lobject } from "./internals.ts";
import { bytesHeld, type Holdings } from "./memory.ts";
import sandbox from "./sandbox.lua?raw";
import { decodeString, fromLua, LuaFunction, LuaTable, Tag, toLua, type LuaValue } from "./values.ts";

const { lua, lauxlib, lualib, to_luastring } = fengari;

const LIBRARIES = ["string", "table", "math", "utf8", "coroutine", "os", "debug"] as const;
const SPARE_SLOTS = 8;
const SANDBOX_MILLISECONDS = 10_000;

const SOURCE_AND_LINE = to_luastring("Sl");
/** The name of a chunk that `load` was given no name for is all of its text. */
const LONGEST_SOURCE_NAME = 400;

/** By name. Parsing is most of the cost of starting a package, and compiled code is never changed, so states share it. */
const compiledChunks = new Map<string, { code: string; prototype: Prototype }>();
const MOST_CHUNKS_KEPT = 4000;

export type Line = { readonly file: string; readonly line: number };

export interface LuaFailure {
  readonly message: string;
  readonly traceback: string;
  readonly overrun: Overrun | undefined;
}

export type Outcome = { values: LuaValue[]; failure?: undefined } | { failure: LuaFailure };

/** It may throw a Refusal, which Lua sees as an error at the line that called. */
export type EngineFunction = (...values: LuaValue[]) => unknown[];

export interface Host {
  readonly require: EngineFunction;
  readonly log: EngineFunction;
  readonly holdings: Holdings;
}

export class LuaState {
  readonly main = lauxlib.luaL_newstate();
  /** Lua's own, by name, as the sandbox has left them. */
  readonly libraries = new Map<LuaValue, LuaValue>();
  /** The one that writes to the package's log, whatever becomes of the global. */
  readonly print: LuaValue;
  /** The coroutine that is calling the engine, or else the main one. */
  private running = this.main;
  private readonly budget = new Budget(
    this.main,
    () => this.bytesHeld(),
    (thread, message) => this.raise(thread, message),
  );
  private traceback = "";

  constructor(private readonly host: Host) {
    // Without this, an exception inside fengari would reach Lua as a value that means nothing.
    lua.lua_atnativeerror(this.main, (thread) => this.push(thread, [messageOf(lua.lua_touserdata(thread, 1))]));
    lauxlib.luaL_requiref(this.main, to_luastring("_G"), lualib.luaopen_base, 1);
    for (const name of LIBRARIES) lauxlib.luaL_requiref(this.main, to_luastring(name), lualib[`luaopen_${name}`], 1);
    lua.lua_settop(this.main, 0);
    const isStopping = this.wrap(() => [this.budget.tripped !== undefined]);

    const engine = {
      require: this.wrap(host.require),
      log: this.wrap(host.log),
      held: this.wrap(() => [this.bytesHeld()]),
    };
    const outcome = this.call(this.compile(sandbox, "=sandbox"), [isStopping, engine], SANDBOX_MILLISECONDS);
    if (outcome.failure) throw new Error(outcome.failure.message);
    const [libraries, print] = outcome.values;
    if (libraries instanceof LuaTable) libraries.forEach((name, library) => this.libraries.set(name, library));
    this.print = print;
  }

  /** For the engine's own one-off work, which is no fault of the package that happened to ask first. */
  offTheClock<Result>(work: () => Result): Result {
    return this.budget.excuse(work);
  }

  bytesHeld(): number {
    return bytesHeld(this.main, this.host.holdings);
  }

  /** A name that starts with @ is a file's. Throws a Refusal for a syntax error. */
  compile(code: string, name: string): LuaFunction {
    const known = compiledChunks.get(name);
    const compiled = this.parse(known?.code === code ? "" : code, name);
    const closure = compiled.raw;
    if (!closure.ttisLclosure()) return compiled;
    // An empty chunk gives a closure over this state's globals, which then takes the known code.
    if (known?.code === code) closure.value.p = known.prototype;
    if (compiledChunks.size >= MOST_CHUNKS_KEPT) compiledChunks.clear();
    compiledChunks.set(name, { code, prototype: closure.value.p });
    return compiled;
  }

  private parse(code: string, name: string): LuaFunction {
    const thread = this.running;
    const bytes = new TextEncoder().encode(code);
    lua.lua_checkstack(thread, SPARE_SLOTS);
    lauxlib.luaL_loadbufferx(thread, bytes, bytes.length, to_luastring(name), to_luastring("t"));
    const [compiled] = this.popAbove(thread, lua.lua_gettop(thread) - 1);
    if (compiled instanceof LuaFunction) return compiled;
    throw new Refusal(typeof compiled === "string" ? compiled : `${name} cannot be compiled.`);
  }

  /** From the engine, when no Lua is running. */
  call(target: LuaFunction, values: readonly unknown[], milliseconds: number): Outcome {
    const { main } = this;
    this.traceback = "";
    lua.lua_settop(main, 0);
    lua.lua_pushcfunction(main, this.keepTraceback);
    this.budget.begin(milliseconds);
    this.push(main, [target, ...values]);
    const status = lua.lua_pcall(main, values.length, lua.LUA_MULTRET, 1);
    const tripped = this.budget.end();
    const results = this.popAbove(main, 1);
    if (status === lua.LUA_OK && !tripped) return { values: results };
    const [thrown] = results;
    const said =
      typeof thrown === "object" ? "an error was raised with a value that is not a string" : String(thrown ?? "nil");
    // Lua may have caught the error, or raised another in its place.
    const message = tripped && !said.includes(tripped.message) ? tripped.message : said;
    return { failure: { message, traceback: this.traceback, overrun: tripped?.overrun } };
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
        const { message } = error;
        if (error instanceof PastLimit) this.budget.trip(thread, "size", name ? `${name}: ${message}` : message);
        const problem = error instanceof Refusal ? message : `the engine failed: ${message}`;
        return this.raise(thread, name ? `${name}: ${problem}` : problem);
      } finally {
        this.running = outer;
      }
      // A loop of slow queries runs few instructions.
      if (name) this.budget.charge(thread);
      return this.push(thread, results);
    });
  }

  native(run: Native): LuaFunction {
    return new LuaFunction(new lobject.TValue(Tag.native, run));
  }

  /** The innermost line of a file that is running. */
  caller(thread = this.running): Line | undefined {
    return this.callers(1, thread).at(0);
  }

  /** The lines of files that are running, innermost first. */
  callers(most: number, thread = this.running): Line[] {
    const lines: Line[] = [];
    const record = new lua.lua_Debug();
    for (let level = 0; lines.length < most && lua.lua_getstack(thread, level, record); level++) {
      lua.lua_getinfo(thread, SOURCE_AND_LINE, record);
      const source = decodeString(record.source.subarray(0, LONGEST_SOURCE_NAME));
      if (source.startsWith("@")) lines.push({ file: source.slice(1), line: record.currentline });
    }
    return lines;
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

  push(thread: State, values: readonly unknown[]): number {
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
