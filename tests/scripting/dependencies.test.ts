import { describe, expect, it } from "vitest";
import { packageOf, Player, showing } from "../support/player.ts";

const runningIn = (player: Player) => player.client.runtimes.map(({ id }) => id);

describe("a pre-release", () => {
  it.each([
    [{ requires: { base: "*" } }, "running", true],
    [{ requires: { base: "^1.0.0" } }, "running", true],
    [{ requires: { base: ">=1.1.0" } }, "refused", false],
    [{ conflicts: { base: "*" } }, "refused", true],
  ])("is matched against %j as any version is", async (manifest, status, in_range) => {
    const base = packageOf("base", "", { version: "1.1.0-beta.1" });
    const player = await Player.open([base, packageOf("user", "", manifest)]);
    expect(player.statusOf("user")).toMatchObject({ status, dependencies: [{ in_range }] });
  });
});

describe("a circle", () => {
  const naming = (id: string, kind: string, other: string) => packageOf(id, "", { [kind]: { [other]: "*" } });
  it.each([
    ["optional", "optional", ["ash", "alder", "elm"]],
    ["requires", "optional", ["elm", "ash", "alder"]],
    ["requires", "requires", ["alder"]],
  ])("of %s and %s is broken where it can be", async (first, second, order) => {
    const packages = [naming("alder", "optional", "ash"), naming("ash", first, "elm"), naming("elm", second, "ash")];
    expect(runningIn(await Player.open(packages))).toEqual(order);
  });

  it("of optionals shares code both ways, and each follows the other's reload once", async () => {
    const tree = (id: string, other: string, word: string) =>
      packageOf(id, `print((require("${other}")))`, { optional: { [other]: "*" } }, { "init.lua": `return "${word}"` });
    const player = await Player.open([tree("ash", "elm", "keys"), tree("elm", "ash", "bark")]);
    player.edit(tree("elm", "ash", "leaves"));
    expect(player.log).toEqual(["[ash] bark", "[elm] keys", "[elm] keys", "[ash] leaves"]);
  });
});

describe("an optional package", () => {
  it("is done without while it is out of range: its code, events, slots and views", async () => {
    const host = (version: string) =>
      packageOf(
        "host",
        `ui.declare_slot { name = "host.slot" } events.emit("news", 1)
        ${showing('return ui.column { ui.text("Host"), ui.slot { name = "host.slot" } }')}
        ui.contribute { slot = "screen", id = "sign", view = function() return ui.text("Plain sign") end }`,
        { version },
        { "init.lua": "return {}" },
      );
    const guest = packageOf(
      "guest",
      `print((pcall(require, "host")))
      events.on("host/news", function() print("heard") end)
      ui.contribute { slot = "host.slot", id = "a", view = function() return ui.text("Guest") end }
      ui.contribute { slot = "screen", id = "b", replaces = "host/sign", view = function() return ui.text("Gilt sign") end }`,
      { optional: { host: "^2.0.0" } },
    );
    const player = await Player.open([host("1.0.0"), guest]);
    const seen = () => [player.problems, player.text().match(/Guest|\w+ sign/g), player.log.splice(0)];
    expect(seen()).toEqual([[], ["Plain sign"], ["[guest] false"]]);
    player.edit(host("2.0.0"));
    expect(seen()).toEqual([[], ["Guest", "Gilt sign"], ["[guest] true", "[guest] heard"]]);
    player.edit(host("3.0.0"));
    expect(seen()).toEqual([[], ["Plain sign"], ["[guest] false"]]);
  });
});
