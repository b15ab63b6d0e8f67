// What the page costs in Chromium: JavaScript for each frame, from a click to its patch, and from a saved file to pixels.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Browser, Page } from "playwright-core";
import { toHundredths } from "../../engine/core/plain.ts";
import { TICKS_PER_MINUTE } from "../../engine/core/time.ts";
import { launchChromium } from "../browser/chromium.ts";
import { clickButton, runGame } from "../browser/running-game.ts";
import { percentile } from "./figures.ts";
import { countTextures, measurePanning } from "./panning.ts";
import { installProbe, type Probe } from "./probe.ts";
import { processorTimes } from "./tracing.ts";

declare const window: Window & { probe: Probe };

const MARKER = "Reloaded number";
const WARM_UP_SECONDS = 24;
const REPEATS = 9;
const MILLISECONDS_TO_ANSWER = 2000;

export async function measureFrames(browser: Browser, page: Page, seconds: number) {
  await page.evaluate(() => (window.probe.frames = []));
  await page.waitForTimeout(seconds * 1000);
  const frames = await page.evaluate(() => window.probe.frames);
  const processor = await processorTimes(browser, page, seconds);
  return {
    frames: frames.length,
    frame_ms_median: percentile(frames, 0.5),
    frame_ms_p95: percentile(frames, 0.95),
    frame_ms_most: percentile(frames, 1),
    frame_processor_ms_median: percentile(processor, 0.5),
    frame_processor_ms_p95: percentile(processor, 0.95),
  };
}

/** In game minutes a second, which is what the speed buttons count in. */
export async function measureSpeed(page: Page, seconds: number) {
  await page.evaluate(() => (window.probe.isReading = true));
  const read = async () => {
    await page.waitForFunction((last) => window.probe.tick > last, await page.evaluate(() => window.probe.tick));
    return page.evaluate(() => ({ tick: window.probe.tick, at: performance.now(), startedAt: window.probe.startedAt }));
  };
  const before = await read();
  await page.waitForTimeout(2 * seconds * 1000);
  const after = await read();
  return {
    start_ms: Math.round(before.startedAt ?? NaN),
    speed_held: toHundredths(((after.tick - before.tick) * 1000) / TICKS_PER_MINUTE / (after.at - before.at)),
  };
}

/** A click that misses its tab may land on a link, and open something else. */
async function reopenResident(page: Page, tab: string): Promise<void> {
  if ((await page.getByRole("button", { name: tab, exact: true }).count()) > 0) return;
  await page.getByRole("listitem").getByRole("button").first().click({ force: true });
}

/** Returns whether the worker answered. A long reason pushes the tabs down, and may do so between the aim and the click. */
async function clickAndWait(page: Page, button: string): Promise<boolean> {
  const before = await page.evaluate(() => window.probe.clicks.length);
  // A chosen tab grows, and its neighbours must have moved before the next is aimed at.
  await page.waitForTimeout(1000);
  await clickButton(page, button);
  await page.waitForTimeout(MILLISECONDS_TO_ANSWER);
  return page.evaluate((count) => window.probe.clicks.length > count, before);
}

/** From each click to the arrival of the patch that answers it. */
export async function timeClicks(page: Page, buttons: readonly string[], prepare?: typeof reopenResident) {
  await page.evaluate(() => (window.probe.clicks = []));
  let missed = 0;
  for (const button of buttons) {
    await prepare?.(page, button);
    while (!(await clickAndWait(page, button))) {
      if (++missed > buttons.length) throw new Error(`Clicks on "${button}" go unanswered.`);
    }
  }
  const clicks = await page.evaluate(() => window.probe.clicks);
  return {
    click_to_patch_ms_median: percentile(clicks, 0.5),
    click_to_patch_ms_most: percentile(clicks, 1),
    clicks_missed: missed,
  };
}

async function measureReloads(page: Page, file: string) {
  const original = readFileSync(file, "utf8");
  const savedAt: number[] = [];
  for (let count = 0; count < REPEATS; count++) {
    const view = `function() return require("steading.ui").text("${MARKER} ${count}") end`;
    savedAt.push(Date.now());
    writeFileSync(
      file,
      `${original}\nrequire("steading.ui").contribute({ slot = "hud.toolbar", id = "marker", view = ${view} })\n`,
    );
    await page.waitForTimeout(1500);
  }
  const reloads = await page.evaluate(() => window.probe.reloads);
  const median = (moment: "patched" | "drawn") =>
    percentile(
      reloads.map((reload, count) => (reload[moment] ?? NaN) - savedAt[count]),
      0.5,
    );
  return { save_to_patch_ms: median("patched"), save_to_pixels_ms: median("drawn") };
}

/** `hamlet` at 60× and 1920×1080, with the village view, an inspector, the chronicle and a hint all open. */
export async function benchFrame(seconds: number) {
  const game = await runGame(["--seed", "1"]);
  const browser = await launchChromium();
  try {
    const page = await browser.newPage({ viewport: { width: 1920, height: 1080 } });
    await page.addInitScript(installProbe, MARKER);
    await page.addInitScript(countTextures);
    await page.goto(game.url);
    await clickButton(page, "Meet a villager");
    await clickButton(page, "Why");
    await clickButton(page, "60×");
    // A game day, in which everything is drawn for the first time.
    await page.waitForTimeout(WARM_UP_SECONDS * 1000);
    const frames = await measureFrames(browser, page, seconds);
    const speed = await measureSpeed(page, seconds);
    const tabs = Array.from({ length: REPEATS }, (_, count) => (count % 2 ? "Why" : "Mood"));
    const clicks = await timeClicks(page, tabs, reopenResident);
    return {
      browser: browser.version(),
      ...speed,
      ...frames,
      ...clicks,
      ...(await measureReloads(page, join(game.root, "standard-ui/chronicle/main.lua"))),
      ...(await measurePanning(browser, page, seconds)),
    };
  } finally {
    await browser.close();
    game.stop();
  }
}
