import fc from "fast-check";
import { describe, expect, it } from "vitest";
import type { ScreenNode } from "../../engine/interface/screen.ts";
import { covers } from "../../engine/interface/window-placing.ts";
import { Windows } from "../../engine/interface/windows.ts";
import { packageOf, Player } from "../support/player.ts";
import { SEED } from "../support/seed.ts";

const SCREEN = { width: 1280, height: 720 };

/** Each has one window, which Alt and its id's first letter opens, and Escape closes. */
function windowed(id: string, props = "width = 680, height = 604") {
  return packageOf(
    id,
    `local is_open = false
    local function close() is_open = false end
    input.action { id = "open", title = "Open", keys = { "alt+${id[0]}" }, on_press = function() is_open = true end }
    input.action { id = "close", title = "Close", keys = { "escape" }, passes_on = true,
      on_press = function() if not is_open then return false end close() end }
    ui.contribute { slot = "windows", id = "window", view = function()
      return is_open and ui.window { title = "${id}", on_close = close, ${props},
        ui.input { label = "Run in ${id}", value = "", on_submit = function(code) load("local ui = ... " .. code)(ui) end } }
    end }`,
    { runs_in: "both" },
  );
}

async function opening(keys: string, ...packages) {
  const player = await Player.open(packages, { inWorld: false });
  player.client.viewpoint.size = SCREEN;
  for (const key of keys) player.press(`alt+${key}`);
  const windows = () => {
    player.client.refresh();
    const all = player.client.composer.windows;
    return all.frontToBack.map((each) => ({
      title: each.props.title,
      ...all.rectOf(each),
      isCovered: all.isCovered(each),
    }));
  };
  return { player, windows, titles: () => windows().map(({ title }) => title) };
}

describe("windows", () => {
  it("stand side by side where two would not fit, and one that is left alone goes back to the middle", async () => {
    const { player, windows } = await opening("ab", windowed("ash"), windowed("birch"));
    expect(windows()).toMatchObject([
      { title: "birch", x: 644, width: 628, isCovered: false },
      { title: "ash", x: 8, width: 628, isCovered: false },
    ]);
    player.click("Close birch");
    expect(windows()).toMatchObject([{ title: "ash", x: 300, y: 58, width: 680 }]);
  });

  it("come to the front when opened or clicked, and Escape closes the one in front, whoever's it is", async () => {
    const { player, windows, titles } = await opening("cab", windowed("ash"), windowed("birch"), windowed("cedar"));
    expect(titles()).toEqual(["birch", "ash", "cedar"]);
    expect(windows().map(({ isCovered }) => isCovered)).toEqual([false, true, true]);
    player.pointer.raise("ash");
    expect(titles()).toEqual(["ash", "birch", "cedar"]);
    player.press("escape");
    expect(titles()).toEqual(["birch", "cedar"]);
  });

  it("are raised, placed and closed from Lua, and others keep clear of one that has a place", async () => {
    const pinned = windowed("ash", "width = 300, height = 200, at = { x = 500, y = 260 }");
    const { player, windows, titles } = await opening("ab", pinned, windowed("birch", "width = 300, height = 200"));
    expect(windows()).toMatchObject([
      { x: 192, y: 260 },
      { x: 500, y: 260, isCovered: false },
    ]);
    player.submit("Run in birch", 'ui.raise_window("ash/window") ui.place_window("window", { x = 10, y = 20 })');
    expect(windows()).toMatchObject([{ title: "ash" }, { title: "birch", x: 10, y: 20 }]);
    player.submit("Run in birch", "ui.close_window(ui.windows()[1].name)");
    expect(titles()).toEqual(["birch"]);
  });

  it("of any sizes stay on the screen, and cover each other only when they cannot stand in a row", () => {
    const size = fc.record({ width: fc.integer({ min: 220, max: 1400 }), height: fc.integer({ min: 90, max: 800 }) });
    const check = (sizes: { width: number; height: number }[]) => {
      const windows = new Windows({ placeOf: () => undefined, setPlace: () => undefined }, () => SCREEN);
      const nodes = sizes.map((each, id): ScreenNode => ({
        id,
        kind: "window",
        props: { title: "", ...each },
        children: [],
      }));
      nodes.forEach((_, count) => windows.arrange(nodes.slice(0, count + 1)));
      const rects = windows.frontToBack.map((window) => windows.rectOf(window));
      for (const { x, y, width, height } of rects)
        expect(Math.min(x, y, SCREEN.width - x - width, SCREEN.height - y - height)).toBeGreaterThanOrEqual(0);
      if (sizes.reduce((sum, { width }) => sum + width + 8, 8) > SCREEN.width) return;
      expect(rects.filter((rect) => rects.some((other) => other !== rect && covers(rect, other)))).toEqual([]);
    };
    const narrow = fc.record({ width: fc.integer({ min: 220, max: 500 }), height: fc.integer({ min: 90, max: 800 }) });
    fc.assert(fc.property(fc.array(fc.oneof(size, narrow, narrow), { maxLength: 5 }), check), {
      seed: SEED,
      numRuns: 300,
    });
  });
});
