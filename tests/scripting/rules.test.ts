// Rules as the application, the interface and a modder's commands meet them.
import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { hours } from "../../engine/core/time.ts";
import { loadCatalog } from "../../engine/game/content.ts";
import { Game } from "../../engine/game/game.ts";
import { replay } from "../../engine/game/saves/replay.ts";
import { basePack } from "../../engine/node/launch.ts";
import { baseRulesIn } from "../../engine/scripting/rules/source.ts";
import { problemInSecondRun } from "../../engine/scripting/testing/second-run.ts";
import { scratchFolder, steading } from "../support/command-line.ts";
import { writeBlock } from "../support/guide.ts";
import { packageOf, Player, showing } from "../support/player.ts";
import { RuledVillage, RULES_PRELUDE, rulesPackage } from "../support/rules.ts";

function counting(step: string, more = {}) {
  const code = `local tally = world.state("tally", { count = 0 })
    world.event_kind { id = "chime" }
    world.every({ hours = 1 }, function()
      tally.count = tally.count + ${step}
      if tally.count == 6 then world.record { kind = "chime", text = "chime" } end
    end)
    world.query { id = "count", run = function() return tally.count end }
    world.command { id = "add", takes = { by = "integer" }, apply = function(given) tally.count = tally.count + given.by end }`;
  const main = showing(
    `return { ui.text(query.of("clock").count()), ui.button { text = "Add", on_click = function() command.of("clock").add { by = 100 } end } }`,
  );
  return rulesPackage("clock", code, { main, ...more });
}

const countOf = (player: Player) => Number(player.text("clock/main").split("\n")[0]);

describe("rules in a running game", () => {
  it("take an edit at once with their state kept, and run on if an edit does not load", async () => {
    const player = await Player.open([counting("1")]);
    const { application } = player.client;
    const { game } = application;
    player.advance(hours(2));
    player.edit(counting("10"));
    player.advance(hours(1));
    expect([countOf(player), application.game === game, application.isBehindContent]).toEqual([12, true, false]);

    player.edit(counting("+"));
    player.advance(hours(1));
    expect([countOf(player), player.problems]).toEqual([
      22,
      [expect.objectContaining({ kind: "reload", file: "clock/rules.lua", line: 4 })],
    ]);
  });

  it("replay, with their commands, from the start or from an edit", async () => {
    const player = await Player.open([counting("1")]);
    const { application } = player.client;
    for (const step of ["2", "3"]) {
      player.advance(hours(2));
      player.click("Add");
      expect(replay(application.game.world.catalog, application.capture(), "The save").differingOwners).toEqual([]);
      player.edit(counting(step));
    }
    expect(countOf(player)).toBe(206);
  });

  it("are offered to a running world, and not forced on it, and it can drop them and take them again", async () => {
    const player = await Player.open([counting("1", { main: undefined })]);
    const { application, packages } = player.client;
    const switchTo = async (isOn: boolean) => {
      packages.shelf.setEnabled(packages.shelf.find("clock"), isOn);
      packages.reload();
      expect(application.isBehindContent).toBe(true);
      await application.carryOn();
    };
    player.advance(hours(2));
    await switchTo(false);
    player.advance(hours(2));
    expect(player.village.query("rules.list").items).toEqual([]);
    await switchTo(true);
    expect(new RuledVillage(application.game).pass(1).ask("clock/count")).toBe(3);
  });

  it("say that they are suspended, also after a load, and run again when reloaded", async () => {
    const player = await Player.open([counting("nil")]);
    const { application, packages } = player.client;
    player.advance(hours(12));
    application.open(application.capture(), "The save");
    packages.reloadAll();
    expect(player.problems).toMatchObject([{ kind: "rules_suspended", file: "clock/rules.lua", line: 4 }]);
    packages.reload("clock");
    expect([player.problems, player.village.query("rules.list").items[0].suspended]).toEqual([[], false]);
  });

  it("can be tried on the past, up to the first event that differs", async () => {
    const view = `local trial = dev.past_trial()
      return { ui.button { text = "Try", on_click = function() dev.try_on_the_past { days = 1 } end },
        trial and ui.text(trial.state .. " " .. tostring(trial.parted_at) .. " " .. trial.edited[#trial.edited].kind) }`;
    const tool = packageOf("tool", `local dev = require("steading.dev") ${showing(view)}`, { development: true });
    const player = await Player.open([counting("1"), tool], { isDevelopment: true });
    player.advance(hours(8));
    player.click("Add");
    await player.clickAndWait("Try");
    expect(player.text("tool/main")).toMatch(/same nil/);

    player.edit(counting("2"));
    const hash = player.village.game.hash();
    await player.clickAndWait("Try");
    const { when } = new RuledVillage(
      Game.start(player.village.world.catalog, { scenario: "hamlet", seed: 1, towns: 0 }),
    )
      .pass(4)
      .events("clock/chime")[0];
    expect([player.text("tool/main"), player.village.game.hash()]).toEqual([`Try\nparted ${when} clock/chime`, hash]);
  });
});

