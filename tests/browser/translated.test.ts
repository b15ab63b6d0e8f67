// The page in the stand-in language, whose words are longer than any real one's.
import { describe, expect, it } from "vitest";
import { clickButton } from "../../tools/browser/running-game.ts";
import { inOtherLetters, STAND_IN_TAG } from "../../tools/cli/translate/stand-in.ts";
import { isSkipped, useChromium } from "../support/browser.ts";
import { scratchFolder } from "../support/command-line.ts";
import { findOverflow } from "../support/overflow.ts";
import { standardPackages } from "../support/player.ts";
import { standInFor } from "../support/translations.ts";
import { boxOf } from "../support/workbench.ts";

describe.skipIf(isSkipped)("in another language", () => {
  const { open } = useChromium();

  it("the screen and its windows fit, and the stop screen remembers its words", async () => {
    const standIn = scratchFolder(standInFor(standardPackages()).files);
    const { page, errors } = await open("--seed", "1", "--towns", "0", "--addon", standIn, "--language", STAND_IN_TAG);
    for (const name of ["Build", "Ledger", "World map"]) {
      await clickButton(page, inOtherLetters(name));
      const close = page.getByRole("button", { name: new RegExp(`^${inOtherLetters("Close")} `) });
      await boxOf(close);
      expect(await page.evaluate(findOverflow)).toEqual([]);
      await page.keyboard.press("Escape");
      await close.waitFor({ state: "detached" });
    }
    expect(errors).toEqual([]);

    await page.route("**/launch.json", (route) => route.abort());
    await page.reload();
    await page.getByRole("heading", { name: inOtherLetters("Steading has stopped") }).waitFor();
  });
});
