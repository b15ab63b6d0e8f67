import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { describe, expect, it } from "vitest";
import { clickButton } from "../../tools/browser/running-game.ts";
import { isSkipped, shown, useChromium } from "../support/browser.ts";
import { scratchFolder, steading } from "../support/command-line.ts";

const ROSTER = `
local ui, view = require("steading.ui"), require("steading.view")
local picked = require("steading.addon").state("picked", {})
ui.contribute { slot = "windows", id = "window", view = function()
  return ui.window { title = "Roster", width = 300,
    ui.button { text = "Mark", on_click = function()
      view.pick { kind = "area", on_pick = function(area) picked.size = area.width * area.height end }
    end },
    ui.text(("Marked %d tiles at zoom %.2f."):format(picked.size or 0, view.camera().zoom)),
    ui.list { height = 200, count = 10000, row = function(index) return ui.text("Row " .. index .. ".") end },
  }
end }`;

function writeRoster(folder: string): string {
  const roster = join(folder, "roster");
  mkdirSync(roster);
  writeFileSync(join(roster, "addon.json"), JSON.stringify({ id: "roster", name: "Roster", version: "1.0.0", api: 1 }));
  writeFileSync(join(roster, "main.lua"), ROSTER);
  return roster;
}

async function drag(page: Page, from: { x: number; y: number }, to: { x: number; y: number }) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 3 });
  await page.mouse.up();
}

async function tabTo(page: Page, name: string) {
  const button = page.getByRole("button", { name, exact: true }).first();
  await button.waitFor();
  for (let presses = 0; presses < 100; presses++) {
    if (await button.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press("Tab");
  }
  expect.fail(`Tab never reaches "${name}"`);
}

describe.skipIf(isSkipped)("an addon's widgets in Chromium", () => {
  const { open, openSite } = useChromium();

  it("a list scrolls without zooming, an area is picked, and a window comes back onto a smaller screen", async () => {
    const { page, errors } = await open("--seed", "1", "--towns", "0", "--addon", writeRoster(scratchFolder()));
    await clickButton(page, "Pause");
    const window = page.getByRole("dialog").filter({ hasText: "Roster" });
    const zoom = /zoom [\d.]+/.exec(await window.textContent())[0];

    for (const name of ["Work", "Trade"]) await clickButton(page, name);
    const cornerOf = async (name: string) => (await page.getByRole("dialog", { name }).boundingBox()).x;
    // The third has no room, and leaves a good part of the second's title bar in sight.
    await expect.poll(async () => (await cornerOf("Work")) - (await cornerOf("Trade"))).toBe(154);
    for (const name of ["Trade", "Work"]) {
      await clickButton(page, name);
      await page.getByRole("dialog", { name }).waitFor({ state: "detached" });
    }
    await expect.poll(() => page.getByRole("dialog").count()).toBe(1);

    const start = await window.boundingBox();
    await page.mouse.move(start.x + 100, start.y + start.height - 60);
    await page.mouse.wheel(0, 3000);
    await shown(page, "roster/window").not.toContain("Row 1.");
    expect(await window.getByRole("listitem").count()).toBeLessThan(50);

    await drag(page, { x: start.x + 100, y: start.y + 16 }, { x: 1050, y: 380 });
    await expect.poll(async () => (await window.boundingBox()).x).toBeGreaterThan(900);
    await clickButton(page, "Mark");
    await expect
      .poll(() => drag(page, { x: 500, y: 200 }, { x: 700, y: 300 }).then(() => window.textContent()), {
        timeout: 30_000,
      })
      .toMatch(/Marked [1-9]\d+ tiles/);
    expect(await window.textContent()).toContain(zoom);

    await page.setViewportSize({ width: 960, height: 540 });
    const farEdges = () =>
      window.boundingBox().then(({ x, y, width, height }) => x + width <= 960 && y + height <= 540);
    await expect.poll(farEdges, { timeout: 30_000 }).toBe(true);
    expect(errors).toEqual([]);
  });

  it("the static build installs a zip, starts by keyboard, and keeps both the addon and the save", async () => {
    const folder = scratchFolder();
    expect(steading(folder, "addon", "pack", writeRoster(folder), "--out", "roster.zip").status).toBe(0);
    const { page, errors } = await openSite();

    await clickButton(page, "Addons");
    const chooser = page.waitForEvent("filechooser");
    await clickButton(page, /^Install/);
    await (await chooser).setFiles(join(folder, "roster.zip"));
    await shown(page).toContain("Roster");
    await page.getByRole("checkbox", { name: "Use Roster" }).click({ force: true });
    await page.getByRole("checkbox", { name: "Use Roster", checked: true }).waitFor();

    for (const name of ["Back", "New game", "Start", "Save"]) {
      // The way to it by Tab passes every resident, which is slow with no graphics card.
      if (name === "Save") await clickButton(page, "Menu");
      await tabTo(page, name);
      await page.keyboard.press("Enter");
    }
    await page.getByRole("textbox", { name: "Save name" }).press("Enter");
    await page.getByRole("button", { name: "Resume" }).waitFor();

    await page.reload();
    await clickButton(page, "Continue");
    await shown(page, "roster/window").toContain("Row 1.");
    expect(errors).toEqual([]);
  });
});
