import { describe, expect, it } from "vitest";
import { QUERIES } from "../../engine/game/registry.ts";
import { Game } from "../../engine/game/game.ts";
import { sceneIn } from "../../engine/scene/scene.ts";
import { Envoys, smallTowns } from "../support/envoy.ts";
import { catalog, Village } from "../support/village.ts";

describe("queries", () => {
  it("answer as their schemas say for every id, and change nothing", () => {
    const village = Envoys.among(1, 1, smallTowns).pass(30);
    const summons = village.must("dev.start_quest", { quest: "summons" }).quest;
    village.meet(village.residents[0], village.query("quests.get", { id: summons }).giver);
    village.must("dev.do_deed", { person: village.residents[0], deed: "insulted_the_court" });
    const hash = village.game.hash();
    let answers = 0;
    for (const query of QUERIES.values()) {
      for (let id = -1; id < 110; id++) {
        const given = [
          {},
          { id },
          { person: id },
          { event: id },
          { building: id },
          { about: id },
          { on: id },
          { person: village.residents[0], id },
          { person: village.residents[0], other: id },
          { kind: query.name.startsWith("catalog") ? "needs" : "social.*" },
          { kind: "goods", id: "wood" },
          { id: "wood" },
          { settlement: id, good: "wood" },
          { town: id },
          { people: [village.residents[0], id], to: id },
          { person: village.residents[0], to: id, sell: { wood: 1 } },
          { town: id, person: village.residents[0] },
          { job: id, person: village.residents[0] },
          { x: 2048 - 9 * id, y: 2048 },
          { people: [village.residents[0], id], town: id },
          { people: [village.residents[0]], target: id },
          { people: [village.residents[0], id], aim: "scout", x: 1800, y: 1900 + id },
          { kind: "hut", x: 2048 + id, y: 2048 },
          { from: { x: 2048, y: 2048 }, to: { x: 2048 + id, y: 2060 } },
        ];
        const args = given.findLast((each) => query.arguments.safeParse(each).success);
        const answer = query.run(village.world, args);
        query.result.parse(answer);
        answers += Number(answer !== undefined);
      }
    }
    sceneIn(village.world, village.world.settlements.bounds(1));
    expect(answers).toBeGreaterThan(500);
    expect(village.game.hash()).toBe(hash);
  });

  it("give nothing for an id of another kind", () => {
    const village = Village.on(1);
    expect(village.query("people.get", { id: village.site })).toBeUndefined();
    expect(village.query("buildings.get", { id: village.residents[0] })).toBeUndefined();
  });

  it("sort with ties by id, page, and search plain text in any case", () => {
    const village = new Village(Game.start(catalog, { scenario: "crowd", seed: 1, population: 400 }));
    const pages = [0, 200].flatMap(
      (offset) =>
        village.query("people.list", { settlement: "all", sort: "age", descending: true, offset, limit: 200 }).items,
    );
    expect(pages).toEqual(pages.toSorted((first, second) => second.age - first.age || first.id - second.id));
    expect(new Set(pages.map(({ id }) => id)).size).toBe(400);
    expect(village.query("people.list")).toMatchObject({ total: 200, items: { length: 50 } });
    expect(
      village.query("people.list", { settlement: "all", search: pages[0].name.toUpperCase() }).items,
    ).toContainEqual(pages[0]);
    expect(village.query("people.list", { search: ".*" }).total).toBe(0);
  });

  it("give skills only when asked, sort by one, and say where someone stands", () => {
    const village = Village.on(1).pass(30);
    const [{ id: trade }] = village.query("people.work", { id: village.residents[0] }).trades;
    const order = { sort: `skills.${trade}`, descending: true };
    const { items } = village.query("people.list", { ...order, skills: true });
    const skills = items.map(({ id }) => village.query("people.work", { id }).trades[0].skill);
    expect(items.map((person) => person.skills[trade])).toEqual(skills);
    expect(skills).toEqual(skills.toSorted((first, second) => second - first));
    expect(skills[0]).toBeGreaterThan(skills.at(-1));
    expect(village.query("people.list", order).items[0].skills).toBeUndefined();
    expect(village.query("people.list", { ...order, limit: 0, position_of: items[4].id }).position).toBe(5);
    expect(village.query("people.list", { position_of: -1 }).position).toBeUndefined();
  });

  it("give the point at which a building was placed", () => {
    const village = Village.on(1);
    const [home] = village.query("settlements.list").items;
    const spots = Array.from({ length: 40 }, (_, step) => ({ x: home.x - 10 - step, y: home.y + 14 }));
    const spot = spots.find((each) => village.query("buildings.preview", { kind: "hut", ...each }).allowed);
    const { building } = village.command("buildings.place", { kind: "hut", ...spot }).result;
    const listed = village.query("buildings.list", { limit: 200 }).items.find(({ id }) => id === building);
    expect(listed.anchor).toEqual(spot);
    expect(listed.y).toBeLessThan(spot.y);
  });

  it("mark each event with the icon of its kind", () => {
    const village = Village.on(1).pass(12);
    for (const { kind, icon, color } of village.query("history.list").items)
      expect(village.query("history.mark", { kind })).toEqual({ icon, color });
    expect(village.query("history.mark", { kind: "person.died" })).toEqual({ icon: "grave", color: "bad" });
    expect(village.query("history.mark", { kind: "gone/away" })).toEqual({ icon: "quill", color: "accent" });
  });

  it.each([
    [{ limt: 3 }, 'there is no field "limt". Did you mean "limit"?'],
    [{ limit: 201 }, '"limit" must be at most 200, not 201.'],
    [{ limit: "3" }, '"limit" must be a number, not "3".'],
    [{ sort: "needs.hungr" }, '"sort" cannot be "needs.hungr". Did you mean "needs.hunger"?'],
    [{ sort: "hunger" }, 'Did you mean "needs.hunger"?'],
  ])("name the field that is wrong in %j", (args, message) => {
    expect(() => Village.on(1).query("people.list", args)).toThrow(message);
  });
});

describe("work.set_priority", () => {
  it("raises the revision only when the priority changes", () => {
    const village = Village.on(1);
    expect(village.command("work.set_priority", { job: 1, priority: 3, revision: 1 }).result.revision).toBe(1);
    expect(village.command("work.set_priority", { job: 1, priority: 4, revision: 1 }).result.revision).toBe(2);
    expect(village.query("work.get", { id: 1 })).toMatchObject({ priority: 4, revision: 2 });
  });

  it.each([
    [{ job: 1, priority: 6 }, "out_of_range"],
    [{ job: 1, priority: 0 }, "out_of_range"],
    [{ job: 1, priority: 4, revision: 7 }, "stale"],
    [{ job: 999, priority: 4 }, "not_found"],
  ])("rejects %j as %s, and neither changes nor journals anything", (args, code) => {
    const village = Village.on(1);
    const hash = village.game.hash();
    expect(village.command("work.set_priority", args).code).toBe(code);
    expect([village.game.hash(), village.game.journal.entries]).toEqual([hash, []]);
  });
});
