// That the sandbox is Lua 5.3. `npm run -s bench -- agreement` runs many more programs.
import { describe, expect, it } from "vitest";
import { LuaState, NO_HOST } from "../../engine/scripting/vm/lua-state.ts";
import { differencesAmong, hasLua } from "../../tools/lua-agreement/compare.ts";

const isSkipped = !hasLua() && !process.env.CI;
if (isSkipped) process.stderr.write("Skipping the comparison with lua5.3, which is not on PATH.\n");

function printed(code: string) {
  const lines: string[] = [];
  const state = new LuaState({ ...NO_HOST, log: (line) => lines.push(line) });
  return state.call(state.compile(code, "=test"), [], 1e7).failure?.message ?? lines.join("\n");
}

describe("the sandbox", () => {
  it.skipIf(isSkipped)("prints what lua5.3 does for 500 generated programs", () => {
    expect([...differencesAmong(1, 500)].slice(0, 3)).toEqual([]);
  });

  it.each([
    ["a constructor", '{ "a", "b", "c" }'],
    ["keys in any order", '{ [3] = "c", [1] = "a", [2] = "b" }'],
    ["table.pack", '(function() local list = table.pack("a", "b", "c") list.n = nil return list end)()'],
    [
      "a hole that was filled",
      '(function() local list = { x = 1, y = 1, z = 1, "a" } list[3] = "c" list[2] = "b" list.x, list.y, list.z = nil return list end)()',
    ],
  ])("goes in order through a list made by %s", (_, list) => {
    expect(printed(`for _, letter in pairs(${list}) do io.write(letter) end`)).toBe("abc");
  });

  it("goes on through a table whose present key is cleared and set again", () => {
    const code = `local t = { 1, 2, a = 1, b = 2, [9.5] = 3, [{}] = 4, [("c"):rep(50)] = 5, d = 6 }
      for key, value in pairs(t) do t[key] = nil t[key] = value + 1 end
      for _, value in pairs(t) do io.write(value) end`;
    expect(printed(code)).toBe("23234567");
  });

  it("goes on through a table in which absent keys are cleared", () => {
    const code = `local t = { 1, 2, 3, 4, 5, 6, 7, 8 }
      for key, value in pairs(t) do t[key] = nil t[key + 100] = nil io.write(value) end`;
    expect(printed(code)).toBe("12345678");
  });

  it("finds the border that lua5.3 does after an absent key is cleared", () => {
    expect(printed("local list = { 1, 2, 3 } list[1] = nil list[13] = nil print(#list)")).toBe("0");
  });

  it.each([
    ["0x3F9b4F7F6905a14p2", "0x1.fcda7bfb482d1p+59"],
    ["0x1.00000000000008p0", "0x1p+0"],
    ["0x1.00000000000008000000000000000000001p0", "0x1.0000000000001p+0"],
    ["0x1.0000000000000001p-1075 * 2^1000", "0x1p-74"],
  ])("rounds %s once", (numeral, nearest) => {
    expect(printed(`print(("%a"):format(${numeral}))`)).toBe(nearest);
  });

  it("has integers of 64 bits", () => {
    expect(printed("print(1700000000 * 1000, math.maxinteger + 1, (2166136261 * 16777619) & 0xFFFFFFFF)")).toBe(
      "1700000000000\t-9223372036854775808\t84696351",
    );
  });
});
