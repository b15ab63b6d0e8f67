// What `addon pack` and `site` give to other people.
import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { filesUnder, scratchFolder, steading } from "../support/command-line.ts";
import { manager, ONE_PIXEL, packageOf, Player } from "../support/player.ts";

const BELONGING = {
  "README.md": "# Mine",
  LICENSE: "Mine to give.",
  "assets/signs/inn.png": ONE_PIXEL,
  "assets/signs/inn.json": "{}",
  "assets/signs/bell.svg": "<svg/>",
  "assets/bell.ogg": "OggS",
  "assets/OFL.txt": "This Font Software is licensed under the SIL Open Font License.",
  "content/folk/traits.json": "{}",
  "content/isle.png": ONE_PIXEL,
  "locale/en.json": "{}",
  "tests/main_spec.lua": "",
  "lib/tally/init.lua": "return 1",
  "lib/tally/COPYING.LESSER": "Terms",
  "lib/tally/tally-1.0-1.rockspec": "",
  "lib/MIT-LICENSE.txt": "Terms",
  "lib/json.lua.license": "Terms",
  "lib/MIT.txt": "Permission is hereby granted, free of charge",
  "LICENSES/Zlib.txt": "Terms",
};
const STRAY = {
  ".env": "TOKEN=private",
  "assets/inn.psd": "private",
  "content/ideas.txt": "private",
  "home.steading": "private",
  "lib/notes.md": "private: choose a licence",
  "main.lua.orig": "private",
  "main.lua~": "private",
  "mine-0.9.0.zip": "private",
  "settings.json": "private",
};
const mine = packageOf("mine", "", {}, { ...BELONGING, ...STRAY, "old/mine-0.8.0.zip": "private" });
const PUBLISHED = ["addon.json", "main.lua", ...Object.keys(BELONGING)].sort();
const LEFT_OUT = [...Object.keys(STRAY), "old/"].sort();

const listed = (heading: string, paths: string[]) => [heading, ...paths.map((path) => `  ${path}`), ""].join("\n");
const LISTS = listed("Included from mine:", PUBLISHED) + listed("Left out:", LEFT_OUT);

describe("a package with libraries, licences and stray files", () => {
  it("is packed whole without the strays, and both are listed", () => {
    const here = scratchFolder(filesUnder("mine", mine));
    expect(steading(here, "addon", "pack", "mine").stdout).toBe(`${LISTS}Wrote mine-1.0.0.zip\n`);
    expect(Object.keys(unzipSync(readFileSync(join(here, "mine-1.0.0.zip"))))).toEqual(PUBLISHED);
  });

  it("goes into a site in the same way, which names what else lies in its folder", () => {
    const here = scratchFolder(filesUnder("mine", mine));
    const { stdout } = steading(here, "site", "web", "--addon", "mine");
    expect([stdout.includes(LISTS), stdout.includes("Already in")]).toEqual([true, false]);
    const { packages } = JSON.parse(readFileSync(join(here, "web/launch.json"), "utf8"));
    expect(Object.keys(packages.find(({ origin }) => origin === "flag").files).sort()).toEqual(PUBLISHED);

    writeFileSync(join(here, "web/home.steading"), "private");
    expect(steading(here, "site", "web").stdout).toContain("no part of the game:\n  home.steading\nweb holds");
  });

  it("is exported from the game in the same way", async () => {
    const offered = [];
    const player = await Player.open([manager, mine], { dialogs: { offer: (file) => offered.push(file) } });
    await player.manage('app.export_package { id = "mine" }');
    expect(Object.keys(unzipSync(offered[0].bytes))).toEqual(PUBLISHED);
  });
});

describe("packing", () => {
  it("takes a main file of any name, and says that a link is left out", () => {
    const here = scratchFolder({
      ...filesUnder("mine", packageOf("mine", undefined, { main: "start.txt" }, { "start.txt": "print(1)" })),
      "shared/tally.lua": "return 1",
    });
    symlinkSync(join(here, "shared"), join(here, "mine/lib"), "junction");
    expect(steading(here, "addon", "pack", "mine").stdout).toContain("  start.txt\nLeft out:\n  lib (a link)\n");
  });
});
