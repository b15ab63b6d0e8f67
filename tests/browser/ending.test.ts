// The end of a settlement, in the real page.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { encodeSave } from "../../engine/game/saves/save-file.ts";
import { captureGame } from "../../engine/game/saves/saved-game.ts";
import { clickButton } from "../../tools/browser/running-game.ts";
import { isSkipped, shown, useChromium } from "../support/browser.ts";
import { kill } from "../support/lives.ts";
import { Village } from "../support/village.ts";

describe.skipIf(isSkipped)("in Chromium", () => {
  const { open } = useChromium();

  it("a settlement that has ended leads to its chronicle and a new game", async () => {
    const village = Village.landing(1).pass(1);
    for (const person of village.residents) kill(village, person);
    const folder = mkdtempSync(join(tmpdir(), "steading-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    writeFileSync(join(folder, "ended.steading"), await encodeSave(captureGame(village.game)));

    const { page, errors } = await open("--load", join(folder, "ended.steading"));
    await shown(page).toContain("Martendale has come to an end");
    await clickButton(page, "Read its chronicle");
    await shown(page, "standard.chronicle/seasons").toContain("Spring");
    await page.keyboard.press("Escape");
    await shown(page, "standard.chronicle/seasons").not.toContain("Spring");
    await clickButton(page, "Start a new game");
    await clickButton(page, "Start");
    await shown(page, "standard.village/panel").toContain("Residents");
    await shown(page).not.toContain("has come to an end");
    expect(errors).toEqual([]);
  }, 120_000);
});
