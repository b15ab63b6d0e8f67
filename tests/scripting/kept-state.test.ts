// What `addon.state` gives back after a save.
import { describe, expect, it } from "vitest";
import { packageOf, Player, showing } from "../support/player.ts";

const keeper = packageOf(
  "keeper",
  `a, b = addon.state("a", {}, "save"), addon.state("b", { count = 0 }, "save")
  ${showing('return ui.input { label = "Run", value = "", on_submit = function(code) assert(load(code))() end }')}`,
);

async function keeping(addonData?: string) {
  const player = await Player.open([keeper]);
  const { application } = player.client;
  if (addonData) application.open({ ...application.capture(), addonData: { keeper: addonData } }, "The save");
  return {
    player,
    run(code: string) {
      player.submit("Run", code);
      return player.log.at(-1)?.replace("[keeper] ", "");
    },
    saveAndLoad() {
      const saved = application.capture();
      const problems = player.client.problems.all.map(({ message }) => message);
      application.open(saved, "The save");
      return problems;
    },
  };
}

describe("a kept table", () => {
  it.each([
    ["that is held twice", "a.all = { {} } a.open = a.all[1]", "a.open == a.all[1]"],
    ["that two states hold", "a.note = {} b.note = a.note b.whole = a", "a.note == b.note and b.whole == a"],
    [
      "that holds itself",
      "a.me = a a.ring = { next = {} } a.ring.next.next = a.ring",
      "a.me == a and a.ring.next.next == a.ring",
    ],
    ["that is a key", "a.key = {} a.set = { [a.key] = true }", "a.set[a.key]"],
    [
      "that is 10,000 deep",
      "for n = 1, 1e4 do a.top = { n = n, under = a.top } end",
      "(function() local at = a.top while at.under do at = at.under end return at.n == 1 end)()",
    ],
    [
      "of wide integers",
      "a.low, a.wide = math.mininteger, (1 << 53) + 1",
      "a.low == math.mininteger and a.wide == (1 << 53) + 1",
    ],
    [
      "of odd floats",
      "a.zero, a.whole, a.none = -0.0, 3.0, 0 / 0",
      '1 / a.zero < 0 and math.type(a.whole) == "float" and a.none ~= a.none',
    ],
    [
      "of 7 MB of bytes",
      'for n = 1, 2 do a[n] = ("\\255\\0"):rep(50):rep(35000) end',
      'a[2] == ("\\255\\0"):rep(50):rep(35000)',
    ],
  ])("%s comes back as it was", async (_, before, after) => {
    const { run, saveAndLoad } = await keeping();
    run(before);
    expect([saveAndLoad(), saveAndLoad(), run(`print(${after})`)]).toEqual([[], [], "true"]);
  });

  it("that cannot be kept is named, keeps its last good copy, and costs no other", async () => {
    const { run, saveAndLoad } = await keeping();
    run("a.good = {} a.again = a.good");
    saveAndLoad();
    run("a.hooks = { [2] = print } b.count = 5 b.one = { 1 } b.same = b.one");
    expect(saveAndLoad()).toEqual([expect.stringContaining("a.hooks[2] is a function, which cannot be kept")]);
    expect(run("print(a.hooks, a.good == a.again, #a.good, b.count, b.one == b.same, #b.one)")).toBe(
      "nil\ttrue\t0\t5\ttrue\t1",
    );
  });

  it("says that it has lost its metatable", async () => {
    const { player, run, saveAndLoad } = await keeping();
    run("a.pot = setmetatable({}, {})");
    saveAndLoad();
    expect(player.log).toEqual([expect.stringContaining("a.pot is kept without its metatable")]);
  });

  it("opens as the first release wrote it", async () => {
    const { run } = await keeping(
      '{"a":[2,"two",1,{"bytes":[255,0]},"half",{"float":"0.5"},"inner",["on",true]],"b":[]}',
    );
    expect(run('print(a[1] == "\\255\\0", a[2], a.half, a.inner.on, b.count)')).toBe("true\ttwo\t0.5\ttrue\t0");
  });
});
