// The tables in which rules keep their state. Each write is checked where it is made, so that they can always be saved,
// and each table behaves the same whether or not it has been through a save.
import type { State } from "fengari";
import type { TValue } from "fengari/src/lobject.js";
import type { Guard, Table } from "fengari/src/ltable.js";
import { Refusal } from "../../../core/refusal.ts";
import { charge } from "../interpreter/budget.ts";
import { lobject, ltable } from "../interpreter/internals.ts";
import { bytesValue, LONGEST_SHORT_STRING, LuaTable, tableIndexedBy, Tag } from "../interpreter/values.ts";
import type { LuaState } from "../lua-state.ts";
import { isLabel, reviveScalar, storeScalar, type Value } from "../stored.ts";
import { describeKey, warm } from "./sealing.ts";

export const MOST_STATE_BYTES = 2 * 1024 * 1024;
/** Of a key or a value. A string also costs its length. */
const BYTES_A_VALUE = 12;
const STEPS_AN_ENTRY = 4;

const NO_WORLD = "world.state holds nothing while the rules load, since there is no world yet. Use it in a handler.";

interface Saved {
  readonly counted: number;
  /** By name, a position in `tables`. */
  readonly roots: Readonly<Record<string, number>>;
  /** Each is its keys and values in turn. */
  readonly tables: readonly (readonly Exclude<Value, Value[]>[])[];
}

function bytesOf(raw: TValue): number {
  return BYTES_A_VALUE + (raw.ttisstring() ? raw.value.getstr().length : 0);
}

function valueOf(table: Table): TValue {
  return new lobject.TValue(Tag.table, table);
}

/** Lua knows a long string partly by its identity, which no save keeps. So no two places in a state share one. */
function unshared(raw: TValue): TValue {
  if (!raw.ttisstring() || raw.value.getstr().length <= LONGEST_SHORT_STRING) return raw;
  const copy = bytesValue(raw.value.getstr());
  if (copy.ttisstring()) warm(copy.value);
  return copy;
}

function checkValue(raw: TValue): void {
  if (raw.ttisstring()) warm(raw.value);
  else if (!raw.ttistable() && storeScalar(raw) === undefined)
    throw new Refusal(
      `${raw.ttisfunction() ? "a function" : "a coroutine or userdata"} cannot be saved. Only booleans, numbers, strings and tables can.`,
    );
}

function checkKey(key: TValue): void {
  if (key.ttistable()) throw new Refusal("a table cannot be saved as a key. Use a number or a string.");
  checkValue(key);
}

/** Those that `roots` lead to, without going into any that `isKnown`. */
function tablesFrom(roots: Iterable<Table>, isKnown: (table: Table) => boolean = () => false): Set<Table> {
  const tables = new Set(roots);
  for (const table of tables)
    ltable.luaH_foreach(table, (_, value) => value.ttistable() && !isKnown(value.value) && tables.add(value.value));
  return tables;
}

function weigh(tables: Iterable<Table>): number {
  let bytes = 0;
  for (const table of tables) ltable.luaH_foreach(table, (key, value) => (bytes += bytesOf(key) + bytesOf(value)));
  charge(((bytes / BYTES_A_VALUE / 2) * STEPS_AN_ENTRY) | 0);
  return bytes;
}

export class SavedTables {
  access: "loading" | "reading" | "writing" = "loading";
  private readonly roots = new Map<string, Table>();
  private readonly defaults = new Map<string, LuaTable>();
  /** Since they were last settled. */
  private readonly changed = new Set<Table>();
  /** Never less than they hold, since what is let go of is noticed only by weighing. */
  private counted = 0;
  private text: string | undefined;
  private readonly guard: Guard = {
    set: (thread, table, key, value) => this.raising(thread, key, () => this.write(table, key, value)),
    set_metatable: (thread) =>
      this.state.raise(thread, "a table in world.state cannot have a metatable, since no save could hold it."),
  };

  constructor(private readonly state: LuaState) {}

  get bytes(): number {
    return this.counted;
  }

  /** What must be sealed with the rules. The file may have added to them, so they are checked again. */
  checkedDefaults(): LuaTable[] {
    const defaults = [...this.defaults.values()];
    this.check(tablesFrom(defaults.map(({ table }) => table)));
    return defaults;
  }

  /** While loading. Whatever was read from it then could hide in a local, so it holds nothing until `open`. */
  declare(name: string, defaults: LuaTable | undefined): LuaTable {
    if (this.roots.has(name)) throw new Refusal(`there is a state "${name}" already. Give this one another name.`);
    const refuse = this.state.wrap(() => {
      throw new Refusal(NO_WORLD);
    });
    const root = this.newTable(tableIndexedBy(this.state.main, refuse).table);
    this.roots.set(name, root);
    if (defaults) {
      this.check(tablesFrom([defaults.table]));
      this.defaults.set(name, defaults);
    }
    return new LuaTable(root);
  }

  /** Once, after the rules are sealed. `text` is what `save` gave, or empty. A state that is no longer declared is kept. */
  open(text: string): void {
    this.access = "reading";
    for (const root of this.roots.values()) root.metatable = null;
    if (text === "") return;
    // The save's checksum vouches that this is what `save` wrote.
    const saved = JSON.parse(text) as Saved;
    const tables = saved.tables.map(() => this.newTable());
    for (const [name, position] of Object.entries(saved.roots))
      this.roots.set(name, (tables[position] = this.roots.get(name) ?? tables[position]));
    saved.tables.forEach((pairs, position) => {
      const values = pairs.map((each) =>
        isLabel(each) ? valueOf(tables[each.table]) : unshared(reviveScalar(this.state, each)),
      );
      values.forEach(checkValue);
      for (let key = 0; key < values.length; key += 2)
        ltable.luaH_setfrom(this.state.main, tables[position], values[key], values[key + 1]);
      ltable.invalidateTMcache(tables[position]);
      ltable.luaH_settle(tables[position]);
    });
    this.counted = saved.counted;
  }

