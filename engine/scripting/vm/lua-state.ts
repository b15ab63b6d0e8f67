// One sandboxed Lua state: compiling code, calling into it under a budget, and being called from it.
import type { Frame, Native, State } from "fengari";
import type { Prototype } from "fengari/src/lobject.js";
import { messageOf, PastLimit, Refusal } from "../../core/refusal.ts";
import { Budget, charge, type Overrun, uncounted, unmetered } from "./interpreter/budget.ts";
import { Collector } from "./interpreter/collector.ts";
import { fengari, lobject, ltable, meter } from "./interpreter/internals.ts";
import type { Holdings } from "./interpreter/memory.ts";
import {
  decodeString,
  forgetLongStrings,
  fromLua,
  LuaFunction,
  type LuaValue,
  Tag,
  toLua,
} from "./interpreter/values.ts";
import { builtin } from "./libraries/builtins.ts";
import { Collecting } from "./libraries/collecting.ts";
import { Output } from "./libraries/output.ts";
import sandbox from "./libraries/sandbox.lua?raw";
import { openLibraries } from "./libraries/sandbox.ts";

const { lua, lauxlib, to_luastring } = fengari;

const SPARE_SLOTS = 8;
const SANDBOX_STEPS = 1e6;
/** Checking arguments and crossing over, for any function of the engine's. */
const STEPS_AN_ENGINE_CALL = 100;
/** Finding the words for a mistake, and the name that was meant. */
const STEPS_A_REFUSAL = 2000;
/** What the engine may keep for one call to it, such as a timer or a widget. */
const BYTES_AN_ENGINE_CALL = 300;
const BYTES_A_LETTER_OF_CODE = 25;

const FILE_MARK = "@".charCodeAt(0);
/** The name of a chunk that `load` was given no name for is all of its text. */
const LONGEST_SOURCE_NAME = 400;

/** By name. Parsing is most of the cost of starting a package, and compiled code is never changed, so states share it. */
const compiledChunks = new Map<string, { code: string; prototype: Prototype }>();
const MOST_CHUNKS_KEPT = 4000;

/**
 * Gives the coroutine of the latest `callAfresh` that is under way, in any state. Calls within one another share
 * Lua's limit on depth, since JavaScript's own differs between machines.
 */
let innermostAfresh: (() => State) | undefined;

export type Line = { readonly file: string; readonly line: number };

export interface LuaFailure {
  readonly message: string;
  readonly traceback: string;
  readonly overrun: Overrun | undefined;
}

export type Outcome = { steps: number } & ({ values: LuaValue[]; failure?: undefined } | { failure: LuaFailure });

/** It may throw a Refusal, which Lua sees as an error at the line that called. */
export type EngineFunction = (...values: LuaValue[]) => unknown[];

/** A loader and the name of its file, or else why there is none. */
export type Search = [loader: LuaFunction, file: string] | string;

/** What a name stands for. */
export interface Module {
  /** The name under which `package.loaded` has it. */
  readonly key: string;
  readonly search: () => Search;
}

/** Where `require` finds what is not Lua's own. `path` is `package.path`. */
export interface Modules {
  find(name: string, path: string): Module;
  /** The first of a package's files that a path leads to. */
  fileAt(name: string, path: string): string | undefined;
}

export interface Host {
  readonly modules: Modules;
  readonly log: (text: string) => void;
  readonly holdings: Holdings;
}

/** For Lua that runs outside any package. */
export const NO_HOST: Host = {
  modules: { find: (key) => ({ key, search: () => "there are no files here." }), fileAt: () => undefined },
  log: () => undefined,
  holdings: { roots: () => [], open: () => 0 },
};

function named(work: (name: string, path: string) => unknown[]): EngineFunction {
  return (name, path) => {
    if (typeof name !== "string") throw new Refusal("require takes the name of a module, as a string.");
    if (typeof path !== "string") throw new Refusal("'package.path' must be a string");
    charge(STEPS_AN_ENGINE_CALL / 4 + path.length);
    return work(name, path);
  };
}

