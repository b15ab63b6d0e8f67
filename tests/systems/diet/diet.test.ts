import { describe, expect, it } from "vitest";
import { moodParts } from "../../../engine/kernel/mind/feelings.ts";
import { judgeDiets, noteMeal } from "../../../engine/systems/diet/variety.ts";
import { SEED } from "../../support/seed.ts";
import { catalog, Village } from "../../support/village.ts";

function fedOn(...foods: string[]) {
  const village = Village.on(SEED);
  village.arrange("storytelling.set", { difficulty: "steady" });
  const [person] = village.residents;
  for (let meal = 0; meal < 24; meal++) noteMeal(village.world, person, catalog.goods.get(foods[meal % foods.length]));
  judgeDiets(village.world, village.home.id);
  const modifiers = village.query("modifiers.list", { on: person }).items;
  return {
    village,
    person,
    eaten: village.query("diet.get", { id: person }),
    illness: modifiers.find(({ id, figure }) => id.startsWith("diet") && figure === "illness_chance"),
    moodBy: (feeling: string) => moodParts(village.world, person).find(({ of }) => of.id === feeling)?.value ?? 0,
  };
}

describe("a diet", () => {
  it("of fresh and smoked fish is monotonous, which lowers the mood and invites illness", () => {
    const { village, person, eaten, illness, moodBy } = fedOn("fish", "smoked_fish");
    expect(eaten).toMatchObject({ variety: 1, groups: [{ group_id: "fish", percent: 100 }] });
    expect(illness).toMatchObject({ factor: 1.4, because: "Monotonous diet" });
    village.arrange("storytelling.set", { storyteller: "none" });
    const inCalm = village.query("modifiers.list", { on: person }).items.filter(({ id }) => id.startsWith("diet"));
    expect(inCalm.map(({ figure }) => figure)).not.toContain("illness_chance");
    expect(moodBy("jadedness")).toBeLessThan(0);
  });

  it("of four groups is varied, which does the opposite", () => {
    const { illness, moodBy } = fedOn("fish", "bread", "berries", "cheese");
    expect(illness.factor).toBe(0.75);
    expect(moodBy("relish")).toBeGreaterThan(0);
  });

  it("makes someone who is tired of fish take cheese, though the fish would spoil sooner", () => {
    const { village, person } = fedOn("fish");
    for (const store of [village.building("pantry"), village.building("cellar")]) village.empty(store);
    for (const good of ["fish", "cheese"]) village.setStock(village.building("pantry"), good, 30);
    for (const source of village.world.sources.in(village.home.id))
      village.world.sources.wither(source, village.world.agenda.tick);
    village.setNeed(person, "hunger", 0.9);
    expect(village.until(() => village.world.goods.hands.food(person), 3).id).toBe("cheese");
  });
});
