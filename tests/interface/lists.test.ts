import { describe, expect, it } from "vitest";
import { packageOf, Player, showing } from "../support/player.ts";

describe("a list", () => {
  const counted = `local runs, count = 0, 10000
    input.action { id = "tell", title = "", keys = { "t" }, on_press = function() print(runs) runs, count = 0, 3 end }
    ${showing('return ui.list { label = "Rows", count = count, row = function(index) runs = runs + 1 return index % 2 == 0 and ui.text(index) or nil end }')}`;

  it("runs only the rows in view, wherever it is scrolled, and shows its last rows when it shrinks", async () => {
    const player = await Player.open([packageOf("long", counted)]);
    player.scroll("Rows", 9001);
    expect(player.text().split("\n")).toEqual(Array.from({ length: 25 }, (_, index) => String(9002 + 2 * index)));
    player.press("t");
    expect([player.log, player.text()]).toEqual([["[long] 100"], "2"]);
  });

  it("stays fresh although its rows keep what they have read", async () => {
    const body =
      "local kept return ui.list { count = 2, row = function() kept = kept or query.clock.now() return ui.text(kept.time) end }";
    const player = await Player.open([packageOf("clock", showing(body))]);
    player.village.pass(1);
    expect(player.text()).toBe("08:00\n08:00");
  });

  it("holds a row to the rules of a view, and names its fault once", async () => {
    const player = await Player.open([
      packageOf("bad", showing("return ui.list { count = 99, row = function() time.set_speed(0) end }")),
    ]);
    expect(player.problems).toMatchObject([{ count: 1, message: expect.stringContaining("a view may only read") }]);
  });
});

describe("a pick", () => {
  const picker = (kind: string) =>
    packageOf(
      "picker",
      `input.action { id = "pick", title = "", keys = { "p" }, on_press = function()
      view.pick {
        kind = "${kind}",
        on_pick = function(target) print(target.x, target.y, target.width, target.height) end,
        on_cancel = function() print("cancelled") end,
        preview = function(target) return ui.anchor { x = target.x, y = target.y, ui.text("At " .. target.x) } end,
      }
    end }`,
    );

  it("of an area previews, takes two corners either way round, and selects nothing", async () => {
    const player = await Player.open([picker("area")]);
    player.press("p");
    player.client.input.pickAt({ x: 12, y: 20 }, player.village.residents[0]);
    expect(player.text()).toBe("At 12");
    player.client.input.pickAt({ x: 9.2, y: 21 }, undefined);
    expect([player.log, player.text(), player.client.viewpoint.selection]).toEqual([["[picker] 9\t20\t4\t2"], "", []]);
  });

  it("of a thing waits for one, is cancelled by Escape, and goes with its package", async () => {
    const player = await Player.open([picker("entity")]);
    player.press("p");
    player.client.input.pickAt({ x: 1, y: 1 }, undefined);
    player.press("escape");
    player.press("p");
    player.edit(picker("entity"));
    expect([player.log, player.client.viewpoint.steering.pick]).toEqual([["[picker] cancelled"], undefined]);
  });
});
