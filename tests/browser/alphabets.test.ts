// Names in other alphabets, and emoji. This test looks at pixels, so it has a page of its own making.
import { decode } from "fast-png";
import { describe, expect, it, onTestFinished } from "vitest";
import { launchChromium } from "../../tools/browser/chromium.ts";
import { runGame } from "../../tools/browser/running-game.ts";
import { isSkipped, shown } from "../support/browser.ts";
import { boxOf, withWorkbench } from "../support/workbench.ts";

const [GREEK, VIETNAMESE] = ["Ξανθίππηςωμέγα", "ễộậữờẩặỹ"];

const BENCH = `
local state = addon.state("state", { link = 0 })
local function line(label, text, style) return ui.row { ui.text { label = label, text = text, style = style } } end
ui.contribute { slot = "modal", id = "names", view = function()
  return ui.panel { width = 520,
    ui.text { on_link = function(id) state.link = id end, parts = {
      { text = "Ask " }, { text = "שרה כהן", id = 1 }, { text = ", " }, { text = "ليلى حسن", id = 2 }, { text = " 12 times." },
    } },
    ui.row { ui.text { label = "Hebrew", parts = { { text = "שלום ", color = "#ff0000" }, { text = "עולם", color = "#0000ff" } } } },
    line("Greek", "${GREEK}", "title"),
    line("Vietnamese", "${VIETNAMESE}", "title"),
    line("Emoji", "🟩🟩", "title"),
    ui.text("Link " .. state.link),
  }
end }`;

/** Runs in the page, and loads the font for itself. */
async function widthInAlegreya(text: string) {
  const font = '700 25px "Alegreya", sans-serif';
  await document.fonts.load(font, text);
  return Object.assign(document.createElement("canvas").getContext("2d"), { font }).measureText(text).width;
}

/** Runs in the page. */
function hasColorEmoji() {
  const brush = Object.assign(document.createElement("canvas").getContext("2d"), { font: "40px sans-serif" });
  brush.fillText("🟩", 0, 40);
  return brush.getImageData(20, 25, 1, 1).data[1] > 100;
}

describe.skipIf(isSkipped)("in Chromium", () => {
  it("right-to-left names are in order, Greek and Vietnamese are in the game's font, and emoji keep their colours", async () => {
    const game = await runGame(withWorkbench(BENCH));
    onTestFinished(game.stop);
    const browser = await launchChromium();
    onTestFinished(() => browser.close());
    const page = await browser.newPage({ viewport: { width: 960, height: 540 } });
    await page.goto(game.url);
    const line = (name: string) => boxOf(page.getByLabel(name, { exact: true }));

    const [sarah, layla] = [
      await boxOf(page.getByRole("link", { name: "שרה" })),
      await boxOf(page.getByRole("link", { name: "ليلى" })),
    ];
    expect(sarah.x + sarah.width).toBeLessThan(layla.x);
    await page.mouse.click(layla.x + 3, layla.y + 8);
    await shown(page, "bench/names").toContain("Link 2");

    for (const [name, text] of Object.entries({ Greek: GREEK, Vietnamese: VIETNAMESE }))
      expect
        .soft(Math.abs((await line(name)).width - (await page.evaluate(widthInAlegreya, text))), name)
        .toBeLessThan(1);

    const { data, width, channels } = decode(await page.screenshot());
    /** How far along a line each pixel is in which red, green or blue outshines the other two. */
    const placesOf = async (name: string, channel: number) => {
      const box = await line(name);
      const places: number[] = [];
      for (let y = box.y; y < box.y + box.height; y++)
        for (let x = box.x; x < box.x + box.width; x++) {
          const color = [0, 1, 2].map((each) => data[(y * width + x) * channels + each]);
          if (color.every((value, each) => each === channel || color[channel] > value + 50)) places.push(x);
        }
      return places;
    };
    const [red, blue] = [await placesOf("Hebrew", 0), await placesOf("Hebrew", 2)];
    expect(Math.min(red.length, blue.length)).toBeGreaterThan(0);
    expect.soft(Math.min(...red), "the first word is on the right").toBeGreaterThan(Math.max(...blue));
    // The game has no emoji of its own, and not every system has them in colour.
    if (await page.evaluate(hasColorEmoji)) expect((await placesOf("Emoji", 1)).length).toBeGreaterThan(500);
  });
});
