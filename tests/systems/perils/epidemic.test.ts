import { describe, expect, it } from "vitest";
import { exposeTo } from "../../../engine/systems/perils/effects.ts";
import { deadlyVillage } from "../../support/danger.ts";
import type { Village } from "../../support/village.ts";

/** Gives the events in which a resident caught it. */
function play(answers: Record<string, string>, days: number) {
  const village = deadlyVillage();
  village.raise("latrine");
  village.setStock(village.building("woodpile"), "wood", 24);
  village.arrange("dev.begin_trouble", { trouble: "epidemic" });
  const cases = new Map<number, ReturnType<Village["events"]>[number]>();
  for (let hours = 0; hours < 24 * days; hours += 2) {
    for (const { id, topic_id } of village.query("choices.list", { state: "open" }).items)
      if (topic_id in answers) village.arrange("choices.answer", { id, option: answers[topic_id] });
    for (const person of village.pass(2).residents) {
      const illness = village.world.ailments.of(person);
      if (illness?.ailment === "spotted_cough") cases.set(person, village.query("history.get", { id: illness.event }));
    }
  }
  return { village, cases: [...cases.values()] };
}

const WELCOMED = { epidemic_omen: "nothing", coughing_traveller: "welcome" };

describe("the epidemic", () => {
  it("comes with a traveller, passes from each to the next unless they are kept apart, and leaves those who have had it immune", () => {
    const { village, cases } = play({ ...WELCOMED, epidemic_spread: "nothing" }, 9);
    expect(play({ ...WELCOMED, epidemic_spread: "apart" }, 9).cases.length).toBeLessThan(cases.length / 2);
    expect(cases.length).toBeGreaterThan(4);
    for (const { id } of cases)
      expect(village.ancestry(id)).toEqual(expect.arrayContaining(["incident.grave", "trouble.omen"]));
    const { world } = village;
    const survivor = cases
      .map(({ people }) => people[0])
      .find((person) => world.people.isAlive(person) && !world.ailments.of(person));
    exposeTo(world, survivor, world.catalog.ailments.get("spotted_cough"), 1, 0);
    expect([world.ailments.of(survivor), village.game.audit()]).toEqual([undefined, []]);
  });

  it("is kept out by a shut gate and clean houses", () => {
    const { village, cases } = play({ epidemic_omen: "both" }, 4);
    expect([cases, village.world.people.visitorsOf(village.home.id)]).toEqual([[], []]);
  });
});