  /** Gives each state the keys of its defaults that it lacks. It is for new rules only: a load must change nothing. */
  fillDefaults(): void {
    const { main } = this.state;
    for (const [name, root] of this.roots) {
      const defaults = this.defaults.get(name)?.table;
      if (!defaults) continue;
      ltable.luaH_foreach(defaults, (key, value) => {
        if (!ltable.luaH_get(main, root, key).ttisnil()) return;
        const arriving = this.arrivingWith(value);
        this.counted += bytesOf(key) + bytesOf(value) + weigh(arriving);
        ltable.luaH_setfrom(main, root, unshared(key), this.adopt(value, arriving));
      });
      ltable.invalidateTMcache(root);
      this.changed.add(root);
    }
    this.settle();
  }

  /** After a call that could write. */
  settle(): void {
    if (this.changed.size === 0) return;
    for (const table of this.changed) ltable.luaH_settle(table);
    this.changed.clear();
    this.text = undefined;
  }

  save(): string {
    return (this.text ??= JSON.stringify(this.toSaved()));
  }

  /** By name. */
  all(): [name: string, state: LuaTable][] {
    return [...this.roots]
      .sort(([first], [second]) => (first < second ? -1 : 1))
      .map(([name, root]) => [name, new LuaTable(root)]);
  }

  private toSaved(): Saved {
    const roots = this.all();
    const positions = new Map(
      [...tablesFrom(roots.map(([, { table }]) => table))].map((table, position) => [table, position]),
    );
    const store = (raw: TValue) =>
      raw.ttistable() ? { table: positions.get(raw.value) ?? 0 } : (storeScalar(raw) ?? null);
    const tables = [...positions.keys()].map((table) => {
      const pairs: Exclude<Value, Value[]>[] = [];
      ltable.luaH_foreach(table, (key, value) => pairs.push(store(key), store(value)));
      return pairs;
    });
    return {
      counted: this.counted,
      roots: Object.fromEntries(roots.map(([name], position) => [name, position])),
      tables,
    };
  }

  private newTable(table = ltable.luaH_new(this.state.main)): Table {
    table.guard = this.guard;
    ltable.luaH_settle(table);
    return table;
  }

  private write(table: Table, key: TValue, value: TValue): TValue {
    if (this.access === "loading") throw new Refusal(NO_WORLD);
    if (this.access === "reading") throw new Refusal("a query, a check or a condition may only read.");
    checkKey(key);
    checkValue(value);
    const arriving = this.arrivingWith(value);
    this.check(arriving);
    const old = ltable.luaH_get(this.state.main, table, key);
    const added = value.ttisnil() ? 0 : old.ttisnil() ? bytesOf(key) + bytesOf(value) : bytesOf(value) - bytesOf(old);
    this.count(added + weigh(arriving));
    this.changed.add(table);
    const kept = this.adopt(value, arriving);
    // Lua would put in the very key that it was given.
    if (old.ttisnil() && key.ttisstring()) ltable.luaH_setfrom(this.state.main, table, unshared(key), kept);
    return kept;
  }

  private arrivingWith(value: TValue): Set<Table> {
    const isKept = (table: Table) => table.guard === this.guard;
    return tablesFrom(value.ttistable() && !isKept(value.value) ? [value.value] : [], isKept);
  }

  private check(tables: Iterable<Table>): void {
    for (const table of tables) {
      if (table.metatable) throw new Refusal("a table with a metatable cannot be saved. Keep plain data.");
      ltable.luaH_foreach(table, (key, value) => {
        checkKey(key);
        checkValue(value);
      });
    }
  }

  /** They are weighed only at twice the limit, so that a state which is nearly full is not weighed at every write. */
  private count(added: number): void {
    if (added > 0 && this.counted + added > 2 * MOST_STATE_BYTES) {
      const held = weigh(tablesFrom(this.roots.values()));
      if (held + added > MOST_STATE_BYTES)
        throw new Refusal("it would make the package's state larger than 2 MB. Does a table only ever grow?");
      this.counted = held;
      this.text = undefined;
    }
    this.counted += added;
  }

  /** A handler's own table stays the same table. A sealed one is copied, as a save would copy it. */
  private adopt(value: TValue, arriving: ReadonlySet<Table>): TValue {
    if (arriving.size === 0) return unshared(value);
    const homes = new Map([...arriving].map((table) => [table, table.guard ? this.newTable() : table]));
    const atHome = (raw: TValue) => (raw.ttistable() ? valueOf(homes.get(raw.value) ?? raw.value) : unshared(raw));
    for (const [table, home] of homes) {
      ltable.luaH_foreach(table, (key, each) => ltable.luaH_setfrom(this.state.main, home, key, atHome(each)));
      ltable.luaH_foreach(home, (key) => key.setfrom(unshared(key)));
      ltable.invalidateTMcache(home);
      home.guard = this.guard;
      this.changed.add(home);
    }
    return atHome(value);
  }

  private raising(thread: State, key: TValue, write: () => TValue): TValue {
    try {
      return write();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return this.state.raise(thread, `${describeKey(key)} cannot be set in world.state: ${error.message}`);
    }
  }
}
