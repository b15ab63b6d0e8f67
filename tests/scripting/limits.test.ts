import { describe, expect, it, onTestFinished, vi } from "vitest";
import { COMMANDS, QUERIES } from "../../engine/game/registry.ts";
import { STEPS_A_SNAPSHOT, STEPS_A_SQUARE, SURCHARGES } from "../../engine/scripting/calls/prices.ts";
import { Collector } from "../../engine/scripting/vm/interpreter/collector.ts";
import { meter } from "../../engine/scripting/vm/interpreter/internals.ts";
import { LuaState, NO_HOST } from "../../engine/scripting/vm/lua-state.ts";
import { packageOf, Player, showing } from "../support/player.ts";

const onKey = (body: string) =>
  `input.action { id = "go", title = "Go", keys = { "g" }, on_press = function() ${body} end }`;

async function besideATameOne(code: string) {
  const player = await Player.open([
    packageOf("wild", `\n${code}`),
    packageOf("tame", showing('return ui.text("here")')),
  ]);
  return { player, hash: player.village.game.hash() };
}

async function expectAllElseGoesOn({ player, hash }) {
  await player.client.application.save("after");
  expect([player.text("tame/main"), player.statusOf("tame").error, player.village.game.hash()]).toEqual([
    "here",
    undefined,
    hash,
  ]);
}

describe("a runaway", () => {
  it.each([
    ["a loop", "while true do end"],
    ["a loop that swallows the error", "while true do pcall(function() while true do end end) end"],
    ["a loop in a message handler", "xpcall(function() while true do end end, function() while true do end end)"],
    ["a loop in the handler of another error", "xpcall(error, function() while true do end end)"],
    ["a loop in coroutines", "while true do coroutine.resume(coroutine.create(function() while true do end end)) end"],
    ["a loop in a comparator", "table.sort({ 2, 1 }, function() while true do end end)"],
    ["a loop in a metamethod", "return setmetatable({}, { __index = function() while true do end end }).x"],
    ["a loop of queries", "while true do query.people.list {} end"],
    ["a loop of queries that all differ", "for skipped = 1, math.huge do query.people.list { offset = skipped } end"],
    ["a loop in a hook", 'debug.sethook(function() while true do end end, "c") type(1)'],
    [
      "a loop that makes a long list be counted again and again",
      "local t = {} for n = 1, 1 << 17 do t[n] = n end while true do t[#t + 1] = 1 t[#t] = nil t.x = 1 t.x = nil end",
    ],
    ["a loop of errors", "while true do pcall(error) end"],
    ["a loop of collecting", "while true do collectgarbage() end"],
    ["a loop in a finalizer", "setmetatable({}, { __gc = function() while true do end end }) collectgarbage()"],
    ["recursion", "local function down() return 1 + down() end down()"],
    ["a pattern that backtracks", 'string.find(("a"):rep(200), ("a*"):rep(30) .. "b")'],
    ["a pattern that balances", 'string.find(("("):rep(1e6), "%b()")'],
    ["a plain find", 'string.find(("a"):rep(1e6), ("a"):rep(5e5) .. "b", 1, true)'],
    ["a huge move", "table.move({}, 1, math.maxinteger - 1, 2)"],
    [
      "an insertion into a table of false length",
      "table.insert(setmetatable({}, { __len = function() return 2e9 // 1 | 0 end }), 1, 1)",
    ],
    ["a loop of slow library calls", 'local long = ("x"):rep(3e6) while true do utf8.len(long) end'],
    ["a loop of compiling", 'local code = ("a=1;"):rep(2e5) while true do load(code) end'],
  ])("such as %s is stopped and named, and the game goes on", async (_, body) => {
    const story = await besideATameOne(onKey(body));
    story.player.press("g");
    expect(story.player.problems).toMatchObject([
      { package: "wild", file: "wild/main.lua", line: 2, message: expect.stringContaining("stopped") },
    ]);
    await expectAllElseGoesOn(story);
  });

  it("is suspended the third time, and comes back when it is mended", async () => {
    const player = await Player.open([
      packageOf("wild", onKey("while true do end") + showing('return ui.text("wild")')),
    ]);
    const statuses = [1, 2, 3].map(() => (player.press("g"), player.statusOf("wild").status));
    expect([statuses, player.text()]).toEqual([["running", "running", "suspended"], ""]);
    player.edit(packageOf("wild", showing('return ui.text("tame")')));
    expect([player.statusOf("wild").status, player.text()]).toEqual(["running", "tame"]);
  });

  it("is forgiven after five minutes", async () => {
    const player = await Player.open([packageOf("wild", onKey("local function down() return 1 + down() end down()"))]);
    const statusAt = (minutes: number) => {
      player.clock.now = minutes * 60_000;
      player.press("g");
      return player.statusOf("wild").status;
    };
    expect([0, 3, 6, 9, 10].map(statusAt)).toEqual(["running", "running", "running", "running", "suspended"]);
  });

  it("in another package's slot is the one that is named", async () => {
    const host = packageOf(
      "host",
      `ui.declare_slot { name = "host.row" } ${showing('return ui.row { ui.text("Host"), ui.slot { name = "host.row" } }')}`,
    );
    const guest = packageOf(
      "guest",
      'ui.contribute { slot = "host.row", id = "a", view = function() while true do end end }',
      { requires: { host: "*" } },
    );
    const player = await Player.open([host, guest]);
    expect(player.problems.map((problem) => problem.package)).toEqual(["guest"]);
    expect(player.text("host/main")).toMatch(/^Host\nguest could not show this/);
  });
});

