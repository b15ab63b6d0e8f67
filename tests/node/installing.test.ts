// Installing and uninstalling never cost an author their work, or a player a version that works.
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { DiskStorage } from "../../engine/node/disk-storage.ts";
import { KeyedStorage } from "../../engine/scripting/keyed-storage.ts";
import { packFolder } from "../../engine/scripting/packages/archive.ts";
import { filesUnder, scratchFolder, steading } from "../support/command-line.ts";
import { manager, packageOf, Player, showing } from "../support/player.ts";

const version = (number: number, main = "", files = {}) => packageOf("mine", main, { version: `${number}.0.0` }, files);
const install = (storage, source) => storage.installAddon(packFolder(source), "mine.zip");
const textOf = (...steps: string[]) => readFileSync(join(...steps), "utf8");
const versionsIn = (folders) =>
  folders.map(({ files }) => JSON.parse(new TextDecoder().decode(files["addon.json"])).version);

describe("an author's working copy among the installed packages", () => {
  const working = version(1, "", { ".git/HEAD": "my history" });

  it.each(["mine", "mine-main"])("in %s is neither installed over nor uninstalled", async (name) => {
    const data = scratchFolder(filesUnder(`addons/${name}`, working));
    const storage = new DiskStorage(data);
    await expect(install(storage, version(2))).rejects.toThrow("is a working copy with its own .git");
    await expect(storage.removeAddon(name)).rejects.toThrow("is a working copy with its own .git");
    expect([readdirSync(join(data, "addons")), textOf(data, "addons", name, ".git/HEAD")]).toEqual([
      [name],
      "my history",
    ]);
  });

  it("can be named to `addon install`, which only switches it on", () => {
    const data = scratchFolder(filesUnder("addons/mine", working));
    const run = () => steading(data, "addon", "install", "addons/mine", "--data-dir", ".", "--enable").stdout;
    expect([run(), run()]).toEqual(Array(2).fill(expect.stringMatching(/already in place.*\nIt is switched on/)));
    expect([readdirSync(join(data, "addons")), textOf(data, "addons/mine/.git/HEAD")]).toEqual([
      ["mine"],
      "my history",
    ]);
  });

  it("that is linked there is not installed over, and uninstalling takes only the link", async () => {
    const data = scratchFolder(filesUnder("work", working));
    mkdirSync(join(data, "addons"));
    symlinkSync(join(data, "work"), join(data, "addons/mine"), "junction");
    const storage = new DiskStorage(data);
    await expect(install(storage, version(2))).rejects.toThrow("is a link");
    await storage.removeAddon("mine");
    expect([readdirSync(join(data, "addons")), textOf(data, "work/.git/HEAD")]).toEqual([[], "my history"]);
  });
});

describe("installed files", () => {
  it("that someone has changed outlast every later install and uninstall, and the rest do not pile up", async () => {
    const data = scratchFolder();
    const storage = new DiskStorage(data);
    await install(storage, version(1));
    writeFileSync(join(data, "addons/mine/main.lua"), "-- my change");
    for (const number of [2, 3, 4]) await install(storage, version(number));
    expect(readdirSync(join(data, "addons"))).toEqual([".mine.previous", ".mine.previous-2", "mine"]);
    await storage.removeAddon("mine");
    expect(readdirSync(join(data, "addons"))).toEqual([".mine.previous"]);

    await install(storage, version(5));
    writeFileSync(join(data, "addons/mine/.notes"), "my notes");
    await storage.removeAddon("mine");
    expect([textOf(data, "addons/.mine.previous/main.lua"), textOf(data, "addons/.mine.previous-2/.notes")]).toEqual([
      "-- my change",
      "my notes",
    ]);
  });

  it("take the place of a zip of the same package that was put there by hand, which is kept", async () => {
    const data = scratchFolder({ "addons/mine-1.0.0.zip": packFolder(version(1)) });
    const storage = new DiskStorage(data);
    await install(storage, version(2));
    expect(versionsIn(storage.installed.readAll(console.error))).toEqual(["2.0.0"]);
    expect(existsSync(join(data, "addons/.mine-1.0.0.zip.previous"))).toBe(true);
  });

  it("do not take the place of another package whose folder has their name", async () => {
    const storage = new DiskStorage(scratchFolder(filesUnder("addons/mine", packageOf("other", ""))));
    await expect(install(storage, version(1))).rejects.toThrow("holds another package, other");
  });
});

describe.each([
  ["a syntax error", version(2, "", { "panel.lua": "\nif" }), "mine/panel.lua:2:"],
  ["a faulty locale", version(2, "", { "locale/de.json": '{ "a": "{oops" }' }), "not a valid ICU message"],
  ["faulty content", version(2, "", { "content/a.json": '{ "patches": { "traits": [{ "id": "brav" }] } }' }), "brave"],
  ["an error as it starts", version(2, 'error("broken")'), "broken"],
  ["a view that fails", version(2, showing('error("broken")')), "broken"],
])("a version with %s", (_, broken, message) => {
  it("does not replace a working one on disk", async () => {
    const storage = new DiskStorage(scratchFolder());
    await install(storage, version(1));
    await expect(install(storage, broken)).rejects.toThrow(message);
    expect(versionsIn(storage.installed.readAll(console.error))).toEqual(["1.0.0"]);
  });

  it("does not replace one in the browser's storage", async () => {
    const storage = new KeyedStorage();
    const chosen = [version(1), broken];
    const choose = async () => ({ name: "mine.zip", bytes: packFolder(chosen.shift()) });
    const player = await Player.open([manager], { storage, dialogs: { choose } });
    await player.manage("app.install()");
    await player.manage("app.install()");
    expect([versionsIn(await storage.installedAddons()), player.problems.map(({ text }) => text)]).toEqual([
      ["1.0.0"],
      [expect.stringContaining(message)],
    ]);
  });
});

describe("addon install", () => {
  it("keeps the working version when a folder's does not start, and says why", () => {
    const here = scratchFolder({
      ...filesUnder("addons/mine", version(1)),
      ...filesUnder("next", version(2, 'error("broken")')),
    });
    expect(steading(here, "addon", "install", "next", "--data-dir", ".")).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^next does not start, so the installed mine 1.0.0 is kept.*main.lua:1: broken/),
    });
  });

  it("takes a version that needs an installed library, and any version in place of one that is broken", async () => {
    const storage = new DiskStorage(scratchFolder());
    await install(storage, packageOf("tally", undefined, {}, { "init.lua": "return 1" }));
    await install(storage, version(1, 'error("broken")'));
    await install(storage, version(2, 'error("still broken")'));
    await install(storage, version(3));
    await install(storage, packageOf("mine", 'require("tally")', { version: "4.0.0", requires: { tally: "*" } }));
    expect(versionsIn(storage.installed.readAll(console.error))).toEqual(["4.0.0", "1.0.0"]);
  });
});
