// The country beyond the village: its ways, its beasts, and what is known of it.
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { boxAround, distance, nearestTile } from "../../../engine/core/geometry.ts";
import { durationOf, pointOnPath } from "../../../engine/core/path.ts";
import { hours, minutes } from "../../../engine/core/time.ts";
import { Cost } from "../../../engine/kernel/land/grounds.ts";
import { Cover } from "../../../engine/kernel/land/terrain.ts";
import { costOf } from "../../../engine/kernel/navigation/local-map.ts";
import { Navigator } from "../../../engine/kernel/navigation/navigator.ts";
import { footingNear } from "../../../engine/kernel/travel/footing.ts";
import { isIncapable } from "../../../engine/systems/expeditions/fitness.ts";
import { changePopulation, populationOf } from "../../../engine/systems/wilds/ecology.ts";
import { samplesAlong } from "../../../engine/systems/wilds/trails.ts";
import { openCountry, stageSite, wellInside } from "../../support/country.ts";
import { FIGHTER, stagePerson } from "../../support/people.ts";
import { SEED } from "../../support/seed.ts";
import { calmCatalog, Village } from "../../support/village.ts";

describe("a way across country", () => {
  it("touches nothing that blocks, and is the same from a cold cache, also after the ground has changed", () => {
    const { world, home } = Village.on(SEED);
    const tile = fc.record({
      x: fc.integer({ min: home.x - 260, max: home.x + 200 }),
      y: fc.integer({ min: home.y - 260, max: home.y + 60 }),
    });
    const property = fc.property(tile, tile, (from, to) => {
      const first = world.navigator.pathOverland(from, to);
      fc.pre(first !== undefined && durationOf(first) > 100);
      world.terrain.setCover(boxAround(nearestTile(pointOnPath(first, durationOf(first) / 2)), 1), Cover.built);
      const path = world.navigator.pathOverland(from, to);
      expect(path).toEqual(new Navigator(world).pathOverland(from, to));
      const points = Array.from({ length: durationOf(path) }, (_, tick) => nearestTile(pointOnPath(path, tick)));
      expect(points.filter(({ x, y }) => costOf(world.terrain, x, y) === Cost.blocked)).toEqual([]);
    });
    fc.assert(property, { seed: 1, numRuns: 6 });
  });

  it("wades an unbridged river at a ford, goes around what is feared, and is refused into a pocket with no search", () => {
    const { world, home } = Village.landing(SEED);
    const { navigator, terrain } = world;
    const green = world.settlements.green(home.id);
    const over = samplesAlong(navigator.pathOverland(green, { x: home.x + 45, y: home.y }), 1);
    expect(over.some(({ x, y }) => terrain.ground(x, y).kind.id === "ford")).toBe(true);

    const far = footingNear(world, { x: home.x - 150, y: home.y });
    const direct = navigator.pathOverland(green, far);
    const feared = { ...pointOnPath(direct, durationOf(direct) / 2), radius: 28 };
    expect(
      Math.min(...samplesAlong(navigator.pathOverland(green, far, [feared])).map((at) => distance(at, feared))),
    ).toBeGreaterThan(18);

    terrain.setCover(boxAround(far, 12), Cover.built);
    terrain.setCover(boxAround(far, 11), Cover.cleared);
    const { searches } = world.effort;
    expect([navigator.pathOverland(green, far), world.effort.searches]).toEqual([undefined, searches]);
  });
});

describe("a region", () => {
  it("is unseen until a scout comes, warms for them, cools by steps, and goes stale", () => {
    const village = Village.on(SEED, calmCatalog).stopBuilding();
    const spot = footingNear(village.world, { x: village.home.x - 300, y: village.home.y });
    const { region: unknown, knowledge } = village.query("land.at", spot);
    expect([unknown, knowledge]).toEqual([undefined, "unseen"]);
    village.command("expeditions.send", { people: [village.residents[0]], aim: "scout", ...spot });
    const id = village.until(() => village.query("land.at", spot).region, 24, minutes(10));
    const heats = new Set<string>();
    village.until(() => heats.add(village.query("regions.get", { id }).heat).has("cold"), 200, hours(2));
    expect([...heats]).toEqual(["warm", "cool", "cold"]);
    expect([village.world.beasts.in(id), populationOf(village.world, id, "deer") > 1]).toEqual([[], true]);
    expect(village.pass(6 * 24).query("regions.get", { id }).knowledge).toBe("stale");
  });

  it("has deer that breed back when thinned, and stay gone for a season when hunted out", () => {
    const village = Village.on(SEED, calmCatalog).stopBuilding();
    const { world } = village;
    const [thinned, emptied] = village.query("regions.list").items.map(({ id }) => id);
    changePopulation(world, thinned, "deer", 3 - populationOf(world, thinned, "deer"));
    changePopulation(world, emptied, "deer", -99);
    village.pass(7 * 24);
    expect([thinned, emptied].map((id) => world.beasts.living(id, "deer").length)).toEqual([4, 0]);
  });
});

describe("a route's danger", () => {
  it("is lessened by an escort, a road and a cleared den", () => {
    const village = Village.on(SEED, openCountry).stopBuilding();
    // Only what lies beyond their own land is paved, so that is most of the way.
    const den = stageSite(village, "wolf_den", wellInside(village, 240));
    const plan = (people: number[]) => village.query("expeditions.plan", { people, aim: "clear", target: den.id });
    const bold = Array.from({ length: 6 }, () => stagePerson(village, FIGHTER));
    expect(plan(bold).forecast.risk.value).toBeLessThan(plan([bold[0]]).forecast.risk.value / 2);

    const venture = (aim: string) => {
      const { party } = village.command("expeditions.send", {
        people: bold.filter((id) => !isIncapable(village.world, id)),
        aim,
        target: den.id,
      }).result;
      village.until(() => village.query("parties.get", { id: party }).phase === "ended", 72, hours(1));
      return village.query("routes.list").items[0];
    };
    const wild = plan([]).forecast.risk.value;
    const paved = venture("pave");
    expect([paved.risk.value < 0.7 * wild, paved.quality > 0.5, paved.traffic > 0]).toEqual([true, true, true]);
    expect(venture("clear").risk.value).toBeLessThan(paved.risk.value / 2);
    expect(village.query("sites.get", { id: den.id }).cleared).toBe(true);
  });
});