describe("the work that is counted", () => {
  const busy = `local names = {} for _, person in ipairs(query.people.list { sort = "name" }.items) do
    names[person.name] = ui.text(("%s, %.1f"):format(person.name, person.age / 7)) end`;

  it("is the same with cold caches and warm, whatever the clock says", async () => {
    const stepsOf = async () => {
      const { client } = await Player.open([packageOf("busy", onKey(busy))]);
      client.press("g");
      return client.runtimes[0].cost.stepsThisTurn;
    };
    const first = await stepsOf();
    let now = 0;
    const clock = vi.spyOn(performance, "now").mockImplementation(() => (now += 60_000));
    onTestFinished(() => clock.mockRestore());
    expect([first > 1000, await stepsOf()]).toEqual([true, first]);
  });

  it("has the same allocation with cold caches and warm, since that decides when memory is weighed", () => {
    const allocation = () => {
      const state = new LuaState(NO_HOST);
      const before = meter.allocated;
      state.call(state.compile('return ..., "a constant"', "=never compiled"), ["never sent"], 1e6);
      return meter.allocated - before;
    };
    const cold = allocation();
    expect([cold > 0, allocation()]).toEqual([true, cold]);
  });

  it.each([
    ["reading a long string a byte at a time", 'local long = ("x"):rep(1e6) for at = 1, 2e5 do long:byte(at) end'],
    [
      "emptying a long list with next",
      "local list = {} for at = 1, 1e5 do list[at] = at end while next(list) do list[next(list)] = nil end",
    ],
    ["recursion 5,000 deep", "local function down(n) return n == 0 and 0 or 1 + down(n - 1) end down(5000)"],
  ])("allows %s", async (_, body) => {
    const { player } = await besideATameOne(onKey(body));
    player.press("g");
    expect(player.problems).toEqual([]);
  });

  async function stepsFor(body: string, outside = "") {
    const { client } = await Player.open([packageOf("busy", outside + onKey(body))]);
    client.press("g");
    return client.runtimes[0].cost.stepsThisTurn;
  }

  it.each([
    ["a call that the engine refuses", "pcall(ui.text, { colour = 5 })", 2000],
    ["a module that is missing", 'pcall(require, "missing")', 2000],
    ["data that is sent", 'events.emit("a", list)', 40_000],
    ["data that cannot be sent", 'pcall(events.emit, "a", { print, list })', 40_000],
    ["a collection", "collectgarbage() return list", 8000],
  ])("includes %s", async (_, body, least) => {
    expect(await stepsFor(body, "local list = {} for at = 1, 1e4 do list[at] = at end ")).toBeGreaterThan(least);
  });

  it("includes the survey of each square that a way is found into, once", async () => {
    const ways = (apart: number) => `local person = query.people.list {}.items[1]
      for at = 1, 4 do query.orders.preview { people = { person.id }, x = 2112 + at * ${apart}, y = 2020 } end`;
    const more = (await stepsFor(ways(32))) - (await stepsFor(ways(1)));
    expect(Math.round(more / STEPS_A_SQUARE)).toBe(3);
  });

  it("includes the sorting of people once, however many pages are read", async () => {
    const paging = (sort: string) => `for at = 1, 50 do query.people.list { ${sort} offset = at, limit = 0 } end`;
    const more = (await stepsFor(paging('sort = "name",'))) - (await stepsFor(paging("")));
    expect(more).toSatisfy((steps) => steps > 0 && steps < 3000);
  });
});

