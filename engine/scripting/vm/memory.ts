// How much of the JavaScript heap a Lua state holds, found by walking all that it can reach.
import type { State } from "fengari";
import type { Prototype, TValue } from "fengari/src/lobject.js";
import type { Table } from "fengari/src/ltable.js";
import { LuaReference, LuaTable } from "./values.ts";

/** What V8 takes for each of fengari's objects. */
const BYTES = {
  table: 450,
  entry: 170,
  string: 220,
  closure: 120,
  slot: 48,
  thread: 1000,
  instruction: 100,
  held: 300,
};

/** What the engine keeps on a state's behalf. */
export interface Holdings {
  /** Everything that it holds directly: Lua's values, and objects of its own. */
  roots(): Iterable<object>;
  /** Passes on what one of the engine's objects holds, and returns the bytes of its own. */
  open(held: object, reach: (inner: object) => void): number;
}

export function bytesHeld(main: State, holdings: Holdings): number {
  const seen = new Set<object>();
  // Work is queued, since a chain of tables can be longer than the call stack is deep.
  const waiting: (() => void)[] = [];
  let bytes = 0;

  function once<Thing extends object>(thing: Thing, weigh: (thing: Thing) => void): void {
    if (seen.has(thing)) return;
    seen.add(thing);
    waiting.push(() => weigh(thing));
  }

  function weighTable(table: Table): void {
    bytes += BYTES.table;
    if (table.metatable) once(table.metatable, weighTable);
    for (let entry = table.f; entry; entry = entry.n) {
      bytes += BYTES.entry;
      reachValue(entry.key);
      reachValue(entry.value);
    }
  }

  function weighSlots(slots: readonly (TValue | undefined)[]): void {
    for (const slot of slots) {
      bytes += slot ? BYTES.slot : 8;
      if (slot) reachValue(slot);
    }
  }

  function weighPrototype({ code, k: constants, p: inner }: Prototype): void {
    bytes += code.length * BYTES.instruction;
    weighSlots(constants);
    for (const prototype of inner) once(prototype, weighPrototype);
  }

  function weighThread(thread: State): void {
    bytes += BYTES.thread;
    weighSlots(thread.stack);
  }

  function reachValue(raw: TValue): void {
    if (raw.ttisstring()) {
      if (seen.has(raw.value)) return;
      seen.add(raw.value);
      const { hash, text } = raw.value;
      bytes += BYTES.string + raw.value.getstr().length + (hash?.length ?? 0) + (text?.length ?? 0);
    } else if (raw.ttistable()) once(raw.value, weighTable);
    else if (raw.ttisthread()) once(raw.value, weighThread);
    else if (raw.ttislightuserdata()) reachHeld(raw.value);
    else if (raw.ttisCclosure()) once(raw.value.upvalue, weighSlots);
    else if (raw.ttisLclosure()) {
      once(raw.value, ({ p: prototype, upvals }) => {
        bytes += BYTES.closure;
        once(prototype, weighPrototype);
        weighSlots(upvals);
      });
    }
  }

  function reachHeld(held: object): void {
    if (held instanceof LuaTable) once(held.table, weighTable);
    else if (held instanceof LuaReference) reachValue(held.raw);
    else once(held, () => (bytes += BYTES.held + holdings.open(held, reachHeld)));
  }

  once(main, weighThread);
  reachValue(main.l_G.l_registry);
  for (const metatable of main.l_G.mt) if (metatable) once(metatable, weighTable);
  for (const root of holdings.roots()) reachHeld(root);
  for (let next = waiting.pop(); next; next = waiting.pop()) next();
  return bytes;
}
