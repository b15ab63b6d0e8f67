// What the standard interface and the development window show of a package's rules.
import { expect, it } from "vitest";
import { hours } from "../../engine/core/time.ts";
import { Player, showing, standardPackages } from "../support/player.ts";
import { rulesPackage } from "../support/rules.ts";

const RULES = `
local odds = world.option({ id = "odds", title = "Odds", type = "integer", default = 2, min = 0, max = 9 })
local lucky = world.field({ id = "lucky", on = "person", type = "boolean", title = "Lucky" })
local secret = world.field({ id = "secret", on = "person", type = "integer", default = 0 })
local clovers = world.field({ id = "clovers", on = "household", type = "integer", default = 0, title = "Clovers" })
local tally = world.state("tally", { rainbows = 0 })
world.event_kind({ id = "rainbow", tier = "surfaced", icon = "honey", description = "A rainbow." })
world.timer("fade", function() end)
world.query({ id = "tally", description = "How many.", run = function() return tally end })
world.on_start(function()
  local last = query.people.list({ sort = "name", descending = true }).items[1]
  lucky.set(last.id, true)
  secret.set(last.id, 4)
  clovers.set(last.household, 77)
  world.after({ days = 2 }, "fade", {})
end)
world.every({ minutes = 5 }, function()
  if odds() == 9 then error("too lucky") end
  tally.rainbows = tally.rainbows + 1
  world.record({ kind = "rainbow", text = "luck.rainbow" })
end)`;

function luck(code = RULES) {
  return rulesPackage("luck", code, {
    manifest: { name: "Good Luck" },
    pack: { texts: [{ id: "luck.rainbow", says: ["A rainbow came down."] }] },
    main: showing(`return ui.text("Rainbows: " .. query.of("luck").tally({}).rainbows)`),
  });
}

async function play({ isDevelopment = false, inWorld = true, minutes = 6 } = {}) {
  const player = await Player.open([...standardPackages(isDevelopment), luck()], { isDevelopment, inWorld });
  if (inWorld) player.advance(hours(minutes / 60));
  return player;
}

it("sets options for a new world, and changes them in the menu", async () => {
  const player = await play({ inWorld: false });
  player.click("New game");
  player.type("Odds, in digits", "12");
  expect(() => player.click("Start")).toThrow();
  expect(player.text()).toContain("Odds: It must be at most 9.");
  player.type("Odds, in digits", "5");
  await player.clickAndWait("Start");
  const value = () => player.village.query("options.list", {}).items.find(({ id }) => id === "luck/odds").value;
  expect(value()).toBe(5);
  player.click("Menu");
  player.click("World options");
  player.type("Odds", "7");
  expect(value()).toBe(7);
  player.click("Reset Odds");
  expect(value()).toBe(2);
  expect(player.problems).toEqual([]);
});

it("sorts lists by a field that has a title, and shows it in the holder's inspector", async () => {
  const player = await play();
  const [first, ...others] = player.village.query("people.list", { sort: "name" }).items.map(({ name }) => name);
  const last = others.at(-1);
  player.click("Sort by Lucky");
  const listed = player.text("standard.village/residents");
  expect(listed.indexOf(last)).toBeLessThan(listed.indexOf(first));
  player.click(first, "standard.village/residents");
  expect(player.text("standard.inspectors/fields")).toBe("");
  player.click(last, "standard.village/residents");
  expect(player.text("standard.inspectors/fields").split("\n").sort()).toEqual(["From the addon Good Luck", "Lucky"]);
  expect(player.text("standard.inspectors/life")).toContain("Lucky");
  player.click("Households", "standard.village/panel");
  player.click("Sort by Clovers");
  expect(player.text("standard.village/households")).toContain("77");
  player.click("Money");
  player.click("Clovers", "standard.steward/money");
  expect(player.text("standard.steward/money")).toContain("77");
  expect(player.problems).toEqual([]);
});

it("gives a package's events their icon and a filter, and names the package", async () => {
  const player = await play();
  player.type("Chronicle filter", "Good Luck");
  const chronicle = "standard.chronicle/panel";
  expect(player.text(chronicle)).toContain("From the addon Good Luck");
  expect(JSON.stringify(player.tree(chronicle))).toContain('"honey"');
  const why = player.tree("standard.stories/entry_causes");
  player.click(/"label":"([^"]+)"/.exec(JSON.stringify(why))[1], chronicle);
  expect(player.text("standard.stories/why")).toContain("From the addon Good Luck");
  expect(player.problems).toEqual([]);
});

