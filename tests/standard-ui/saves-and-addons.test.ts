import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { decodeSave, encodeSave } from "../../engine/game/saves/save-file.ts";
import { packageOf, Player, standardPackages } from "../support/player.ts";
import { catalog, changed } from "../support/village.ts";

const installed = (id: string, name: string, content: object) => ({
  ...packageOf(id, undefined, { name }, { "content/all.json": JSON.stringify(content) }),
  origin: "installed",
});
const baths = installed("baths", "Baths", {
  buildings: [changed(catalog.buildings.get("pantry"), { id: "bath_house", name: "Bath house" })],
  patches: { scenarios: [{ id: "hamlet", buildings: { bath_house: 5 } }] },
});
const timber = installed("timber", "Timber", { patches: { goods: [{ id: "wood", name: "Timber" }] } });
const heavy = installed("heavy", "Heavy", { patches: { goods: [{ id: "wood", mass: 9 }] } });
const MENUS = standardPackages().filter(({ location }) => /(kit|menus|addons|hud)$/.test(location));

async function switchTo(player: Player, ...ids: string[]) {
  const { packages } = player.client;
  for (const id of ["baths", "timber", "heavy"]) packages.shelf.setEnabled(packages.shelf.find(id), ids.includes(id));
  packages.reload();
  await player.client.finishRequests();
}

/** On the title screen, with a save that was played with the baths and the timber. */
async function withSave(...enabled: string[]) {
  const player = await Player.open([...MENUS, baths, timber, heavy], { inWorld: false });
  const { application } = player.client;
  await switchTo(player, "baths", "timber");
  application.startWorld({ scenario: "hamlet", seed: 1, towns: 0 });
  await application.save("Clean");
  application.showFrontEnd();
  await switchTo(player, ...enabled);
  return player;
}

const enabledIn = (player: Player) => ["baths", "timber", "heavy"].filter((id) => player.statusOf(id).enabled);

describe("a save whose addons are not on", () => {
  it("lists them, and switches to them in one step", async () => {
    const player = await withSave("heavy");
    await player.clickAndWait("Load");
    expect(player.text()).toContain("Addons: Baths (off), Timber");
    await player.clickAndWait("Load Clean");
    expect(player.text()).toMatch(/turns these on.*Baths.*Timber.*turns these off.*Heavy.*would lose.*3 bath houses/s);
    await player.clickAndWait("Switch and open");
    expect([enabledIn(player), player.village.building("bath_house"), player.problems]).toEqual([
      ["baths", "timber"],
      expect.any(Number),
      [],
    ]);
  });

  it("opens in one step when one of them rewords the menus, which are then reloaded", async () => {
    const files = {
      "content/all.json": JSON.stringify({ patches: { goods: [{ id: "wood", mass: 9 }] } }),
      "translations/en/standard.menus.json": JSON.stringify({ "leave.title": "Leave the camp?" }),
    };
    const camp = { ...packageOf("heavy", undefined, { name: "Camp" }, files), origin: "installed" };
    const player = await Player.open([...MENUS, baths, timber, camp], { inWorld: false });
    const { application } = player.client;
    await switchTo(player, "baths", "heavy");
    application.startWorld({ scenario: "hamlet", seed: 1, towns: 0 });
    await application.save("Camp");
    application.showFrontEnd();
    await switchTo(player);
    await player.clickAndWait("Continue");
    await player.clickAndWait("Switch and open");
    expect(player.text()).not.toContain("choose the save again");
    await player.client.finishRequests();
    expect([enabledIn(player), player.village.building("bath_house"), player.problems]).toEqual([
      ["baths", "heavy"],
      expect.any(Number),
      [],
    ]);
  });

  it("opens without them if the player agrees, and the file stays as it was", async () => {
    const player = await withSave();
    const { storage } = player.client.application;
    const before = await storage.readSave("Clean");
    await player.clickAndWait("Continue");
    expect(player.client.application.game).toBeUndefined();
    await player.clickAndWait("Open without them");
    expect([player.village.building("bath_house"), player.village.game.audit()]).toEqual([undefined, []]);
    expect(await storage.readSave("Clean")).toEqual(before);
  });

  it("is named before one that it needs is uninstalled, even if the first release wrote it", async () => {
    const player = await withSave();
    const old = await decodeSave(new Uint8Array(readFileSync("tests/fixtures/format-1/den.steading")), "den");
    const bytes = await encodeSave({ ...old, packs: [...old.packs, { id: "baths", version: "1.0.0" }] }, 1);
    await player.client.application.importSave(bytes, "Old den");
    player.click("Addons");
    const warningFor = async (name: string) => {
      player.click(name);
      await player.clickAndWait("Uninstall");
      return player.text();
    };
    expect(await warningFor("Baths")).toMatch(/These saves need it.*Clean.*Old den/s);
    expect(await warningFor("Timber")).not.toContain("These saves need it");
  });
});

it("a running world says what it would lose, and is saved before it loses it", async () => {
  const player = await withSave("baths");
  await player.clickAndWait("Continue");
  await switchTo(player);
  await player.clickAndWait("Use the new content");
  expect(player.text()).toContain("This world would lose 3 bath houses.");
  await player.clickAndWait("Go on without them");
  expect(player.village.building("bath_house")).toBeUndefined();
  expect(player.client.application.saves.all[0].name).toBe(`${player.village.home.name} before new content`);
});

it("a named list of addons is switched to in one step", async () => {
  const player = await withSave("baths", "timber");
  player.click("Addons");
  player.click("Lists of addons");
  player.submit("Name for a list", " Spa ");
  await switchTo(player, "heavy");
  player.click("Use the list Spa");
  await player.clickAndWait("Allow and switch");
  expect([enabledIn(player), player.problems]).toEqual([["baths", "timber"], []]);
  expect(player.text()).toContain("In use. 2 addons");
});
