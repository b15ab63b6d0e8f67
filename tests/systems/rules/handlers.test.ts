import { describe, expect, it } from "vitest";
import { hours, TICKS_PER_DAY } from "../../../engine/core/time.ts";
import { Game } from "../../../engine/game/game.ts";
import { catalogOf, outputOf, RuledVillage, rulesPackage } from "../../support/rules.ts";
import { Village } from "../../support/village.ts";

const NOW = "local function now() return query.clock.now().tick end";
const OMEN = `world.event_kind { id = "omen", description = "An omen.", icon = "eye" }`;
const OMEN_TEXT = { texts: [{ id: "omen.seen", says: ["{a} saw {amount} crows."] }] };

describe("handlers", () => {
  it("run at the end of a tick, by package and then as declared, and hear what they caused a tick later", () => {
    const code = (id: string) => `${NOW} ${OMEN}
      world.on("first/omen", function() print("${id} heard", now()) end)
      world.on_start(function() print("${id} began", now()) world.record { kind = "omen", text = "omen.seen" } end)
      world.on_start(function() print("${id} went on", now()) end)`;
    const village = RuledVillage.of(["first", "second"].map((id) => rulesPackage(id, code(id)))).tick(3);
    expect(village.printed).toEqual([
      "first began\t1",
      "first went on\t1",
      "second began\t1",
      "second went on\t1",
      "first heard\t2",
      "second heard\t2",
    ]);
  });

  it("hear an event of the engine's in its own tick, with its facts and no words", () => {
    const village = RuledVillage.running(
      `${NOW} world.on("social.*", function(event) print(event.tick == now(), #event.people > 0, event.text, event.when) end)`,
    );
    expect(village.until(() => village.printed[0])).toBe("true\ttrue\tnil\tnil");
  });

  it("hear other settlements only if they ask", () => {
    const code = `local heard = world.state("heard", { home = {}, all = {} })
      world.on("*", function(event) heard.home["at " .. event.settlement] = true end)
      world.on("*", function(event) heard.all["at " .. event.settlement] = true end, { settlement = "all" })
      world.query { id = "heard", run = function() return heard end }`;
    const { home, all } = RuledVillage.of([rulesPackage("probe", code)], { towns: 1 })
      .pass(6)
      .ask("probe/heard");
    expect([Object.keys(home).length, Object.keys(all).length]).toEqual([1, 2]);
  });

  it("run at each multiple of a period since the world began, however late that was", () => {
    const village = RuledVillage.of(
      [rulesPackage("probe", `${NOW} world.every({ hours = 7 }, function() print(now()) end)`)],
      { scenario: "hard-winter" },
    );
    const began = village.game.tick;
    expect(began).toBeGreaterThan(0);
    expect(village.pass(15).printed.map(Number)).toEqual([began + hours(7), began + hours(14)]);
  });

  it("run at an hour of the day, if they give one", () => {
    const village = RuledVillage.running(
      `world.every({ days = 1, at = 5.5 }, function() local now = query.clock.now() print(now.day, now.time) end)`,
    );
    expect(village.pass(48).printed).toEqual(["2\t05:30", "3\t05:30"]);
  });

  it("run on a timer that has been through a save, with a copy of its data", () => {
    const first = RuledVillage.running(
      `${NOW}
      world.timer("ring", function(data) print(now(), data.times, data[2.5]) end)
      world.on_start(function()
        local data = { times = 3.0, [2.5] = "odd" }
        world.after({ minutes = 30 }, "ring", data)
        data.times = 9
      end)`,
    ).tick();
    expect(first.reloaded().pass(1).printed).toEqual([`${1 + hours(0.5)}\t3.0\todd`]);
  });

  it("start once in a world that is old, and not again after a save or an edit", () => {
    const code = `world.on_start(function() print("began") end)`;
    const old = new Village().pass(1);
    const village = new RuledVillage(Game.restore(catalogOf(rulesPackage("probe", code)), old.game.snapshot())).tick();
    expect(village.printed).toEqual(["began"]);
    expect(
      village
        .reloaded()
        .edit(rulesPackage("probe", `${code} -- edited`))
        .tick(2).printed,
    ).toEqual([]);
  });

  it("are told of an upgrade before anything else runs", () => {
    const code = `world.every({ minutes = 1 }, function() print("minute") end) world.on_upgrade(print)`;
    const village = RuledVillage.running(code).tick(19);
    village.edit(rulesPackage("probe", code, { manifest: { version: "2.0.0" } })).tick(21);
    expect(village.printed).toEqual(["1.0.0", "minute", "minute"]);
  });
});

