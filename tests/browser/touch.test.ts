// A laptop with a touch screen and a pen, whose browser does not call itself mobile.
import type { Locator, Page } from "playwright-core";
import { describe, expect, it } from "vitest";
import type { Point } from "../../engine/core/geometry.ts";
import { isSkipped, shown, useChromium } from "../support/browser.ts";
import { boxOf, middleOf, withWorkbench } from "../support/workbench.ts";

const BENCH = `
local state = addon.state("state", { presses = 0, ticked = false, fruit = "fig", level = 0, link = 0, row = 0, typed = "", area = "", orders = 0 })
events.on("view.right_clicked", function() state.orders = state.orders + 1 end)
local function set(name) return function(value) state[name] = value end end
local function mark()
  state.area = "asked"
  view.pick { kind = "area", on_pick = function(area) state.area = area.width .. " by " .. area.height end }
end
ui.contribute { slot = "windows", id = "window", view = function()
  if state.is_closed then return nil end
  return ui.window { title = "Bench", width = 300, on_close = function() state.is_closed = true end,
    ui.button { text = "Press", tooltip = "Counts presses", on_click = function() state.presses = state.presses + 1 end },
    ui.checkbox { text = "Tick", value = state.ticked, on_change = set("ticked") },
    ui.select { label = "Fruit", value = state.fruit, on_change = set("fruit"),
      options = { { value = "fig", text = "Fig" }, { value = "plum", text = "Plum" } } },
    ui.slider { label = "Level", value = state.level, min = 0, max = 4, step = 1, on_change = set("level") },
    ui.text { parts = { { text = "See " }, { text = "this link", id = 7 } }, on_link = set("link") },
    ui.input { label = "Name", value = state.typed, on_change = set("typed") },
    ui.list { label = "Rows", height = 120, count = 500, row = function(index)
      return ui.button { text = "Row " .. index, on_click = function() state.row = index end }
    end },
  }
end }
input.action { id = "mark", title = "Mark", keys = { "alt+m" }, on_press = mark }
ui.contribute { slot = "screen", id = "facts", view = function()
  local camera = view.camera()
  local words = "presses %s, ticked %s, %s, level %s, link %s, row %s, typed %s, area %s, orders %s, %s selected, camera %.0f %.0f zoom %.1f;"
  return ui.text(words:format(state.presses, state.ticked, state.fruit, state.level, state.link, state.row, state.typed,
    state.area, state.orders, #view.selection(), camera.x, camera.y, camera.zoom))
end }`;

/** Events bear their own times, so that a slow machine makes no tap long. */
async function handsOn(page: Page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setTouchEmulationEnabled", { enabled: true, maxTouchPoints: 5 });
  let clock = 0;
  const after = (seconds: number) => (clock = seconds === 0 ? Math.max(clock, Date.now() / 1000) : clock + seconds);
  const touch = (
    type: "touchStart" | "touchMove" | "touchEnd" | "touchCancel",
    touchPoints: Point[],
    seconds: number,
  ) => session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: after(seconds) });
  const pen = (type: "mousePressed" | "mouseMoved" | "mouseReleased", point: Point, seconds: number) =>
    session.send("Input.dispatchMouseEvent", {
      ...{ type, ...point, timestamp: after(seconds) },
      ...{ pointerType: "pen", button: "left", clickCount: 1 },
    });
  const devices = {
    finger: {
      down: (point: Point) => touch("touchStart", [point], 0),
      move: (point: Point, seconds: number) => touch("touchMove", [point], seconds),
      up: (_: Point, seconds: number) => touch("touchEnd", [], seconds),
    },
    pen: {
      down: (point: Point) => pen("mousePressed", point, 0),
      move: (point: Point, seconds: number) => pen("mouseMoved", point, seconds),
      up: (point: Point, seconds: number) => pen("mouseReleased", point, seconds),
    },
  };
  const gesturesOf = ({ down, move, up }: typeof devices.finger) => ({
    down,
    up,
    async tap(target: Locator | Point, seconds = 0.05) {
      const point = "x" in target ? target : await middleOf(target);
      await down(point);
      await up(point, seconds);
    },
    /** It comes to rest before it lifts, so that nothing glides on. */
    async drag(from: Point, by: Point, restFirst = 0.02) {
      const to = { x: from.x + by.x, y: from.y + by.y };
      await down(from);
      await move({ x: from.x + by.x / 2, y: from.y + by.y / 2 }, restFirst);
      await move(to, 0.02);
      await page.waitForTimeout(150);
      await up(to, 0.15);
    },
  });
  return { touch, finger: gesturesOf(devices.finger), pen: gesturesOf(devices.pen) };
}

