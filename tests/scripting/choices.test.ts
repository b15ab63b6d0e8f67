import { describe, expect, it, vi } from "vitest";
import { KeyedStorage } from "../../engine/scripting/keyed-storage.ts";
import { packFolder } from "../../engine/scripting/packages/archive.ts";
import { content, manager, ONE_PIXEL, packageOf, Player, showing, standardPackages } from "../support/player.ts";

const installed = (source) => ({ ...source, origin: "installed" });

describe("switching packages on and off", () => {
  const library = installed(packageOf("library", ""));
  const reader = installed(
    packageOf(
      "reader",
      `local kept = addon.state("kept", { starts = 0 }, "save") kept.starts = kept.starts + 1 ${showing("return ui.text(kept.starts)")}`,
      {
        requires: { library: "*" },
      },
    ),
  );

  it("pauses dependents and brings them back with their data, and the choices outlast the run", async () => {
    const storage = new KeyedStorage();
    const player = await Player.open([manager, library, reader], { storage });
    expect(player.statusOf("reader").status).toBe("disabled");
    await player.manage('app.enable { id = "reader", enabled = true } app.enable { id = "library", enabled = true }');
    await player.manage('app.enable { id = "library", enabled = false }');
    expect([player.statusOf("reader"), player.text("reader/main"), player.problems]).toMatchObject([
      { status: "paused", enabled: true, waits_for: "library" },
      "",
      [],
    ]);

    await player.manage('app.save { name = "meanwhile" } app.load { name = "meanwhile" }');
    await player.manage('app.enable { id = "library", enabled = true }');
    expect(player.text("reader/main")).toBe("2");
    await player.client.writeProfiles();
    expect((await Player.open([library, reader], { storage })).statusOf("reader").status).toBe("running");
  });

  it("leaves a new package off, and also a new version that asks for more permissions", async () => {
    let chosen = packageOf("guest", "");
    const player = await Player.open([manager], {
      dialogs: { choose: async () => ({ name: "guest.zip", bytes: packFolder(chosen) }) },
    });
    const statusAfter = async (code: string) => (await player.manage(code), player.statusOf("guest")?.status);
    expect(await statusAfter("app.install()")).toBe("disabled");
    expect(await statusAfter('app.enable { id = "guest", enabled = true }')).toBe("running");
    expect(await statusAfter("app.install()")).toBe("running");
    chosen = packageOf("guest", "", { permissions: ["commands"] });
    expect(await statusAfter("app.install()")).toBe("disabled");
    expect(await statusAfter('app.uninstall { id = "guest" }')).toBeUndefined();
    expect(player.problems).toEqual([]);
  });
});

describe("settings and keys", () => {
  const owner = (max: number) =>
    packageOf(
      "owner",
      `local keep = addon.setting { id = "keep", title = "Keep", type = "integer", default = 5, max = ${max} }
      events.on("addon.setting_changed", function(change) print(change.id, change.value) end)
      input.action { id = "wave", title = "Wave", keys = { "alt+w" }, on_press = function() print("waved") end }
      input.action { id = "bow", title = "Bow", keys = { "alt+b" }, on_press = print }
      ${showing("return ui.text(keep())")}`,
    );

  it("a setting shows at once, refuses what does not fit, and is kept while it does not", async () => {
    const player = await Player.open([manager, owner(50)]);
    await player.manage('app.set_setting { name = "owner/keep", value = 40 }');
    expect([player.text("owner/main"), player.log]).toEqual(["40", ["[owner] keep\t40"]]);
    await player.manage('app.set_setting { name = "owner/keep", value = 51 }');
    expect(player.problems[0].message).toContain("must be at most 50");
    const shownWith = (max: number) => (player.edit(owner(max)), player.text("owner/main"));
    expect([shownWith(10), shownWith(50)]).toEqual(["5", "40"]);
  });

  it("a rebound key takes the old one's place, and a conflict is named", async () => {
    const player = await Player.open([manager, owner(50)]);
    await player.manage('app.next_key(function(keys) app.bind { action = "owner/wave", keys = { keys } } end)');
    player.press("Shift+Q");
    expect([player.press("alt+w"), player.press("shift+q"), player.log]).toEqual([false, true, ["[owner] waved"]]);
    await player.manage(
      'app.bind { action = "owner/bow", keys = { "shift+q" } } print(input.actions()[1].conflicts[1])',
    );
    expect(player.log.at(-1)).toBe("[manager] Bow");
  });

  it("a choice that could not be written is told of once, and written when storage is back", async () => {
    const storage = new KeyedStorage();
    const player = await Player.open([manager], { storage });
    await player.manage("app.set_display { scale = 2 }");
    const broken = vi.spyOn(storage, "writeProfile").mockRejectedValue(new Error("The disk is full."));
    await player.client.writeProfiles();
    await player.client.writeProfiles();
    expect(player.problems).toMatchObject([{ kind: "storage", count: 1 }]);
    broken.mockRestore();
    await player.client.writeProfiles();
    expect(player.problems).toEqual([]);
    expect((await Player.open([], { storage })).client.preferences.display.scale).toBe(2);
  });

  it("preferences that cannot be read are named, and never written over", async () => {
    const storage = new KeyedStorage();
    await storage.writeProfile("steading.preferences", '{\n"scale": "large" }');
    const player = await Player.open([manager], { storage });
    await player.manage("app.set_display { scale = 2 }");
    await player.client.writeProfiles();
    expect(player.problems).toMatchObject([
      { kind: "storage", message: expect.stringContaining("steading.preferences.json:2: scale") },
    ]);
    expect(new TextDecoder().decode((await storage.readProfile()).get("steading.preferences"))).toContain("large");
  });
});

