import { describe, expect, it } from "vitest";
import { calmCatalog, Village } from "../../support/village.ts";

const targetOf = (village: Village, good: string) => village.query("goods.targets", { good }).items[0];
const sitesOf = ({ world, home }: Village) => world.buildings.sitesIn(home.id).map((id) => world.buildings.kind(id).id);

describe("a stock target", () => {
  it("stops the gathering of one food, while others are still brought in", () => {
    const village = Village.on(1, calmCatalog).stopBuilding();
    const pantry = village.building("pantry");
    village.arrange("goods.set_target", { good: "berries", amount: 0 });
    // Loads that were begun are finished.
    village.pass(4).empty(pantry);
    village.pass(6);
    expect(village.held(pantry, "food")).toBeGreaterThan(10);
    expect(village.held(pantry, "berries")).toBe(0);
  });

  it("has a workshop make so many and stop, until the stock falls", () => {
    const begun = Village.on(1, calmCatalog).stopBuilding();
    const sawpit = begun.raise("sawpit");
    begun.arrange("goods.set_target", { good: "planks", amount: 6 });
    const village = begun.reloaded();
    village.until(() => targetOf(village, "planks").is_met, 30, 200);
    expect(village.pass(6).total("made", "planks")).toBe(6);
    expect(village.jobAt(sawpit, "craft")).toBeUndefined();
    village.setStock(sawpit, "planks", 2);
    expect(village.jobAt(sawpit, "craft").urgency).toBeGreaterThan(0.6);
    expect(village.game.audit()).toEqual([]);
  });

  it("has the missing workshop and more stores built, and says so", () => {
    const village = Village.on(1, calmCatalog).stopBuilding();
    village.arrange("goods.set_target", { good: "stone_tools", amount: 4 });
    expect(targetOf(village, "stone_tools").holdups).toMatchObject([{ cause_id: "maker", kind_id: "toolshed" }]);
    village.arrange("plans.forbid", { kind: "toolshed", forbidden: false });
    expect(sitesOf(village)).toEqual(["toolshed"]);

    village.raise("woodpile");
    village.setStock(village.building("woodpile"), "wood", 70);
    village.arrange("goods.set_target", { good: "fuel", amount: 200 });
    village.arrange("plans.forbid", { kind: "woodpile", forbidden: false });
    expect(targetOf(village, "fuel").holdups[0].text).toBe("There is room for only 140. Being built: woodpile.");
  });
});
