// Follows the modding guide from top to bottom, as a reader would.
import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { describe, expect, it } from "vitest";
import { GAME_ROOT, packageFoldersIn } from "../../engine/node/folders.ts";
import { checkAddon } from "../../tools/cli/addon/check.ts";
import { scratchFolder, steading } from "../support/command-line.ts";
import { BLOCKS, GUIDE, writeBlock } from "../support/guide.ts";

const TOOLS = packageFoldersIn(join(GAME_ROOT, "addons"));
const EXAMPLES = packageFoldersIn(join(GAME_ROOT, "addons/examples"));

function succeed(folder: string, ...words: string[]) {
  const run = steading(folder, ...words);
  expect(run.status, `steading ${words.join(" ")}\n${run.stdout}${run.stderr}`).toBe(0);
  return run;
}

/** `play` never ends, so `screen` takes its flags. `install` is kept out of the real data folder. */
function runLine(folder: string, line: string) {
  const [program, command, ...rest] = line.split(" ");
  expect(program).toBe("steading");
  const dataFlags = rest[0] === "install" ? ["--data-dir", "data"] : [];
  const isWorld = command === "play" || command === "screen";
  return succeed(folder, isWorld ? "screen" : command, ...rest, ...dataFlags, ...(isWorld ? ["--towns", "0"] : []))
    .stdout;
}

describe("the modding guide", () => {
  it("leads from nothing to a tested and installed addon, which works after every step", async () => {
    expect(BLOCKS).toHaveLength(GUIDE.match(/```/g).length / 2);
    const folder = scratchFolder();
    const printed: string[] = [];
    for (const { lead, language, code } of BLOCKS) {
      if (language === "sh") {
        for (const line of code.trim().split("\n")) printed.push(runLine(folder, line));
        continue;
      }
      writeBlock(folder, lead, code);
      await checkAddon(join(folder, "hearth"), {});
    }
    expect(printed.join("\n")).toContain("3 passed, 0 failed.");
    expect(printed.join("\n")).toContain("It is switched on.");

    const { text } = succeed(
      folder,
      "screen",
      "--addon",
      "hearth-1.0.0.zip",
      "--towns",
      "0",
      "--do",
      "advance:2d",
      "--json",
    ).json();
    for (const words of [/Save a seat for/, /Talks overheard: [1-9]/, /Days here: \|\|\|/, /\d+ neighbours/])
      expect(text).toMatch(words);
    const query = (name: string, given: object) =>
      succeed(
        folder,
        "query",
        name,
        JSON.stringify(given),
        "--addon",
        "hearth",
        "--towns",
        "1",
        "--days",
        "0.15",
      ).json();
    expect(query("catalog.get", { kind: "names", id: "frontier" }).families).toContain("Emberly");
    expect(query("quests.list", {}).items[0].leads[0].text).toBe("Talk to Dilys Furlong");
  });

  it("names every bundled package, and links only to what is there", () => {
    for (const path of TOOLS) expect(GUIDE).toContain(`\`dev.${basename(path)}\``);
    for (const path of EXAMPLES) expect(GUIDE).toContain(`(../addons/examples/${basename(path)})`);
    for (const [, link] of GUIDE.matchAll(/\]\(([^)#]+)/g))
      expect(existsSync(join(GAME_ROOT, "docs", link)), link).toBe(true);
  });
});