describe.skipIf(isSkipped)("in Chromium", () => {
  const { open } = useChromium();

  it("a finger and a pen work every widget, move the camera, select and give orders", async () => {
    const { page, errors } = await open(...withWorkbench(BENCH));
    const { touch, finger, pen } = await handsOn(page);
    const named = (role: Parameters<Page["getByRole"]>[0], name: string) => page.getByRole(role, { name, exact: true });
    const facts = () => shown(page, "bench/facts");
    const camera = async () => /camera .*;/.exec(await page.locator('[data-from="bench/facts"]').textContent())[0];

    for (const [hand, count, fruit, level] of [
      [finger, 1, "Plum", 3],
      [pen, 2, "Fig", 1],
    ] as const) {
      await hand.tap(named("button", "Press"));
      await facts().toContain(`presses ${count}`);
      await hand.tap(named("checkbox", "Tick"));
      await hand.tap(named("button", "Fruit"));
      await hand.tap(named("option", fruit));
      const slider = await boxOf(named("slider", "Level"));
      await hand.drag(
        { x: slider.x + slider.width / 2, y: slider.y + 2 },
        { x: (slider.width * (level - 2)) / 4, y: 0 },
      );
      await facts().toContain(`ticked ${hand === finger}, ${fruit.toLowerCase()}, level ${level}`);

      const before = await middleOf(named("dialog", "Bench"));
      await hand.drag(await middleOf(named("heading", "Bench")), { x: 40, y: -30 });
      await expect.poll(() => middleOf(named("dialog", "Bench"))).toEqual({ x: before.x + 40, y: before.y - 30 });
    }
    await finger.tap(named("link", "this link"));
    await finger.tap(named("textbox", "Name"));
    await page.keyboard.type("Ada");
    await facts().toContain("link 7, row 0, typed Ada");

    // A swipe scrolls, and presses no row, though the finger lifts on the row that it came down on.
    const third = await middleOf(named("button", "Row 3"));
    await finger.drag(third, { x: 0, y: -50 });
    await expect.poll(async () => (await middleOf(named("button", "Row 3"))).y).toBe(third.y - 50);

    // Holding a button reads its tooltip, and does not press it.
    const press = await middleOf(named("button", "Press"));
    await finger.down(press);
    await named("tooltip", "Counts presses").waitFor();
    await finger.up(press, 0.6);
    await named("tooltip", "Counts presses").waitFor({ state: "detached" });
    await pen.tap(named("checkbox", "Tick"));
    await facts().toMatch(/presses 2, ticked true.* row 0/);
    await finger.tap(named("button", "Row 4"));
    await facts().toContain("row 4");
    for (const name of ["Close Bench", "Pause", "Skip the hints"]) await finger.tap(named("button", name));
    await named("dialog", "Bench").waitFor({ state: "detached" });

    // Resting before a drag draws a box, and marking an area takes a plain drag. Neither moves the camera.
    const still = await camera();
    await finger.drag({ x: 400, y: 160 }, { x: 480, y: 400 }, 0.6);
    await facts().toMatch(/ [1-9]\d* selected/);
    await page.keyboard.press("Alt+m");
    await facts().toContain("area asked");
    await finger.drag({ x: 500, y: 200 }, { x: 96, y: 48 });
    await facts().toContain("area 5 by 3");
    expect(await camera()).toBe(still);

    // A touch that the system takes back gives no order, and a long press does.
    await finger.down({ x: 560, y: 470 });
    await touch("touchCancel", [], 0.6);
    await finger.tap({ x: 560, y: 470 }, 0.6);
    await facts().toContain("orders 1,");

    await finger.drag({ x: 600, y: 200 }, { x: 120, y: 0 });
    await expect.poll(camera).not.toBe(still);
    await touch(
      "touchStart",
      [
        { x: 560, y: 200 },
        { x: 640, y: 200 },
      ],
      0,
    );
    for (const spread of [50, 70, 100])
      await touch(
        "touchMove",
        [
          { x: 600 - spread, y: 200 },
          { x: 600 + spread, y: 200 },
        ],
        0.02,
      );
    await touch("touchEnd", [], 0.02);
    await facts().toMatch(/ [1-9]\d* selected.* zoom 1\./);
    expect(errors).toEqual([]);
  });
});
