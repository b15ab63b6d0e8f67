import { describe, expect, it } from "vitest";
import { applyEffects } from "../../../engine/systems/stories/effects.ts";
import { settingOfQuest } from "../../../engine/systems/stories/setting.ts";
import { catalogWithPack, Village } from "../../support/village.ts";

const BOOTS = {
  id: "boots",
  name: "Boots",
  icon: "coat",
  counted: "{count} boots",
  equips: { slot: "feet", days: 10, pace: 1.5 },
};

const slotOf = (village: Village, id: number, slot: string) =>
  village.query("people.gear", { id }).slots.find((each) => each.id === slot);
const grownUps = ({ world, residents }: Village) => residents.filter((id) => world.people.stage(id).id === "adult");

describe("gear", () => {
  it("is kept for whom it is given to, and keeps its wear when it is taken away and passed on", () => {
    const begun = new Village().stopBuilding();
    const [first, second] = grownUps(begun);
    const order = { person: first, good: "stone_tools" };
    expect(begun.command("people.give_gear", order).message).toBe("There are no stone tools to spare.");
    begun.arrange("work.forbid_good", { good: "stone_tools" });
    begun.setStock(begun.raise("toolshed"), "stone_tools", 1);
    begun.arrange("people.give_gear", order);
    expect(begun.command("people.give_gear", { ...order, person: second }).code).toBe("impossible");

    const village = begun.reloaded();
    village.until(() => slotOf(village, first, "tool").worn, 6, 200);
    const { days_left } = slotOf(village.pass(3), first, "tool").worn;
    village.arrange("people.take_gear", { person: first, slot: "tool" });
    expect(slotOf(village, first, "tool")).toMatchObject({ worn: undefined, order_id: "without" });
    village.arrange("people.give_gear", { ...order, person: second });
    expect(slotOf(village, second, "tool").worn.days_left).toBe(days_left);
    expect(village.game.audit()).toEqual([]);
  });

  it("that a story gives does not take the place of a masterwork", () => {
    const village = new Village();
    const [person] = grownUps(village);
    village.arrange("dev.make_masterwork", { person, good: "iron_tools" });
    const setting = { ...settingOfQuest(village.world, undefined), settlement: village.home.id, people: [person] };
    applyEffects(village.world, { ...setting, event: 0 }, [{ equip: "stone_tools" }]);
    expect(slotOf(village, person, "tool").worn.good).toBe("iron_tools");
  });

  it("goes in a slot that a pack names, and does its work from there", () => {
    expect(() => catalogWithPack({ goods: [BOOTS] })).toThrow(/gear_slot\.feet/);
    const content = catalogWithPack({
      goods: [BOOTS],
      texts: [{ id: "gear_slot.feet", says: ["feet"] }],
      patches: { buildings: [{ id: "storehouse", stores: { boots: 4 } }] },
    });
    const village = Village.on(1, content);
    const [person] = grownUps(village);
    village.setStock(village.raise("storehouse"), "boots", 1);
    village.arrange("people.reserve_gear", { person, slot: "feet", good: "boots" });
    village.until(() => slotOf(village, person, "feet").worn, 6, 200);
    expect(village.reloaded().query("modifiers.list", { on: person }).items).toContainEqual(
      expect.objectContaining({ figure: "work_pace", factor: 1.5 }),
    );
  });
});
