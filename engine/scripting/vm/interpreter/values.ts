// Values crossing between Lua and the engine. It builds and walks fengari's tables directly, which is several times
// faster than going through its stack.
import type { State } from "fengari";
import type { TValue } from "fengari/src/lobject.js";
import type { TString } from "fengari/src/lstring.js";
import type { Table } from "fengari/src/ltable.js";
import { uncounted } from "./budget.ts";
import { linteger, lobject, lstring, ltable, meter } from "./internals.ts";

/** fengari's tags for each type, with their variant bits. */
export const Tag = {
  nil: 0,
  boolean: 1,
  opaque: 2,
  float: 3,
  integer: 19,
  string: 20,
  table: 5,
  closure: 6,
  native: 22,
} as const;

const NIL = new lobject.TValue(Tag.nil, null);
/** Counted whether or not it is found among those that are shared. */
const BYTES_A_SHARED_STRING = 220;
const MOST_STRINGS_KEPT = 8192;
/** In bytes. The meter's patch has this figure too. */
export const LONGEST_SHARED_STRING = 200;
/** As Lua has it. */
export const LONGEST_SHORT_STRING = 40;

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** A Lua value that the engine holds without looking inside. */
export class LuaReference {
  constructor(readonly raw: TValue) {}
}

export class LuaFunction extends LuaReference {
  readonly luaType = "function";
}

class LuaThread extends LuaReference {
  readonly luaType = "coroutine or userdata";
}

export class LuaTable extends LuaReference {
  constructor(readonly table: Table) {
    super(new lobject.TValue(Tag.table, table));
  }

  /** Ignores any metatable, so that no Lua runs meanwhile. */
  forEach(visit: (key: LuaValue, value: LuaValue) => void): void {
    const { list } = this.table;
    for (let index = 0; index < list.length; index++)
      if (!list[index].ttisnil()) visit(index + 1, fromLua(list[index]));
    for (let entry = this.table.f; entry; entry = entry.n) visit(fromLua(entry.key), fromLua(entry.value));
    meter.fuel -= list.length + this.table.strong.size;
  }
}

/**
 * A bigint is an integer beyond 2^53, which a number would round. Any other object is one of the engine's, such as a
 * widget, that Lua has held and handed back.
 */
export type LuaValue = undefined | boolean | number | bigint | string | LuaTable | LuaFunction | LuaThread | object;

export function decodeString(bytes: Uint8Array): string {
  return decoder.decode(bytes);
}

/** Each string is decoded once, so the names of props cost nothing after their first use. */
export function textOf(string: TString): string {
  if (string.text !== null) return string.text;
  const bytes = string.getstr();
  if (bytes.length > LONGEST_SHARED_STRING) meter.allocated += bytes.length;
  return (string.text = decodeString(bytes));
}

/** One letter for each byte, which keeps those that are not UTF-8. */
export function lettersOf(bytes: Uint8Array): string {
  return lstring.luaS_hash(bytes).slice(1);
}

export function bytesOfLetters(letters: string): Uint8Array {
  const bytes = new Uint8Array(letters.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = letters.charCodeAt(index);
  return bytes;
}

export function bytesValue(bytes: Uint8Array): TValue {
  return new lobject.TValue(Tag.string, lstring.luaS_bless(null, bytes));
}

/** Field names and most words cross again and again. Strings never change, so all states share these. */
const shortStrings = new Map<string, TValue>();
const longStrings = new Map<string, TValue>();

/** Lua knows a long string partly by its identity, so a call that must not depend on earlier ones begins with this. */
export function forgetLongStrings(): void {
  longStrings.clear();
}

function stringValue(text: string): TValue {
  const known = text.length > LONGEST_SHARED_STRING ? undefined : (shortStrings.get(text) ?? longStrings.get(text));
  if (known) return known;
  const bytes = encoder.encode(text);
  if (bytes.length > LONGEST_SHARED_STRING) return bytesValue(bytes);
  const strings = bytes.length > LONGEST_SHORT_STRING ? longStrings : shortStrings;
  if (strings.size >= MOST_STRINGS_KEPT) strings.clear();
  const value = uncounted(() => bytesValue(bytes));
  strings.set(text, value);
  return value;
}

/** One level deep: a table stays in Lua. */
export function fromLua(raw: TValue): LuaValue {
  if (raw.ttisstring()) return textOf(raw.value);
  if (raw.ttisnumber() || raw.ttisboolean() || raw.ttislightuserdata()) return raw.value;
  if (raw.ttistable()) return new LuaTable(raw.value);
  if (raw.ttisnil()) return undefined;
  // Stack slots and table entries are overwritten in place.
  const copy = new lobject.TValue(raw.type, raw.value);
  return raw.ttisfunction() ? new LuaFunction(copy) : new LuaThread(copy);
}

export function metafieldOf(state: State, { metatable }: Table, name: string): LuaValue {
  return metatable ? fromLua(ltable.luaH_get(state, metatable, stringValue(name))) : undefined;
}

/** Whole numbers become integers. Lists and plain objects become new tables. */
export function toLua(state: State, value: unknown): TValue {
  switch (typeof value) {
    case "string":
      meter.allocated += BYTES_A_SHARED_STRING;
      return stringValue(value);
    case "number":
      return Number.isSafeInteger(value)
        ? new lobject.TValue(Tag.integer, value || 0)
        : new lobject.TValue(Tag.float, value);
    case "bigint":
      return new lobject.TValue(Tag.integer, linteger.wrap(value));
    case "boolean":
      return new lobject.TValue(Tag.boolean, value);
    case "object":
      return value === null ? NIL : objectToLua(state, value);
    default:
      return NIL;
  }
}

function objectToLua(state: State, value: object): TValue {
  if (value instanceof LuaReference) return value.raw;
  const isList = Array.isArray(value);
  if (!isList && Object.getPrototypeOf(value) !== Object.prototype) return new lobject.TValue(Tag.opaque, value);
  const table = ltable.luaH_new(state);
  if (isList) {
    ltable.luaH_resize(table, value.length, 0);
    for (let index = 0; index < value.length; index++) ltable.luaH_setint(table, index + 1, toLua(state, value[index]));
  } else
    for (const key in value) ltable.luaH_setfrom(state, table, stringValue(key), toLua(state, Reflect.get(value, key)));
  ltable.invalidateTMcache(table);
  return new lobject.TValue(Tag.table, table);
}

/** A table that holds nothing, and whose fields are whatever `index` gives. */
export function tableIndexedBy(state: State, index: LuaFunction): LuaTable {
  const [table, metatable] = [ltable.luaH_new(state), toLua(state, { __index: index })];
  if (metatable.ttistable()) table.metatable = metatable.value;
  return new LuaTable(table);
}
