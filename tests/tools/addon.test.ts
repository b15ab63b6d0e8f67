import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { filesUnder, scratchFolder, steading } from "../support/command-line.ts";
import { packageOf, PRELUDE, showing } from "../support/player.ts";

describe("the modder's loop", () => {
  it("runs from new to install, and the zip holds nothing of this computer's", () => {
    const here = scratchFolder();
    const steps = [
      ["new", "Mön panel"],
      ["check", "Mön panel"],
      ["test", "Mön panel"],
      ["pack", "Mön panel"],
      ["install", "mon-panel-0.1.0.zip", "--data-dir", "data", "--enable"],
    ];
    expect(
      steps.map((words) => steading(here, "addon", ...words)).map(({ status, stderr }) => [status, stderr]),
    ).toEqual(steps.map(() => [0, ""]));
    expect(
      ["Mön panel/.luarc.json", "data/addons/mon-panel/main.lua", "data/addons/mon-panel/.luarc.json"].map((path) =>
        existsSync(join(here, path)),
      ),
    ).toEqual([true, true, false]);
    expect(
      JSON.parse(readFileSync(join(here, "data/profile/steading.preferences.json"), "utf8")).packages["mon-panel"]
        .enabled,
    ).toBe(true);
    expect(steading(here, "addon", "new", "Mön panel")).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("is not empty"),
    });
  });

  it.each([
    [
      packageOf("mine", showing("\nreturn ui.text { txt = 1 }")),
      'mine/main.lua:2: ui.text: there is no field "txt". Did you mean "text"?',
    ],
    [packageOf("mine", "", {}, { "tests/a_spec.lua": "\nit(" }), "mine/tests/a_spec.lua:2:"],
    [
      packageOf("mine", "", {}, { "locale/de.json": '{\n"a": "{oops" }' }),
      "mine/locale/de.json:2: a is not a valid ICU message",
    ],
    [packageOf("mine", "", { requires: { absent: "*" } }), "it requires absent"],
    [
      packageOf("mine", undefined, {}, { "content/a.json": '{ "trait": [] }' }),
      'a.json:1: trait is not a known field. Did you mean "traits"?',
    ],
  ])("check names what is wrong (%#)", (source, message) => {
    expect(steading(scratchFolder(filesUnder("mine", source)), "addon", "check", "mine")).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(message),
    });
  });
});

describe("checking two packs together", () => {
  it("names the fields that both patch, and who wins", () => {
    const content = { "content/a.json": '{ "patches": { "tuning": { "tiles_per_minute": 3 } } }' };
    const [ash, elm] = ["ash", "elm"].map((id) => filesUnder(id, packageOf(id, undefined, {}, content)));
    expect(steading(scratchFolder({ ...ash, ...elm }), "addon", "check", "ash", "--addon", "elm")).toMatchObject({
      status: 0,
      stderr: "Warning: ash and elm each change tuning.tiles_per_minute. elm wins, since it loads last.\n",
    });
  });
});

describe("packing", () => {
  it("refuses content that the game would", () => {
    const content = { "content/a.json": '{ "patches": { "traits": [{ "id": "brav" }] } }' };
    const here = scratchFolder(filesUnder("mine", packageOf("mine", undefined, {}, content)));
    expect(steading(here, "addon", "pack", "mine")).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('Did you mean "brave"?'),
    });
  });
});

describe("a spec", () => {
  const main = `local kept = addon.state("kept", { presses = 0 }, "profile")
    input.action { id = "count", title = "", keys = { "alt+c" }, on_press = function() kept.presses = kept.presses + 1 end }
    input.action { id = "break", title = "", keys = { "alt+b" }, on_press = function() error("broken") end }
    ${showing('return { ui.text(require("beside").word .. kept.presses), ui.input { label = "Free" } }')}`;
  const spec = `${PRELUDE} local test = require("steading.test")
    local heard = 0
    it("keeps the profile over a new world", function()
      events.on("*", function() heard = heard + 1 end)
      test.start { towns = 0 } test.press("alt+c") test.start { towns = 0 } test.advance { hours = 12 }
      assert(test.text("mine/main") == "Pressed 1" and heard > 0)
    end)
    it("starts afresh", function()
      heard = 0
      test.start { towns = 0 } test.advance { hours = 12 } test.type("Free", "typed")
      assert(test.text("mine/main") == "Pressed 0\\ntyped" and heard == 0)
    end)
    it("fires each timer that is due", function()
      local fired = 0
      time.every(0.1, function() fired = fired + 1 end)
      test.wait(3)
      assert(fired == 30)
    end)
    it("may expect an error", function()
      test.start { towns = 0 }
      assert(test.expect_error("mine", function() test.press("alt+b") end):find("broken"))
    end)
    it("expects one in vain", function() test.start { towns = 0 } test.expect_error("mine", print) end)
    it("cannot catch a package's error", function() test.start { towns = 0 } pcall(test.press, "alt+b") end)
    it("fails an assertion", function() assert(false) end)`;

  it("finds a dependency beside it, starts each test afresh, and fails by line", () => {
    const here = scratchFolder({
      ...filesUnder(
        "mine",
        packageOf("mine", main, { requires: { beside: "^1.0.0" } }, { "tests/main_spec.lua": spec }),
      ),
      ...filesUnder("any name", packageOf("beside", undefined, {}, { "init.lua": 'return { word = "Pressed " }' })),
    });
    const { status, stdout, stderr } = steading(here, "addon", "test", "mine");
    expect([
      status,
      stdout
        .match(/^ *(ok|FAIL)/gm)
        .join("")
        .replaceAll(" ", ""),
    ]).toEqual([1, "okokokokFAILFAILFAIL"]);
    expect(stderr).toMatch(
      /main_spec.lua:23: mine did not fail[^]*main.lua:3: broken[^]*main_spec.lua:25: assertion failed/,
    );
  });
});
