import { describe, expect, it } from "vitest";
import { heapNear } from "../../../engine/kernel/goods/heaps.ts";
import { createGoods } from "../../../engine/kernel/goods/transfers.ts";
import { catalog, catalogWithPack, changed, Village } from "../../support/village.ts";

const content = catalogWithPack({
  scenarios: [changed(catalog.scenarios.get("hamlet"), { endowments: { rich_in: ["clay"], lacks: ["ore"] } })],
  patches: { tuning: { pedlars: { first_after_days: 0, nights: 1, village: { deals_after_hours: 1 } } } },
});

function withCrocks(quality: number) {
  const village = Village.on(1, content);
  const { world, home } = village;
  const heap = heapNear(world, home.id, { x: home.x + 3, y: home.y + 3 });
  createGoods(world, heap, content.goods.get("crocks"), 10, "granted", quality);
  return village;
}

const stallOf = (village: Village) => village.query("pedlars.get").stall;
const treasuryOf = ({ world, home }: Village) => world.money.held(home.id);

describe("a pedlar", () => {
  it("never comes to ordinary land", () => {
    expect(new Village().query("pedlars.get").due_at).toBeUndefined();
  });

  it("sells what the land lacks, and pays more for better goods", () => {
    const village = withCrocks(100);
    village.arrange("dev.bring_pedlar", {});
    const before = treasuryOf(village);
    expect(stallOf(village).sells.map(({ good }) => good)).toEqual(["iron", "iron_tools"]);
    expect(village.command("pedlars.buy", { good: "iron_tools", amount: 2 }).result.coins).toBe(24);
    // Ordinary ones would fetch 24.
    expect(village.command("pedlars.sell", { good: "crocks", amount: 10 }).result.coins).toBe(38);
    expect([treasuryOf(village) - before, village.total("peddled", "iron_tools")]).toEqual([14, 2]);
    expect(stallOf(village.reloaded()).village_deals_at).toBeUndefined();
    expect(village.game.audit()).toEqual([]);
  });

  it("refuses what cannot be done, and loses nothing", () => {
    const village = withCrocks(50);
    const refusal = (way: string, good: string, amount: number) =>
      village.command(`pedlars.${way}`, { good, amount }).message;
    expect(refusal("buy", "iron", 1)).toBe("No pedlar is here.");
    village.arrange("dev.bring_pedlar", {});
    const before = stallOf(village);
    expect(refusal("buy", "wood", 1)).toBe("The pedlar has none of that.");
    expect(refusal("buy", "iron", -1)).toBe("The amount must be at least 1.");
    expect(refusal("sell", "crocks", 11)).toMatch(/only 10/);
    expect(refusal("sell", "water", 1)).toBe("The pedlar does not want that.");
    expect(stallOf(village)).toEqual(before);
  });

  it("comes unasked, is dealt with by the village, and goes", () => {
    const village = withCrocks(50);
    village.until(() => village.events("pedlar.dealt").length > 0, 12);
    expect(village.total("shipped", "crocks")).toBe(5);
    expect(village.total("peddled", "iron_tools")).toBeGreaterThan(0);
    expect(village.total("peddled", "iron")).toBe(0);
    village.arrange("visitors.send_away", { person: stallOf(village).pedlar });
    expect([stallOf(village), village.game.audit()]).toEqual([undefined, []]);
  });
});
