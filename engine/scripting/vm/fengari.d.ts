// fengari ships no types. These are the parts that this folder uses, and nothing outside it imports fengari.

/** These four are added by the patches in patches/. */
declare module "fengari/src/lmeter.js" {
  import type { State } from "fengari";

  const meter: {
    allocated: number;
    fuel: number;
    check: (state: State) => void;
    check_length: (state: State, length: number) => void;
  };
  export default meter;
}

declare module "fengari/src/linteger.js" {
  /** A BigInt only beyond 2^53. */
  export type Integer = number | bigint;
  const linteger: { band(first: Integer, second: Integer): Integer; wrap(whole: bigint): Integer };
  export default linteger;
}

declare module "fengari/src/lformat.js" {
  const lformat: { format_usual(float: number): string };
  export default lformat;
}

declare module "fengari/src/lpow.js" {
  export default function pow(base: number, exponent: number): number;
}

declare module "fengari/src/luaconf.js" {
  const luaconf: {
    frexp(value: number): [fraction: number, exponent: number];
    ldexp(fraction: number, exponent: number): number;
  };
  export default luaconf;
}

declare module "fengari/src/lobject.js" {
  import type { TString } from "fengari/src/lstring.js";
  import type { Table } from "fengari/src/ltable.js";
  import type { State } from "fengari";

  export interface TValue {
    readonly type: number;
    readonly value: unknown;
    setfrom(other: TValue): void;
    ttisnil(): boolean;
    ttisinteger(): boolean;
    ttisfunction(): boolean;
    ttisboolean(): this is { value: boolean };
    ttisnumber(): this is { value: number | bigint };
    ttisfulluserdata(): this is { value: { metatable: Table | null } };
    ttisstring(): this is { value: TString };
    ttistable(): this is { value: Table };
    ttislightuserdata(): this is { value: object };
    ttisthread(): this is { value: State };
    ttisLclosure(): this is { value: { p: Prototype; upvals: (TValue | undefined)[] } };
    ttisCclosure(): this is { value: { upvalue: TValue[] } };
  }
  /** A function's code, constants and inner functions. */
  export interface Prototype {
    readonly code: readonly unknown[];
    readonly k: readonly TValue[];
    readonly p: readonly Prototype[];
    /** The line of each instruction. */
    readonly lineinfo: readonly number[];
    readonly upvalues: readonly { readonly name: TString | null }[];
    readonly source: { getstr(): Uint8Array };
  }
  const lobject: {
    TValue: new (type: number, value: unknown) => TValue;
    LClosure: new (state: State, upvalues: number) => { p: Prototype; upvals: TValue[] };
    pushobj2s(state: State, value: TValue): void;
  };
  export default lobject;
}

declare module "fengari/src/lstring.js" {
  import type { State } from "fengari";

  export interface TString {
    readonly hash: string | null;
    text: string | null;
    getstr(): Uint8Array;
  }
  const lstring: {
    luaS_bless(state: State | null, bytes: Uint8Array): TString;
    luaS_hash(bytes: Uint8Array): string;
    luaS_hashlongstr(string: TString): string;
  };
  export default lstring;
}

declare module "fengari/src/ltable.js" {
  import type { TValue } from "fengari/src/lobject.js";
  import type { State } from "fengari";

  export interface Entry {
    readonly key: TValue;
    readonly value: TValue;
    /** The next, in order of insertion. */
    readonly n: Entry | undefined;
  }
  /** Hears of each change that Lua makes to a table, and may raise an error in its place. */
  export interface Guard {
    /** Gives the value to store. */
    set(thread: State, table: Table, key: TValue, value: TValue): TValue;
    set_metatable(thread: State): void;
  }
  export interface Table {
    /** The values of the keys from 1 up, of which some may be nil. */
    readonly list: readonly TValue[];
    /** The entries of all other keys. */
    readonly strong: { readonly size: number };
    /** The first of those. */
    readonly f: Entry | undefined;
    metatable: Table | null;
    guard: Guard | null;
  }
  const ltable: {
    luaH_new(state: State): Table;
    luaH_foreach(table: Table, visit: (key: TValue, value: TValue) => void): void;
    luaH_get(state: State, table: Table, key: TValue): TValue;
    luaH_getint(table: Table, key: number): TValue;
    luaH_resize(table: Table, listed: number, others: number): void;
    luaH_setint(table: Table, key: number, value: TValue): void;
    luaH_setfrom(state: State, table: Table, key: TValue, value: TValue): void;
    luaH_settle(table: Table): void;
    invalidateTMcache(table: Table): void;
  };
  export default ltable;
}

