import { describe, expect, it } from "vitest";
import { streamFor } from "../../../engine/core/random.ts";
import { heapNear } from "../../../engine/kernel/goods/heaps.ts";
import { convey, createGoods, useUp } from "../../../engine/kernel/goods/transfers.ts";
import { isGrown } from "../../../engine/kernel/people/ages.ts";
import { equip } from "../../../engine/kernel/people/gear.ts";
import { recordAbout } from "../../../engine/kernel/history/record.ts";
import { aim } from "../../../engine/systems/combat/figures.ts";
import { wearMasterworks } from "../../../engine/systems/crafts/masterworks.ts";
import { labourOnBatch } from "../../../engine/systems/economy/batches.ts";
import { eatCarried } from "../../../engine/systems/needs/eat.ts";
import { workPace } from "../../../engine/systems/work/figures.ts";
import { catalog, catalogWithPack, Village } from "../../support/village.ts";

const grownUps = (village: Village) => village.residents.filter((person) => isGrown(village.world, person));
const heapIn = ({ world, home }: Village, east = 3) => heapNear(world, home.id, { x: home.x + east, y: home.y + 3 });
/** Signals are heard when a command ends. */
const settle = (village: Village) => village.setNeed(village.residents[0], "hunger", 0);

/** Has someone of this rank sew one coat from cloth of this quality, and gives the coat's. */
function sew(village: Village, weavers: number, person: number, rank: number, cloth: number): number {
  const { world } = village;
  const { goods, trades } = world.catalog;
  const trade = trades.get("crafting");
  world.workers.practise(person, trade, 400 * (rank ** 2 - world.workers.skill(person, trade) ** 2));
  village.empty(weavers);
  createGoods(world, weavers, goods.get("cloth"), 2, "granted", cloth);
  labourOnBatch(world, person, { ...world.work.jobAt(weavers, "craft"), recipe: "sew_coats" }, 60);
  return world.goods.quality(weavers, goods.get("coats"));
}

function wear(village: Village, person: number, id: string, quality: number): void {
  const good = catalog.goods.get(id);
  createGoods(village.world, person, good, 1, "granted", quality);
  useUp(village.world, person, good, 1, "equipped");
  equip(village.world, person, good);
  settle(village);
}

describe("quality", () => {
  it("follows the maker's skill, tools and materials", () => {
    const village = new Village().stopBuilding();
    const [weavers, [person]] = [village.raise("weavers"), grownUps(village)];
    // Within one tick the day's luck is the same.
    const plain = sew(village, weavers, person, 2, 50);
    expect(sew(village, weavers, person, 2, 100)).toBe(plain + 20);
    expect(sew(village, weavers, person, 4, 50)).toBe(plain + 11);
    equip(village.world, person, catalog.goods.get("iron_tools"));
    expect(sew(village, weavers, person, 4, 50)).toBe(plain + 20);
  });

  it("is conserved however goods are moved and mixed, and through a save", () => {
    const village = new Village();
    const { world } = village;
    const [bread, luck] = [catalog.goods.get("bread"), streamFor(3, 1)];
    const holders = [heapIn(village), village.building("pantry"), ...village.residents.slice(0, 3)];
    createGoods(world, holders[0], bread, 7, "granted", 100);
    createGoods(world, holders[0], bread, 21, "granted", 20);
    expect(village.query("quality.held", { holder: holders[0] }).items).toMatchObject([
      { quality: 40, grade_id: "plain" },
    ]);
    for (let move = 0; move < 300; move++)
      convey(world, luck.pick(holders), luck.pick(holders), bread, luck.between(1, 9));
    const copy = village.reloaded();
    expect(holders.reduce((sum, holder) => sum + copy.world.goods.merit(holder, bread), 0)).toBe(7 * 50 - 21 * 30);
    for (const holder of holders) useUp(world, holder, bread, Infinity, "lost");
    settle(village);
    expect([world.goods.meritInWorld(bread), village.game.audit()]).toEqual([0, []]);
  });

  it("makes gear serve better and last longer, and says so", () => {
    const village = new Village();
    const { world } = village;
    const [person] = grownUps(village);
    wear(village, person, "iron_tools", 100);
    wear(village, person, "bows", 25);
    const factorOf = (figure, id: string) => figure.modifiersOn(world, person).find((each) => each.id === id).factor;
    expect(factorOf(workPace, "tool") * factorOf(workPace, "well_made_tools")).toBeCloseTo(1.42);
    expect(factorOf(aim, "ill_made_weapon")).toBeCloseTo(0.8);
    expect(world.workers.wearing(person, "tool", world.agenda.tick + 55 * 28_800)?.id).toBe("iron_tools");
  });

  it("makes a superb meal a joy", () => {
    const village = new Village();
    const { world } = village;
    const [person] = grownUps(village);
    const joy = () => world.feelings.level(person, catalog.feelings.get("joy"), world.agenda.tick);
    const before = joy();
    village.empty(person);
    createGoods(world, person, catalog.goods.get("bread"), 1, "granted", 90);
    eatCarried(world, person);
    settle(village);
    expect(joy()).toBeGreaterThan(before);
  });
});