describe("an endless loop of slow work", () => {
  /** How many times `body` runs before it is stopped. */
  async function turnsOf(body: string, outside = "") {
    const loop = onKey(`for turn = 1, math.huge do turns = turn ${body} end`);
    const code = `local turns ${outside} ${loop} ${showing("return ui.text(turns or 0)")}`;
    const player = await Player.open([packageOf("wild", code, { permissions: ["commands"] })]);
    player.press("g");
    expect(player.problems).toMatchObject([{ message: expect.stringContaining("50 million steps") }]);
    return Number(player.text());
  }

  // The fewest take a quick machine at least a quarter of a second, and the most a few seconds.
  it.each([
    ["maps", "ui.map { x = 1900 + turn, y = 2000 }", 40, 250],
    ["forecasts", 'query.expeditions.plan { people = {}, aim = "scout", x = 2200 + turn % 99, y = 2000 }', 150, 2000],
    ["long answers", 'query.catalog.list { kind = "buildings", limit = 50, offset = turn % 50 }', 400, 5000],
    ["sorts by a slow field", 'query.sources.list { sort = "name", offset = turn, limit = 0 }', 800, 12_000],
    ["commands", 'command.settlements.rename { name = "Ash" .. turn }', 25_000, 100_000],
  ])("such as %s is stopped after as many turns as they are worth", async (_, body, fewest, most) => {
    expect(await turnsOf(body)).toSatisfy((turns) => turns > fewest && turns < most);
  });

  const nearlyFull =
    'held, block = {}, ("x"):rep(1024):rep(1024) for index = 1, 60 do held[index] = block .. index end';

  it("weighs a package that is nearly full a dozen times, while it makes a gigabyte of garbage", async () => {
    const weigh = vi.spyOn(Collector.prototype, "collect");
    onTestFinished(() => weigh.mockRestore());
    expect(await turnsOf('local _ = block .. "y"', nearlyFull)).toBeGreaterThan(1000);
    expect(weigh.mock.calls.length).toBeLessThan(16);
  });

  it("walks it only a few times to count its memory, and counts what is made after that", async () => {
    const walk = vi.spyOn(Collector.prototype, "bytesHeld");
    onTestFinished(() => walk.mockRestore());
    const counting = `local before for _ = 1, 1000 do before = collectgarbage("count") end
      local more = block .. "y" print((collectgarbage("count") - before) // 1024)`;
    const player = await Player.open([packageOf("full", `${nearlyFull} ${onKey(counting)}`)]);
    player.press("g");
    expect([player.log, walk.mock.calls.length]).toEqual([["[full] 1.0"], 3]);
  });

  it("is priced by the names of the map and of real queries and commands, which all differ", () => {
    const priced = [...Object.keys(STEPS_A_SNAPSHOT), ...Object.keys(SURCHARGES)];
    expect(priced.filter((name) => !QUERIES.has(name) && !COMMANDS.has(name))).toEqual(["overview"]);
    expect([...QUERIES.keys()].filter((name) => COMMANDS.has(name))).toEqual([]);
  });
});

