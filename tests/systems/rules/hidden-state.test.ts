import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { outputOf, RuledVillage, rulesPackage } from "../../support/rules.ts";
import { SEED } from "../../support/seed.ts";

const STATE = `local state = world.state("state", { list = { 1, 2 } })`;

describe("once rules have loaded, they cannot change", () => {
  it.each([
    ["a global", "", "count = 1", /the global "count" was sealed/],
    ["a local of the file", "local count = 0", "count = count + 1", /the local "count" was sealed/],
    ["a table", "local seen = {}", "seen[7] = true", /\[7\] of this table was sealed/],
    ["a table within a table", "local all = { inner = {} }", "table.insert(all.inner, 1)", /was sealed/],
    ["a table, by rawset", "local seen = {}", "rawset(seen, 'a', 1)", /was sealed/],
    ["a table's order", "local list = { 2, 1 }", "table.sort(list)", /was sealed/],
    ["a metatable", "local seen = {}", "setmetatable(seen, {})", /metatable of this table was sealed/],
    ["a library", "", "string.count = 1", /was sealed/],
    ["a module of the engine's", "", "query.people.mine = 1", /was sealed/],
    ["the metatable of strings", "", "getmetatable('').count = 1", /was sealed/],
    [
      "a counter in a closure",
      "local function counter() local n = 0 return function()\nn = n + 1 end end local up = counter()",
      "up()",
      /the local "n" was sealed/,
    ],
    [
      "a table that only a metatable holds",
      "local proxy = setmetatable({}, { __index = {} })",
      "getmetatable(proxy).__index.a = 1",
      /was sealed/,
    ],
    ["a global, through load", "", "load('count = 1')()", /the global "count" was sealed/],
  ])("%s", (_, before, change, message) => {
    const said = outputOf(`\n${change}`, before);
    expect(said).toMatch(message);
    expect(said).toMatch(/^probe\/rules.lua:2: .*world\.state\.$/);
  });

  it("but what a handler makes is its own", () => {
    expect(
      outputOf(
        `local n, made = 0, {} local function up() n = n + 1 made[n] = n end up() up() print(n, #made, coroutine.wrap(function() coroutine.yield(3) end)())`,
      ),
    ).toBe("2\t2\t3");
  });
});

describe("rules that load", () => {
  it.each([
    [
      "keep a coroutine",
      "local numbers = coroutine.wrap(print) world.on_start(function() numbers() end)",
      /"numbers" holds a coroutine/,
    ],
    ["keep an iterator", "words = ('a b'):gmatch('%a')", /"words" holds a coroutine or an iterator/],
    ["ask the world", "query.clock.now()", /no world while the rules load/],
    ["roll", "math.random()", /no world while the rules load/],
    ["read their state", `${STATE} local list = state.list`, /holds nothing while the rules load/],
    ["write their state", `${STATE} state.count = 1`, /holds nothing while the rules load/],
    ["give a function as a default", `world.state("state", { act = print })`, /a function cannot be saved/],
    [
      "add a function to their defaults",
      `local usual = {} world.state("state", usual) usual.act = print`,
      /a function cannot be saved/,
    ],
    ["reach the interface", `require("steading.ui")`, /rules cannot require steading.ui/],
    ["loop", "while true do end", /endless loop/],
  ])("may not %s", (_, code, message) => {
    expect(() => RuledVillage.running(code)).toThrow(message);
    expect(() => RuledVillage.running(code)).toThrow(/^probe\/rules.lua/);
  });
});