describe("an edit to running rules", () => {
  const counting = (step: number, more = "") =>
    rulesPackage(
      "probe",
      `local tally = world.state("tally", { count = 0 ${more} })
      world.every({ hours = 1 }, function() tally.count = tally.count + ${step} end)
      world.query { id = "tally", run = function() return tally end }`,
    );

  it("keeps their state, gives it new defaults, and begins a new journal", () => {
    const village = RuledVillage.of([counting(1)]).pass(2);
    village.edit(counting(10, ", fresh = true")).pass(1);
    expect(village.ask("probe/tally")).toEqual({ count: 12, fresh: true });
    expect(village.game.journal.base).toHaveProperty("snapshot");
  });

  it("leaves the journal and the hash alone if it is to a file that they do not load", () => {
    const village = RuledVillage.of([counting(1)]).pass(2);
    const [hash, same] = [village.game.hash(), counting(1)];
    village.edit({ ...same, files: { ...same.files, "main.lua": new TextEncoder().encode("-- more") } });
    expect([village.game.hash(), "genesis" in village.game.journal.base]).toEqual([hash, true]);
  });
});

describe("what rules cause", () => {
  it("is in the chronicle in the content's words, with its causes and its package", () => {
    const village = RuledVillage.running(
      `${OMEN} world.on_start(function()
      local person = query.people.list({}).items[1].id
      local first = world.record { kind = "omen", text = "omen.seen", people = { person }, amount = 2 }
      world.record { kind = "omen", text = "omen.seen", people = { person }, amount = 3, causes = { first, 0 } }
    end)`,
      { pack: OMEN_TEXT },
    ).tick();
    const [second, first] = village.events("probe/omen");
    expect(second).toMatchObject({ package: "probe", icon: "eye", causes: [first.id], reason: first.text });
    expect(second.text).toMatch(/ saw 3 crows\.$/);
  });

  it("is booked to the package, and the audit adds up", () => {
    const village = RuledVillage.running(
      `world.on_start(function()
      local person = query.people.list({}).items[1].id
      world.set_stock { holder = person, good = "bread", amount = 2 }
      world.set_coins { holder = person, coins = 50 }
      world.modify { id = "glad", on = person, figure = "work_pace", factor = 2, because = "modifier.arranged" }
    end)`,
    ).tick();
    const [person] = village.residents;
    expect(village.query("goods.transfers").items[0]).toMatchObject({ good: "bread", to: person, package: "probe" });
    expect(village.query("money.payments").items[0]).toMatchObject({ to: person, package: "probe" });
    expect(village.query("modifiers.list", { on: person }).items).toContainEqual(
      expect.objectContaining({ id: "glad", package: "probe" }),
    );
    expect(village.pass(2).query("goods.transfers").items[0].package).toBeUndefined();
    expect(village.game.audit()).toEqual([]);
  });

  it("includes the player's commands, which are not journaled", () => {
    const village = RuledVillage.running(
      `world.on_start(function() command.settlements.rename { name = "Ruled" } end)`,
    ).tick();
    expect([village.home.name, village.game.journal.entries, village.faults]).toEqual(["Ruled", [], []]);
  });

  it("includes the weather, which ends when it was told to", () => {
    const village = RuledVillage.running(
      `world.on_start(function() world.set_weather { weather = "storm", hours = 2 } end)`,
    ).pass(1);
    expect(village.reloaded().query("clock.now").weather_id).toBe("storm");
    expect(village.pass(1.5).query("clock.now").weather_id).toBe(new Village().pass(2.5).query("clock.now").weather_id);
  });

  it("includes the effects of content, which are checked as content is", () => {
    const apply = (effects: string) =>
      outputOf(`local before = query.money.totals({}).treasury
      world.apply { effects = ${effects} } print(query.money.totals({}).treasury - before, world.holds { when = { coins = before + 7 } })`);
    expect(apply("{ { coins = 7 } }")).toBe("7\ttrue");
    expect(apply("{ { stir = { jooy = 1 } } }")).toMatch(
      /rules.lua:2: world.apply: "effects\[1\].stir.jooy" names "jooy".*Did you mean "joy"/,
    );
  });

  it("is refused with a code, and no words that a translation could change", () => {
    expect(
      outputOf(
        `local _, rejection = world.set_need { person = 0, need = "hunger", value = 1 } print(rejection.code, rejection.message)`,
      ),
    ).toBe("not_found\tAn id names nothing of the kind that the command needs.");
  });
});

