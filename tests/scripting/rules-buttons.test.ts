// A package's interface gives its own rules' commands through the kit.
import { expect, it } from "vitest";
import { Player, showing, standardPackages } from "../support/player.ts";
import { rulesPackage } from "../support/rules.ts";

const RULES = `
local bell = world.state("bell", { rung = 0 })
world.command({
  id = "ring",
  takes = { times = "integer" },
  check = function() if bell.rung > 0 then return "impossible", "Rung " .. bell.rung .. " times." end end,
  apply = function(given) bell.rung = given.times return false end,
})`;

const MAIN = `local heard = require("steading.addon").state("heard", { word = "Silence" })
local kit = require("standard.kit")
${showing(`return kit.command_button({
  of = "bell", verb = "ring", arguments = { times = 3 }, text = heard.word, on_done = function() heard.word = "Dong" end,
})`)}`;

it("gives a package's command from a button, which then says why it would be refused", async () => {
  const bell = rulesPackage("bell", RULES, { main: MAIN, manifest: { requires: { "standard.kit": "*" } } });
  const player = await Player.open([...standardPackages(), bell]);
  player.click("Silence");
  expect(player.text("bell/main").split("\n")).toEqual(["Dong", "Rung 3 times."]);
  expect(() => player.click("Dong")).toThrow(/disabled/);
});
