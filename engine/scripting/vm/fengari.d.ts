// fengari ships no types. These are the parts that this folder uses, and nothing outside it imports fengari.

/** Added by the patch in patches/. */
declare module "fengari/src/lmeter.js" {
  import type { State } from "fengari";

  const meter: {
    allocated: number;
    fuel: number;
    check(state: State): void;
    check_length(state: State, length: number): void;
    allocate(bytes: number): void;
  };
  export default meter;
}

declare module "fengari/src/lobject.js" {
  import type { TString } from "fengari/src/lstring.js";
  import type { Table } from "fengari/src/ltable.js";
  import type { State } from "fengari";

  export interface TValue {
    readonly type: number;
    readonly value: unknown;
    ttisnil(): boolean;
    ttisinteger(): boolean;
    ttisfunction(): boolean;
    ttisboolean(): this is { value: boolean };
    ttisnumber(): this is { value: number };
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
  }
  const lobject: {
    TValue: new (type: number, value: unknown) => TValue;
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
  const lstring: { luaS_bless(state: State | null, bytes: Uint8Array): TString };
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
  export interface Table {
    /** The first entry. */
    readonly f: Entry | undefined;
    readonly metatable: Table | null;
  }
  const ltable: {
    luaH_new(state: State): Table;
    luaH_setfrom(state: State, table: Table, key: TValue, value: TValue): void;
    invalidateTMcache(table: Table): void;
  };
  export default ltable;
}

declare module "fengari" {
  import type { TValue } from "fengari/src/lobject.js";
  import type { Table } from "fengari/src/ltable.js";

  export interface Frame {
    readonly funcOff: number;
    readonly previous: Frame | null;
  }
  export interface State {
    readonly stack: TValue[];
    readonly top: number;
    readonly ci: Frame;
    /** What all coroutines share: the registry, and the metatables of strings and the like. */
    readonly l_G: { readonly l_registry: TValue; readonly mt: readonly (Table | null | undefined)[] };
  }
  export interface Debug {
    source: Uint8Array;
    currentline: number;
  }
  export type Native = (state: State) => number;
  type Library = "base" | "string" | "table" | "math" | "utf8" | "coroutine" | "os";

  const fengari: {
    to_luastring: (text: string) => Uint8Array;

    lua: {
      LUA_OK: number;
      LUA_MULTRET: number;
      LUA_MASKCOUNT: number;
      lua_Debug: new () => Debug;
      lua_atnativeerror(state: State, handler: Native): void;
      lua_call(state: State, argumentCount: number, resultCount: number): void;
      lua_checkstack(state: State, slots: number): boolean;
      lua_error(state: State): never;
      lua_getinfo(state: State, what: Uint8Array, record: Debug): number;
      lua_getstack(state: State, level: number, record: Debug): number;
      lua_gettop(state: State): number;
      lua_pcall(state: State, argumentCount: number, resultCount: number, handlerIndex: number): number;
      lua_pushcfunction(state: State, native: Native): void;
      lua_pushstring(state: State, bytes: Uint8Array): void;
      lua_sethook(state: State, hook: (state: State) => void, mask: number, count: number): void;
      lua_settop(state: State, index: number): void;
      lua_tojsstring(state: State, index: number): string | null;
      lua_touserdata(state: State, index: number): unknown;
    };
    lauxlib: {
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
