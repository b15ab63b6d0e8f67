// A reskin in the real page, whose files are saved while it runs.
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { GAME_ROOT } from "../../engine/node/folders.ts";
import { isSkipped, shown, useChromium } from "../support/browser.ts";
import { scratchFolder } from "../support/command-line.ts";

const PROBLEMS = "standard.problems/list";

/** Runs in the page, and notes the width of each SVG that is painted and the length of each tune that plays. */
function spy() {
  const seen = { widths: [], tunes: [] };
  const { drawImage } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.drawImage = function (image, ...place) {
    if (image instanceof HTMLImageElement) seen.widths.push(place[2]);
    drawImage.call(this, image, ...place);
  };
  const { play } = HTMLMediaElement.prototype;
  HTMLMediaElement.prototype.play = function () {
    return play.call(this).then(() => seen.tunes.push(this.duration));
  };
  Object.assign(window, { seen });
}

describe.skipIf(isSkipped)("a reskin in Chromium", () => {
  const { open } = useChromium();

  it("is painted and heard, takes a saved picture at once, and names one that the browser cannot read", async () => {
    const folder = join(scratchFolder(), "vale");
    cpSync(join(GAME_ROOT, "addons/examples/lantern-vale"), folder, { recursive: true });
    const { page, errors } = await open("--addon", folder, "--seed", "1", "--towns", "0");
    await shown(page).toContain("Spring");
    await page.evaluate(spy);
    const seen = (what: string) => expect.poll(() => page.evaluate(`seen.${what}`), { timeout: 30_000 });
    await page.keyboard.press("Shift");
    await page.mouse.click(640, 200);
    await seen("tunes").toEqual([20]);

    const file = join(folder, "assets/well.svg");
    const well = readFileSync(file, "utf8");
    writeFileSync(file, well.replace("</svg>", "<text>&nonsense;</text></svg>"));
    await shown(page, PROBLEMS).toContain("well.svg is damaged, or this browser cannot read it");
    writeFileSync(file, well.replace('viewBox="0 0 64 80"', 'viewBox="0 0 67 80"'));
    await seen("widths").toContain(67);
    await shown(page, PROBLEMS).toBe("");
    await shown(page).not.toContain("Use the new content");
    expect(errors).toEqual([]);
  });
});
