import type { Locator, Page } from "playwright-core";
import { describe, expect, it } from "vitest";
import { clickButton } from "../../tools/browser/running-game.ts";
import { isSkipped, shown, useChromium } from "../support/browser.ts";

async function middleOf(widget: Locator): Promise<[x: number, y: number]> {
  const { x, y, width, height } = await widget.boundingBox();
  return [x + width / 2, y + height / 2];
}

async function drag(page: Page, from: [number, number], to: [number, number]) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 3 });
  await page.mouse.up();
}

describe.skipIf(isSkipped)("the pointer in Chromium", () => {
  const { open } = useChromium();

  it("drags a job by mouse and by keys, opens a resident's menu, and zooms a map that has opened beside the board", async () => {
    const { page, errors } = await open("--seed", "1", "--towns", "0");
    const waiting = { timeout: 30_000 };
    await clickButton(page, "Pause");
    await page.getByRole("listitem").getByRole("button").first().click({ button: "right", force: true });
    await clickButton(page, "Make a favourite");
    await shown(page, "standard.stories/favourites").toMatch(/\w+/);
    expect(await page.getByRole("menu").count()).toBe(0);

    await page.keyboard.press("j");
    await clickButton(page, "Priorities");
    const [top, high] = [/^Top priority/, /^High priority/].map((name) => page.getByRole("group", { name }));
    const jobs = { name: /^Job to move/ };
    await drag(page, await middleOf(page.getByRole("group", jobs).first()), await middleOf(top));
    await top.getByRole("group", jobs).press("Control+x");
    await page.keyboard.press("ArrowDown");
    await page.keyboard.press("Enter");
    await high.getByRole("group", jobs).waitFor();

    // The map pushes the board from under the pointer, and the board's tooltip must not stay behind.
    await page.mouse.move(...(await middleOf(page.getByRole("button", { name: "Priorities", exact: true }))));
    const words = await page.getByRole("button", { name: "Priorities", exact: true }).getAttribute("aria-description");
    const tooltip = page.getByRole("tooltip").filter({ hasText: words ?? "" });
    await tooltip.waitFor();
    await page.keyboard.press("m");
    await tooltip.waitFor({ state: "detached" });
    const [board, map] = ["Work board", "World map"].map((name) => page.getByRole("dialog", { name }));
    const gap = async () => {
      const [left, right] = [await board.boundingBox(), await map.boundingBox()];
      return right.x - left.x - left.width;
    };
    await expect.poll(gap, waiting).toBeGreaterThan(0);
    await page.mouse.move(...(await middleOf(page.getByRole("button", { name: "The known country" }))));
    // One notch, whether or not the browser divides it by the page's scale.
    await page.mouse.wheel(0, -55);
    await shown(page, "standard.wilds/map").toContain("362 tiles across");
    expect(errors).toEqual([]);
  });
});
