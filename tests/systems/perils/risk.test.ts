// The risks that are told, held against what then happens.
import { describe, expect, it } from "vitest";
import { minutes } from "../../../engine/core/time.ts";
import { recordIn } from "../../../engine/kernel/history/record.ts";
import { equip } from "../../../engine/kernel/people/gear.ts";
import { chanceHurt } from "../../../engine/systems/health/accidents.ts";
import { paceOf } from "../../../engine/systems/work/effort.ts";
import { farOff, openCountry, stageSite } from "../../support/country.ts";
import { deadlyVillage, expectAbout } from "../../support/danger.ts";
import { stagePerson } from "../../support/people.ts";
import { begin } from "../../support/scenes.ts";
import type { Village } from "../../support/village.ts";

const TRIALS = 30;

/** Each trial sets a fight going in a copy of the village, at another tick, and gives the risk that was told of it. */
function tryFights(
  village: Village,
  people: number[],
  count: number,
  start: (copy: Village) => { wound: number; death: number },
) {
  const trials = Array.from({ length: count }, () => {
    // Blows are rolled by the tick, and an incident's die by its event.
    village.game.step(1);
    recordIn(village.world, village.home.id, "wound.healed", { text: "wound_healed", people });
    const copy = village.reloaded();
    const told = start(copy);
    copy.game.step(minutes(35));
    const healths = people.map((id) => copy.query("people.health", { id }));
    // Whoever is left alive counts for the chance that their wound kills them, which other tests hold.
    const allLive = healths.reduce((chance, { death }) => chance * (1 - death), 1);
    const isKilled = people.some((person) => !copy.world.people.isAlive(person));
    return {
      told,
      wound: Number(isKilled || healths.some(({ wounds }) => wounds.length > 0)),
      death: isKilled ? 1 : 1 - allLive,
    };
  });
  for (const field of ["wound", "death"] as const) {
    const came = trials.reduce((sum, trial) => sum + trial[field], 0);
    expectAbout(
      came,
      trials.map(({ told }) => told[field]),
      0.1,
    );
  }
  return trials[0].told;
}

function outInTheCountry(size: number) {
  const village = deadlyVillage(openCountry, { difficulty: "harsh", population: 2 });
  const at = farOff(village);
  const people = Array.from({ length: size }, () => stagePerson(village, { at }));
  for (const person of people) equip(village.world, person, village.world.catalog.goods.get("spears"));
  village.arrange("control.take", { people });
  return { village, people };
}

describe("the risk that is told", () => {
  it("of attacking a boar is what comes of it, and is far less in company", () => {
    const [alone, together] = [1, 3].map((size) => {
      const { village, people } = outInTheCountry(size);
      return tryFights(village, people, TRIALS, (copy) => {
        const order = { people, target: copy.addBeast("boar", people[0], 4), queue: false, crisis: false };
        const { peril } = copy.query("orders.preview", order);
        copy.arrange("orders.give", order);
        return peril;
      });
    });
    expect(alone.death).toBeGreaterThan(0.1);
    expect(together.death).toBeLessThan(alone.death / 2);
  });

  it("of an answer to an incident is what comes of it", () => {
    const { village, people } = outInTheCountry(1);
    tryFights(village, people, TRIALS, (copy) => {
      const incident = begin(copy, "wolves", people[0]);
      const { choices } = copy.query("incidents.get", { id: incident });
      copy.arrange("incidents.answer", { incident, answer: "step_in", choice: "shout", person: people[0] });
      return choices.find(({ id }) => id === "shout").peril;
    });
  });

  it("of work is how often it hurts, and falls with the tolerance", () => {
    const village = deadlyVillage();
    const { world } = village;
    const [{ id: source }] = village.query("sources.list", { sort: "risk", descending: true }).items;
    const people = Array.from({ length: 120 }, () => stagePerson(village));
    const { days, peril } = village.query("risks.work", { source, person: people[0] });
    const pace = paceOf(world, people[0], world.catalog.trades.get(world.sources.kind(source).trade));
    for (const person of people)
      chanceHurt(world, person, source, days * 60 * world.catalog.tuning.health.accidents.hours_in_a_day * pace);
    expect(peril.wound).toBeGreaterThan(0.01);
    expectAbout(
      world.injuries.wounded().length,
      people.map(() => peril.wound),
    );
    const [low, high] = [0.1, 1].map((tolerance) => village.query("risks.tolerance", { tolerance }).peril);
    expect(low.death).toBeLessThan(high.death / 2);
  });

  it("of an expedition counts the den that it goes for, changes nothing, and is kept as the cause of its fight", () => {
    const village = deadlyVillage(openCountry);
    const den = stageSite(village, "wolf_den");
    const people = [1, 2, 3, 4].map(() => stagePerson(village));
    const hash = village.game.hash();
    const told = (aim: string, size: number) =>
      village.query("expeditions.plan", { people: people.slice(0, size), aim, target: den.id }).forecast.peril;
    expect(told("clear", 1).death).toBeGreaterThan(Math.max(told("scout", 1).death, told("clear", 4).death));
    expect([told("clear", 1).text, village.game.hash()]).toEqual([
      expect.stringMatching(/^A grave risk\. Wound: \d+%\. Death: .+\.$/),
      hash,
    ]);
    village.arrange("expeditions.send", { people, aim: "clear", target: den.id });
    expect(village.ancestry(village.until(() => village.events("fight.began")[0], 24, 100).id)).toContain(
      "order.given",
    );
  });
});
