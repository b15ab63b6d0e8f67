// What the page costs in Chromium when the world behind it is very large.
import { join } from "node:path";
import type { Page } from "playwright-core";
import { GAME_ROOT } from "../../engine/node/folders.ts";
import { launchChromium } from "../browser/chromium.ts";
import { clickButton, runGame } from "../browser/running-game.ts";
import { measureFrames, measureSpeed, timeClicks } from "./frame.ts";
import { installProbe, type Probe } from "./probe.ts";

declare const window: Window & { probe: Probe };

const MILLISECONDS_TO_MAKE_A_WORLD = 600_000;
const WARM_UP_SECONDS = 10;
const PEOPLE_OPENED = 8;

/** Each is selected, and has their biography and their reasons opened. */
async function measureOpening(page: Page) {
  const buttons = Array.from({ length: PEOPLE_OPENED }, () => ["Anyone", "Story", "Why"]).flat();
  return { people_opened: PEOPLE_OPENED, ...(await timeClicks(page, buttons)) };
}

export async function benchCrowdedFrame(population: number, seconds: number) {
  const flags = ["--scenario", "crowd", "--population", String(population)];
  const game = await runGame([...flags, "--addon", join(GAME_ROOT, "tools/bench/anyone")]);
  const browser = await launchChromium();
  try {
    const page = await browser.newPage({ viewport: { width: 1920, height: 1080 } });

    const complaints: string[] = [];
    page.on("console", (message) => message.type() === "log" && complaints.push(message.text()));
    await page.addInitScript(installProbe, "");
    await page.goto(game.url);
    await page.getByRole("button").first().waitFor({ timeout: MILLISECONDS_TO_MAKE_A_WORLD });
    await clickButton(page, "Meet a villager");
    await page.waitForTimeout(WARM_UP_SECONDS * 1000);
    const measure = async () => ({
      ...(await measureFrames(browser, page, seconds)),
      ...(await measureSpeed(page, seconds)),
      ...(await measureOpening(page)),
      complaints: complaints.join(" ") || "none",
    });
    const with_pixels = await measure();
    await page.evaluate(() => Object.assign(window.probe, { isDiscardingPixels: true, isReading: false }));
    return { with_pixels, without_pixels: await measure() };
  } finally {
    await browser.close();
    game.stop();
  }
}
