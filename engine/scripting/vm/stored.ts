// Lua data as JSON that keeps what Lua can tell apart: integers from floats, number keys from string keys, and bytes.

import type { TValue } from "fengari/src/lobject.js";
import type { Table } from "fengari/src/ltable.js";
import { z } from "zod";
import { PastLimit, Refusal } from "../../core/refusal.ts";
import { lobject } from "./internals.ts";
import type { LuaState } from "./lua-state.ts";
import { bytesValue, fromLua, LuaReference, newTable, Tag, textOf, toLua, type LuaValue } from "./values.ts";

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
export const MOST_STORED_BYTES = 8 * 1024 * 1024;
/** About what a number takes as text. Counting as it goes matters: a table that appears twice is stored twice. */
const BYTES_PER_VALUE = 6;

export function store(state: LuaState, value: LuaValue): Stored {
  let bytes = 0;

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
    bytes += BYTES_PER_VALUE + (raw.ttisstring() ? raw.value.getstr().length : 0);
    if (bytes > MOST_STORED_BYTES) throw new PastLimit("the data is larger than 8 MB. Keep less.");
    if (raw.ttisstring()) {
      const text = textOf(raw.value);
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
    if (value === null || typeof value !== "object") return toLua(state.main, value);
    if ("float" in value) return new lobject.TValue(Tag.float, Number(value.float));
    if ("bytes" in value) return bytesValue(Uint8Array.from(value.bytes));
    return newTable(state.main, (set) => {
      for (let key = 0; key < value.length; key += 2) set(reviveValue(value[key]), reviveValue(value[key + 1]));
    });
  }
  return new LuaReference(reviveValue(stored));
}
