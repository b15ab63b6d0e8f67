// The tables that `addon.state` hands out, and the text that they are kept as.
import { z } from "zod";
import { PastLimit, Refusal } from "../../core/refusal.ts";
import type { LuaState } from "../vm/lua-state.ts";
import { MOST_STORED_BYTES, revive, store, storedSchema, type Stored } from "../vm/stored.ts";
import type { LuaReference, LuaTable } from "../vm/values.ts";

export const SCOPES = ["run", "save", "profile"] as const;
export type Scope = (typeof SCOPES)[number];

/** For each scope, all of one package's tables as JSON. */
export type KeptTexts = Partial<Record<Scope, string>>;

const tablesSchema = z.record(z.string(), z.array(storedSchema));

export class KeptState {
  private readonly live: Record<Scope, Map<string, LuaReference>> = {
    run: new Map(),
    save: new Map(),
    profile: new Map(),
  };

  private readonly parsed: Partial<Record<Scope, Map<string, Stored[]>>> = {};

  constructor(private readonly inherited: KeptTexts) {}

  get tables(): LuaReference[] {
    return SCOPES.flatMap((scope) => [...this.live[scope].values()]);
  }

  table(state: LuaState, scope: Scope, name: string, defaults: LuaTable | undefined): LuaReference {
    let table = this.live[scope].get(name);
    if (!table) {
      const fallback = defaults ? store(state, defaults) : [];
      // Where a key appears twice the later wins, so the defaults fill only what is missing.
      table = revive(state, [
        ...(Array.isArray(fallback) ? fallback : []),
        ...(this.inheritedTables(scope).get(name) ?? []),
      ]);
      this.live[scope].set(name, table);
    }
    return table;
  }

  /** Tables that this version never asked for are kept as they were. Throws a Refusal if one cannot be kept. */
  textOf(state: LuaState, scope: Scope): string | undefined {
    if (this.live[scope].size === 0) return this.inherited[scope];
    const tables = new Map<string, Stored>(this.inheritedTables(scope));
    for (const [name, table] of this.live[scope]) {
      try {
        tables.set(name, store(state, table));
      } catch (error) {
        if (error instanceof Refusal) error.message = `in its state "${name}", ${error.message}`;
        throw error;
      }
    }
    const text = JSON.stringify(Object.fromEntries(tables));
    if (text.length > MOST_STORED_BYTES) throw new PastLimit(`its "${scope}" state is larger than 8 MB. Keep less.`);
    return text;
  }

  private inheritedTables(scope: Scope): Map<string, Stored[]> {
    try {
      return (this.parsed[scope] ??= new Map(
        Object.entries(tablesSchema.parse(JSON.parse(this.inherited[scope] ?? "{}"))),
      ));
    } catch {
      throw new Refusal(`its stored "${scope}" data cannot be read. It is left as it is; restore or delete it.`);
    }
  }
}
