import { describe, expect, it } from "vitest";
import { boxAround, forEachTile, type Point } from "../../../engine/core/geometry.ts";
import { groundChunk } from "../../../engine/scene/ground.ts";
import { watchShortages } from "../../../engine/systems/economy/shortages.ts";
import { calmWith } from "../../support/scenes.ts";
import { SEED } from "../../support/seed.ts";
import { Village } from "../../support/village.ts";

const swift = calmWith({ patches: { tuning: { river: { reach: 48, rises_per_day: 200, falls_per_day: 20 } } } });

function tilesWhere({ home }: Village, fits: (x: number, y: number) => boolean): Point[] {
  const tiles: Point[] = [];
  forEachTile(boxAround(home, 48), (x, y) => void (fits(x, y) && tiles.push({ x, y })));
  return tiles;
}

describe("a flood", () => {
  it("spoils stores and fouls the well, and a save made in the middle of it goes on alike", () => {
    const village = Village.on(
      SEED,
      calmWith({ patches: { tuning: { river: { rises_per_day: 400, most_rise: 40 } } } }),
    );
    const [well, pantry] = [village.building("well"), village.building("pantry")];
    const corner = { x: (village.home.x + 12) & -32, y: village.home.y & -32 };
    const drawn = groundChunk(village.world.terrain, corner).fields;
    village.arrange("dev.set_river", { rise: 40 });
    village.pass(7);
    const flooded = village.query("river.get").low_lying.flatMap(({ id, is_flooded }) => (is_flooded ? id : []));
    expect(flooded).toEqual(expect.arrayContaining([well, pantry]));
    expect(village.query("water.get").places[0]).toMatchObject({ id: well, foulness: 2.1 });
    expect(village.total("spoiled", "food")).toBeGreaterThan(3);
    expect(groundChunk(village.world.terrain, corner).fields).not.toEqual(drawn);
    const copy = village.reloaded();
    expect(copy.pass(4).game.hash()).toBe(village.pass(4).game.hash());
    expect(village.game.audit()).toEqual([]);
  });

  it("leaves the banks elsewhere, and never blocks a tile or joins them, however often it comes", () => {
    const village = Village.on(SEED, swift);
    const { terrain, navigator } = village.world;
    const open = tilesWhere(village, (x, y) => terrain.ground(x, y).isPassable);
    for (let flood = 0; flood < 3; flood++) {
      village.arrange("dev.set_river", { rise: 20, days: 0.2 });
      village.until(() => !village.world.rivers.of(village.home.id), 24, 1200);
      expect(open.filter(({ x, y }) => !terrain.ground(x, y).isPassable)).toEqual([]);
      open.push(...tilesWhere(village, (x, y) => terrain.ground(x, y).isPassable && terrain.landscape.depth(x, y) > 0));
    }
    const became = (isWater: boolean) =>
      tilesWhere(
        village,
        (x, y) => terrain.ground(x, y).isWater === isWater && terrain.landscape.ground(x, y).isWater !== isWater,
      );
    expect(Math.min(became(true).length, became(false).length)).toBeGreaterThan(10);
    const channel = new Set(
      tilesWhere(village, (x, y) => terrain.ground(x, y).isWater && !terrain.ground(x, y).isPassable).map(({ y }) => y),
    );
    expect(channel.size).toBe(97);
    expect(became(false).every(({ x, y }) => navigator.costAt(x, y) > 0)).toBe(true);
    expect(village.game.audit()).toEqual([]);
  });
});

describe("low water", () => {
  it("empties the fishing spots until the river is back, and opens no ground", () => {
    const village = Village.on(SEED, swift);
    const { sources, terrain } = village.world;
    const spot = sources.in(village.home.id).find((id) => sources.kind(id).id === "fishing_spot");
    const open = () => tilesWhere(village, (x, y) => terrain.ground(x, y).isPassable).length;
    const usual = [sources.rate(spot), open()];
    village.arrange("dev.set_river", { rise: -3, days: 0.3 });
    village.pass(4);
    expect([sources.rate(spot), sources.stock(spot, village.world.agenda.tick), open()]).toEqual([0, 0, usual[1]]);
    expect([village.pass(8).query("river.get").rise, sources.rate(spot)]).toEqual([0, usual[0]]);
  });
});

describe("the troubles of the river", () => {
  function atItsWorst(trouble: string, answers: Record<string, string>) {
    const brief = { days: 0.25, days_per_severity: 0 };
    const village = Village.on(
      SEED,
      calmWith({
        patches: { troubles: [{ id: trouble, omen: brief, rise: brief }], tuning: { river: { rises_per_day: 200 } } },
      }),
    );
    village.stopBuilding();
    village.setStock(village.building("woodpile"), "wood", 70);
    village.arrange("dev.begin_trouble", { trouble, severity: 1 });
    for (const [topic, option] of Object.entries(answers)) {
      const isIt = ({ topic_id }) => topic_id === topic;
      const { id } = village.until(() => village.query("choices.list", { state: "open" }).items.find(isIt), 12, 600);
      village.arrange("choices.answer", { id, option });
    }
    return village.pass(10);
  }

  it("a bank keeps the flood less than half as far", () => {
    const [banked, trusting] = ["levee", "stay"].map((option) =>
      atItsWorst("flood", { flood_omen: option, flood_water: "drink" }),
    );
    expect(banked.query("river.get").rise).toBeLessThan(trusting.query("river.get").rise / 2);
    expect(trusting.ancestry(trusting.events("building.flooded")[0].id)).toContain("trouble.omen");
  });

  it("a drought fouls even the well, and deeper wells less so", () => {
    const [dug, waiting] = ["deepen", "wait"].map(
      (option) => atItsWorst("drought", { drought_omen: option, drought_water: "drink" }).query("water.get").places[0],
    );
    expect(waiting.quality_id).toBe("foul");
    expect(dug.foulness).toBeLessThan(waiting.foulness / 1.5);
  });

  it("a drought is expected to end, and a shortage of food after it goes back to its omen", () => {
    const village = atItsWorst("drought", { drought_omen: "wait", drought_water: "drink" });
    const { days, allows_for } = village.query("forecast.working", { of: "water" });
    expect(allows_for).toEqual(["Drought"]);
    expect(days.at(-1).stock).toBeGreaterThan(days[1].stock);
    for (const store of village.world.buildings.standingIn(village.home.id)) village.empty(store);
    watchShortages(village.world, village.home.id);
    const shortage = [...village.events("goods.short"), ...village.events("goods.ran_out")].find(
      ({ good }) => good === "food",
    );
    expect(shortage.causes).toContain(village.events("trouble.omen")[0].id);
  });
});
