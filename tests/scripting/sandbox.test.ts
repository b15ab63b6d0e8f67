import { describe, expect, it } from "vitest";
import { packageOf, Player } from "../support/player.ts";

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

  it("gives Lua's own libraries by name, and an answer from the collector", async () => {
    expect(
      await printed(
        'collectgarbage() print(require("string") == string, require("os").execute, collectgarbage("count") > 1)',
      ),
    ).toBe("true\tnil\ttrue");
  });

  it("tells apart, and sorts, strings whose bytes look alike in hexadecimal", async () => {
    expect(await printed('print(({ ["\\1\\17"] = 1 })["\\17\\1"], "\\15" < "\\16", "a\\n" < "a ")')).toBe(
      "nil\ttrue\ttrue",
    );
  });

  it("keeps each package's random numbers to itself", async () => {
    const dice = (id: string) =>
      packageOf(id, "math.randomseed(7) time.after(0, function() print(math.random(1e6)) end)");
    const { log } = await Player.open([dice("a"), dice("b")]);
    expect(log[1]).toBe(log[0].replace("a", "b"));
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