describe("what could differ between two runs is refused:", () => {
  it.each([
    "os.time()",
    "os.clock()",
    "os.date()",
    "collectgarbage('count')",
    "math.sin(1)",
    "math.log(2)",
    "math.exp(1)",
    "math.randomseed(1)",
    "print(2 ^ 0.3)",
    "math.pow(2, 1.5)",
    "string.pack('d', 0 / 0)",
    "debug.getinfo(1)",
    "package.searchpath('notes', '?.txt')",
    "debug.setupvalue(print, 1, 1)",
  ])("%s", (code) => {
    expect(outputOf(code)).toMatch(/^probe\/rules.lua:1: .*rules/);
  });

  it("a module that is first required in a handler", () => {
    const village = RuledVillage.running(
      `require("early") world.on_start(function() print(require("early")) require("late") end)`,
      {
        files: { "early.lua": "return 1", "late.lua": "return 2" },
      },
    ).tick();
    expect([village.printed, village.faults]).toEqual([
      ["1"],
      [expect.stringContaining("cannot load a module in a handler")],
    ]);
  });

  it("an order by words", () => {
    expect(outputOf(`query.goods.list { sort = "name" }`)).toMatch(/cannot sort by "name"/);
    expect(outputOf(`print(#query.people.list { sort = "name" }.items > 0)`)).toBe("true");
  });

  it("but not whole powers and roots, and no table has an address", () => {
    expect(outputOf("print(2 ^ 10, 10 ^ -2, 16 ^ 0.5, math.sqrt(2) > 1, {}, print)")).toBe(
      "1024.0\t0.01\t4.0\ttrue\ttable: (no address)\tfunction: (no address)",
    );
  });
});

describe("a handler says the same, in as many steps, after a load:", () => {
  const LONG = `local LONG = ("x"):rep(3000) local state = world.state("state", { usual = LONG })`;
  const FIELD = `local motto = world.field { id = "motto", on = "person", type = "string" }
    local function someone() return query.people.list({ limit = 1 }).items[1].id end`;
  it.each([
    [
      "with a string that is kept twice",
      LONG,
      "state.first = LONG state.more = { LONG }",
      "state.first == state.more[1], state.usual == LONG",
    ],
    [
      "with a string that is kept as a key",
      LONG,
      "state.keys = { [LONG] = 1 } state.more = {} state.more[LONG] = 1",
      "next(state.keys) == LONG, next(state.more) == LONG",
    ],
    [
      "going on from a long key that it has cleared",
      LONG,
      "state.first, state.second = LONG, LONG",
      "pcall(function() local own = { [state.first] = 1 } own[state.first] = nil return next(own, state.second) end)",
    ],
    [
      "with a string of few letters and many bytes",
      FIELD,
      `motto.set(someone(), ("é"):rep(190))`,
      "next { [motto.get(someone())] = 1 }",
    ],
  ])("%s", (_, before, first, said) => {
    const steady = RuledVillage.running(
      `${before} world.on_start(function() ${first} end) world.every({ minutes = 1 }, function() print(${said}) end)`,
    ).tick();
    const [unsaved, saved] = [steady, steady.reloaded()].map((village) => {
      const { printed, faults, world } = village.tick(20);
      return { printed, faults, steps: world.rulebook.accounts.get("probe").latest.at(-1).steps };
    });
    expect([saved, saved.printed.length]).toEqual([unsaved, 1]);
  });
});

