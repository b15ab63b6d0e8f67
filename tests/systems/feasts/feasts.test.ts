import { describe, expect, it } from "vitest";
import { hours } from "../../../engine/core/time.ts";
import { moodOf } from "../../../engine/kernel/mind/feelings.ts";
import { changeRegard, setTie } from "../../../engine/systems/bonds/regard.ts";
import { arrivalChance } from "../../../engine/systems/families/figures.ts";
import { calmCatalog, Village } from "../../support/village.ts";

function wellStocked() {
  const village = Village.on(1, calmCatalog);
  village.setStock(village.building("pantry"), "berries", 40);
  return village;
}

const spirits = ({ world, residents }: Village) => residents.reduce((sum, person) => sum + moodOf(world, person), 0);

describe("a feast that is called", () => {
  it("eats the stores, lifts spirits, ends a feud, spreads the settlement's name, and cannot be repeated at once", () => {
    const [plain, called] = [wellStocked(), wellStocked()];
    called.arrange("settlements.call_feast", {});
    expect(called.command("settlements.call_feast", {})).toMatchObject({ message: "A feast is to come already." });
    const village = called.reloaded();
    village.game.step(village.query("settlements.feasts").coming.at + hours(2) - village.game.tick - 1);
    const { bonds } = village.world;
    const [first, second] = village.residents.filter(
      (person) => village.motiveOf(person) === "attend.feast" && village.isDoing(person, "sit"),
    );
    changeRegard(village.world, first, second, "resentment", 0.15);
    setTie(village.world, first, second, "feud");
    const held = village.until(() => village.events("gathering.feast")[0], 24, 200);
    plain.game.step(village.game.tick - plain.game.tick);

    expect(village.ancestry(held.id)).toContain("feast.called");
    expect(held.amount).toBeGreaterThan(9);
    expect(village.total("eaten", "food") - plain.total("eaten", "food")).toBeGreaterThan(2 * held.amount);
    expect(spirits(village)).toBeGreaterThan(spirits(plain) + 0.25 * held.amount);
    expect(bonds.tie(first, second)).toBe("none");
    expect(arrivalChance.factorOn(village.world, village.home.id)).toBeGreaterThan(1.2);
    expect(village.command("settlements.call_feast", { feast: "supper" }).message).toContain("too fresh");
    expect(village.game.audit()).toEqual([]);
  });

  it("is refused without the food for it", () => {
    const village = new Village();
    for (const store of ["pantry", "cellar"]) village.empty(village.building(store));
    expect(village.command("settlements.call_feast", {}).message).toMatch(/It takes \d+ meals/);
  });
});
