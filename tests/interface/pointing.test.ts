import { describe, expect, it } from "vitest";
import { parseStep } from "../../tools/cli/screen-steps.ts";
import { packageOf, Player, showing } from "../support/player.ts";

const ANYWHERE = { runs_in: "both" };

/** `play` takes the steps of `steading screen`, and gives what was printed meanwhile. */
async function bench(body: string, { inWorld = false, others = [] } = {}) {
  const player = await Player.open([packageOf("bench", `local state = {} ${showing(body)}`, ANYWHERE), ...others], {
    inWorld,
  });
  function play(...steps: string[]) {
    for (const step of steps) parseStep(step)(player);
    expect(player.problems).toEqual([]);
    return player.log.splice(0).map((line) => line.replace(/^\[\w+\] /, "").replaceAll("\t", " "));
  }
  return { player, play };
}

describe("the pointer", () => {
  it("right-clicks and turns the wheel on the nearest widget that listens, at a point of it", async () => {
    const { play } = await bench(`return ui.column {
      ui.row { width = 100, height = 20, background = "good", on_right_click = print, on_wheel = print, ui.text("Well") },
      ui.canvas { label = "Chart", width = 80, height = 40, shapes = {}, on_right_click = print, on_click = print,
        on_drag = function(drag) print(drag.x, drag.y, drag.dx, drag.dy, drag.is_done) end } }`);
    expect(play("right_click:Well", "wheel:Well=-2", "right_click:Chart@3,4", "click_at:Chart@5,6")).toEqual([
      "50 10",
      "-2 50 10",
      "3 4",
      "5 6",
    ]);
    expect(play("drag:Chart@10,10=5,-2", "focus:Chart", "press:right")).toEqual(["15 8 5 -2 true", "72 20 32 0 true"]);
    expect(play("focus:Well", "press:shift+f10", "press:plus")).toEqual(["50 10", "-1 50 10"]);
    expect(() => play("wheel:Chart=1")).toThrow('Nothing on screen that takes the wheel is called "Chart".');
  });

  it("tells a widget that it has left, even if that is because the widget has gone", async () => {
    const { play } = await bench(`local function hearing(name)
        return ui.text { text = name, on_hover = function(is_over) print(name, is_over) end }
      end
      return { hearing("Ash"), not state.is_felled and hearing("Elm"),
        ui.button { text = "Fell", on_click = function() state.is_felled = true end } }`);
    expect(play("hover:Ash", "hover:Ash", "hover:Elm")).toEqual(["Ash true", "Ash false", "Elm true"]);
    expect(play("click:Fell")).toEqual(["Elm false"]);
  });

  it("drops one package's widget on another's that accepts its kind", async () => {
    const barn = `return { ui.row { accepts = { "hay", "wood" }, ui.text("Barn"),
      on_drop = function(value, drop) print(value, drop.kind, drop.is_after) end },
      ui.row { accepts = "water", on_drop = print, ui.text("Trough") } }`;
    const { play } = await bench('return ui.row { drag = { kind = "wood", value = 7 }, ui.text("Logs") }', {
      others: [packageOf("barn", showing(barn), ANYWHERE)],
    });
    expect(play("drag:Logs=Barn", "drag_after:Logs=Barn")).toEqual(["7 wood false", "7 wood true"]);
    expect(() => play("drag:Logs=Trough")).toThrow(
      'Nothing on screen that accepts the kind "wood" is called "Trough".',
    );
  });

  it("drags a map, zooms it about the pointer, and keeps it within the world", async () => {
    const { player, play } = await bench(
      `return ui.map { label = "Map", width = 200, height = 100, x = state.x or 1000, y = state.y or 1000, span = state.span or 400,
        on_click = print, on_move = function(x, y, span) state.x, state.y, state.span = x, y, span end }`,
      { inWorld: true },
    );
    const frame = () => player.tree("bench/main")[0].props;
    play("drag:Map=50,-10");
    expect(frame()).toMatchObject({ x: 900, y: 1020, span: 400 });
    const [before, after] = play("click_at:Map@20,30", "wheel:Map@20,30=-2", "click_at:Map@20,30");
    expect([after, frame().span]).toEqual([before, 200]);
    play("wheel:Map=-99", "drag:Map=99999,99999");
    expect(frame()).toMatchObject({ x: 16, y: 8, span: 32 });
  });
});

