import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { heapNear } from "../../../engine/kernel/goods/heaps.ts";
import { createGoods } from "../../../engine/kernel/goods/transfers.ts";
import { maul } from "../../../engine/systems/combat/blows.ts";
import { giveBirth } from "../../../engine/systems/families/births.ts";
import { chanceHardPregnancy } from "../../../engine/systems/families/childbed.ts";
import { watchColdHouses } from "../../../engine/systems/needs/exposure.ts";
import { farOff, stageCharge } from "../../support/country.ts";
import { deadlyVillage, expectAbout } from "../../support/danger.ts";
import { coupleIn } from "../../support/lives.ts";
import { stagePerson } from "../../support/people.ts";
import { begin, calmWith } from "../../support/scenes.ts";
import { SEED } from "../../support/seed.ts";
import { catalog, type Village } from "../../support/village.ts";

const deathsIn = (village: Village) => village.query("deaths.list", { untimely: true, limit: 200 }).items;

/** Every danger comes at once and ends as badly as it can, in hours and not days. */
const merciless = calmWith({
  patches: {
    ailments: catalog.ailments.all
      .filter(({ needs_bed }) => needs_bed)
      .map(({ id }) => ({ id, turns_grave: 1, fatality: 1, ...(id === "chill" && { from_exposure: 1 }) })),
    needs: catalog.needs.all.flatMap(({ id, fatal }) => (fatal ? { id, fatal: { ...fatal, hours: 1 } } : [])),
    tuning: {
      health: { crises: { turns_after_hours: 0.5, crisis_after_hours: 1, worst: 1, when_nursed: 1, with_medicine: 1 } },
      families: { births: { hard_pregnancy: 1, hard_birth_goes_badly: 1 } },
      needs: { exposure: { cold_house_below: 100 } },
      combat: { beasts: { killing_blow: { alone: 10, in_company: 10 } } },
    },
  },
});

function hardBirth(village: Village, mother: number) {
  const { world } = village;
  const event = village.events("settlement.founded")[0].id;
  world.kin.setPregnancy(mother, { dueAt: world.agenda.tick + 2 * 28_800, father: coupleIn(village)[1], event });
  chanceHardPregnancy(world, mother);
  giveBirth(world, mother);
}

const FATAL_NEEDS = catalog.needs.all.filter(({ fatal }) => fatal).map(({ id }) => id);

const DANGERS: Record<string, (village: Village, person: number) => unknown> = {
  fever: (village, person) => village.arrange("dev.afflict", { person, ailment: "fever" }),
  burn: (village, person) => village.arrange("dev.wound", { person, wound: "burn", part: "head", harm: 0.9 }),
  birth: hardBirth,
  cold_house: ({ world, home }) => [1, 2].forEach(() => watchColdHouses(world, home.id)),
  charge: (village, person) => stageCharge(village, "mossback", person),
  order: (village, person) =>
    village.command("orders.give", { people: [person], target: village.addBeast("boar", person, 3) }),
  incident: (village, person) =>
    village.command("incidents.answer", { incident: begin(village, "wolves", person), answer: "ignore" }),
  ...Object.fromEntries(
    FATAL_NEEDS.map((need) => [
      need,
      (village: Village, person: number) => {
        village.world.bodies.changeHealth(person, village.game.tick, -0.999);
        village.setNeed(person, need, 1);
      },
    ]),
  ),
};

describe("an untimely death", () => {
  it("always leads back, cause by cause, to something that the player was shown or did before it", () => {
    const causes = new Set<string>();
    const names = Object.keys(DANGERS);
    const property = fc.property(
      fc.integer({ min: 1, max: 1000 }),
      fc.shuffledSubarray(names, { minLength: names.length }),
      (seed, dangers) => {
        const village = deadlyVillage(merciless, { seed, difficulty: "harsh" });
        for (const danger of dangers) DANGERS[danger](village, stagePerson(village));
        village.pass(5);
        for (const { cause_id, event, tick, leads_back_to } of deathsIn(village)) {
          causes.add(cause_id);
          const chain = leads_back_to.chain.map((id) => village.query("history.get", { id }));
          expect(chain[0]).toMatchObject({ id: event, cause_id, is_untimely: true });
          chain.slice(1).forEach((cause, step) => expect(chain[step].causes).toContain(cause.id));
          expect(chain.at(-1).kind).toMatch(
            /^(warning\.|person\.failing|order\.given|incident\.|choice\.made|trouble\.omen)/,
          );
          expect(chain.at(-1).tick).toBeLessThan(tick);
        }
        expect(village.game.audit()).toEqual([]);
      },
    );
    fc.assert(property, { seed: SEED, numRuns: 8 });
    expect([...causes]).toEqual(
      expect.arrayContaining(["fever", "wound", "childbed", "chill", "boar", "wolf", "starvation"]),
    );
  });

  it("does not come on the spot from a beast of which nobody had warning", () => {
    const village = deadlyVillage(merciless);
    const person = stagePerson(village, { at: farOff(village) });
    maul(village.world, village.world.beasts.get(stageCharge(village, "mossback", person)), person);
    expect(village.query("people.get", { id: person })).toMatchObject({ alive: true, health: 0.05 });
    expect(village.query("warnings.list").items).toMatchObject([{ topic_id: "grave", people: [person] }]);
  });

  it("is not one of age, and never comes of a grave case on gentle", () => {
    const village = deadlyVillage(merciless, { difficulty: "gentle" });
    for (const danger of ["fever", "birth", "cold_house"]) DANGERS[danger](village, stagePerson(village));
    village.arrange("dev.end_life", { person: village.residents[0] });
    expect(village.pass(5).query("deaths.list").items).toMatchObject([
      { cause_id: "old_age", is_untimely: false, leads_back_to: undefined },
    ]);
    expect(village.events("warning.*")).toEqual([]);
  });
});