it("the interface hears each game hour and day once, in order", async () => {
  const player = await Player.open([
    packageOf("probe", `events.on("clock.*", function(now, kind) print(kind, now.day, now.hour) end)`),
  ]);
  const { hour } = player.village.query("clock.now");
  player.village.pass(24);
  player.client.attend();
  const heard = Array.from({ length: 24 }, (_, count) => hour + 1 + count).flatMap((each) => {
    const moment = `${each < 24 ? 1 : 2}\t${each % 24}`;
    return [...(each === 24 ? [`[probe] clock.day\t${moment}`] : []), `[probe] clock.hour\t${moment}`];
  });
  expect(player.log).toEqual(heard);
});

it("the base content's rules are sealed as any others are", () => {
  const { folder, ...base } = basePack();
  const own = rulesPackage("customs", "world.on_start(function() print('began') count = 1 end)");
  const files = {
    ...folder.files,
    ...Object.fromEntries(Object.entries(own.files).map(([path, bytes]) => [`rules/customs/${path}`, bytes])),
  };
  const catalog = loadCatalog([{ ...base, folder: { ...folder, files }, rules: baseRulesIn({ ...folder, files }) }]);
  const village = new RuledVillage(Game.start(catalog, { scenario: "hamlet", seed: 1, towns: 0 })).tick();
  expect([village.printed, village.faults]).toEqual([
    ["began"],
    [expect.stringMatching(/^customs\/rules.lua:1: the global "count" was sealed/)],
  ]);
});

it("a second run names the state that a change outside the journal has left different", () => {
  const village = RuledVillage.of([counting("1")]).pass(2);
  expect(problemInSecondRun(village.game)).toBeUndefined();
  village.order("clock/add", { by: 1 });
  village.game.journal.entries.pop();
  expect(problemInSecondRun(village.game)).toMatch(/the state tally.count of clock differed/);
});

describe("from the command line", () => {
  it("the guide to rules works as it is written", () => {
    const folder = scratchFolder();
    const guide = readFileSync("docs/rules.md", "utf8").replaceAll("\r\n", "\n");
    for (const [, lead, code] of guide.matchAll(/([^\n]*)\n\n```\w+\n([^]*?)```/g)) writeBlock(folder, lead, code);
    expect(steading(folder, "addon", "test", "luck")).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("1 passed"),
    });
    const run = ["--addon", "luck", "--towns", "0", "--days", "2"];
    expect(steading(folder, "simulate", ...run).stdout).toContain("saw where the rainbow came down.");
    expect(steading(folder, "query", "luck/tally", ...run, "--option", "luck/odds=0").json()).toEqual({
      rainbows: 0,
      wishes: 0,
    });
  });

  it("a new package with rules passes its spec", () => {
    const folder = scratchFolder();
    steading(folder, "addon", "new", "9 coins", "--rules");
    expect(steading(folder, "addon", "test", "9 coins")).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("1 passed"),
    });
  });

  it("the check warns of a misspelt id, which a rule would pass over in silence", () => {
    const folder = scratchFolder({
      "slip/addon.json": JSON.stringify({ id: "slip", name: "Slip", version: "1.0.0", api: 1, rules: "rules.lua" }),
      "slip/rules.lua": `${RULES_PRELUDE}world.on_start(function() world.set_weather { weather = "strom", hours = 1 } end)`,
    });
    const stderr = expect.stringMatching(/^Warning: slip\/rules.lua:1: this call did nothing.*"storm"/);
    expect(steading(folder, "addon", "check", "slip")).toMatchObject({ status: 0, stderr });
  });

  it("a rule that would not be deterministic fails the check and the run, which still saves", () => {
    const folder = scratchFolder({
      "bad/addon.json": JSON.stringify({ id: "bad", name: "Bad", version: "1.0.0", api: 1, rules: "rules.lua" }),
      "bad/rules.lua": `${RULES_PRELUDE}local count = 0 world.command { id = "greet", apply = function() print("Hello") end }\nworld.every({ hours = 2 }, function() count = count + 1 end)`,
      "commands.jsonl": '{ "tick": 5, "command": "bad/greet" }',
    });
    const fault = expect.stringMatching(/bad\/rules.lua:2: the local "count" was sealed/);
    expect(steading(folder, "addon", "check", "bad")).toMatchObject({ status: 1, stderr: fault });
    expect(steading(folder, "screen", "--addon", "bad", "--towns", "0", "--do", "advance:3h").status).toBe(1);
    const run = steading(
      folder,
      "simulate",
      "--addon",
      "bad",
      "--towns",
      "0",
      "--days",
      "0.2",
      "--commands",
      "commands.jsonl",
      "--save",
      "on.steading",
    );
    expect(run).toMatchObject({ status: 1, stderr: fault });
    expect(run.stderr).toContain("[bad] Hello");
    expect(steading(folder, "replay", "on.steading", "--addon", "bad").status).toBe(0);
  });
});
