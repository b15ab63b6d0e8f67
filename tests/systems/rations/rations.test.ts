import { describe, expect, it } from "vitest";
import { moodOf } from "../../../engine/kernel/mind/feelings.ts";
import { applyEffects } from "../../../engine/systems/stories/effects.ts";
import { settingOfQuest } from "../../../engine/systems/stories/setting.ts";
import { calmCatalog, catalogWithPack, Village } from "../../support/village.ts";

function livingOn(level: string) {
  const village = Village.on(1, calmCatalog);
  village.arrange("settlements.set_rations", { level });
  village.pass(72);
  const { world, residents } = village;
  const mean = (of: (person: number) => number) =>
    residents.reduce((sum, each) => sum + of(each), 0) / residents.length;
  return {
    village,
    eaten: village.total("eaten", "food"),
    mood: mean((person) => moodOf(world, person)),
    health: mean((person) => world.bodies.health(person, world.agenda.tick)),
    pace: mean((id) => village.query("people.work", { id }).trades[0].pace),
  };
}

describe("rations", () => {
  it("save food at the cost of work, mood and health, which comes back slowly", () => {
    const [generous, starving] = ["generous", "starvation"].map(livingOn);
    expect(starving.eaten).toBeLessThan(0.55 * generous.eaten);
    expect(starving.pace).toBeLessThan(0.75 * generous.pace);
    expect(starving.mood).toBeLessThan(generous.mood - 0.2);
    expect(starving.health).toBeLessThan(0.8);

    const village = starving.village.reloaded();
    village.arrange("settlements.set_rations", {});
    expect(village.pass(12).query("settlements.rations").most_health).toBeCloseTo(0.835, 1);
    expect(village.game.audit()).toEqual([]);
  });

  it("overrule the settlement's own cut until the order lapses", () => {
    const village = Village.on(1, catalogWithPack({ patches: { tuning: { rationing: { below_days: 100 } } } })).pass(2);
    const reasons = () => JSON.stringify(village.query("modifiers.list", { on: village.residents[0] }));
    expect(reasons()).toContain("Short rations");
    village.arrange("settlements.set_rations", { level: "full", days: 0.1 });
    expect(reasons()).not.toContain("rations");
    expect(village.pass(4).query("settlements.rations")).toMatchObject({ level_id: undefined, is_cutting_back: true });
  });

  it("go back to the player's standing order after a choice has set them for a time", () => {
    const village = Village.on(1, calmCatalog, 4);
    village.arrange("settlements.set_rations", { level: "short" });
    const occurrence = { ...settingOfQuest(village.world, undefined), settlement: village.home.id, event: 0 };
    applyEffects(village.world, occurrence, [{ rations: { full: 1 } }, { rations: { generous: 0.1 } }]);
    expect(village.query("settlements.rations").level_id).toBe("generous");
    expect(village.reloaded().pass(4).query("settlements.rations")).toMatchObject({
      level_id: "short",
      ends_at: undefined,
    });
  });

  it("are refused by a name that the content lacks", () => {
    expect(new Village().command("settlements.set_rations", { level: "shrot" })).toMatchObject({ code: "not_found" });
  });
});