describe("a package past a limit", () => {
  // Each does many steps in little time, since its set is long and matches at once.
  const busy = 'string.find(("x"):rep(1000), "^[x" .. ("y"):rep(1e6) .. "]*")';
  it.each([
    ["doubling a string", 'local text = "x" while true do text = text .. text end', "longer than 4 MB"],
    ["rep", 'local _ = ("x"):rep(2e9)', "longer than 4 MB"],
    ["rep, with the error caught", 'pcall(string.rep, "x", 5e6)', "longer than 4 MB"],
    ["concat", 'local piece = ("x"):rep(3e6) table.concat { piece, piece }', "longer than 4 MB"],
    ["gsub", 'local _ = ("x"):rep(9):gsub(".", { x = ("y"):rep(1e6) })', "longer than 4 MB"],
    [
      "a tree of too many widgets",
      'local tree = ui.text("a") for _ = 1, 20 do tree = ui.row { tree, tree } end',
      "10,000 widgets",
    ],
    ["a tree that is too deep", 'local tree = ui.text("a") for _ = 1, 70 do tree = ui.row { tree } end', "64 deep"],
    ["a list of widgets that holds itself", "local list = {} list[1] = list ui.row { list }", "64 deep"],
    [
      "too many words",
      'local long = ui.text(("x"):rep(1e5)) local rows = {} for index = 1, 50 do rows[index] = long end ui.row(rows)',
      "10,000 widgets",
    ],
    ["too much data to send", 'local piece = ("x"):rep(3e6) events.emit("a", { piece, piece, piece })', "8 MB"],
    [
      "many calls that each keep to their limit",
      `for _ = 1, 100 do time.after(0, function() ${busy} end) end`,
      "400 million steps",
    ],
  ])("by %s is suspended and named", async (_, body, message) => {
    const story = await besideATameOne(onKey(body));
    story.player.press("g");
    expect(story.player.problems).toMatchObject([
      { package: "wild", kind: "suspended", message: expect.stringContaining(message) },
    ]);
    await expectAllElseGoesOn(story);
  });

  it.each([
    ["a global", "hoard = hoard or {}", ""],
    ["an upvalue", "", "local hoard = {}"],
    ["its kept state", "", 'local hoard = addon.state("hoard")'],
    [
      "a paused coroutine",
      "local hoard = more()",
      "local more = coroutine.wrap(function() local hoard = {} while true do coroutine.yield(hoard) end end)",
    ],
  ])("by hoarding in %s, a little at a time, is suspended near 64 MB", async (_, before, outside) => {
    const story = await besideATameOne(outside + onKey(`${before} hoard[#hoard + 1] = (("x"):rep(1024)):rep(1024)`));
    let megabytes = 0;
    while (megabytes < 200 && story.player.press("g")) megabytes++;
    expect(story.player.problems.at(-1)).toMatchObject({
      kind: "suspended",
      message: expect.stringContaining("64 MB"),
    });
    expect(megabytes).toSatisfy((held) => held > 56 && held < 76);
    await expectAllElseGoesOn(story);
  });

  it("by hoarding late in a call that has made much garbage is suspended when the call ends", async () => {
    const outside =
      'held, block = {}, ("x"):rep(1024):rep(1024) for index = 1, 60 do held[index] = block .. index end ';
    const body = 'for _ = 1, 130 do local _ = block .. "y" end for index = 61, 80 do held[index] = block .. index end';
    const { player } = await besideATameOne(outside + onKey(body));
    player.press("g");
    expect(player.problems).toMatchObject([{ kind: "suspended", message: expect.stringContaining("64 MB") }]);
  });

  it("is not one that makes much garbage, or an empty string many times over", async () => {
    const { player } = await besideATameOne(onKey('local _ = (("x"):rep(1024)):rep(2048) assert((""):rep(2e9) == "")'));
    for (let count = 0; count < 100; count++) player.press("g");
    expect(player.problems).toEqual([]);
  });

  it.each([
    ["weak values", "v", "cache[count] = { block }"],
    ["weak keys", "k", "cache[{}] = block"],
    ["weak keys that their own values hold", "k", "local key = {} cache[key] = { key, block }"],
  ])("is not one whose cache has %s", async (_, mode, keep) => {
    const outside = `local cache, count, held = setmetatable({}, { __mode = "${mode}" }), 0, {} cache[held] = held `;
    const adding = `count = count + 1 local block = ("x"):rep(1024):rep(2048) ${keep} assert(cache[held] == held)`;
    const { player } = await besideATameOne(outside + onKey(adding));
    for (let count = 0; count < 100; count++) player.press("g");
    expect(player.problems).toEqual([]);
  });

  it("is not one that is nearly full, and fills a weak cache under long keys", async () => {
    const outside = `local held, cache, block = {}, setmetatable({}, { __mode = "v" }), ("x"):rep(1024):rep(1024)
      for index = 1, 58 do held[index] = block .. index end `;
    const { player } = await besideATameOne(outside + onKey("for index = 1, 20 do cache[held[1] .. index] = {} end"));
    player.press("g");
    expect(player.problems).toEqual([]);
  });

  it("by keeping too much is suspended when the game is saved, and its last good data stays", async () => {
    const keeper = `local kept = addon.state("kept", { note = "good" }, "save") ${onKey('kept.note = nil for index = 1, 3 do kept[index] = ("x"):rep(1024):rep(3000) end')}`;
    const { player } = await besideATameOne(keeper);
    player.client.application.capture();
    player.press("g");
    expect(player.client.application.capture().addonData.wild).toContain("good");
    expect(player.statusOf("wild")).toMatchObject({ status: "suspended", error: expect.stringContaining("8 MB") });
  });

  it("by filling the screen through its own slots is suspended", async () => {
    const views = `for level = 1, 12 do
      ui.declare_slot { name = "level" .. level }
      ui.contribute { slot = level == 1 and "screen" or "level" .. level - 1, id = "view" .. level, view = function()
        local slots = {}
        for index = 1, 100 do slots[index] = ui.slot { name = "level" .. level } end
        return slots
      end }
    end`;
    const story = await besideATameOne(views);
    expect(story.player.statusOf("wild").status).toBe("suspended");
    await expectAllElseGoesOn(story);
  });

  it("by sending events without end while it loads has failed", async () => {
    const { player } = await besideATameOne('for _ = 1, 2e4 do events.emit("a") end');
    expect(player.statusOf("wild")).toMatchObject({
      status: "failed",
      error: expect.stringContaining("10,000 events"),
    });
  });

  it("while it loads has failed", async () => {
    const { player } = await besideATameOne('local text = ("x"):rep(5e6)');
    expect(player.statusOf("wild")).toMatchObject({
      status: "failed",
      error: expect.stringContaining("wild/main.lua:2"),
    });
  });
});

describe("a weak table", () => {
  it.each([
    ["a pick", 'view.pick { kind = "point", on_pick = holder }'],
    ["a pick, to cancel it", 'view.pick { kind = "point", on_pick = print, on_cancel = holder }'],
    ["a pick's preview", 'view.pick { kind = "point", on_pick = print, preview = holder }'],
    ["a request", 'app.save { name = "a", on_done = holder }'],
    ["a file that is being chosen", "app.install { on_done = holder }"],
    ["a hook", 'debug.sethook(holder, "", 1e6)'],
  ])("keeps what the engine alone holds, for %s", async (_, handOver) => {
    const code = `local weak = setmetatable({}, { __mode = "v" })
      local function hand_over() local function holder() end weak.holder = holder ${handOver} end
      ${onKey("hand_over() collectgarbage() print(weak.holder ~= nil)")}`;
    const player = await Player.open([packageOf("probe", code, { permissions: ["app"] })]);
    player.press("g");
    expect(player.log).toEqual(["[probe] true"]);
  });
});
