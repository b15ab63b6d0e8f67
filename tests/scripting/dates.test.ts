import { afterEach, describe, expect, it, vi } from "vitest";
import { packageOf, Player } from "../support/player.ts";

afterEach(() => vi.unstubAllEnvs());

describe("dates in Lua", () => {
  // Each answer is that of lua5.3 on Linux.
  it.each([
    ["Europe/Berlin", "os.time{ year = 2021, month = 3, day = 28, hour = 0, sec = 86400 }", "1616972400"],
    ["Europe/Berlin", "os.time{ year = 2021, month = 3, day = 28, hour = 12, sec = -86400 }", "1616839200"],
    ["Europe/Berlin", "os.time{ year = 2021, month = 3, day = 27, hour = 48 }", "1616968800"],
    ["Europe/Berlin", "os.time{ year = 2021, month = 3, day = 28, hour = 2, min = 30, isdst = false }", "1616895000"],
    ["America/New_York", "os.time{ year = 2021, month = 3, day = 14, hour = 2, min = 30, isdst = true }", "1615703400"],
    ["America/New_York", "os.time{ year = 2021, month = 11, day = 7, hour = 1, isdst = false }", "1636264800"],
    ["Europe/Berlin", 'os.date("%F %T %z", -3000000000)', "1874-12-07 19:33:28 +0053"],
    ["America/New_York", 'os.time(os.date("*t", -3000000000))', "-3000000000"],
  ])("in %s, %s is %s", async (zone, expression, answer) => {
    vi.stubEnv("TZ", zone);
    const { log } = await Player.open([packageOf("probe", `print(${expression})`)]);
    expect(log).toEqual([`[probe] ${answer}`]);
  });
});
