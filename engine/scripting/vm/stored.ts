// Lua data as JSON that keeps what Lua can tell apart: integers from floats, number keys from string keys, and bytes.
import fengari from "fengari";
import lobject, { type TValue } from "fengari/src/lobject.js";
import type { Table } from "fengari/src/ltable.js";
import { z } from "zod";
import { Refusal } from "../../core/refusal.ts";
import type { LuaState } from "./lua-state.ts";
import { decodeString, fromLua, LuaReference, newTable, stringValue, Tag, toLua, type LuaValue } from "./values.ts";

/** A table is a flat list of its keys and values in turn. */
export type Stored = null | boolean | number | string | { float: string } | { bytes: number[] } | Stored[];

export const storedSchema: z.ZodType<Stored> = z.lazy(() =>
  z.union([
    z.null(),
    z.boolean(),
    z.int32(),
    z.string(),
    z.object({ float: z.string() }),
    z.object({ bytes: z.array(z.int()) }),
    z.array(storedSchema),
  ]),
);

const DEEPEST = 64;
/** A table that appears twice is stored twice, so a few tables can stand for very many values. */
const MOST_VALUES = 1_000_000;

export function store(state: LuaState, value: LuaValue): Stored {
  let count = 0;

  function storeTable(table: Table, path: string, depth: number): Stored {
    if (depth > DEEPEST) throw new Refusal(`the data is nested more than ${DEEPEST} deep. Does a table hold itself?`);
    const pairs: Stored[] = [];
    for (let entry = table.f; entry; entry = entry.n) {
      const key = fromLua(entry.key);
      if (typeof key === "object") throw new Refusal(`${path} has a key that is not a string, a number or a boolean.`);
      pairs.push(storeValue(entry.key, path, depth), storeValue(entry.value, `${path}.${key}`, depth));
    }
    return pairs;
  }

  function storeValue(raw: TValue, path: string, depth: number): Stored {
    if (++count > MOST_VALUES) throw new Refusal(`the data has more than ${MOST_VALUES} values.`);
    if (raw.ttisstring()) {
      const text = decodeString(raw.value.getstr());
      return text.includes("\ufffd") ? { bytes: [...raw.value.getstr()] } : text;
    }
    if (raw.ttisnumber()) return raw.ttisinteger() ? raw.value : { float: String(raw.value) };
    if (raw.ttisboolean()) return raw.value;
    if (raw.ttistable()) return storeTable(raw.value, path, depth + 1);
    if (raw.ttisnil()) return null;
    throw new Refusal(`${path} cannot be kept: only booleans, numbers, strings and tables can.`);
  }

  return storeValue(toLua(state.main, value), "data", 0);
}

export function revive(state: LuaState, stored: Stored): LuaReference {
  function reviveValue(value: Stored): TValue {
    if (typeof value === "string") return stringValue(fengari.to_luastring(value));
    if (value === null || typeof value !== "object") return toLua(state.main, value);
    if ("float" in value) return new lobject.TValue(Tag.float, Number(value.float));
    if ("bytes" in value) return stringValue(Uint8Array.from(value.bytes));
    return newTable(state.main, (set) => {
      for (let key = 0; key < value.length; key += 2) set(reviveValue(value[key]), reviveValue(value[key + 1]));
    });
  }
  return new LuaReference(reviveValue(stored));
}
