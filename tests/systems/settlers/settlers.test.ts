import { describe, expect, it } from "vitest";
import { Game } from "../../../engine/game/game.ts";
import { isGrown } from "../../../engine/kernel/people/ages.ts";
import { deepenBond } from "../../../engine/systems/bonds/bonding.ts";
import { chanceArrival } from "../../../engine/systems/families/comings.ts";
import { answerLetter } from "../../../engine/systems/settlers/letters.ts";
import { applyEffects } from "../../../engine/systems/stories/effects.ts";
import { isFootloose } from "../../../engine/systems/towns/liberty.ts";
import { catalog, catalogWithPack, changed, Village } from "../../support/village.ts";

/** In which every answer comes the next morning. */
const PROMPT = catalogWithPack({
  recruitings: catalog.recruitings.all.map((way) => changed(way, { days: 1 })),
  patches: {
    tuning: {
      wilds: { quiet_days: 10_000 },
      life: { arrivals_per_day: 0, settlers_per_day: 0 },
      settlers: { letters: { kin_days: 1, kin_pull: 100, town_pull: 100 }, likeliest: 1 },
    },
  },
});
const BUSY_ROAD = catalogWithPack({
  patches: { tuning: { wilds: { quiet_days: 10_000 }, life: { arrivals_per_day: 1 } } },
});

const wayOf = (village: Village, id: string, count: number) =>
  village.query("settlers.prospects", { count }).ways.find((way) => way.id === id);

describe("recruiting", () => {
  it("draws more with beds to spare and fewer with bare stores, and says so", () => {
    const village = new Village();
    const usual = wayOf(village, "word", 4).expected;
    village.raise("cabin");
    const { draw, grounds } = village.query("settlers.prospects", { count: 4 });
    expect(grounds.reduce((sum, { value }) => sum + value, 0)).toBeCloseTo(draw, 1);
    expect(grounds.map(({ text }) => text)).toContain("There are beds to spare.");
    const roomy = wayOf(village, "word", 4).expected;
    expect(roomy).toBeGreaterThan(usual);

    for (const store of ["pantry", "cellar"]) village.empty(village.building(store));
    expect(wayOf(village, "word", 4).expected).toBeLessThan(roomy);
    expect(village.command("settlers.recruit", { way: "envoy" }).message).toMatch(/It takes 8 meals/);
    expect(village.command("settlers.recruit", { count: 9 }).code).toBe("out_of_range");
  });

  it("keeps the envoy at the road, and brings hungry, slow people of the trade that was asked for", () => {
    const begun = Village.on(1, PROMPT);
    const { envoy } = wayOf(begun, "envoy", 6);
    const [before, food] = [begun.residents, begun.held(begun.building("pantry"), "food")];
    begun.arrange("settlers.recruit", { way: "envoy", count: 6, profession: "farmer" });
    expect(food - begun.held(begun.building("pantry"), "food")).toBe(24);
    expect(begun.command("settlers.recruit", {}).code).toBe("impossible");
    expect(begun.motivesOver(envoy, 6)).toContain("recruit");

    const village = begun.reloaded();
    const arrived = village.until(() => village.events("person.arrived")[0], 36, 300);
    const [newcomer] = arrived.people;
    expect(before).not.toContain(newcomer);
    expect(village.ancestry(arrived.id)).toContain("settlers.asked");
    expect(village.world.people.profession(newcomer).id).toBe("farmer");
    expect(village.query("modifiers.list", { on: newcomer }).items).toContainEqual(
      expect.objectContaining({ because: "Still finding their feet", factor: 0.35 }),
    );
    expect(village.pass(2).game.audit()).toEqual([]);
  });
});

describe("a letter", () => {
  it("brings a resident's kin, once", () => {
    const village = Village.on(1, PROMPT);
    const [{ person }] = village.query("settlers.invitations").items;
    village.arrange("settlers.invite", { person });
    const { people } = village.until(() => village.events("person.arrived")[0], 36, 300);
    expect(village.world.people.name(people[0]).family).toBe(village.world.people.name(person).family);
    expect(village.command("settlers.invite", { person }).message).toContain("no kin left");
    expect(village.game.audit()).toEqual([]);
  });
});

describe("someone in a town", () => {
  it("comes with their household, if a resident has met them", () => {
    const village = new Village(Game.start(PROMPT, { scenario: "hamlet", seed: 1, towns: 1 }));
    const { world, home } = village;
    const person = world.people.ids.find(
      (id) =>
        world.people.settlement(id) !== home.id &&
        isGrown(world, id) &&
        isFootloose(world, world.households.get(world.people.household(id))),
    );
    expect(village.command("settlers.invite", { person }).message).toContain("Nobody here has met");
    deepenBond(world, village.residents[0], person, 0.5, 0);
    village.arrange("settlers.invite", { person });
    answerLetter(world, home.id, world.settlers.lettersFrom(home.id)[0]);
    expect(village.residents).toContain(person);
    expect(village.pass(0.2).game.audit()).toEqual([]);
  });
});

describe("content", () => {
  it("pulls each of the player's levers by an effect", () => {
    const village = new Village();
    const { world, home, residents } = village;
    const [person] = residents;
    applyEffects(world, { settlement: home.id, people: [person], place: 0, x: home.x, y: home.y, event: 0 }, [
      { settlers: { farmer: 2 }, strangers: "closed", rations: { short: 2 }, feast: "supper" },
      { stock_targets: { fuel: 99 }, profession: "hunter", prefer: { healing: "shunned" }, equip: "coats" },
    ]);
    expect(village.residents.length).toBeGreaterThanOrEqual(residents.length + 2);
    expect(village.query("settlers.get").policy_id).toBe("closed");
    expect(village.query("settlements.rations").level_id).toBe("short");
    expect(village.query("settlements.feasts").coming.feast_id).toBe("supper");
    expect(village.query("goods.targets").items).toMatchObject([{ good: "fuel", amount: 99 }]);
    expect(village.query("people.calling", { id: person }).profession_id).toBe("hunter");
    expect(world.preferences.of(person)).toEqual({ healing: "shunned" });
    expect(village.query("people.work", { id: person }).gear.map(({ good }) => good)).toContain("coats");
    expect(village.pass(0.2).game.audit()).toEqual([]);
  });
});

describe("strangers", () => {
  it("are turned away from a closed settlement, and wait for the answer of one that asks", () => {
    const village = Village.on(1, BUSY_ROAD);
    village.raise("cabin");
    const count = village.residents.length;
    village.arrange("settlers.set_policy", { policy: "closed" });
    chanceArrival(village.world, village.home.id);
    expect(village.events("settlers.turned_away")).toHaveLength(1);

    village.arrange("settlers.set_policy", { policy: "ask" });
    chanceArrival(village.world, village.home.id);
    const [{ id, people }] = village.pass(1).query("choices.list").items;
    expect(village.residents).toHaveLength(count);
    village.arrange("choices.answer", { id, option: "admit" });
    expect(village.residents).toContain(people[0]);
    expect(village.events("choice.closed")).toEqual([]);
    expect(village.game.audit()).toEqual([]);
  });
});
