import { describe, expect, it } from "vitest";
import { runToEnd } from "../../engine/core/incremental.ts";
import { changingColumn, changingRecords, migrated, renamingStore } from "../../engine/core/migrations.ts";
import { Records } from "../../engine/core/records.ts";
import { Table } from "../../engine/core/table.ts";
import { Game } from "../../engine/game/game.ts";
import { catalog, Village } from "../support/village.ts";

describe("a chain of migrations", () => {
  const chain = [
    changingRecords("notes", (count: number) => ({ count })),
    changingRecords("notes", ({ count }: { count: number }) => ({ dozens: count / 12 })),
    renamingStore("notes", "tallies"),
  ];

  it.each([
    [1, 24],
    [2, { count: 24 }],
    [3, { dozens: 2 }],
  ])("takes up a save of version %i where it left off, and leaves it as it was", (version, value) => {
    const [old, current] = [new Records(), new Records()];
    old.set(7, value);
    const saved = Object.freeze({ notes: Object.freeze(runToEnd(old.save())) });
    current.load(migrated(saved, version, chain).tallies);
    expect(current.get(7)).toEqual({ dozens: 2 });
  });

  it("moves a column's values to another", () => {
    const [old, current] = [new Table(), new Table()];
    const [hours, minutes] = [old.column("hours"), current.column("minutes")];
    old.add(3);
    hours.set(3, 2);
    const change = changingColumn("table", "hours", "minutes", (count) => 60 * count);
    current.load(change({ table: runToEnd(old.save()) }).table, { slot: () => 0, referent: () => 0 });
    expect(minutes.get(3)).toBe(120);
  });

  it("passes over a store or a column that is newer than the save", () => {
    const saved = { table: runToEnd(new Table().save()) };
    const later = [
      changingColumn("table", "hours", "minutes"),
      changingColumn("shifts", "hours", "minutes"),
      changingRecords("notes", (count: number) => ({ count })),
    ];
    expect(migrated(saved, 1, [...later, renamingStore("shifts", "turns")])).toEqual(saved);
  });
});

describe("a save that holds more than this engine knows", () => {
  it.each([
    ["owner", (snapshot) => (snapshot.owners.dragons = {})],
    ["store", (snapshot) => (snapshot.owners.people.titles = {})],
    ["column", (snapshot) => (snapshot.owners.bodies.bodies.mana = new Int32Array(1))],
    ["version", (snapshot) => (snapshot.versions = { ...snapshot.versions, people: 99 })],
  ])("is refused, and not opened without its %s", (_, add) => {
    const snapshot = new Village().game.snapshot();
    add(snapshot);
    expect(() => Game.restore(catalog, snapshot)).toThrow(/newer/);
  });
});
