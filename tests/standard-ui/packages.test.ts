import { basename } from "node:path";
import { describe, expect, it } from "vitest";
import { describeFault } from "../../engine/core/fault.ts";
import { packageFoldersIn } from "../../engine/node/folders.ts";
import { packageFolders } from "../../engine/node/launch.ts";
import { refuseFaultyFiles } from "../../engine/scripting/packages/faulty-files.ts";
import { runSpec, specsOf } from "../../engine/scripting/testing/spec.ts";
import { workbenchFor } from "../../tools/cli/addon/workbench.ts";
import { Player, standardPackages } from "../support/player.ts";

describe("each package that comes with the game", () => {
  const baseRules = packageFoldersIn("content/rules").map((path) => ({ path, origin: "base" }));
  const folders = [...packageFolders({ isDevelopment: true }), ...baseRules].map(({ path, origin }) => [
    `${origin} ${basename(path)}`,
    path,
    origin,
  ]);

  it.each(folders)("%s passes its own specs", async (_, path, origin) => {
    const { own, shelf } = workbenchFor(path, { developmentAddons: origin === "flag" });
    refuseFaultyFiles(own);
    const results = [];
    for (const file of specsOf(own))
      for await (const result of runSpec(shelf, own, file, { log: console.log })) results.push(result);
    expect(results.flatMap(({ name, fault }) => (fault ? `${name}: ${describeFault(fault)}` : []))).toEqual([]);
    expect(results.length).toBeGreaterThan(0);
  });
});

describe("the standard interface, copied under other ids as an addon", () => {
  it("plays the same", async () => {
    const copyOf = ({ location, files }) => ({
      location: `copy of ${location}`,
      origin: "flag",
      files: Object.fromEntries(
        Object.entries(files).map(([path, bytes]) => [
          path,
          Buffer.from(String(Buffer.from(bytes)).replaceAll("standard.", "borrowed.")),
        ]),
      ),
    });
    async function play(packages) {
      const player = await Player.open(packages, { inWorld: false });
      const screens = [];
      const click = async (...names: string[]) => {
        for (const name of names) screens.push((await player.clickAndWait(name), player.text()));
      };
      player.click("New game");
      player.type("Seed", "4");
      await click("Start");
      player.village.pass(4);
      const job = player.village.jobAt(player.village.site, "project");
      await click(
        "Meet a villager",
        "Why",
        "Bonds",
        `Set priority 5: ${job.title}`,
        "Households",
        "Menu",
        "Settings",
        "Back",
        "Save",
      );
      player.submit("Save name", "Copy");
      await player.client.finishRequests();
      return [
        screens,
        player.client.application.saves.all.map(({ name }) => name),
        player.village.game.hash(),
        player.problems,
      ];
    }
    const original = await play(standardPackages());
    expect(original.slice(1)).toEqual([["Copy"], expect.any(String), []]);
    expect(await play(standardPackages().map(copyOf))).toEqual(original);
  });
});
