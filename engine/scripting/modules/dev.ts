// steading.dev, apart from the development queries and commands: the owners' raw tables, the journal and JavaScript.
import { z } from "zod";
import { Records } from "../../core/records.ts";
import { Refusal, suggestion } from "../../core/refusal.ts";
import type { SavedPart, SavedStore } from "../../core/store.ts";
import { hashOwners } from "../../game/snapshot.ts";
import { defineFunction, gameOf } from "./definition.ts";

function sizeOf(part: SavedPart): number {
  return typeof part === "string" ? part.length : part.byteLength;
}

/** By column. Undefined unless the store is a table that has the id. */
function rowIn({ ids, ...columns }: SavedStore, id: number): object | undefined {
  const row = ids instanceof Int32Array ? ids.indexOf(id) : -1;
  if (row < 0) return undefined;
  const cellsIn = (column: SavedPart) => {
    const width = column.length / ids.length;
    return [...column.slice(row * width, (row + 1) * width)];
  };
  return Object.fromEntries(Object.entries(columns).map(([name, column]) => [name, cellsIn(column)]));
}

/** Undefined unless the store is one of records that has the id. */
function recordIn(store: SavedStore, id: number): unknown {
  if (!Object.keys(store).some((name) => name.startsWith("records"))) return undefined;
  const records = new Records<unknown>(new Map());
  records.load(store);
  return records.get(id);
}

export const devFunctions = [
  defineFunction({
    name: "dev.owners",
    since: 1,
    effect: "commands",
    description: "Each owner, with its hash and its stores. It copies the whole world, so call it from a handler.",
    example: `for _, owner in ipairs(dev.owners()) do\n  print(owner.name, owner.hash, owner.bytes)\nend`,
    parameters: {},
    returns: z.array(z.object({ name: z.string(), hash: z.string(), bytes: z.int(), stores: z.array(z.string()) })),
    run(runtime) {
      const snapshot = gameOf(runtime).snapshot();
      const hashes = hashOwners(snapshot);
      return Object.entries(snapshot.owners).map(([name, stores]) => ({
        name,
        hash: hashes[name],
        bytes: Object.values(stores)
          .flatMap((store) => Object.values(store))
          .reduce((sum, part) => sum + sizeOf(part), 0),
        stores: Object.keys(stores),
      }));
    },
  }),
  defineFunction({
    name: "dev.raw",
    since: 1,
    effect: "commands",
    description:
      "What an owner stores about one id: by store, a record or the columns of a row. The layout is no contract.",
    example: `local row = dev.raw({ owner = "people", id = query.people.list({}).items[1].id }).people\nprint(row.bornAt[1])`,
    parameters: { of: z.strictObject({ owner: z.string(), id: z.int() }) },
    returns: z.record(z.string(), z.custom()),
    run(runtime, { of: { owner, id } }) {
      const { owners } = gameOf(runtime).snapshot();
      if (!Object.hasOwn(owners, owner))
        throw new Refusal(`there is no owner "${owner}".${suggestion(owner, Object.keys(owners))}`);
      const stores = Object.entries(owners[owner]);
      return Object.fromEntries(stores.map(([name, store]) => [name, rowIn(store, id) ?? recordIn(store, id)]));
    },
  }),
  defineFunction({
    name: "dev.audit",
    since: 1,
    effect: "commands",
    description: "Checks the world's invariants now, and gives a sentence for each that does not hold.",
    example: `print(#dev.audit() == 0 and "Clean" or "Broken")`,
    parameters: {},
    returns: z.array(z.string()),
    run: (runtime) => gameOf(runtime).audit(),
  }),
  defineFunction({
    name: "dev.journal",
    since: 1,
    effect: "reads",
    description: "The latest 50 accepted commands, newest first.",
    example: `for _, entry in ipairs(dev.journal()) do\n  print(entry.tick, entry.command)\nend`,
    parameters: {},
    returns: z.array(z.object({ tick: z.int(), command: z.string(), args: z.record(z.string(), z.custom()) })),
    run: (runtime) => gameOf(runtime).journal.entries.slice(-50).reverse(),
  }),
  defineFunction({
    name: "dev.effort",
    since: 1,
    effect: "reads",
    description: "What the engine has done since this world was opened.",
    example: `print(dev.effort().decisions)`,
    parameters: {},
    returns: z.object({ wake_ups: z.number(), decisions: z.number(), searches: z.number(), path_nodes: z.number() }),
    run(runtime) {
      const { wakeUps, decisions, searches, pathNodes } = gameOf(runtime).world.effort;
      return { wake_ups: wakeUps, decisions, searches, path_nodes: pathNodes };
    },
  }),
  defineFunction({
    name: "dev.javascript",
    since: 1,
    effect: "commands",
    description:
      "The running game as a live JavaScript object, through fengari-interop. It leads to the whole host, and a change " +
      "made through it is not journaled. Its shape is no contract.",
    example: `print(dev.javascript().world.agenda.tick)`,
    parameters: {},
    returns: z.custom().meta({ luaType: "any" }),
    run(runtime) {
      const game = gameOf(runtime);
      // Whatever the caller goes on to change must show, even in a paused world.
      game.world.effort.changes++;
      return runtime.environment.expose?.(runtime.state, game);
    },
  }),
];