describe("world.state", () => {
  it.each([
    ["state.act = print", /"act" cannot be set in world.state: a function cannot be saved/],
    ["state.deep = { { coroutine.create(print) } }", /coroutine or userdata cannot be saved/],
    ["state.thing = setmetatable({}, {})", /metatable cannot be saved/],
    ["setmetatable(state.list, {})", /cannot have a metatable/],
    ["state[{}] = 1", /cannot be saved as a key/],
    ["local later = {} state.later = later later.act = print", /a function cannot be saved/],
  ])("refuses %s at its line", (code, message) => {
    expect(outputOf(`\n${code}`, STATE)).toMatch(new RegExp(`^probe/rules.lua:2: .*${message.source}`));
  });

  it("keeps a handler's own table, and copies a sealed one", () => {
    const body = `local own = {} state.own, state.kind = own, KIND own.count = 1 state.kind.size = 2
      print(state.own == own, state.own.count, state.kind == KIND, state.kind.size, KIND.size)`;
    expect(outputOf(body, `${STATE} local KIND = { size = 1 }`)).toBe("true\t1\tfalse\t2\t1");
  });

  it("cannot be changed by a query, which changes nothing by failing", () => {
    const village = RuledVillage.running(`${STATE}
      world.query { id = "write", run = function() state.list[1] = 5 end }
      world.query { id = "roll", run = function() return math.random() end }`);
    const hash = village.game.hash();
    for (const name of ["probe/write", "probe/roll"])
      expect(() => village.ask(name)).toThrow(/rules.lua:\d: .*may only read/);
    expect(village.game.hash()).toBe(hash);
  });

  it("does not get back a default that it has cleared, by being saved", () => {
    const village = RuledVillage.running(
      `${STATE} world.on_start(function() state.list = nil end) world.query { id = "state", run = function() return state end }`,
    );
    expect(village.tick().reloaded().ask("probe/state")).toEqual({});
  });

  it("behaves the same in every way, saved or not and watched or not, whatever is done to it", () => {
    const own = rulesPackage(
      "probe",
      `local state = world.state("state", { first = {}, second = {}, seen = "" })
      local KEYS = { 1, 2, 3, 4, 5, 6, 8, 9, 17, 0, -1, 2.5, true, "a", "b", "c", ("long"):rep(20), ("longer"):rep(50) }
      local VALUES = { 1, 1.0, 1 << 62, -0.0, 1 / 0, "text", "\\xff\\0", false }
      local function pick(list) return list[math.random(#list)] end
      local CHANGES = {
        function(table) table[pick(KEYS)] = pick(VALUES) end,
        function(table) table[pick(KEYS)] = nil end,
        function(table) table[#table + 1] = #table end,
        function(table) table[#table] = nil end,
        function(table) local key = pick(KEYS) table[key] = nil table[key] = 0 end,
        function(table) table[pick(KEYS)] = { nil, 2, 3, [10] = 1, state.first } end,
        function(table) for key in pairs(table) do if math.random(3) == 1 then table[key] = nil end end end,
        function(table) local key = next(table) if key ~= nil and type(table[key]) == "table" then state.second = table[key] end end,
      }
      world.every({ minutes = 1 }, function()
        for _ = 1, 6 do pick(CHANGES)(pick { state.first, state.second }) end
        local seen = { state.seen:sub(-300), #state.first, #state.second, tostring(state.first == state.second) }
        for key, value in pairs(state.second) do seen[#seen + 1] = tostring(key):sub(1, 5) .. "=" .. tostring(value) end
        state.seen = table.concat(seen, " ")
      end)
      world.query { id = "peek", run = function() return next(state.second, (next(state.second))) ~= nil end }`,
    );
    const stepsOf = (village: RuledVillage) => village.world.rulebook.accounts.get("probe").latest.at(-1).steps;
    const property = fc.property(
      fc.nat(1000),
      fc.array(fc.integer({ min: 1, max: 12 }), { minLength: 4, maxLength: 8 }),
      (seed, turns) => {
        const steady = RuledVillage.of([own], { seed });
        let saved = steady.reloaded();
        for (const minutes of turns) {
          steady.ask("probe/peek");
          steady.tick(20 * minutes);
          saved.tick(20 * minutes);
          expect([saved.game.hash(), stepsOf(saved), saved.faults]).toEqual([steady.game.hash(), stepsOf(steady), []]);
          saved = saved.reloaded();
        }
      },
    );
    fc.assert(property, { seed: SEED, numRuns: 8 });
  });
});

it("a long string from the engine is one string all through a call, whatever has crossed before", () => {
  const village = RuledVillage.running(
    `local motto = world.field { id = "motto", on = "person", type = "string" }
    world.every({ minutes = 1 }, function()
      local someone = query.people.list({ limit = 1 }).items[1].id
      motto.set(someone, ("x"):rep(60))
      local own = { [motto.get(someone)] = 1 }
      own[motto.get(someone)] = nil
      for count = 1, 3000 do
        motto.set(someone, ("y"):rep(50) .. world.random(1 << 30) .. count)
        motto.get(someone)
      end
      motto.set(someone, ("x"):rep(60))
      print((pcall(next, own, motto.get(someone))))
    end)`,
  );
  expect(village.tick(80).printed).toEqual(Array(4).fill(expect.stringContaining("true")));
});