describe("the display", () => {
  it("speaks the chosen language with its own plurals, and English for what that lacks", async () => {
    const files = {
      "locale/en.json": '{ "logs": "{count, plural, one {# log} other {# logs}}", "well": "Well" }',
      "locale/pl.json":
        '\ufeff{ // Polish\r\n "logs": "{count, plural, one {# kłoda} few {# kłody} other {# kłód}}", }',
    };
    const player = await Player.open([
      manager,
      packageOf(
        "words",
        showing('return { ui.text(addon.t("logs", { count = 22 })), ui.text(addon.t("well")) }'),
        {},
        files,
      ),
    ]);
    expect(player.text("words/main")).toBe("22 logs\nWell");
    await player.manage('app.set_display { language = "pl" }');
    expect(player.text("words/main")).toBe("22 kłody\nWell");
  });

  it("takes a package's theme for as long as that runs", async () => {
    const themed = packageOf(
      "themed",
      'ui.declare_theme { id = "mint", title = "Mint", colors = { ink = { light = "#003322" } } }',
    );
    const player = await Player.open([manager, themed]);
    await player.manage('app.set_display { theme = "themed/mint" }');
    expect(player.client.theme.colors.ink).toEqual({ light: "#003322", dark: "#f5e9cf" });
    await player.manage('app.enable { id = "themed", enabled = false }');
    expect(player.client.theme.title).toBe("Parchment");
  });

  it.each([
    ["Crest.png", 'has no assets/Crest.png. Did you mean "assets/crest.png"?'],
    ["notes.png", "pictured/assets/notes.png is not a PNG"],
    ["../main.lua", "has no assets/../main.lua"],
  ])("names what is wrong with the picture %s", async (source, message) => {
    const files = { "assets/crest.png": ONE_PIXEL, "assets/notes.png": "<svg/>" };
    const player = await Player.open([
      packageOf(
        "pictured",
        showing(`return { ui.image { source = "crest.png" }, ui.image { source = "${source}" } }`),
        {},
        files,
      ),
    ]);
    expect(player.problems).toMatchObject([{ message: expect.stringContaining(message) }]);
  });
});

describe("a content pack", () => {
  const pack = (content: object) =>
    packageOf("pack", undefined, {}, { "content/more.json": JSON.stringify(content, undefined, 2) });
  const renaming = (name: string) => pack({ patches: { needs: [{ id: "hunger", name }] } });

  it("that is edited in play leaves the world as it was until it is carried on", async () => {
    const player = await Player.open([manager, renaming("Appetite")]);
    const hunger = () => player.village.query("catalog.get", { kind: "needs", id: "hunger" }).name;
    const hash = player.village.pass(3).game.hash();
    player.client.select([player.village.residents[0]]);
    player.edit(renaming("Belly"));
    expect([hunger(), player.client.application.isBehindContent]).toEqual(["Appetite", true]);
    await player.manage("app.carry_on()");
    expect([hunger(), player.client.application.isBehindContent, player.village.game.hash()]).toEqual([
      "Belly",
      false,
      hash,
    ]);
    expect(player.client.viewpoint.selection).toHaveLength(1);
  });

  it("is offered again after each edit, by whichever file, though the last offer was put off", async () => {
    const player = await Player.open([...standardPackages(), renaming("Appetite")]);
    const base = { ...content.folder, files: { ...content.folder.files, "more.json": Buffer.from("{}") } };
    for (const edit of [
      () => player.edit(renaming("Belly")),
      () => player.client.updateContent(base),
      () => player.client.packages.remove("pack"),
    ]) {
      edit();
      expect(player.text()).toContain("Use the new content");
      player.click("Not now");
      expect(player.text()).not.toContain("Use the new content");
    }
  });

  it("that is broken in play is named by file, line and field, and the old content stays", async () => {
    const player = await Player.open([renaming("Appetite")]);
    player.edit(pack({ patches: { needs: [{ id: "hungr", name: "Belly" }] } }));
    expect(player.problems).toMatchObject([
      { kind: "reload", line: 5, message: expect.stringMatching(/patches.needs\[0\].id .* Did you mean "hunger"/) },
    ]);
    expect(player.client.application.isBehindContent).toBe(false);
  });

  it("is not taken unasked from under a world that uses it", async () => {
    const traits = Array.from({ length: 60 }, (_, index) => ({ id: `odd${index}`, name: "Odd", description: "Odd." }));
    const player = await Player.open([manager, pack({ traits })]);
    const { game } = player.client.application;
    await player.manage('app.enable { id = "pack", enabled = false } app.carry_on { on_done = print }');
    expect([player.log.at(-1), player.client.application.game === game]).toEqual([
      expect.stringContaining("would lose the trait Odd ("),
      true,
    ]);
  });
});