it("lets a running world drop a package's rules and take them again", async () => {
  const player = await play();
  const runs = () => player.village.world.catalog.rules.some(({ id }) => id === "luck");
  player.type("Chronicle filter", "Good Luck");
  player.click("Sort by Lucky");
  player.click("Menu");
  player.click("Addons");
  expect(player.text()).toContain("Too little to notice");
  await player.clickAndWait("Switch off");
  expect(player.text()).toContain("Off, but still in this world");
  await player.clickAndWait("Apply to this world");
  expect([runs(), player.problems]).toEqual([false, []]);
  player.click("Switch on");
  await player.clickAndWait("Allow and switch on");
  expect(player.text()).toContain("On, but not yet in this world");
  expect(player.problems).toEqual([]);
  await player.clickAndWait("Apply to this world");
  expect([runs(), player.problems]).toEqual([true, []]);
  expect(player.text()).toContain("Rainbows: 1");
});

it("offers ways on from rules that are suspended", async () => {
  const player = await play();
  player.village.command("options.set", { id: "luck/odds", value: 9 });
  player.advance(hours(1));
  expect(player.text()).toContain("the world goes on without them");
  await player.clickAndWait("Go back to a save");
  expect(player.text()).toContain("Saved games");
  player.click("Back");
  player.click("Addons");
  expect(player.text()).toContain("Its rules are suspended");
  player.press("escape");
  player.press("escape");
  await player.clickAndWait("Reload Good Luck");
  expect(player.village.world.ruleStates.of("luck").suspension).toBeNull();
  player.advance(hours(1));
  player.click("Play on without them");
  expect(player.problems).toEqual([]);
});

it("shows a developer the rules at work, and tries an edit on the past", async () => {
  const player = await play({ isDevelopment: true });
  player.press("f9");
  player.type("Package", "luck");
  const shown = () => player.text("dev.rules/window");
  for (const words of ["rainbows = 1", "fade", "rules.lua:"]) expect(shown()).toContain(words);
  await player.clickAndWait("Try it on the past");
  expect(shown()).toContain("the same things happen");
  player.edit(luck(RULES.replace("minutes = 5", "minutes = 50")));
  await player.clickAndWait("Try it on the past");
  expect(shown()).toContain("things first differ");
  expect(shown()).toContain("A rainbow came down.");
  expect(player.problems).toEqual([]);
});

it("shows a developer a misspelt id until it is mended, and an edit that did not load", async () => {
  const player = await play({ isDevelopment: true });
  player.press("f9");
  player.type("Package", "luck");
  const shownAfter = (code: string) => {
    player.edit(luck(code));
    player.advance(hours(0.1));
    return player.text("dev.rules/window");
  };
  expect(shownAfter(RULES.replace("luck.rainbow", "luck.rainbw"))).toMatch(
    /rules.lua:\d+: .*Did you mean "luck.rainbow"/,
  );
  expect(shownAfter(RULES)).not.toContain("Did you mean");
  expect(shownAfter("world.every(")).toMatch(/The last edit did not load.*luck\/rules.lua:1/);
});

it("shows the event at which a trial parts from the past among its first few", async () => {
  const player = await play({ isDevelopment: true, minutes: 60 });
  player.press("f9");
  player.edit(luck(RULES.replace("odds() == 9", "tally.rainbows == 10")));
  await player.clickAndWait("Try it on the past");
  const [, sideBySide] = player.text("dev.rules/window").split(/What happened|steps and/);
  expect(sideBySide.match(/^Spring 1, year 1/gm).length).toBeLessThanOrEqual(8);
});

it("puts coin that rules have made down to their addon", async () => {
  const player = await play();
  player.edit(luck(`world.every({ minutes = 5 }, function() world.apply { effects = { { coins = 3 } } } end)`));
  player.advance(hours(0.1));
  player.click("Money");
  player.click("Payments");
  expect(player.text("standard.steward/payments")).toMatch(/^Good Luck\n\+3$/m);
});