/** As one of `package.searchers` gives it. */
function searched(found: Search): unknown[] {
  if (typeof found !== "string") return found;
  charge(STEPS_A_REFUSAL);
  return [`\n\t${found}`];
}

export class LuaState {
  readonly main = lauxlib.luaL_newstate();
  /** The one that writes to the package's log, whatever becomes of the global. */
  readonly print: LuaValue;
  /** The coroutine that is calling the engine, or else the main one. */
  private running = this.main;
  private budget = new Budget(
    () => this.collector.collect(),
    (thread, message) => this.raise(thread, message),
  );
  private readonly collector: Collector;
  private readonly collecting: Collecting;
  private readonly output: Output;
  private traceback = "";

  constructor({ modules, log, holdings }: Host) {
    this.collector = new Collector(this.main, holdings);
    this.collecting = new Collecting(this.collector);
    this.output = new Output(log);
    // Without this, an exception inside fengari would reach Lua as a value that means nothing.
    lua.lua_atnativeerror(this.main, (thread) => this.push(thread, [messageOf(lua.lua_touserdata(thread, 1))]));
    const engine = {
      ...openLibraries(this.main, this.output, this.collecting),
      find: this.wrap(
        named((name, path) => {
          const { key, search } = modules.find(name, path);
          return [key, this.wrap(() => searched(search()))];
        }),
      ),
      search_path: this.wrap(
        named((name, path) => {
          const file = modules.fileAt(name, path);
          return file === undefined ? [undefined, `\n\tno file for '${name}' in '${path}'`] : [file];
        }),
      ),
    };
    const outcome = this.call(this.compile(sandbox, "=sandbox"), [engine], SANDBOX_STEPS);
    if (outcome.failure) throw new Error(outcome.failure.message);
    [this.print] = outcome.values;
  }

  bytesHeld(): number {
    return this.collector.bytesHeld();
  }

  /** A name that starts with @ is a file's. Throws a Refusal for a syntax error. */
  compile(code: string, name: string): LuaFunction {
    const known = compiledChunks.get(name);
    const compiled = uncounted(() =>
      known?.code === code ? this.closureOf(known.prototype) : this.parseAndKeep(code, name),
    );
    charge(code.length >> 3);
    meter.allocated += code.length * BYTES_A_LETTER_OF_CODE;
    return compiled;
  }

  /** A chunk's one upvalue is the globals of the state that runs it. */
  private closureOf(prototype: Prototype): LuaFunction {
    const globals = ltable.luaH_getint(this.main.l_G.l_registry.value, lua.LUA_RIDX_GLOBALS);
    const closure = new lobject.LClosure(this.main, 1);
    closure.p = prototype;
    closure.upvals[0] = new lobject.TValue(globals.type, globals.value);
    return new LuaFunction(new lobject.TValue(Tag.closure, closure));
  }

  private parseAndKeep(code: string, name: string): LuaFunction {
    const thread = this.running;
    const bytes = new TextEncoder().encode(code);
    lua.lua_checkstack(thread, SPARE_SLOTS);
    lauxlib.luaL_loadbufferx(thread, bytes, bytes.length, to_luastring(name), to_luastring("t"));
    const [compiled] = this.popAbove(thread, lua.lua_gettop(thread) - 1);
    if (!(compiled instanceof LuaFunction && compiled.raw.ttisLclosure()))
      throw new Refusal(typeof compiled === "string" ? compiled : `${name} cannot be compiled.`);
    if (compiledChunks.size >= MOST_CHUNKS_KEPT) compiledChunks.clear();
    compiledChunks.set(name, { code, prototype: compiled.raw.value.p });
    return compiled;
  }

  /** From the engine, when no Lua is running. It is stopped once it has done more than `mostSteps` of work. */
  call(target: LuaFunction, values: readonly unknown[], mostSteps: number): Outcome {
    lua.lua_settop(this.main, 0);
    return this.callOn(this.main, target, values, mostSteps);
  }

