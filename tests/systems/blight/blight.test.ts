import { describe, expect, it } from "vitest";
import { TICKS_PER_DAY } from "../../../engine/core/time.ts";
import { susceptibilityAt } from "../../../engine/systems/blight/hosts.ts";
import { beginBlight, stepBlight } from "../../../engine/systems/blight/spreading.ts";
import { calmWith } from "../../support/scenes.ts";
import { SEED } from "../../support/seed.ts";
import { Village } from "../../support/village.ts";

const virulent = calmWith({ patches: { tuning: { blight: { spreads_per_day: 100, carried_per_day: 1 } } } });

/** Two gardens and a field, all sown, and a cellar of turnips. */
function sown() {
  const village = Village.on(SEED, virulent);
  const gardens = [village.building("garden"), village.raise("garden")];
  const [field, cellar] = [village.raise("field"), village.building("cellar")];
  for (const building of [...gardens, field]) {
    const recipe = building === field ? "grow_grain" : "grow_turnips";
    const ripensAt = village.world.agenda.tick + 5 * TICKS_PER_DAY;
    village.world.workshops.set(building, { recipe, stage: "ripening", minutesLeft: 0, ripensAt, vigour: 1000 });
    village.world.agenda.wakeAt("ripening", building, ripensAt);
  }
  village.empty(cellar);
  village.setStock(cellar, "turnips", 100);
  return { village, gardens, field, cellar };
}

describe("blight", () => {
  it("begins in the commonest crop, and takes to another less readily", () => {
    const { village, gardens, field } = sown();
    beginBlight(village.world, village.home.id, 0);
    expect(gardens).toContain(village.query("blight.list").items[0].id);
    expect([gardens[1], field].map((each) => susceptibilityAt(village.world, each, "turnips"))).toEqual([1, 0.25]);
  });

  it("kills a crop, passes to the next garden, and rots the cellar", () => {
    const { village, gardens, cellar } = sown();
    village.arrange("dev.blight", { building: gardens[0] });
    for (let step = 0; step < 2; step++) stepBlight(village.world, village.home.id, 72);
    const lost = village.events("harvest.lost").find(({ place }) => place === gardens[1]);
    expect(village.ancestry(lost.id)).toEqual(["harvest.lost", "blight.struck", "blight.struck"]);
    expect(village.held(cellar, "turnips")).toBe(0);
    expect(village.pass(1).game.audit()).toEqual([]);
  });

  it("is burnt out of a store at the cost of what it has taken hold of, and out of a garden at the cost of its crop", () => {
    const { village, gardens, cellar } = sown();
    for (const building of [cellar, gardens[0]]) {
      village.arrange("dev.blight", { building });
      village.arrange("blight.burn", { building });
    }
    expect([village.held(cellar, "turnips"), village.world.workshops.batchAt(gardens[0])]).toEqual([90, undefined]);
    expect(village.command("blight.burn", { building: cellar }).code).toBe("impossible");
  });

  it("goes with its building", () => {
    const { village, gardens } = sown();
    village.arrange("dev.blight", { building: gardens[0] });
    village.arrange("buildings.demolish", { building: gardens[0] });
    expect([village.query("blight.list").total, village.game.audit()]).toEqual([0, []]);
  });
});
