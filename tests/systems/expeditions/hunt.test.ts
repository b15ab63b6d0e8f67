// A hunt that goes wrong, and the village that is different afterwards.
import { describe, expect, it } from "vitest";
import { boxAround, nearestTile, toward } from "../../../engine/core/geometry.ts";
import { hours, minutes } from "../../../engine/core/time.ts";
import { positionOf } from "../../../engine/kernel/people/presence.ts";
import { isAfield } from "../../../engine/kernel/travel/afield.ts";
import { footingNear } from "../../../engine/kernel/travel/footing.ts";
import { overviewOf } from "../../../engine/scene/overview.ts";
import { sceneIn } from "../../../engine/scene/scene.ts";
import { maul } from "../../../engine/systems/combat/blows.ts";
import { watchShortages } from "../../../engine/systems/economy/shortages.ts";
import { farOff, openCountry, openCountryWith, stageCharge, stageSite } from "../../support/country.ts";
import { FIGHTER, stagePerson } from "../../support/people.ts";
import { SEED } from "../../support/seed.ts";
import { Village } from "../../support/village.ts";

/** Food is short, a timid man has had a fright, and a steady one is fetching the stone for a watchtower. */
function hungryVillage() {
  const village = Village.on(SEED, openCountryWith({}, { toughness: 1, harm: 0.04 })).stopBuilding();
  village.pass(2);
  for (const store of ["pantry", "cellar"]) village.empty(village.building(store));
  village.setStock(village.building("pantry"), "berries", 12);
  watchShortages(village.world, village.home.id);

  const ground = stageSite(village, "hunting_ground", farOff(village, 130));
  stageSite(village, "wolf_den", footingNear(village.world, nearestTile(toward(ground, village.home, 12))));
  const [quarrier, steady] = [1, 2].map(() => stagePerson(village, { ...FIGHTER, traits: ["brave", "blooded"] }));
  const timid = stagePerson(village, { traits: ["cautious", "beast_shy"], isWoman: false });
  const { incident } = village.command("dev.begin_incident", { person: timid, incident: "wolf_at_the_edge" }).result;
  village.command("incidents.answer", { incident, answer: "ignore" });

  village.command("plans.forbid", { kind: "watchtower", forbidden: false });
  const tower = village.place("watchtower");
  for (const person of village.residents)
    village.command("work.forbid_trade", { trade: "digging", person, forbidden: person !== quarrier });
  village.command("work.assign", { person: quarrier, job: village.jobAt(tower, "project").id });
  return { village, ground, quarrier, steady, timid, tower };
}

describe("a hunt that goes wrong", () => {
  it("costs a wound, stone, time and a road, and shows whom to send next", () => {
    const { village, ground, quarrier, steady, timid, tower } = hungryVillage();
    const spared = village.reloaded();
    const people = [quarrier, steady, timid];
    const finished = (each: Village) => each.events("project.finished").find(({ place }) => place === tower);

    const { party } = village.command("expeditions.send", { people, aim: "hunt", target: ground.id }).result;
    village.command("parties.appoint", { person: quarrier, role: "guard" });
    village.until(
      () => village.query("parties.get", { id: party }).phase === "outward" && isAfield(village.world, quarrier),
    );
    village.lead(people, positionOf(village.world, quarrier));
    const boar = stageCharge(village, "boar", quarrier);
    maul(village.world, village.world.beasts.get(boar), quarrier);
    // The shortest of wounds would cost the tower too little to tell from luck.
    village.world.ailments.set(quarrier, {
      ...village.world.ailments.of(quarrier),
      endsAt: village.game.tick + hours(60),
    });
    expect(village.command("orders.give", { people, target: boar }).result.order).toBe("attack");
    village.until(() => village.events("fight.ended")[0]);
    village.untilIdle(people).command("parties.recall", { party });
    village.until(() => village.query("parties.get", { id: party }).phase === "ended");

    const report = village.query("parties.get", { id: party });
    const member = (id: number) => report.members.find((each) => each.id === id);
    expect(village.events("fight.broke").at(-1).people).toEqual([timid]);
    expect([member(timid).conduct, member(steady).conduct, member(quarrier).hurt]).toEqual(["broke", "held", true]);
    expect(report.haul.find(({ good }) => good === "game").amount).toBeGreaterThan(10);

    spared.until(() => finished(spared), 400, hours(1));
    village.game.step(Math.max(0, spared.game.tick - village.game.tick));
    expect(village.total("harvested", "stone")).toBeLessThan(spared.total("harvested", "stone"));
    const [route] = village.query("routes.list").items;
    expect(route.risk_reason).toMatch(/^The worst of it is \w+ wolves in .+, where no tower watches\.$/);
    expect(route.feared_by).toContain(timid);

    const { items: candidates } = village.query("expeditions.plan", {
      people: [],
      aim: "scout",
      target: ground.id,
    }).candidates;
    const candidate = (id: number) => candidates.find((each) => each.id === id);
    expect([candidate(steady).conduct.held, candidate(timid).conduct.held]).toEqual([true, false]);
    expect(candidate(timid).dread.text).toContain("Dreads");

    village.until(() => finished(village), 400, hours(1));
    expect(finished(village).tick).toBeGreaterThan(finished(spared).tick);
    expect(village.query("routes.get", { id: route.id }).risk.value).toBeLessThan(route.risk.value);
    expect(village.ancestry(village.events("route.safer")[0].id)).toEqual(
      expect.arrayContaining([
        "project.finished",
        "work.short_handed",
        "person.hurt",
        "fight.broke",
        "fight.began",
        "incident.ended",
        "party.formed",
        "goods.short",
      ]),
    );
    expect(village.game.audit()).toEqual([]);
  });

  it("ends the same whether it was watched, or saved in the middle of the fight", () => {
    const village = Village.on(SEED, openCountry);
    const people = village.residents.slice(0, 4);
    const den = stageSite(village, "wolf_den");
    const { party } = village.command("expeditions.send", { people, aim: "clear", target: den.id }).result;
    const unwatched = village.reloaded();
    village.until(
      () => {
        const box = boxAround(positionOf(village.world, people[0]), 40);
        sceneIn(village.world, box, people[0]);
        overviewOf(village.world, boxAround(den, 300));
        for (const name of ["parties.list", "beasts.list", "routes.list", "regions.list", "incidents.list"])
          village.query(name);
        village.query("expeditions.plan", { people, aim: "scout", x: den.x + 200, y: den.y });
        village.query("people.why_not", { id: people[0], action: "eat" });
        return village.world.fights.all.length > 0;
      },
      12,
      minutes(2),
    );
    const loaded = village.reloaded();
    village.until(() => village.query("parties.get", { id: party }).phase === "ended", 48, hours(1));
    for (const other of [unwatched, loaded]) {
      other.game.step(village.game.tick - other.game.tick);
      expect(other.game.hash()).toBe(village.game.hash());
    }
    expect(village.game.audit()).toEqual([]);
  });
});