describe("a field", () => {
  const FIELD = `local luck = world.field { id = "luck", on = "person", type = "integer", default = 1, title = "Luck" }
    world.command { id = "set", takes = { id = "integer", value = "integer" }, apply = function(given) return { luck.set(given.id, given.value) } end }
    world.query { id = "ids", run = function() return { count = #luck.ids(), first = luck.ids()[1] } end }`;

  it("shows in snapshots, sorts them, and lists those who are not at the default", () => {
    const village = RuledVillage.running(FIELD);
    const [first, second, third] = village.residents;
    for (const [id, value] of [
      [third, 5],
      [second, 9],
      [first, 4],
      [first, 1],
    ])
      village.order("probe/set", { id, value });
    const { items } = village
      .reloaded()
      .query("people.list", { sort: "fields.probe/luck", descending: true, limit: 3 });
    expect(items.map(({ id, fields }) => [id, fields["probe/luck"]])).toEqual([
      [second, 9],
      [third, 5],
      [first, 1],
    ]);
    expect(village.ask("probe/ids")).toEqual({ count: 2, first: second });
  });

  it("goes when its holder does, and cannot be given to another kind", () => {
    const village = RuledVillage.running(FIELD);
    const [person] = village.residents;
    village.order("probe/set", { id: person, value: 5 });
    expect(village.order("probe/set", { id: village.home.id, value: 5 }).result[2].code).toBe("not_found");
    village.arrange("dev.end_life", { person });
    expect([village.ask("probe/ids").count, village.query("people.get", { id: person }).fields]).toEqual([
      0,
      { "probe/luck": 1 },
    ]);
    expect(village.tick(TICKS_PER_DAY).world.fieldValues.holders("probe/luck")).toEqual([]);
  });

  it("drops the values that an edit has made unfit", () => {
    const village = RuledVillage.running(FIELD);
    village.order("probe/set", { id: village.residents[0], value: 5 });
    village.edit(rulesPackage("probe", `world.field { id = "luck", on = "person", type = "boolean" }`));
    expect(village.query("people.get", { id: village.residents[0] }).fields).toEqual({ "probe/luck": false });
    expect(village.game.audit()).toEqual([]);
  });
});

describe("an option", () => {
  const own = rulesPackage(
    "probe",
    `local odds = world.option { id = "odds", title = "odds", type = "number", default = 0.5, min = 0, max = 1 }
    world.query { id = "odds", run = odds }`,
    { files: { "locale/en.json": '{ "odds": "The odds" }' } },
  );

  it("is chosen for a world, changed by a command, and saved", () => {
    const village = RuledVillage.of([own], { options: { "probe/odds": 0.25 } });
    expect(village.query("options.list").items).toMatchObject([{ id: "probe/odds", title: "The odds", value: 0.25 }]);
    expect(village.command("options.set", { id: "probe/odds", value: 2 }).code).toBe("out_of_range");
    village.arrange("options.set", { id: "probe/odds", value: 0.75 });
    expect(village.reloaded().ask("probe/odds")).toBe(0.75);
  });

  it("that is unknown or unfit refuses the world", () => {
    expect(() => RuledVillage.of([own], { options: { "probe/ods": 1 } })).toThrow('Did you mean "probe/odds"');
    expect(() => RuledVillage.of([own], { options: { "probe/odds": "high" } })).toThrow("must be a number");
  });
});