  /** The same on a stack and a budget of its own, so that no earlier call can sway it and another may be under way. */
  callAfresh(target: LuaFunction, values: readonly unknown[], mostSteps: number): Outcome {
    const { budget, running, traceback } = this;
    lua.lua_checkstack(running, 1);
    const thread = lua.lua_newthread(running);
    lua.lua_settop(running, -2);
    this.budget = new Budget(undefined, (at, message) => this.raise(at, message));
    forgetLongStrings();
    const outer = innermostAfresh;
    thread.nCcalls = outer?.().nCcalls ?? 0;
    innermostAfresh = () => this.running;
    const outcome = this.callOn(thread, target, values, mostSteps);
    innermostAfresh = outer;
    this.budget = budget;
    this.traceback = traceback;
    return outcome;
  }

  private callOn(main: State, target: LuaFunction, values: readonly unknown[], mostSteps: number): Outcome {
    this.traceback = "";
    lua.lua_pushcfunction(main, this.keepTraceback);
    this.collecting.beginCall();
    this.budget.begin(mostSteps);
    this.push(main, [target, ...values]);
    let status = lua.lua_pcall(main, values.length, lua.LUA_MULTRET, 1);
    if (status === lua.LUA_OK && this.collector.due.length > 0) {
      this.push(main, [builtin(this.collecting.finalize)]);
      status = lua.lua_pcall(main, 0, 0, 1);
    }
    this.output.flush();
    const tripped = this.budget.end();
    const { steps } = this.budget;
    const results = this.popAbove(main, 1);
    if (status === lua.LUA_OK && !tripped) return { steps, values: results };
    const thrown = results.at(-1);
    const said =
      typeof thrown === "object" ? "an error was raised with a value that is not a string" : String(thrown ?? "nil");
    // Lua may have caught the error, or raised another in its place.
    const message = tripped && !said.includes(tripped.message) ? tripped.message : said;
    return { steps, failure: { message, traceback: this.traceback, overrun: tripped?.overrun } };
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
    return builtin((thread) => {
      const outer = this.running;
      this.running = thread;
      let results: unknown[];
      try {
        results = run(...thread.stack.slice(thread.ci.funcOff + 1, thread.top).map(fromLua));
      } catch (error) {
        // What is not an Error is Lua's own, on its way up.
        if (!(error instanceof Error)) throw error;
        charge(STEPS_A_REFUSAL);
        const { message } = error;
        if (error instanceof PastLimit) this.budget.trip(thread, "size", name ? `${name}: ${message}` : message);
        const problem = error instanceof Refusal ? message : `the engine failed: ${message}`;
        return this.raise(thread, name ? `${name}: ${problem}` : problem);
      } finally {
        this.running = outer;
      }
      if (name) {
        charge(STEPS_AN_ENGINE_CALL);
        meter.allocated += BYTES_AN_ENGINE_CALL;
      }
      return this.push(thread, results);
    });
  }

  /** The innermost line of a file that is running. */
  caller(thread = this.running): Line | undefined {
    return this.callers(1, thread).at(0);
  }

  /** The lines of files that are running, innermost first. */
  callers(most: number, thread = this.running): Line[] {
    const lines: Line[] = [];
    for (let frame: Frame = thread.ci; frame.previous && lines.length < most; frame = frame.previous) {
      if (!frame.func.ttisLclosure()) continue;
      const { source, lineinfo } = frame.func.value.p;
      const name = source.getstr();
      if (name[0] !== FILE_MARK) continue;
      lines.push({ file: decodeString(name.subarray(1, LONGEST_SOURCE_NAME)), line: lineinfo[frame.l_savedpc - 1] });
    }
    return lines;
  }

  raise(thread: State, message: string): never {
    const caller = this.caller(thread);
    const isPlaced = /^[^\n:]+\.lua:\d+: /.test(message);
    this.push(thread, [caller && !isPlaced ? `${caller.file}:${caller.line}: ${message}` : message]);
    return lua.lua_error(thread);
  }

  private readonly keepTraceback: Native = (thread) => {
    unmetered(() => lauxlib.luaL_traceback(thread, thread, null, 1));
    this.traceback = lua.lua_tojsstring(thread, -1) ?? "";
    lua.lua_settop(thread, 1);
    // Libraries raise tables that can put themselves into words.
    lauxlib.luaL_callmeta(thread, 1, to_luastring("__tostring"));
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
