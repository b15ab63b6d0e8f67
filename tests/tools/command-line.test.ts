import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { GAME_ROOT } from "../../engine/node/folders.ts";
import { scratchFolder, steading } from "../support/command-line.ts";
import { packageOf, showing } from "../support/player.ts";
import { Village } from "../support/village.ts";

const ORDER = '{ "tick": 100, "command": "work.set_priority", "args": { "job": 1, "priority": 5 } }';

describe("simulate", () => {
  it("reaches the same hash in one run, through a save half way, and by replay", () => {
    const folder = scratchFolder({ "orders.jsonl": `\ufeff${ORDER}\r\n\r\n` });
    const whole = steading(
      folder,
      "simulate",
      "--towns",
      "0",
      "--days",
      "2",
      "--commands",
      "orders.jsonl",
      "--audit",
      "--json",
    ).json();
    steading(
      folder,
      "simulate",
      "--towns",
      "0",
      "--days",
      "1",
      "--commands",
      "orders.jsonl",
      "--save",
      "half.steading",
    );
    const halves = steading(
      folder,
      "simulate",
      "--load",
      "half.steading",
      "--days",
      "1",
      "--save",
      "end.steading",
      "--json",
    ).json();
    expect(whole).toMatchObject({
      seed: 1,
      tick: 57_600,
      population: 15,
      residents: 15,
      arrivals: 1,
      births: 0,
      deaths: {},
      audit_failures: [],
      person_days: 29.5,
    });
    expect(halves.hash).toBe(whole.hash);
    expect(whole.hash).not.toBe(Village.on(1).pass(48).game.hash());
    expect(steading(folder, "replay", "end.steading")).toMatchObject({
      status: 0,
      stdout: expect.stringContaining(whole.hash),
    });
  });

  it("prints a line for each seed", () => {
    const lines = steading(".", "simulate", "--towns", "0", "--seeds", "3..4", "--days", "0.1", "--json")
      .stdout.trim()
      .split("\n");
    expect(lines.map((line) => JSON.parse(line).seed)).toEqual([3, 4]);
  });

  it("prints the same on several threads as on one", () => {
    const printed = (...flags: string[]) =>
      steading(".", "simulate", "--towns", "0", "--seeds", "3..5", "--days", "0.2", ...flags).stdout.replace(
        /stepped in .*/g,
        "",
      );
    const alone = printed();
    expect(alone).toContain("Spring 1");
    expect(printed("--jobs", "2")).toBe(alone);
  });

  it("refuses a wrong scenario once, on any number of threads", () => {
    const words = ["simulate", "--scenario", "nowhere", "--seeds", "3..5", "--days", "1"];
    const { status, stderr } = steading(".", ...words, "--jobs", "2");
    expect({ status, stderr }).toEqual({ status: 2, stderr: steading(".", ...words).stderr });
  });
});

describe("query", () => {
  it("prints the snapshot", () => {
    expect(steading(".", "query", "people.list", '{"limit":3}', "--towns", "0", "--days", "1").json()).toEqual(
      Village.on(1).pass(24).query("people.list", { limit: 3 }),
    );
  });
});

describe("screen", () => {
  it("runs an addon through its steps, and leaves the hash as it would be without", () => {
    const folder = scratchFolder(
      packageOf("clock", showing('return ui.text("It is " .. query.clock.now().time)')).files,
    );
    const { status, json } = steading(
      folder,
      "screen",
      "--towns",
      "0",
      "--addon",
      ".",
      "--do",
      "advance:6h",
      "--do",
      "click:Households",
      "--json",
    );
    expect([status, json().hash, json().text]).toEqual([
      0,
      Village.on(1).pass(6).game.hash(),
      expect.stringContaining("It is 13:00"),
    ]);
  });

  it("loads a development package only under its flag, even through --addon", () => {
    const statusOf = (run) => run.json().packages.find(({ id }) => id === "dev.console")?.status;
    const refused = steading(".", "screen", "--towns", "0", "--json", "--addon", join(GAME_ROOT, "addons/console"));
    expect([refused.status, statusOf(refused)]).toEqual([1, "refused"]);
    expect(statusOf(steading(".", "screen", "--towns", "0", "--json"))).toBeUndefined();
    expect(statusOf(steading(".", "screen", "--towns", "0", "--json", "--development-addons"))).toBe("running");
  });
});

describe("bad input", () => {
  const FILES = {
    "notes.txt": "mine",
    "bad.jsonl": `${ORDER}\n${ORDER.replace("work.set_priority", "dev.set_need")}`,
    "pack/a.json": '{ "good": [] }',
  };

  it.each([
    ["simulate --days 1 --audti", 2, "Did you mean --audit?"],
    ["simulate --days x", 2, "Use a number"],
    ["simulate --days 1 --scenario hamlt", 2, 'Did you mean "hamlet"?'],
    ["query people.lst", 2, 'Did you mean "people.list"?'],
    ["simulate --days 1 --load notes.txt", 1, "notes.txt is not a Steading save"],
    ["simulate --days 1 --save notes.txt", 1, "left as it is"],
    ["simulate --days 1 --commands bad.jsonl", 1, 'bad.jsonl:2: there is no command "dev.set_need"'],
    ["simulate --days 0 --towns 0 --chronicle pack", 1, "pack cannot be written: it is a folder."],
    ["map --towns 0 --out pack", 1, "Name a file. Give another --out."],
    ["replay absent.steading", 1, "there is no such file"],
    ["content check pack", 1, 'pack/a.json:1: good is not a known field. Did you mean "goods"?'],
  ])("in `%s` exits %i with one line, and overwrites nothing", (words, status, message) => {
    const folder = scratchFolder(FILES);
    const run = steading(folder, ...words.split(" "));
    expect([run.status, run.stderr.trim().split("\n")]).toEqual([status, [expect.stringContaining(message)]]);
    expect(readFileSync(join(folder, "notes.txt"), "utf8")).toBe("mine");
  });
});
