import { describe, expect, it } from "vitest";
import { SEED } from "../../support/seed.ts";
import { catalog, catalogWithPack, Village } from "../../support/village.ts";
import { calmLanding, chartered, finishWork } from "../../support/works.ts";

const charterOf = (village: Village) => village.query("charter.get");

/** A charter whose first stage asks only for these. */
function asking(...goals: object[]) {
  const own = { icon: "star", says: "do it", stage: "foothold", drawn: "always" };
  return chartered({
    removes: { goals: ["beds_for_all", "first_work"] },
    patches: {
      charter_stages: [{ id: "foothold", land_goals: 0, hopes: 0 }],
      tuning: { charter: { out_of_reach_days: 1 } },
    },
    goals: goals.map((goal, at) => ({ id: `test_${at}`, name: `Test ${at}`, ...own, ...goal })),
  }).stopBuilding();
}

describe("a charter", () => {
  it("gives each founder a hope of their own, and asks for nothing that the land refuses", () => {
    const drawn = new Set<string>();
    for (let seed = SEED; seed < SEED + 6; seed++) {
      const village = calmLanding(seed);
      const { stages, hopes } = charterOf(village);
      expect(hopes.map(({ person }) => person)).toEqual(village.residents);
      expect(new Set(hopes.map(({ id }) => id)).size).toBeGreaterThanOrEqual(10);
      const goals = stages.flatMap((stage) => stage.goals);
      drawn.add(goals.map(({ id }) => id).join());
      for (const { steps, count, amount } of goals) expect(steps.length > 0).toBe(count < amount);
      for (const { kind_id, building_id, work_id } of goals.flatMap(({ steps }) => steps)) {
        if (kind_id === "building") village.arrange("plans.sponsor", { kind: building_id });
        if (kind_id === "work")
          expect(village.command("works.begin", { work: work_id }).message ?? "already").toContain("already");
      }
    }
    expect(drawn.size).toBe(6);
  });

  it("is taken up once by a world that has none", () => {
    const village = Village.on(SEED);
    expect(charterOf(village)).toMatchObject({ is_signed: false, stages: [] });
    village.arrange("charter.take_up", {});
    expect(charterOf(village.reloaded())).toMatchObject({ is_signed: true, stage_id: "foothold" });
    expect(village.command("charter.take_up", {}).message).toContain("already");
  });

  it("says what would advance a goal, keeps it met, and rewards the stage", () => {
    const village = asking(
      { measure: "buildings", buildings: ["school"] },
      { measure: "events", events: ["person.died"] },
    );
    expect(village.query("charter.next").steps).toMatchObject([{ kind_id: "work", work_id: "school" }]);
    const school = finishWork(village, "school");
    village.pass(24);
    village.arrange("buildings.abandon", { building: school });
    expect(charterOf(village).stages[0].goals.map(({ is_met }) => is_met)).toEqual([true, false]);

    const granted = village.total("granted", "iron_tools");
    village.arrange("dev.end_life", { person: village.residents.at(-1) });
    village.pass(24);
    expect(charterOf(village).stage_id).toBe("village");
    expect(village.total("granted", "iron_tools") - granted).toBe(8);
    const [done] = village.events("charter.stage_done");
    const { items } = village.query("modifiers.list", { on: village.world.settlements.players().id });
    expect(items).toContainEqual(expect.objectContaining({ figure: "arrival_chance", factor: 1.2, event: done.id }));
    expect(village.ancestry(done.id)).toContain("charter.goal_met");
    expect(village.game.audit()).toEqual([]);
  });

  it("names the buildings that a good needs, the earliest first", () => {
    const { steps } = asking({ measure: "made", good: "iron", amount: 10 }).query("charter.next");
    expect(steps.map(({ building_id }) => building_id)).toEqual(["mine", "charcoal_clamp", "smelter", "smelter"]);
    expect(steps.at(-1)).toMatchObject({ kind_id: "good", good_id: "iron", amount: 10 });
  });

  it("counts a run of days afresh when it is broken", () => {
    const village = asking({ measure: "days_without", events: ["person.died"], amount: 5 }).pass(25);
    expect(village.query("charter.next").count).toBe(1);
    village.arrange("dev.end_life", { person: village.residents.at(-1) });
    expect(village.query("charter.next").count).toBe(0);
  });

  it("strikes out a goal that the land can no longer give, though not on the first day", () => {
    const village = asking({ measure: "made", good: "clay", amount: 500 }, { measure: "housed", amount: 99 });
    const { sources, settlements } = village.world;
    for (const id of [...sources.in(settlements.players().id)]) if (sources.kind(id).good === "clay") sources.close(id);
    expect(charterOf(village.pass(24)).stages[0].goals).toHaveLength(2);
    village.pass(24);
    expect(charterOf(village).stages[0].goals.map(({ id }) => id)).toEqual(["test_1"]);
    expect(village.events("charter.amended")[0].text).toContain("Test 0");
  });

  it("refuses a pack's goal that could not be counted", () => {
    const goal = { ...catalog.goals.get("hope_wed"), index: undefined, id: "odd" };
    expect(() => catalogWithPack({ goals: [{ ...goal, stage: "village" }] })).toThrow("who may die");
    expect(() => catalogWithPack({ goals: [{ ...goal, measure: "stock" }] })).toThrow("needs `good`");
    expect(() => catalogWithPack({ goals: [{ ...goal, measure: "events", events: ["person.bron"] }] })).toThrow(
      "person.born",
    );
  });
});
