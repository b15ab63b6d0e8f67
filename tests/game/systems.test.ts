// A system is one folder and one line. These add one and take one away, in a copy of the engine.
import { readFileSync, rmSync } from "node:fs";
import { resolve } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { fingerprintOf } from "../../engine/game/snapshot.ts";
import { SYSTEMS } from "../../engine/game/systems.ts";
import { EngineCopy } from "../support/engine-copy.ts";
import { catalog } from "../support/village.ts";

const MANUAL = readFileSync("docs/architecture.md", "utf8").replaceAll("\r\n", "\n");
const [ADDING, CHANGING] = MANUAL.split("\n## Adding a system\n")[1].split("\n## ")[0].split("\n### ");

function follow(engine: EngineCopy, steps: string) {
  for (const [, verb, name, code] of steps.matchAll(/(Write|Change) `([^`]+)`:\n\n```\w+\n([^]*?)```/g))
    if (verb === "Write") engine.write(name, code);
    else engine.patch(name, code);
}

describe("a system", () => {
  it("that is added as the manual says joins a released save, and keeps its records through a migration", () => {
    const engine = new EngineCopy();
    const released = resolve("tests/fixtures/format-1/den.steading");
    const query = (save: string, name: string, given: object) =>
      engine.steading("query", name, JSON.stringify(given), "--load", save);
    const runOn = (from: string, to: string) =>
      engine.steading("simulate", "--load", from, "--days", "1", "--audit", "--save", to, "--json");

    follow(engine, ADDING);
    engine.build();
    expect(runOn(released, "first.steading").audit_failures).toEqual([]);
    const writer = query("first.steading", "people.list", { sort: "age", descending: true, limit: 1 }).items[0].id;
    const pagesIn = (save: string) => query(save, "diaries.get", { id: writer }).pages;
    const written = pagesIn("first.steading");
    expect([pagesIn(released), written > 0]).toEqual([0, true]);

    follow(engine, CHANGING);
    engine.build();
    expect(pagesIn("first.steading")).toBe(written);
    expect(runOn("first.steading", "second.steading").audit_failures).toEqual([]);
    expect(pagesIn("second.steading")).toBeGreaterThan(written);
  });

  it("that is last in the list can be deleted, and leaves an engine that builds and runs", () => {
    const engine = new EngineCopy();
    // Checking types is slow, so this one check serves for the manual's system too.
    follow(engine, ADDING + CHANGING);
    const { id } = SYSTEMS.at(-1);
    const list = engine.read("engine/game/systems.ts");
    const [line, name] = new RegExp(`import { (\\w+) } from "../systems/${id}/system.ts";`).exec(list);
    engine.write("engine/game/systems.ts", list.replace(line, "").replace(`${name},`, ""));
    rmSync(engine.path(`engine/systems/${id}`), { recursive: true });
    engine.checkTypes();
    engine.build();
    const summary = engine.steading("simulate", "--towns", "1", "--days", "1", "--audit", "--json");
    expect(summary).toMatchObject({ audit_failures: [], decisions: expect.toSatisfy((count) => count > 1000) });
  });

  it("that gains its first owner makes older saves take that up, so that its `joining` chore runs", () => {
    const system = SYSTEMS.find(({ owners }) => !owners);
    const before = fingerprintOf(catalog);
    Object.assign(system, { owners: { ashes: () => ({ stores: {} }) } });
    onTestFinished(() => void Object.assign(system, { owners: undefined }));
    expect(fingerprintOf(catalog)).not.toBe(before);
  });

  it("has its place in the manual's picture", () => {
    const pictured = /\nsystems +([^─]*)/.exec(MANUAL)[1].match(/[\w-]+/g);
    expect(["kernel", ...pictured.reverse()]).toEqual(SYSTEMS.map(({ id }) => id));
  });
});
