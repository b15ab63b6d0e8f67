import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { DiskStorage } from "../../engine/node/disk-storage.ts";
import { scratchFolder } from "../support/command-line.ts";
import { packageOf } from "../support/player.ts";

const { files } = packageOf("tidy", "print(1)", {}, { "panels/café.lua": "return 1" });
const zipOf = (entries: object) => new Uint8Array(zipSync(entries));
const renamed = (rename: (path: string) => string) =>
  Object.fromEntries(Object.entries(files).map(([path, bytes]) => [rename(path), bytes]));

describe("a zip", () => {
  it.each([
    ["of the files alone", files],
    ["with a wrapping folder", renamed((path) => `tidy-main/${path}`)],
    ["with two", renamed((path) => `./Downloads/My addon/${path}`)],
    ["with backslashes", renamed((path) => `tidy/${path}`.replaceAll("/", "\\"))],
    [
      "from a Mac",
      {
        ...renamed((path) => `tidy/${path}`.normalize("NFD")),
        "__MACOSX/tidy/._addon.json": strToU8("x"),
        "tidy/.DS_Store": strToU8("x"),
      },
    ],
  ])("%s installs", async (_, entries) => {
    const data = scratchFolder();
    const installed = await new DiskStorage(data).installAddon(zipOf(entries), "tidy.zip");
    expect(Object.keys(installed.files).sort()).toEqual(Object.keys(files).sort());
    expect(readFileSync(join(data, "addons/tidy/panels/café.lua"), "utf8")).toBe("return 1");
  });

  const flipped = zipOf({ ...files, "plain.txt": [strToU8("unchanged"), { level: 0 }] });
  flipped[Buffer.from(flipped).indexOf("unchanged")]++;
  it.each([
    ["a path that climbs out", zipOf({ ...files, "../../evil.lua": strToU8("x") }), "leads outside it"],
    ["one that climbs with backslashes", zipOf({ ...files, "a\\..\\..\\evil.lua": strToU8("x") }), "leads outside it"],
    ["an absolute path", zipOf({ ...files, "/evil.lua": strToU8("x") }), "leads outside it"],
    ["a drive", zipOf({ ...files, "C:\\evil.lua": strToU8("x") }), "leads outside it"],
    ["a link", zipOf({ ...files, link: [strToU8("elsewhere"), { os: 3, attrs: 0o120777 << 16 }] }), "holds a link"],
    ["too many bytes", zipOf({ ...files, big: new Uint8Array(33 * 1024 * 1024) }), "too large"],
    [
      "too many files",
      zipOf({
        ...files,
        ...Object.fromEntries(Array.from({ length: 2000 }, (_, index) => [`f${index}`, strToU8("")])),
      }),
      "too large",
    ],
    ["a changed byte", flipped, "plain.txt does not match its checksum"],
    ["its end cut off", zipOf(files).slice(0, -30), "not a zip file, or is damaged"],
    ["no manifest", zipOf({ "main.lua": strToU8("") }), "holds no addon.json"],
    [
      "two packages",
      zipOf({ ...renamed((path) => `a/${path}`), ...renamed((path) => `b/${path}`) }),
      "holds 2 packages",
    ],
    ["a reserved id", zipOf(packageOf("standard.hud", "").files), "reserved"],
  ])("with %s is refused, and nothing is written", async (_, zip, message) => {
    const data = scratchFolder();
    await expect(new DiskStorage(data).installAddon(zip, "bad.zip")).rejects.toThrow(message);
    expect(readdirSync(data)).toEqual([]);
  });

  it("replaces an installed version whole, and that one is kept aside", async () => {
    const data = scratchFolder();
    const storage = new DiskStorage(data);
    await storage.installAddon(zipOf(files), "one.zip");
    writeFileSync(join(data, "addons/tidy/mine.lua"), "-- my own");
    await storage.installAddon(zipOf(packageOf("tidy", "print(2)").files), "two.zip");
    expect(storage.installed.readAll(console.error).map((each) => Object.keys(each.files).sort())).toEqual([
      ["addon.json", "main.lua"],
    ]);
    expect(readFileSync(join(data, "addons/.tidy.previous/mine.lua"), "utf8")).toBe("-- my own");
  });
});