describe("a menu", () => {
  const MENU = `return { ui.button { text = "Elsewhere" }, ui.button { text = "Draw" },
    not state.is_gone and ui.text { text = "Well", menu = function() return {
      ui.checkbox { label = "Lid", value = state.has_lid, on_change = function(value) state.has_lid = value end },
      ui.checkbox { label = "Fill it in", on_change = function() state.is_gone = true end },
      ui.text(state.has_lid and "Covered" or "Open"),
      ui.button { text = "Draw", on_click = function() print("Drawn") end } } end } }`;

  it("is a view that keeps up, and closes when a button in it is clicked", async () => {
    const { player, play } = await bench(MENU);
    expect(player.text()).not.toContain("Open");
    play("right_click:Well", "click:Lid");
    expect(player.text()).toContain("Covered");
    expect(play("click:Draw")).toEqual(["Drawn"]);
    expect(player.text()).not.toContain("Covered");
  });

  it.each(["press:escape", "click:Elsewhere", "click:Fill it in"])("closes on %s", async (step) => {
    const { player, play } = await bench(MENU);
    play("right_click:Well");
    expect(player.text()).toContain("Lid");
    play(step);
    expect(player.text()).not.toContain("Lid");
  });

  it("shows its own failure, and leaves its widget be", async () => {
    const { player } = await bench('return ui.text { text = "Well", menu = function() error("Dry") end }');
    player.pointer.rightClick("Well");
    expect(player.text()).toMatch(/^Well\nbench could not show this\n.*Dry/);
  });
});

describe("the focus", () => {
  it("goes where a handler asks, even to a widget that the handler brings on, and takes that widget's keys", async () => {
    const { player, play } = await bench(`return {
      ui.button { text = "Open", on_click = function() state.is_open = true ui.focus("board") end },
      ui.button { text = "Miss", on_click = function() ui.focus("bored") end },
      ui.text("In " .. (ui.focused() or { label = "nothing" }).label),
      state.is_open and ui.column { on_focus = print,
        ui.canvas { key = "board", label = "Board", shapes = {}, keys = { "Shift+Up" }, on_key = print } } }`);
    expect(play("click:Open", "press:shift+up")).toEqual(["true", "shift+up"]);
    expect(player.text()).toContain("In Board");
    expect(play("click:Miss")).toEqual(["false", 'it shows no widget whose key or label is "bored".']);
  });

  it("goes to a widget with autofocus when it appears, and not again", async () => {
    const { player, play } = await bench(
      'return { ui.button { text = "Yes", autofocus = true, on_focus = print }, ui.button { text = "No" } }',
    );
    expect(play("focus:No")).toEqual(["true", "false"]);
    player.client.packages.reload("bench");
    expect(play()).toEqual([]);
  });
});

describe("a list", () => {
  it("scrolls to a row when its view changes that or a handler asks, and is otherwise the player's", async () => {
    const { player, play } = await bench(`return {
      ui.button { text = "On", on_click = function() state.row = 700 end },
      ui.button { text = "End", on_click = function() ui.scroll_to("Rows", math.maxinteger) end },
      ui.list { label = "Rows", count = 900, scroll_to = state.row or 300, row = function(index) return ui.text("Row " .. index) end } }`);
    const firstAfter = (...steps: string[]) => play(...steps) && Number(/Row (\d+)/.exec(player.text())[1]);
    expect([
      firstAfter(),
      firstAfter("click:On"),
      firstAfter("scroll:Rows=5", "click:On"),
      firstAfter("click:End"),
    ]).toEqual([300, 700, 5, 851]);
  });
});