declare module "fengari" {
  import type { Integer } from "fengari/src/linteger.js";
  import type { TValue } from "fengari/src/lobject.js";
  import type { TString } from "fengari/src/lstring.js";
  import type { Table } from "fengari/src/ltable.js";

  export interface Frame {
    readonly func: TValue;
    readonly funcOff: number;
    readonly previous: Frame | null;
    /** In a Lua function, its next instruction. */
    readonly l_savedpc: number;
    /** How many calls lie beneath it. */
    readonly depth: number;
  }
  export interface State {
    readonly stack: TValue[];
    readonly top: number;
    readonly ci: Frame;
    /** How deep it is in calls that take room on JavaScript's stack. */
    nCcalls: number;
    /** What all coroutines share: the registry, and the metatables of strings and the like. */
    readonly l_G: {
      readonly l_registry: TValue & { value: Table };
      readonly mt: readonly (Table | null | undefined)[];
      strict: Strictness | null;
    };
  }
  export interface Strictness {
    set_upvalue(thread: State, upvalue: TValue, name: TString | null): void;
    inexact_power(thread: State): void;
  }
  export type Native = (state: State) => number;
  type Library = "base" | "string" | "table" | "math" | "utf8" | "coroutine" | "os";

  const fengari: {
    to_luastring: (text: string) => Uint8Array;

    lua: {
      LUA_OK: number;
      LUA_MULTRET: number;
      LUA_REGISTRYINDEX: number;
      LUA_RIDX_GLOBALS: number;
      LUA_TFUNCTION: number;
      LUA_TNIL: number;
      LUA_TNUMBER: number;
      LUA_TTABLE: number;
      LUA_TUSERDATA: number;
      lua_atnativeerror(state: State, handler: Native): void;
      lua_call(state: State, argumentCount: number, resultCount: number): void;
      lua_checkstack(state: State, slots: number): boolean;
      lua_error(state: State): never;
      lua_gettop(state: State): number;
      lua_pcall(state: State, argumentCount: number, resultCount: number, handlerIndex: number): number;
      lua_pushcfunction(state: State, native: Native): void;
      lua_getfield(state: State, index: number, name: string): number;
      lua_getglobal(state: State, name: string): number;
      lua_insert(state: State, index: number): void;
      lua_isinteger(state: State, index: number): boolean;
      lua_isnoneornil(state: State, index: number): boolean;
      lua_newthread(state: State): State;
      lua_newuserdata(state: State, size: number): void;
      lua_pushcclosure(state: State, native: Native, upvalues: number): void;
      lua_pushnumber(state: State, float: number): void;
      lua_pushvalue(state: State, index: number): void;
      lua_replace(state: State, index: number): void;
      lua_setfield(state: State, index: number, name: string): void;
      lua_setmetatable(state: State, index: number): void;
      lua_toboolean(state: State, index: number): boolean;
      lua_tocfunction(state: State, index: number): Native;
      lua_tointegerx(state: State, index: number): Integer | false;
      lua_type(state: State, index: number): number;
      lua_upvalueindex(position: number): number;
      lua_settop(state: State, index: number): void;
      lua_tojsstring(state: State, index: number): string | null;
      lua_touserdata(state: State, index: number): unknown;
    };
    lauxlib: {
      luaL_argcheck: (state: State, holds: boolean, position: number, message: string) => void;
      luaL_argerror(state: State, position: number, message: Uint8Array): never;
      luaL_callmeta(state: State, position: number, name: Uint8Array): boolean;
      luaL_checkexact(state: State, position: number): Integer;
      luaL_checkinteger: (state: State, position: number) => number;
      luaL_checknumber: (state: State, position: number) => number;
      luaL_checkoption(state: State, position: number, usual: string, names: readonly Uint8Array[]): number;
      luaL_checkstring(state: State, position: number): Uint8Array;
      luaL_checktype(state: State, position: number, type: number): void;
      luaL_error(state: State, format: string, ...values: string[]): never;
      luaL_optinteger: (state: State, position: number, usual: number) => number;
      luaL_optstring(state: State, position: number, usual: string): Uint8Array;
      luaL_newstate(): State;
      luaL_loadbufferx(state: State, code: Uint8Array, size: number, name: Uint8Array, mode: Uint8Array): number;
      luaL_requiref(state: State, name: Uint8Array, open: Native, isGlobal: number): void;
      luaL_traceback(state: State, of: State, message: Uint8Array | null, level: number): void;
    };
    lualib: Record<`luaopen_${Library | "debug"}`, Native>;
  };
  export default fengari;
}

declare module "fengari-interop" {
  import type { Native, State } from "fengari";

  const interop: {
    luaopen_js: Native;
    push(state: State, value: unknown): void;
    tojs(state: State, index: number): unknown;
  };
  export default interop;
}