describe("a grave case", () => {
  it("kills about as many as its warnings said, a day and a half later", () => {
    const village = deadlyVillage(calmWith({ patches: { ailments: [{ id: "fever", contagion: 0 }] } }), {
      population: 60,
    });
    for (const person of village.residents.slice(0, 45))
      village.arrange("dev.afflict", { person, ailment: "fever", grave: true });
    for (const { id } of village.query("choices.list", { state: "open", limit: 200 }).items)
      village.arrange("choices.answer", { id, option: "leave" });
    const told = village.query("warnings.list", { limit: 200 }).items.map(({ death }) => death);
    expect([told.length, deathsIn(village.pass(35)).length]).toEqual([45, 0]);
    expectAbout(deathsIn(village.pass(3)).length, told);
    expect(deathsIn(village).length + village.events("person.pulled_through").length).toBe(45);
  });

  it("is lessened by herbs as was told, for a mother who has had a midwife too", () => {
    const village = deadlyVillage(calmWith({ patches: { tuning: { families: { births: { hard_pregnancy: 1 } } } } }));
    const { world } = village;
    const [mother, father] = coupleIn(village);
    const answer = (option: string) => {
      const [{ id, options }] = village.query("choices.list", { state: "open" }).items;
      village.arrange("choices.answer", { id, option });
      return options.find((each) => each.id === option).peril.death;
    };
    world.kin.setPregnancy(mother, { dueAt: world.agenda.tick + 2 * 28_800, father, event: 1 });
    chanceHardPregnancy(world, mother);
    village.setStock(village.building("woodpile"), "wood", 20);
    createGoods(world, heapNear(world, village.home.id, village.home), catalog.goods.get("herbs"), 5, "granted");
    answer("midwife");
    village.arrange("dev.afflict", { person: mother, ailment: "fever", grave: true });
    const told = answer("herbs");
    expect(village.query("people.health", { id: mother }).warnings[0].death).toBeCloseTo(told, 3);
  });

  it("is put to the player, whose answer and whose medicine each at least halve the danger, as was told", () => {
    const village = deadlyVillage();
    const [person] = village.residents;
    const danger = () => village.query("people.health", { id: person }).warnings[0];
    village.setStock(village.building("woodpile"), "wood", 10);
    village.arrange("dev.afflict", { person, ailment: "fever", grave: true });
    const before = danger();
    const [choice] = village.query("choices.list", { state: "open" }).items;
    const toldOf = (option: string) => choice.options.find(({ id }) => id === option).peril.death;
    expect([toldOf("leave"), before.helps.map(({ id }) => id)]).toEqual([
      before.death,
      expect.arrayContaining(["medicine"]),
    ]);
    village.arrange("choices.answer", { id: choice.id, option: "vigil" });
    expect(danger().death).toBeCloseTo(toldOf("vigil"), 3);
    expect(danger().death).toBeLessThan(before.death / 2);
    village.setStock(village.raise("storehouse"), "medicine", 1);
    expect(danger().death).toBeCloseTo(toldOf("vigil") / 2, 3);
    village.until(() => village.world.ailments.of(person).isDosed, 30, 200);
    expect(village.query("alerts.list").items).toContainEqual(
      expect.objectContaining({ key: "grave", about: [person] }),
    );
  });

  it("can be given a nurse, but not one who is ill or has a patient", () => {
    const village = deadlyVillage();
    const [first, second, nurse] = [1, 2, 3].map(() => stagePerson(village));
    expect(village.command("people.set_nurse", { person: first }).message).toMatch(/is not ill in bed/);
    for (const person of [first, second]) village.arrange("dev.afflict", { person, ailment: "fever" });
    village.arrange("people.set_nurse", { person: first, nurse });
    expect(village.query("people.health", { id: first }).ailment.nurse).toBe(nurse);
    expect(
      [nurse, first].map((each) => village.command("people.set_nurse", { person: second, nurse: each }).code),
    ).toEqual(["impossible", "impossible"]);
  });
});
