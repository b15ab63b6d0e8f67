import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { describe, expect, it } from "vitest";
import { packageOf, Player, showing } from "../support/player.ts";

setFlagsFromString("--expose-gc");
const collectGarbage = runInNewContext("gc");

describe("a package that is reloaded 500 times", () => {
  it("has no more handlers, timers, widgets or memory than after one", async () => {
    const version = (number: number) =>
      packageOf(
        "busy",
        `local ballast = ("x"):rep(1024):rep(200)
        local kept = addon.state("kept", { heard = 0 })
        addon.setting { id = "loud", title = "Loud", type = "boolean", default = false }
        events.on("*", function() kept.heard = #ballast end)
        time.every(1, function() print("tick") end)
        input.action { id = "go", title = "Go", keys = { "g" }, on_press = print }
        ${showing(`return ui.window { key = ${number}, title = "Version ${number}", ui.list { count = 9, row = function() return ui.button { on_click = print } end } }`)}`,
      );
    const player = await Player.open([version(0)]);
    const reload = (number: number) => (player.edit(version(number)), player.text());
    const census = () => {
      collectGarbage();
      const { heapUsed, arrayBuffers } = process.memoryUsage();
      const { runtimes, composer, boundKeys } = player.client;
      const counts = runtimes.map(({ listeners, timers, settings }) => [listeners.size, timers.count, settings.length]);
      return { counts: [counts, composer.placed.size, boundKeys], bytes: heapUsed + arrayBuffers };
    };

    reload(1);
    const first = census();
    for (let number = 2; number <= 500; number++) reload(number);
    player.clock.now += 1000;
    expect([player.text(), player.log]).toEqual(["Version 500", ["[busy] tick"]]);
    // Buffers are freed a moment after a collection.
    await expect.poll(() => census().bytes / first.bytes).toBeLessThan(1.1);
    expect(census().counts).toEqual(first.counts);
  });
});
