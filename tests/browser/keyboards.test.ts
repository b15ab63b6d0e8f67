// Keyboards of other countries, a Mac's Cmd, and input methods.
import { describe, expect, it } from "vitest";
import { clickButton } from "../../tools/browser/running-game.ts";
import { isSkipped, shown, useChromium } from "../support/browser.ts";
import { withWorkbench } from "../support/workbench.ts";

const BENCH = `
local state = addon.state("state", { submitted = "", held = false })
local function hold(is_held) return function() state.held = is_held end end
input.action { id = "hold", title = "Hold", keys = { "f9", "ctrl+y" }, on_press = hold(true), on_release = hold(false) }
events.on("view.right_clicked", function(click) state.submitted = click.shift and "queued" or "at once" end)
local function rebind()
  state.waits = "waits"
  app.next_key(function(keys)
    state.waits = nil
    app.bind { action = "bench/hold", keys = { keys } }
  end)
end
ui.contribute { slot = "windows", id = "window", view = function()
  local words = "speed %s, north %s, hold %s, held %s, submitted [%s], camera %.0f %.0f."
  return ui.window { title = "Bench",
    ui.text(words:format(time.speed(), input.keys("standard.hud/north")[1], state.waits or input.keys("hold")[1],
      state.held, state.submitted, view.camera().x, view.camera().y)),
    ui.button { text = "Rebind", on_click = rebind },
    ui.input { label = "Name", on_submit = function(text) state.submitted = state.submitted .. text .. ";" end },
  }
end }`;

const MODIFIERS = { none: 0, cmd: 4, shift: 8 };

describe.skipIf(isSkipped)("in Chromium", () => {
  const { open } = useChromium();

  it("hotkeys work in Russian and French, Cmd leaves no key held, and an input method keeps its Enter", async () => {
    const { page, errors } = await open(...withWorkbench(BENCH));
    const session = await page.context().newCDPSession(page);
    const send = (type: "rawKeyDown" | "keyUp", key: string, code: string, rest = {}) =>
      session.send("Input.dispatchKeyEvent", { type, key, code, ...rest });
    const press = async (key: string, code: string, rest = {}) => {
      await send("rawKeyDown", key, code, rest);
      await send("keyUp", key, code, rest);
    };
    const facts = () => shown(page, "bench/window");
    const camera = async () => {
      const [, x, y] = /camera (\d+) (\d+)/.exec(await page.locator('[data-from="bench/window"]').textContent());
      return { x: Number(x), y: Number(y) };
    };
    const pansBack = async (key: string, code: string, axis: "x" | "y") => {
      const before = (await camera())[axis];
      await send("rawKeyDown", key, code);
      await expect.poll(async () => (await camera())[axis], { timeout: 30_000 }).toBeLessThan(before - 2);
      await send("keyUp", key, code);
    };
    const toggles = async (title: string, key: string, code: string, rest = {}) => {
      for (const state of ["attached", "detached"] as const) {
        await press(key, code, rest);
        await page.getByRole("dialog", { name: title }).waitFor({ state });
      }
    };
    await clickButton(page, "Pause");

    await pansBack("ц", "KeyW", "y");
    await toggles("Encyclopedia", "Р", "KeyH", { modifiers: MODIFIERS.shift });

    // French: the camera goes by position, and the journal takes the key that says A.
    await pansBack("q", "KeyA", "x");
    await pansBack("z", "KeyW", "y");
    await facts().toContain("north z");
    await toggles("Journal", "a", "KeyQ");
    expect(await page.getByRole("button", { name: "Journal" }).getAttribute("aria-description")).toContain("(A)");
    await toggles("World map", "m", "Semicolon");
    await press("é", "Digit2");
    await facts().toContain("speed 3,");
    await press(" ", "Space");

    // A Mac reports the release of neither key.
    const cmd = { modifiers: MODIFIERS.cmd };
    await send("rawKeyDown", "F9", "F9");
    await facts().toContain("held true");
    await send("rawKeyDown", "Meta", "MetaLeft", cmd);
    await facts().toContain("held false");
    await send("rawKeyDown", "y", "KeyY", cmd);
    await facts().toContain("held true");
    await send("keyUp", "Meta", "MetaLeft");
    await facts().toContain("held false");

    const field = page.getByRole("textbox", { name: "Name", exact: true });
    const byInputMethod = { windowsVirtualKeyCode: 229 };
    await field.click({ force: true });
    await session.send("Input.imeSetComposition", { text: "むら", selectionStart: 2, selectionEnd: 2 });
    await press("Escape", "Escape", byInputMethod);
    await press("Enter", "Enter", byInputMethod);
    await session.send("Input.insertText", { text: "村" });
    // Safari's comes after the composition has ended.
    await press("Enter", "Enter", byInputMethod);
    await page.keyboard.type("!");
    await page.keyboard.press("Enter");
    await facts().toContain("submitted [村!;]");

    // A key that is chosen in Russian is kept by its Latin letter, and so works in either alphabet.
    await clickButton(page, "Rebind");
    await facts().toContain("hold waits");
    await press("г", "KeyU");
    await facts().toContain("hold u,");

    // Firefox keeps a right click with Shift for its own menu.
    await page.keyboard.down("Alt");
    await page.mouse.click(400, 150, { button: "right" });
    await facts().toContain("[queued]");
    expect(errors).toEqual([]);
  });
});
