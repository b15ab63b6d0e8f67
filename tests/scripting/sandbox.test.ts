import { describe, expect, it } from "vitest";
import { packageOf, Player, showing } from "../support/player.ts";

const onKey = (body: string) =>
  `input.action { id = "go", title = "Go", keys = { "g" }, on_press = function() ${body} end }`;

async function printed(code: string, manifest = {}, files = {}) {
  const player = await Player.open([packageOf("probe", code, manifest, files)]);
  return player.log.join("\n").replaceAll("[probe] ", "");
}

describe("the sandbox", () => {
  it("has no files, programs, bytecode or JavaScript", async () => {
    expect(
      await printed("print(io, package, dofile, loadfile, js, os.execute, os.getenv, string.dump, debug.sethook)"),
    ).toBe(Array(9).fill("nil").join("\t"));
    expect(await printed('print(select(2, load("\\27Lua", "x", "b")))')).toContain("attempt to load a binary chunk");
    expect(await printed('require("steading.dev")')).toContain("steading.dev is for development packages");
  });

  it("has what ordinary libraries use", async () => {
    expect(
      await printed(
        'print(load("return x", "x", "t", { x = 2 })(), utf8.len("村🐐"), math.type(query.people.list {}.items[1].age), type(os.time()))',
      ),
    ).toBe("2\t2\tinteger\tnumber");
  });

  it("keeps each package's globals and strings to itself", async () => {
    const player = await Player.open([
      packageOf("a", "leak = 1 string.upper = nil"),
      packageOf("b", 'print(leak, ("x"):upper())'),
    ]);
    expect(player.log).toEqual(["[b] nil\tX"]);
  });

  it("refuses a command without its permission, or while loading", async () => {
    const code = "command.work.set_priority { job = 1, priority = 5 }";
    expect(await printed(code)).toContain('Add "permissions": ["commands"]');
    expect(await printed(code, { permissions: ["commands"] })).toContain("refused while a package loads");
  });

  it("names the real spelling of a module, and a file that is not UTF-8", async () => {
    expect(await printed('require("Panels.Diet")', {}, { "panels/diet.lua": "" })).toContain(
      'Did you mean "panels.diet"?',
    );
    expect(await printed('print((require("a")))', {}, { "a.lua": "\ufeffreturn 'é'\r\n" })).toBe("é");
    expect(await printed("", {}, { "a.lua": new Uint8Array([45, 45, 233]) })).toContain("probe/a.lua is not UTF-8");
  });
});

describe("a runaway", () => {
  it.each([
    ["a loop", "while true do end"],
    ["a loop that swallows the error", "while true do pcall(function() while true do end end) end"],
    ["a loop in a message handler", "xpcall(function() while true do end end, function() while true do end end)"],
    ["a loop in coroutines", "while true do coroutine.resume(coroutine.create(function() while true do end end)) end"],
    ["a loop in a comparator", "table.sort({ 2, 1 }, function() while true do end end)"],
    ["a loop of queries", "while true do query.people.list {} end"],
    ["recursion", "local function down() return 1 + down() end down()"],
  ])("such as %s is stopped and named, and the game goes on", async (_, body) => {
    const player = await Player.open([
      packageOf("wild", `\n${onKey(body)}`),
      packageOf("tame", showing('return ui.text("here")')),
    ]);
    player.press("g");
    expect(player.problems).toMatchObject([
      { package: "wild", file: "wild/main.lua", line: 2, message: expect.stringContaining("stopped") },
    ]);
    expect([player.text(), player.statusOf("wild").status]).toEqual(["here", "running"]);
  });

  it("is suspended the third time, and comes back when it is mended", async () => {
    const player = await Player.open([
      packageOf("wild", onKey("while true do end") + showing('return ui.text("wild")')),
    ]);
    for (let count = 0; count < 3; count++) player.press("g");
    expect([player.statusOf("wild").status, player.text()]).toEqual(["suspended", ""]);
    player.edit(packageOf("wild", showing('return ui.text("tame")')));
    expect([player.statusOf("wild").status, player.text()]).toEqual(["running", "tame"]);
  });
});
