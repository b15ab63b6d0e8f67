import { afterEach, describe, expect, it, vi } from "vitest";
import { LuaState } from "../../engine/scripting/vm/lua-state.ts";

/** Runs Lua that waits so long in each call to the engine, on a pretend clock. Returns how many it got through. */
function waitsSurvived(waits: readonly number[]): number {
  let [now, survived] = [0, 0];
  vi.spyOn(performance, "now").mockImplementation(() => now);
  const nothing = () => [];
  const state = new LuaState({ require: nothing, log: nothing, holdings: { roots: nothing, open: () => 0 } });
  const wait = state.wrap((milliseconds: number) => [(now += milliseconds)], "wait");
  const count = state.wrap(() => [survived++]);
  const code = "local wait, count, waits = ... for _, each in ipairs(waits) do wait(each) count() end";
  state.call(state.compile(code, "=waits"), [wait, count, waits], 250);
  return survived;
}

describe("a call that is allowed 250 ms", () => {
  afterEach(() => vi.restoreAllMocks());

  it("outlasts a short stall of the machine and then a long one", () => {
    expect(waitsSurvived([10, 60, 10, 700, 10])).toBe(5);
  });

  it("is stopped on time if it keeps busy", () => {
    expect(waitsSurvived(Array(100).fill(10))).toBe(25);
  });

  it("is forgiven no more than a second", () => {
    expect(waitsSurvived(Array(100).fill(600))).toBe(2);
  });
});
