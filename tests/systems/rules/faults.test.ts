import { describe, expect, it } from "vitest";
import { outputOf, RuledVillage, rulesPackage } from "../../support/rules.ts";

const STEADY = rulesPackage(
  "steady",
  `local tally = world.state("tally", { minutes = 0 })
  world.every({ minutes = 1 }, function() tally.minutes = tally.minutes + 1 end)
  world.query { id = "minutes", run = function() return tally.minutes end }`,
);

function everyMinute(body: string) {
  return rulesPackage(
    "amok",
    `local state = world.state("state", { count = 0, all = {} })
    world.event_kind { id = "noise", tier = "ambient" } world.event_kind { id = "alarm", tier = "foreground" }
    world.timer("later", print) world.every({ minutes = 1 }, function()
      ${body}
    end)`,
  );
}

describe("a rule that runs amok is stopped by name and line, at one tick whether or not the world is saved:", () => {
  it.each([
    ["errs", `state.count = state.count + 1 error("Broken")`, /Broken/],
    ["loops", "while true do state.count = state.count + #query.people.list({}).items end", /endless loop|64 MB/],
    ["loops, and catches the error", "while true do pcall(query.clock.now) end", /endless loop|64 MB/],
    ["recurses", "local function down() return 1 + down() end down()", /recursion|stack overflow/],
    ["hoards in its state", `for _ = 1, 50 do state.all[#state.all + 1] = ("x"):rep(100000) end`, /larger than 2 MB/],
    ["hoards in a call", `local all = {} while true do all[#all + 1] = { 1, 2, 3 } end`, /64 MB/],
    ["hoards timers", `for _ = 1, 3000 do world.after({ days = 1 }, "later") end`, /2,000 timers/],
    [
      "floods the log",
      `for _ = 1, 1000 do world.record { kind = "noise", text = "noise" } end`,
      /500 events within an hour/,
    ],
    [
      "floods the chronicle",
      `for _ = 1, 100 do world.record { kind = "alarm", text = "alarm" } end`,
      /60 notable events/,
    ],
  ])("one that %s", (_, body, message) => {
    const steady = RuledVillage.of([everyMinute(body), STEADY]);
    let saved = steady.reloaded();
    for (let turn = 0; turn < 3; turn++) saved = saved.tick(90).reloaded();
    steady.tick(270);

    expect(steady.faults).toHaveLength(10);
    expect(steady.faults[9]).toMatch(new RegExp(`^amok/rules.lua:4: .*(${message.source})`));
    expect(steady.query("rules.list").items).toMatchObject([
      { id: "amok", suspended: true, error: steady.faults[9] },
      { suspended: false },
    ]);
    expect([saved.game.hash(), saved.ask("steady/minutes"), saved.game.audit()]).toEqual([steady.game.hash(), 13, []]);
  });

  it("one that answers its own events without end", () => {
    const village = RuledVillage.running(
      `world.event_kind { id = "echo", tier = "ambient" }
      local function echo() world.record { kind = "echo", text = "echo" } end
      world.on_start(echo) world.on("probe/echo", echo)`,
    ).pass(3);
    expect(village.faults).toEqual([expect.stringMatching(/^probe\/rules.lua:2: .*answer its own events/)]);
    expect(village.world.rulebook.faults[0].tick).toBe(501);
  });

  it("one that recurses through the engine, before JavaScript's stack runs out", () => {
    const before = `local function dive(depth)
        if depth == 0 then return query.of("probe").again {} end
        return (("x"):gsub("x", function() dive(depth - 1) end))
      end
      world.query { id = "again", run = function() dive(190) end }`;
    expect(outputOf(`query.of("probe").again {}`, before)).toMatch(/^probe\/rules.lua:\d: .*stack overflow/);
  });

  it("one whose command gives itself", () => {
    const village = RuledVillage.running(
      `world.command { id = "again", apply = function() command.of("probe").again {} end }`,
    );
    village.order("probe/again");
    expect(village.faults).toEqual([expect.stringMatching(/^probe\/rules.lua:1: .*more than 8 deep/)]);
  });
});

describe("rules that are suspended", () => {
  const broken = () => RuledVillage.of([everyMinute("error('Broken')")]).pass(0.5);
  const faultsOf = (village: RuledVillage) => village.query("rules.list").items[0].faults;

  it("stay so through a save, and run again on a command", () => {
    const village = broken().reloaded().pass(0.1);
    expect(village.faults).toEqual([]);
    village.arrange("rules.resume", { package: "amok" });
    expect(faultsOf(village.tick(20))).toBe(1);
  });

  it("before they could start do so as soon as other rules resume them", () => {
    const village = RuledVillage.of([
      rulesPackage(
        "amok",
        `world.command { id = "fail", apply = error } world.on_start(function() print("started") end)`,
      ),
      rulesPackage("nurse", `world.on_start(function() command.rules.resume { package = "amok" } end)`),
    ]);
    for (let fault = 0; fault < 10; fault++) village.order("amok/fail");
    expect(village.tick(2).printed).toEqual(["started"]);
  });

  it("run again when they are edited", () => {
    const village = broken().edit(everyMinute("print('mended')")).tick(20);
    expect([village.printed, faultsOf(village)]).toEqual([["mended"], 0]);
  });
});
