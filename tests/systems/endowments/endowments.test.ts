import { describe, expect, it } from "vitest";
import { boxAround, forEachTile } from "../../../engine/core/geometry.ts";
import { drawLand } from "../../../engine/systems/endowments/drawing.ts";
import { kindForLand } from "../../../engine/systems/planning/doubts.ts";
import { propose } from "../../../engine/systems/planning/proposals.ts";
import { holds } from "../../../engine/systems/stories/conditions.ts";
import { settingOfQuest } from "../../../engine/systems/stories/setting.ts";
import { catalog, catalogWithPack, changed, Village } from "../../support/village.ts";

const bare = Village.with({ endowments: { rich_in: ["clay", "salt"], lacks: ["timber", "fish", "soil", "pasture"] } });
const plain = new Village();

const sourcesOf = ({ world, home }: Village, kind: string) =>
  world.sources.in(home.id).filter((id) => world.sources.kind(id).id === kind).length;
const proposalFor = ({ world, home }: Village, kind: string) =>
  propose(world, home.id).find((each) => each.kind === kind);

describe("drawing a land", () => {
  const draws = Array.from({ length: 300 }, (_, seed) =>
    drawLand(catalog, seed, 0, catalog.scenarios.get("landfall").endowments),
  );

  it("always gives four riches and three lacks, and leaves a way to food, fuel, walls and warm clothes", () => {
    for (const { rich, lacking } of draws) {
      const lacked = (...ids: string[]) => ids.filter((id) => lacking.includes(id)).length;
      expect([rich.length, lacking.length, new Set([...rich, ...lacking]).size]).toEqual([4, 3, 7]);
      expect(lacked("soil", "fish", "game", "pasture")).toBeLessThanOrEqual(2);
      expect(lacked("game", "pasture")).toBeLessThanOrEqual(1);
      expect(lacked("stone", "clay")).toBeLessThanOrEqual(1);
      if (lacked("timber")) expect(rich).toContain("peat");
    }
  });

  it("comes to every endowment on some seed", () => {
    expect(new Set(draws.flatMap(({ rich }) => rich)).size).toBe(catalog.endowments.count);
  });

  it("refuses a scenario that is both rich in something and lacks it", () => {
    const scenario = changed(catalog.scenarios.get("hamlet"), { endowments: { rich_in: ["ore"], lacks: ["ore"] } });
    expect(() => catalogWithPack({ scenarios: [scenario] })).toThrow(/"ore" a second time/);
  });
});

describe("an endowed land", () => {
  it("really has what it is rich in, and none of what it lacks", () => {
    expect(sourcesOf(bare, "clay_bank")).toBeGreaterThan(2 * sourcesOf(plain, "clay_bank"));
    expect(sourcesOf(bare, "peat_bank")).toBeGreaterThan(0);
    expect([sourcesOf(bare, "fishing_spot"), sourcesOf(plain, "peat_bank")]).toEqual([0, 0]);
    expect(bare.building("fishing_hut")).toBeUndefined();
    expect(bare.world.animals.in(bare.home.id).map(({ species }) => species)).toEqual(["goat", "goat"]);
  });

  it("has few trees outside its groves, if it lacks timber", () => {
    const treesIn = ({ world, home }: Village) => {
      let trees = 0;
      forEachTile(boxAround(home, 50), (x, y) => {
        trees += Number(world.terrain.ground(x, y).hasTree);
      });
      return trees;
    };
    expect(treesIn(bare)).toBeLessThan(treesIn(plain) / 2);
  });

  it("says so, through a save, and a garden says why it gives less", () => {
    const { items } = bare.reloaded().query("land.endowments");
    expect(items.filter(({ level_id }) => level_id === "rich").map(({ id }) => id)).toEqual(["clay", "peat", "salt"]);
    expect(items.find(({ id }) => id === "soil")).toMatchObject({ level_id: "lacking", title: "Thin soil" });
    expect(plain.query("land.endowments").items.filter(({ title }) => title)).toEqual([]);
    expect(JSON.stringify(bare.query("modifiers.list", { on: bare.building("garden") }))).toMatch(/thin soil/i);
  });

  it("can be asked about by content", () => {
    const asks = (conditions: object) => holds(bare.world, settingOfQuest(bare.world, undefined), conditions);
    const answers = [{ rich_in: ["salt"] }, { lacks: ["fish"] }, { lacks: ["flax"] }, { rich_in: ["ore"] }].map(asks);
    expect(answers).toEqual([true, true, true, false]);
  });

  it("refuses a building that it rules out or does not open, and says why", () => {
    expect(bare.command("plans.sponsor", { kind: "field" }).message).toBe("The land rules that out: thin soil.");
    expect(plain.command("buildings.place", { kind: "salt_pans", x: 0, y: 0 }).message).toMatch(/brine springs/);
    expect(proposalFor(plain, "salt_pans")).toBeUndefined();
    expect(proposalFor(bare, "salt_pans").obstacle).toBeUndefined();
  });
});

describe("the planner", () => {
  it("wants no weaver's where there are no sheep", () => {
    expect(proposalFor(bare, "weavers")).toMatchObject({ obstacle: "input", ware: "wool" });
  });

  it("puts the land's own home in place of a promised one that the land rules out", () => {
    const builtFor = (id: string) => kindForLand(bare.world, bare.home.id, bare.world.catalog.buildings.get(id))?.id;
    expect(["cabin", "cottage", "orchard"].map(builtFor)).toEqual(["cob_house", "cottage", undefined]);
  });

  it("keeps to one of two rival kinds, unless the other is asked for", () => {
    const village = new Village().stopBuilding();
    village.raise("hunting_lodge");
    village.raise("tannery");
    village.command("plans.forbid", { kind: "tannery", forbidden: false });
    village.command("plans.forbid", { kind: "weavers", forbidden: false });
    expect(proposalFor(village, "weavers")).toMatchObject({ obstacle: "rival", rival: "tannery" });
    village.command("plans.sponsor", { kind: "weavers" });
    expect(village.world.buildings.kind(village.site).id).toBe("weavers");
  });

  it("starts no more side trades than it has hands for", () => {
    const village = Village.on(1, catalog, 3).stopBuilding();
    village.raise("toolshed");
    village.command("plans.forbid", { kind: "healers_hut", forbidden: false });
    expect(proposalFor(village, "healers_hut").obstacle).toBe("hands");
  });
});