describe("a masterwork", () => {
  it("is one piece of a master's batch, and is never a novice's", () => {
    const village = Village.on(1, catalogWithPack({ patches: { tuning: { masterworks: { chance_per_rank: 1 } } } }));
    const [weavers, [person]] = [village.stopBuilding().raise("weavers"), grownUps(village)];
    const made = (rank: number) => {
      sew(village, weavers, person, rank, 100);
      settle(village);
      return village.events("heirloom.made").length;
    };
    expect([made(2), made(6)]).toEqual([0, 1]);
    expect(village.held(weavers, "coats")).toBe(0);
    expect(made(6)).toBe(1);
    const work = village.query("heirlooms.list", { person }).items.at(-1);
    expect(work).toMatchObject({ good_id: "coats", first: person, is_worn: true });
    expect(work.history[0].text).toMatch(/^A wool coat, made by .* of cloth\./);
    expect(village.events("heirloom.made")[0].text).toContain(work.name);
    expect(village.game.audit()).toEqual([]);
  });

  it("leaves what it replaces among the spares, and is never a spare itself", () => {
    const village = new Village();
    const { world, home } = village;
    const [maker] = grownUps(village);
    wear(village, maker, "iron_tools", 70);
    village.arrange("dev.make_masterwork", { person: maker, good: "iron_tools" });
    wearMasterworks(world, home.id);
    expect(world.gear.sparesIn(home.id)).toMatchObject([{ good: "iron_tools", quality: 70 }]);
  });

  it("is worn, used, given and inherited, and keeps its history", () => {
    const village = new Village();
    const [maker, friend] = grownUps(village);
    const heirloom = village.command("dev.make_masterwork", { person: maker, good: "iron_tools" }).result.heirloom_id;
    const shown = (at = village) => at.query("heirlooms.list").items.find(({ kind_id }) => kind_id === heirloom);
    const toolOf = (id: number) =>
      village.query("quality.worker", { id }).gear.find(({ good }) => good === "iron_tools");
    recordAbout(village.world, "project.finished", "project.finished", [maker], { place: village.building("well") });
    settle(village);
    expect(village.command("heirlooms.give", { person: maker, heirloom, recipient: maker }).code).toBe("impossible");
    village.arrange("heirlooms.give", { person: maker, heirloom, recipient: friend });
    expect([toolOf(maker), toolOf(friend)]).toMatchObject([undefined, { quality: 100, heirloom_name: "Daylong" }]);
    village.arrange("dev.end_life", { person: friend });
    expect(shown(village.reloaded())).toMatchObject({ name: "Daylong", first: maker, former: [maker, friend] });
    expect(shown().history.map(({ text }) => text)).toContain("It has seen a building finished.");
    expect(village.events("person.inherited").some(({ text }) => text.includes("Daylong"))).toBe(true);
  });
});
