// What a settlement chooses to build, what it is called, and how it fails.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { GAME_ROOT } from "../../../engine/node/folders.ts";
import { buildingOf } from "../../../engine/scene/buildings.ts";
import { unhoused } from "../../../engine/systems/housing/housing.ts";
import { identityOf } from "../../../engine/systems/planning/survey.ts";
import { SEED } from "../../support/seed.ts";
import { catalog, catalogWithPack, changed, Village } from "../../support/village.ts";

const proposalFor = (village: Village, kind: string) =>
  village.query("plans.list").items.find((each) => each.kind === kind);
const sitesOf = (village: Village) =>
  village.query("projects.list").items.map(({ id }) => village.world.buildings.kind(id).id);

describe("settlers with a cart", () => {
  it("house themselves, feed themselves and build within a year, and differently on another seed", () => {
    const built = [SEED, SEED + 1].map((seed) => {
      const village = Village.landing(seed);
      village.arrange("storytelling.set", { storyteller: "none", difficulty: "gentle" });
      for (let day = 0; day < 28; day++) expect(village.pass(24).game.audit()).toEqual([]);
      const { world } = village;
      const { id } = world.settlements.players();
      expect(village.residents.length - unhoused(world, id)).toBeGreaterThanOrEqual(11);
      expect(village.total("made", "food")).toBeGreaterThan(50);
      expect(village.events("settlement.changed")[0].text).toMatch(/hamlet|village/);
      return new Set(world.buildings.standingIn(id).map((building) => world.buildings.kind(building).id));
    });
    expect(Math.min(...built.map(({ size }) => size))).toBeGreaterThan(9);
    expect(built[0]).not.toEqual(built[1]);
  });

  it("give up on land that will not feed them, and the chronicle leads back to why", () => {
    const barren = changed(catalog.scenarios.get("landfall"), { sources: { grove: 2.5, watering_place: 60 } });
    const village = Village.landing(SEED, catalogWithPack({ scenarios: [barren] })).stopBuilding();
    const [end] = village.until(
      () => village.residents.length === 0 && village.events("settlement.abandoned"),
      20 * 24,
      1200,
    );
    const causesOf = ({ kind, causes }) => [
      kind,
      ...causes.flatMap((id) => causesOf(village.query("history.get", { id }))),
    ];
    expect(causesOf(end)).toContain("goods.ran_out");
    expect(village.pass(48).game.audit()).toEqual([]);
  });
});

describe("the plan", () => {
  it("plants a coppice once firewood has run short, and not before", () => {
    expect(proposalFor(Village.on(SEED).pass(24), "coppice")).toBeUndefined();
    const village = Village.with({ sources: { ...catalog.scenarios.get("hamlet").sources, grove: 1000 } });
    village.empty(village.building("woodpile"));
    const { reason } = village.until(() => proposalFor(village, "coppice"), 20 * 24, 120);
    expect(reason).toMatch(/too little dry wood/);
    const isDrawnGrown = (id: number) =>
      village.world.buildings.kind(id).id === "coppice" && buildingOf(village.world, id).growth === 1;
    village.until(() => village.world.buildings.ids.some(isDrawnGrown), 20 * 24, 600);
    village.until(() => village.total("made", "wood") > 0, 20 * 24, 1200);
    expect([village.building("coppice") > 0, village.game.audit()]).toEqual([true, []]);
  });

  it("leans to what the people are like", () => {
    const leaningWith = (faith: number) => {
      const traits = catalog.traits.all.map((trait) => changed(trait, { values: { faith } }));
      const village = Village.on(SEED, catalogWithPack({ traits }));
      village.command("plans.forbid", { kind: "shrine" });
      return village.query("plans.domains").items.find(({ id }) => id === "faith").leaning;
    };
    expect(leaningWith(2)).toBeGreaterThan(2 * leaningWith(1));
  });

  it("takes what is sponsored first, after whatever that depends on", () => {
    const village = Village.on(SEED).stopBuilding();
    village.command("plans.sponsor", { kind: "school" });
    expect(proposalFor(village, "school").blocked).toBe("Nothing here yields planks to build it with.");
    village.command("plans.forbid", { kind: "sawpit", forbidden: false });
    expect(sitesOf(village)).toEqual(["sawpit"]);
    village.command("dev.finish_project", { project: village.site });
    expect(sitesOf(village)).toEqual(["school"]);
  });

  it("keeps off reserved land", () => {
    const village = Village.on(SEED).stopBuilding();
    const { x, y } = village.world.settlements.players();
    village.command("zones.add", { kind: "reserved", x: x - 25, y: y - 25, width: 51, height: 51 });
    village.command("plans.sponsor", { kind: "arbour" });
    const at = village.world.places.position(village.site);
    expect(Math.max(Math.abs(at.x - x), Math.abs(at.y - y))).toBeGreaterThan(25);
  });

  it("comes to build and use a workshop that the manual’s content pack alone adds", () => {
    const manual = readFileSync(join(GAME_ROOT, "docs/content.md"), "utf8");
    const [, pack] = /## A new chain[^`]*```json([^`]*)```/.exec(manual);
    const village = Village.on(SEED, catalogWithPack(pack));
    village.until(() => village.total("made", "baskets") > 1, 56 * 24, 1200);
    expect(village.events("goods.first_made").map(({ text }) => text)).toContainEqual(
      expect.stringContaining("baskets"),
    );
  });
});

describe("a settlement's label", () => {
  it("falls when its homes are lost", () => {
    const village = Village.on(SEED).stopBuilding().pass(25);
    const label = () => identityOf(village.world, village.world.settlements.players().id).rank.id;
    const before = label();
    for (const { home } of village.query("households.list").items)
      village.command("buildings.abandon", { building: home });
    expect([before, label()]).toEqual(["hamlet", "camp"]);
    const [fall] = village.pass(24).events("settlement.changed");
    expect(village.query("history.get", { id: fall.causes[0] }).kind).toBe("building.abandoned");
  });
});