describe("a package's own command", () => {
  const code = `local bank = world.state("bank", { coins = 3 })
    world.command {
      id = "spend", takes = { coins = "integer", note = "string?" },
      check = function(given) if given.coins > bank.coins then return "out_of_range", "too_much" end end,
      apply = function(given) bank.coins = bank.coins - given.coins return { left = bank.coins } end,
    }`;
  const files = { "locale/en.json": '{ "too_much": "That is too much." }' };

  it("is checked, applied and journaled", () => {
    const village = RuledVillage.running(code, { files });
    expect(village.order("probe/spend", { coins: 2 }).result).toEqual({ left: 1 });
    expect(village.order("probe/spend", { coins: 2 })).toEqual({ code: "out_of_range", message: "That is too much." });
    expect(() => village.order("probe/spend", { coins: "two" })).toThrow(/"coins" must be/);
    expect(village.game.journal.entries).toEqual([{ tick: 0, command: "probe/spend", args: { coins: 2 } }]);
  });

  it("can be given by another package's rules", () => {
    const user = rulesPackage(
      "user",
      `local bank = command.of("probe") world.on_start(function() print(bank.spend({ coins = 1 }).left) end)`,
    );
    expect(RuledVillage.of([rulesPackage("probe", code), user]).tick().printed).toEqual(["2"]);
  });
});

describe("content", () => {
  const incident = (more: object) => ({
    incidents: [
      {
        ...JSON.parse(JSON.stringify({ ...catalogOf().incidents.get("pedlar"), index: undefined })),
        id: "visit",
        ...more,
      },
    ],
  });

  it("calls an effect at the end of the tick, and sets a field", () => {
    const code = `local met = world.field { id = "met", on = "household", type = "boolean" }
      world.effect("greet", function(scene) print(scene.first, #met.ids(), query.history.get { id = scene.event } ~= nil) end)`;
    const village = RuledVillage.running(code, {
      pack: incident({ onset: [{ script: "probe/greet" }, { set_fields: { "probe/met": true } }] }),
    });
    const [person] = village.residents;
    village.arrange("dev.begin_incident", { person, incident: "visit" });
    expect(village.printed).toEqual([]);
    expect(village.reloaded().tick().printed).toEqual([`${person}\t1\ttrue`]);
  });

  it("adds to a whole number, once for a holder that several people share", () => {
    const before = `local days = world.field { id = "days", on = "settlement", type = "integer", default = 2 }
      local motto = world.field { id = "motto", on = "person", type = "string" }`;
    const add = (field: string) =>
      `world.apply { effects = { { who = "everyone", add_to_fields = { ["probe/${field}"] = 3 } } } }`;
    expect(outputOf(`${add("days")} print(days.get(days.ids()[1]))`, before)).toBe("5");
    expect(outputOf(add("motto"), before)).toMatch(/add_to_fields.*must be a string/);
  });

  it("asks a condition, even from within the same rules", () => {
    const before = `local mood = world.state("mood", { is_grim = false }) world.condition("grim", function() return mood.is_grim end)`;
    const ask = `print(world.holds { when = { script = "probe/grim" } })`;
    expect(outputOf(`${ask} mood.is_grim = true ${ask} mood.is_grim = false ${ask}`, before)).toBe(
      "false\ntrue\nfalse",
    );
  });

  it("that names what the rules do not declare is refused, with its line", () => {
    expect(() =>
      RuledVillage.running(`world.effect("greet", print)`, { pack: incident({ onset: [{ script: "probe/great" }] }) }),
    ).toThrow(
      /more.json:\d+: .* names "probe\/great", and the rules of probe declare no such effect. Did you mean "greet"/,
    );
  });
});

it("rules cannot fill a region with beasts", () => {
  const village = RuledVillage.running(
    `world.every({ minutes = 1 }, function()
    local home = query.settlements.list({}).items[1]
    for _ = 1, 20 do
      local _, rejection = world.add_beast { species = "deer", x = home.x, y = home.y + 2 }
      if rejection then return print(rejection.code) end
    end
  end)`,
  ).tick(6 * 20);
  const { beasts } = village.world;
  const region = beasts.get(beasts.ids.at(-1)).region;
  expect([village.printed.at(-1), village.faults]).toEqual([expect.stringContaining("impossible"), []]);
  expect(beasts.living(region, "deer").length).toSatisfy((count) => count > 90 && count <= 100);
});
