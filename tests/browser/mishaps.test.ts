// What the player is told when the game around the world goes wrong, and the feed that the launcher serves.
import { describe, expect, it } from "vitest";
import { clickButton } from "../../tools/browser/running-game.ts";
import { isSkipped, shown, useChromium } from "../support/browser.ts";

describe.skipIf(isSkipped)("in Chromium", () => {
  const { open } = useChromium();

  it("the feed is served, a stopped launcher is named, and a lost worker is noticed", async () => {
    const { game, page, errors } = await open("--scenario", "hard-winter", "--towns", "1");
    await clickButton(page, "Pause");
    const feed = () => fetch(`${game.url}notices.atom`).then((response) => response.text());
    await expect.poll(feed, { timeout: 30_000 }).toContain("<entry>");
    const titlesIn = (xml: string) =>
      [...new DOMParser().parseFromString(xml, "application/xml").querySelectorAll("entry title, parsererror")].map(
        (node) => node.textContent,
      );
    expect(await page.evaluate(titlesIn, await feed())).toContain("The whole region: Failed harvest");

    game.stop();
    for (const name of ["Menu", "Save"]) await clickButton(page, name);
    await page.getByRole("textbox", { name: "Save name" }).press("Enter");
    await shown(page).toContain("The launcher does not answer");

    await page.workers()[0].evaluate(() => void setTimeout(() => self.close()));
    await expect
      .poll(() => page.locator("#notice:visible").allTextContents(), { timeout: 60_000 })
      .toEqual([expect.stringContaining("not answering")]);
    expect(errors).toEqual([]);
  });
});
