import { describe, expect, it } from "vitest";
import { distance, everyTile, nearestTile } from "../../../engine/core/geometry.ts";
import { MAP_MIDDLE } from "../../../engine/kernel/land/mapped-landscape.ts";
import { positionOf } from "../../../engine/kernel/people/presence.ts";
import { roadOut } from "../../../engine/kernel/travel/edges.ts";
import { boxOf, takesRoom } from "../../../engine/systems/construction/siting.ts";
import { catalogWithMap, island, PAINTED, picture, villageOn } from "../../support/maps.ts";
import { meddle } from "../../support/meddling.ts";
import { auditTowns } from "../../support/town-audit.ts";

const at = (east: number, south: number) => ({ x: MAP_MIDDLE + east, y: MAP_MIDDLE + south });

describe("a settlement on an island", () => {
  const small = catalogWithMap(island(45));

  it("stands on dry land, and can walk to all its sources, of which only fishing spots are by the sea", () => {
    const { world, home } = villageOn(small);
    const isDry = (x: number, y: number) => !world.terrain.ground(x, y).isWater;
    const built = world.buildings.allIn(home.id).filter((id) => takesRoom(world, id));
    expect(built.filter((id) => !everyTile(boxOf(world, id), isDry))).toEqual([]);
    const sources = world.sources.in(home.id);
    expect(
      sources.filter(
        (id) => !world.navigator.connects(home.id, world.settlements.green(home.id), world.places.position(id)),
      ),
    ).toEqual([]);
    const onShores = sources.map((id) => world.sources.kind(id)).filter(({ form }) => form === "shore");
    expect([...new Set(onShores.map(({ id }) => id))]).toEqual(["fishing_spot"]);
  });

  it("has people come and go by the shore, and no towns", () => {
    const village = villageOn(small, { towns: undefined });
    const { world, home } = village;
    const landing = roadOut(world, home.id, world.settlements.green(home.id));
    expect(world.terrain.ground(landing.x, landing.y).kind.id).toBe("sand");
    village.arrange("dev.add_person", { as: "visitor" });
    const visitor = world.people.everyoneIn(home.id).find((id) => world.people.isVisitor(id));
    expect(distance(positionOf(world, visitor), landing)).toBeLessThan(4);
    expect(world.towns.ids).toEqual([]);
  });

  it("is the nearest spot to the map's start that has room, and what the start asks for", () => {
    const { home } = villageOn(catalogWithMap({ ...island(90), start: { x: 500, near: { sea: 20 } } }));
    expect(home.x - MAP_MIDDLE).toBeGreaterThan(65);
    expect(distance(home, at(0, 0))).toBeLessThan(86);
  });

  it("is refused in plain words if the land has no room", () => {
    expect(() => villageOn(catalogWithMap(island(10)))).toThrow(
      "The land of Hamlet has no room for a settlement of that size. Try another seed, or fewer people.",
    );
    expect(() => villageOn(catalogWithMap(island(45), undefined, { settlement_size: 7 }))).toThrow(
      "no room for more than 1 of the 2 settlements",
    );
  });

  it("cannot send anyone to another island, however large both are", () => {
    const village = villageOn(catalogWithMap(island(110, { x: 300, radius: 160, height: 2 })));
    const people = village.residents.slice(0, 1);
    village.command("control.take", { people });
    expect(village.world.terrain.ground(at(300, 0).x, MAP_MIDDLE).isPassable).toBe(true);
    expect(village.command("orders.give", { people, ...at(300, 0) })).toMatchObject({ code: "impossible" });
    expect(village.command("orders.give", { people, ...at(-100, 0) })).toHaveProperty("result");
  });

  it("on a mainland learns that an island is out of reach without searching all the mainland", () => {
    const peaks = [
      { x: 420, radius: 400, height: -4 },
      { x: 420, radius: 150, height: 5 },
    ];
    const { world, home } = villageOn(
      catalogWithMap({ ...island(1), layers: { height: { strength: 0, base: 1, peaks }, trees: { base: -2 } } }),
    );
    const before = world.effort.pathNodes;
    expect(world.terrain.ground(at(420, 0).x, MAP_MIDDLE).isPassable).toBe(true);
    expect(world.navigator.connectsOverland(world.settlements.green(home.id), at(420, 0))).toBe(false);
    expect(world.effort.pathNodes - before).toBeLessThan(5000);
  });

  it("keeps a clean audit, with nobody in the sea, whatever orders are given", () => {
    const village = villageOn(small);
    for (let turn = 0; turn < 66; turn++) {
      meddle(village, { name: turn, who: turn * 7, what: turn * 131 });
      village.pass(1);
      const wet = village.residents
        .map((id) => nearestTile(positionOf(village.world, id)))
        .filter(({ x, y }) => village.world.terrain.ground(x, y).isWater);
      expect([...wet, ...village.game.audit()]).toEqual([]);
    }
  });
});

describe("building on a map", () => {
  const rows = ["aaa###......", ...Array(9).fill(".".repeat(12))].map((row, number) =>
    number === 9 ? "~".repeat(12) : row,
  );
  const village = () => villageOn(catalogWithMap({ ...PAINTED, tiles_per_pixel: 8 }, picture(...rows)));

  it("is refused where the ground does not allow it", () => {
    const place = (spot: object) => village().command("buildings.place", { kind: "well", ...spot });
    expect(place(at(-36, -36)).message).toBe("That ground cannot be built on, or leaves no room to walk round.");
    expect(village().command("roads.place", { from: at(-12, -44), to: at(-12, -28) }).message).toBe(
      "No road can be laid over that ground.",
    );
  });

  it("bridges water from north to south", () => {
    const town = village();
    const { world } = town;
    expect(world.navigator.isClear(at(20, 26), at(20, 46))).toBe(false);
    town.arrange("roads.place", { from: at(20, 26), to: at(20, 46) });
    for (const { id } of town.query("projects.list").items) town.command("dev.finish_project", { project: id });
    expect(world.navigator.isClear(at(20, 26), at(20, 46))).toBe(true);
  });
});

describe("towns on a map", () => {
  it("stand where there is room, and their roads go round lakes and over rivers", () => {
    const map = {
      layers: { lakes: { size: 90, octaves: 2 }, river: { size: 60, strength: 0.15, base: 1.2, slope: { y: 1 } } },
      areas: [
        { where: { lakes: { above: 0.55 } }, ground: "water" },
        { where: { river: { above: 0, below: 0.05 } }, ground: "water" },
      ],
      ground: "meadow",
      land: "vale",
      towns_apart: 320,
    };
    const { world, game } = villageOn(catalogWithMap(map), { towns: 1 });
    expect(world.towns.ids).toHaveLength(1);
    expect([...auditTowns(world), ...game.audit()]).toEqual([]);
  });
});
