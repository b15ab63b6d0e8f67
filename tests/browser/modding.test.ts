// The modding guide and every example, in the real page.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { describe, expect, it } from "vitest";
import { GAME_ROOT, packageFoldersIn } from "../../engine/node/folders.ts";
import { clickButton } from "../../tools/browser/running-game.ts";
import { isSkipped, shown, useChromium } from "../support/browser.ts";
import { scratchFolder, steading } from "../support/command-line.ts";
import { BLOCKS, writeBlock } from "../support/guide.ts";

/** Those that run together, which a total conversion does not. */
const EXAMPLES = packageFoldersIn(join(GAME_ROOT, "addons/examples")).filter(
  (path) => JSON.parse(readFileSync(join(path, "addon.json"), "utf8")).base !== false,
);
const PROBLEMS = "standard.problems/list";

const selectSomeone = (page: Page) =>
  page.locator('[data-from="hearth/seat"]').getByRole("button").first().click({ force: true });

/** A button that is clipped takes no real click. */
async function takeNewContent(page: Page) {
  await clickButton(page, "Use the new content");
  await page.getByRole("button", { name: "Use the new content" }).waitFor({ state: "detached" });
}

/** By the guide's heading, what its reader then sees. */
const SIGHTS: Record<string, (page: Page) => Promise<unknown>> = {
  "A first panel": (page) => shown(page, "hearth/seat").toContain("Save a seat for"),
  "State and settings": (page) => shown(page, "hearth/talks").toContain("Talks overheard"),
  async "A window and a key"(page) {
    const isOpen = async () => (await page.getByRole("dialog", { name: "Nearest the fire" }).count()) > 0;
    // The key does nothing until the file has been reloaded.
    await expect
      .poll(async () => (await isOpen()) || page.keyboard.press("Alt+h"), { timeout: 30_000, interval: 2000 })
      .toBe(true);
    await page.keyboard.press("Alt+h");
  },
  "Pointer and focus": (page) => shown(page, "hearth/bench").toContain("The bench is free"),
  Commands: (page) => clickButton(page, "Hurry"),
  async "Replace an inspector"(page) {
    await selectSomeone(page);
    await shown(page, "hearth/thought").toMatch(/\w+/);
  },
  "Other packages and libraries": (page) => shown(page, "hearth/notches").toContain("Days here: |"),
  async "Words and pictures"(page) {
    await shown(page, "hearth/sign").toMatch(/\d+ neighbours/);
    const { y, height } = await page.getByText(/\d+ neighbours/).boundingBox();
    expect(y + height).toBeLessThan(page.viewportSize().height - 8);
  },
  "A content pack": takeNewContent,
  "A character, a dialogue and a quest": takeNewContent,
};

async function startScenario(page: Page, scenario: string) {
  await clickButton(page, "New game");
  await clickButton(page, "Scenario");
  await page.getByRole("option", { name: scenario }).press("Enter");
  await page.getByRole("button", { name: "Scenario" }).filter({ hasText: scenario }).waitFor();
  await clickButton(page, "Start");
}

async function switchOn(page: Page, name: string, asksFirst: boolean) {
  await page.getByRole("checkbox", { name: `Use ${name}` }).press("Space");
  if (asksFirst) await clickButton(page, /^Allow and switch on/);
  await page.getByRole("checkbox", { name: `Use ${name}`, checked: true }).waitFor();
}

/** Runs in the page. */
async function storedChoices() {
  const outcomeOf = (request) => new Promise<never>((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database: IDBDatabase = await outcomeOf(indexedDB.open("steading"));
  const files = database.transaction("files").objectStore("files");
  return new TextDecoder().decode(await outcomeOf(files.get("profile/steading.preferences")));
}

async function seeExamples(page: Page) {
  await startScenario(page, "Bellfounders");
  await shown(page, "example.supper/panel").toContain("Supper bell");
  await clickButton(page, "Pause");
  for (const button of ["Notices", "Places"]) await clickButton(page, button);
  await shown(page, "example.noticeboard/window").toContain("Hands by priority");
  await shown(page, "example.place-names/window").toContain("No meadow");
  await shown(page, PROBLEMS).toBe("");
}

describe.skipIf(isSkipped)("modding in Chromium", () => {
  const { open, openSite } = useChromium();

  it("the guide works step by step in a running game, and its zip on a static site", async () => {
    const folder = scratchFolder();
    expect(steading(folder, "addon", "new", "hearth").status).toBe(0);
    const { page, errors } = await open("--addon", join(folder, "hearth"), "--seed", "1", "--towns", "1");
    await shown(page, "hearth/panel").toMatch(/\w+/);
    const steps = BLOCKS.filter(({ language }) => language !== "sh");
    for (const heading of new Set(steps.map((step) => step.heading))) {
      for (const { lead, code } of steps.filter((step) => step.heading === heading)) writeBlock(folder, lead, code);
      if (heading !== "Specs") await SIGHTS[heading](page);
    }
    await shown(page, PROBLEMS).toBe("");

    const file = join(folder, "hearth/content/folk.json");
    const right = readFileSync(file, "utf8");
    writeFileSync(file, right.replace('"talk"', '"tlak"'));
    await shown(page, PROBLEMS).toMatch(/folk.json:2.*tlak is not a known field. Did you mean "talk"/);
    await shown(page, "hearth/sign").toContain("neighbours");
    writeFileSync(file, right);
    await shown(page, PROBLEMS).toBe("");
    expect(errors).toEqual([]);
    await page.close();

    expect(steading(folder, "addon", "pack", "hearth").status).toBe(0);
    const site = await openSite();
    await clickButton(site.page, "Addons");
    const chooser = site.page.waitForEvent("filechooser");
    await clickButton(site.page, /^Install/);
    await (await chooser).setFiles(join(folder, "hearth-1.0.0.zip"));
    await switchOn(site.page, "Hearth", true);
    await clickButton(site.page, "Back");
    for (const name of ["New game", "Start"]) await clickButton(site.page, name);
    await shown(site.page, "hearth/sign").toMatch(/\d+ neighbours/);
    expect(site.errors).toEqual([]);
  });

  it("every example loads from the launcher", async () => {
    const { page, errors } = await open(...EXAMPLES.flatMap((path) => ["--addon", path]));
    await seeExamples(page);
    expect(errors).toEqual([]);
  });

  it("every example is switched on in a static site, which starts again with them", async () => {
    const { page, errors } = await openSite();
    await clickButton(page, "Addons");
    for (const path of EXAMPLES) {
      const { name, permissions } = JSON.parse(readFileSync(join(path, "addon.json"), "utf8"));
      await switchOn(page, name, permissions !== undefined);
    }
    await expect.poll(() => page.evaluate(storedChoices), { timeout: 30_000 }).toContain("example.wayside");
    await page.reload();
    await seeExamples(page);
    expect(errors).toEqual([]);
  });
});
