import { describe, expect, it } from "vitest";
import { packageOf, Player } from "../support/player.ts";

async function printed(code: string, files = {}, ...others) {
  const requires = Object.fromEntries(others.map(({ location }) => [location, "*"]));
  const player = await Player.open([packageOf("probe", code, { requires }, files), ...others]);
  return player.log.join("\n").replaceAll("[probe] ", "");
}

describe("require", () => {
  it("goes by package.loaded, package.preload and package.searchers", async () => {
    const code = `package.loaded.given = "loaded"
      package.preload.bundled = function(name) return name .. "!" end
      table.insert(package.searchers, function(name) return function(_, extra) return extra end, name:upper() end)
      print(require("given"), require("bundled"), require("other"), package.loaded.other)`;
    expect(await printed(code)).toBe("loaded\tbundled!\tOTHER\tOTHER");
  });

  it("loads a file once under either of its names, and again once it has been forgotten", async () => {
    const code = `print(require("jar"), require("jar.init"), require("probe.jar")) package.loaded.jar = nil print(require("jar"))`;
    expect(await printed(code, { "jar/init.lua": "times = (times or 0) + 1 return times" })).toBe("1\t1\t1\n2");
  });

  it("follows package.path within the package", async () => {
    const code = `package.path = "./vendor/?.lua;" .. package.path print(require("pots.lid"), package.searchpath("pots.rim", package.path))`;
    const files = { "vendor/pots/lid.lua": 'return require("pots.rim")', "vendor/pots/rim.lua": 'return "rim"' };
    expect(await printed(code, files)).toBe("rim\tvendor/pots/rim.lua");
  });

  it("lets two modules need each other if one has put itself in package.loaded, and names any other circle", async () => {
    const hen = 'local hen = { egg = nil } package.loaded[...] = hen hen.egg = require("egg")';
    const egg = 'return { hen = require("hen") }';
    expect(await printed('print(require("hen").egg.hen == require("hen"))', { "hen.lua": hen, "egg.lua": egg })).toBe(
      "true",
    );
    expect(await printed('require("hen")', { "hen.lua": 'require("egg")', "egg.lua": egg })).toContain(
      "probe/egg.lua:1: module 'hen' is required while it is still loading",
    );
  });

  it("keeps a library's modules apart from the package's own, and from Lua's", async () => {
    const files = (word: string) => ({ "word.lua": `return "${word}"`, "table.lua": `return "${word} table"` });
    const library = packageOf(
      "shed",
      undefined,
      {},
      { ...files("theirs"), "init.lua": 'return require("word") .. ", " .. require("table")' },
    );
    const code = 'print(require("word"), require("shed"), require("table"), package.loaded.table == table)';
    expect(await printed(code, files("ours"), library)).toBe("ours\ttheirs, theirs table\tours table\ttrue");
  });

  it("keeps the package's own file apart from a package of that name which a library uses", async () => {
    const json = packageOf("json", undefined, {}, { "init.lua": 'return "theirs"' });
    const shed = packageOf("shed", undefined, { requires: { json: "*" } }, { "init.lua": 'return require("json")' });
    for (const order of ['require("json"), require("shed")', 'require("shed"), require("json")']) {
      const probe = packageOf("probe", `print(${order})`, { requires: { shed: "*" } }, { "json.lua": 'return "ours"' });
      const { log } = await Player.open([probe, shed, json]);
      expect(log).toEqual([order.endsWith('"shed")') ? "[probe] ours\ttheirs" : "[probe] theirs\tours"]);
    }
  });

  it("does not give a library the package's own module in place of one that it lacks", async () => {
    const library = packageOf("shed", undefined, {}, { "init.lua": 'return { (pcall(require, "config")) }' });
    const code = 'print(require("config"), require("shed")[1])';
    expect(await printed(code, { "config.lua": 'return "ours"' }, library)).toBe("ours\tfalse");
  });

  it("lets a library's module put itself in package.loaded, and keeps the package's own of that name", async () => {
    const files = { "init.lua": 'return require("word")', "word.lua": 'package.loaded[...] = "theirs"' };
    const code = 'print(require("word"), require("shed"), require("word"))';
    expect(await printed(code, { "word.lua": 'return "ours"' }, packageOf("shed", undefined, {}, files))).toBe(
      "ours\ttheirs\tours",
    );
  });

  it("says that a module is missing in Lua's words, at the line that asked", async () => {
    expect(await printed('\nrequire("lpeg")')).toMatch(
      /probe\/main.lua:2: module 'lpeg' not found:[^]*probe has no lpeg.lua/,
    );
  });

  it("says to rename a folder that has a dot in its name", async () => {
    expect(await printed('require("lib.sums.lua.sums")', { "lib/sums.lua/sums.lua": "" })).toContain(
      "rename lib/sums.lua/sums.lua",
    );
  });
});
