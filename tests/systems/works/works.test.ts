import { describe, expect, it } from "vitest";
import { arrivalChance } from "../../../engine/systems/families/figures.ts";
import { propose } from "../../../engine/systems/planning/proposals.ts";
import { siteFor } from "../../../engine/systems/works/obstacles.ts";
import { proposeWhenDue } from "../../../engine/systems/works/proposals.ts";
import { SEED } from "../../support/seed.ts";
import { calmCatalog, catalog, catalogWithPack, Village } from "../../support/village.ts";
import { calmLanding, chartered, finishWork, workNamed } from "../../support/works.ts";

const homeOf = ({ world }: Village) => world.settlements.players().id;
const planned = (village: Village) => propose(village.world, homeOf(village)).map(({ kind }) => kind);

function proposals(village: Village) {
  village.arrange("dev.bring_proposals", {});
  return village.query("choices.list").items.find(({ kind_id }) => kind_id === "proposal");
}

const proposerOf = (option) => option.backers.find(({ reason_id }) => reason_id === "own").person;

describe("a large work", () => {
  it("is built by a hamlet's planner at its own cost, until a charter is taken up", () => {
    const village = Village.on(SEED, calmCatalog).stopBuilding();
    const { buildings } = village.world;
    expect(buildings.wholeLabour(village.place("school"))).toBe(192 * 60);
    expect(village.command("works.begin", { work: "tavern" }).message).toContain("no charter");
    expect(planned(village)).toContain("tavern");

    village.arrange("charter.take_up", {});
    expect(planned(village)).not.toContain("tavern");
    const site = village.place("tavern");
    expect(buildings.wholeLabour(site)).toBe(550 * 60);
    expect(buildings.bins(site).all.map(({ capacity }) => capacity)).toEqual([90, 60]);
    expect(village.reloaded().world.buildings.wholeLabour(site)).toBe(550 * 60);
  });

  it("can still be asked for", () => {
    const village = chartered().stopBuilding();
    village.arrange("plans.sponsor", { kind: "watchtower" });
    expect(workNamed(village, "watchtower").state_id).toBe("rising");
  });

  it("has the workshop for its materials built", () => {
    const village = chartered();
    village.arrange("works.begin", { work: "school" });
    const rising = village.query("projects.list").items.map(({ kind }) => kind);
    expect([...village.query("work.orders").sponsored, ...rising]).toContain("sawpit");
  });

  it("serves while it is kept, is shut two days after its upkeep is missed, and opens when that is paid", () => {
    const village = chartered({
      patches: {
        works: [{ id: "tavern", upkeep: { iron: 3, fuel: null, food: null } }],
        seasons: [{ id: "spring", days: 2 }],
      },
    }).stopBuilding();
    const arrivals = () => arrivalChance.factorOn(village.world, homeOf(village));
    const before = arrivals();
    const tavern = finishWork(village, "tavern");
    expect(arrivals()).toBeCloseTo(before * 1.3);
    const state = () => workNamed(village, "tavern").state_id;

    village.until(() => state() === "owing", 96, 1200);
    village.pass(47);
    expect([state(), arrivals()]).toEqual(["owing", before * 1.3]);
    village.pass(2);
    expect([state(), arrivals()]).toEqual(["shut", before]);
    expect(village.events("building.abandoned")[0].causes).toEqual([village.events("works.unkept")[0].id]);

    const smelter = village.command("dev.add_building", { kind: "smelter" }).result.building;
    village.setStock(smelter, "iron", 5);
    const resumed = village.reloaded().pass(24);
    expect([workNamed(resumed, "tavern").state_id, resumed.held(smelter, "iron")]).toEqual(["serving", 2]);
    expect(resumed.world.buildings.isFinished(tavern)).toBe(true);
    expect(resumed.game.audit()).toEqual([]);
  });

  it("is not spared its upkeep by being abandoned on the day, nor kept open unpaid", () => {
    const village = chartered(
      {
        patches: {
          works: [{ id: "tavern", upkeep: { iron: 3, fuel: null, food: null } }],
          seasons: [{ id: "spring", days: 1 }],
          tuning: { works: { upkeep: { grace_days: 1 } } },
        },
      },
      4,
    ).stopBuilding();
    const building = finishWork(village, "tavern");
    const reopened = () => {
      village.arrange("buildings.reopen", { building });
      return workNamed(village, "tavern").state_id;
    };
    village.arrange("buildings.abandon", { building });
    village.pass(24);
    expect(reopened()).toBe("owing");
    village.arrange("buildings.abandon", { building });
    village.pass(25);
    expect([reopened(), reopened(), village.game.audit()]).toEqual(["shut", "shut", []]);
  });

  it("raises the upkeep of all when it has no plot", () => {
    const village = chartered();
    for (const work of ["tavern", "school", "granary"]) finishWork(village, work);
    expect(workNamed(village, "school").upkeep[0].amount).toBe(12);
    finishWork(village, "bathhouse");
    expect(village.query("works.plots")).toMatchObject({ plots: 3, taken: 4, upkeep_factor: 1.5 });
    expect(workNamed(village, "school").upkeep[0].amount).toBe(18);
  });

  it("can be added by a pack, which is told of its slips", () => {
    const work = { id: "dairy", building: "dairy", benefit: "Cheese.", figures: { spoilage: 0.5 } };
    const village = chartered({ works: [work] });
    finishWork(village, "dairy");
    const { items } = village.query("modifiers.list", { on: homeOf(village) });
    expect(items).toContainEqual(expect.objectContaining({ figure: "spoilage", factor: 0.5, because: "Dairy" }));
    expect(() => catalogWithPack({ works: [{ ...work, figures: { spoilag: 0.5 } }] })).toThrow(/figures.*spoilage/s);
  });
});

describe("proposals", () => {
  it("come from different people; the backed one is cheaper, and the passed-over resent its proposer", () => {
    const village = chartered();
    const { id, options } = proposals(village);
    const [won, lost] = options;
    const [winner, loser] = [won, lost].map(proposerOf);
    const unproposed = workNamed(village, won.id).labour_hours;
    const resentment = () => village.world.bonds.regard(loser, winner, "resentment");
    const before = resentment();
    village.arrange("choices.answer", { id, option: won.id });

    const work = workNamed(village, won.id);
    expect(work).toMatchObject({ state_id: "rising", proposer: winner, labour_hours: Math.round(unproposed * 0.8) });
    expect(won.stakes).toContain(`${work.labour_hours} hours`);
    expect(village.ancestry(work.event)).toContain("choice.made");
    expect(resentment()).toBeGreaterThan(before);
    expect(village.game.audit()).toEqual([]);
  });

  it("come by themselves, and are settled by the village at the full cost", () => {
    const village = chartered({
      patches: { tuning: { works: { proposals: { first_after_days: 1 } } }, choices: [{ id: "proposals", hours: 2 }] },
    });
    const made = village.until(() => village.query("choices.list", { state: "made" }).items[0], 72, 1200);
    expect(made).toMatchObject({ kind_id: "proposal", chosen_by_id: "village" });
    const { building_id, labour_hours } = workNamed(village, made.chosen_id);
    const usual = catalog.buildings.get(building_id).labour_hours * catalog.works.get(made.chosen_id).cost * 2.5;
    expect(labour_hours).toBe(Math.round(usual));
  });

  it("wait until the player is back", () => {
    const village = chartered();
    village.world.works.expectProposals(0);
    const away = village.reloaded();
    away.arrange("time_away.choose", { passes: true });
    away.arrange("time_away.begin", { seconds: 36_000 });
    for (const { world } of [village, away]) proposeWhenDue(world, homeOf(village));
    expect([village, away].map((each) => each.query("choices.list").total)).toEqual([1, 0]);
  });

  it("take another work's plot when none is free", () => {
    const village = chartered({ patches: { tuning: { works: { plots: { at_first: 0 } } } } });
    const granary = finishWork(village, "granary");
    const { id, options } = proposals(village);
    expect(options[0].label).toContain("in place of the granary");
    village.arrange("choices.answer", { id, option: options[0].id });
    expect(village.world.buildings.isFinished(granary)).toBe(false);
    expect(village.query("works.plots")).toMatchObject({ plots: 1, taken: 1 });
  });

  it("give what has lately happened as a reason", () => {
    const reasons = [{ id: "dead", after: ["person.died"], says: "For our dead." }];
    const village = chartered({
      patches: { works: [{ id: "chapel", reasons }], tuning: { works: { proposals: { event_weight: 100 } } } },
    });
    village.arrange("dev.end_life", { person: village.residents.at(-1) });
    const { id, options } = proposals(village);
    expect(options.find((option) => option.id === "chapel").stakes).toContain("For our dead.");
    expect(village.query("history.get", { id }).causes).toContain(village.events("person.died")[0].id);
  });
});

describe("a great work", () => {
  it("needs people and the right land", () => {
    const village = chartered();
    expect(village.command("works.begin", { work: "beacon_tower" }).message).toContain("fewer than 40");
    expect(village.command("works.begin", { work: "deep_mine" }).message).toContain("not the land");
  });

  it("uncovers its stone, tells of each stage, and changes the land when it is finished", () => {
    const village = chartered({ patches: { works: [{ id: "deep_mine", from_residents: 0, lands: { rich: [] } }] } });
    const { world } = village;
    const count = (kind: string) =>
      world.sources.in(homeOf(village)).filter((id) => world.sources.kind(id).id === kind).length;
    const [outcrops, seams] = [count("outcrop"), count("ore_seam")];
    const { building } = village.command("works.begin", { work: "deep_mine" }).result;
    expect(count("outcrop")).toBe(outcrops + 1);

    world.buildings.addLabour(building, world.buildings.labourLeft(building));
    village.arrange("work.set_priority", { job: village.jobAt(building).id, priority: 5 });
    village.until(() => world.buildings.labourLeft(building) > 60, 48, 1200);
    world.buildings.addLabour(building, Math.ceil(world.buildings.wholeLabour(building) * 0.3));
    village.pass(24);
    expect(village.events("works.stage").map(({ text }) => text)).toEqual([
      expect.stringContaining("through the clay"),
    ]);

    village.arrange("dev.finish_project", { project: building });
    expect(count("ore_seam")).toBe(seams + 8);
    expect(village.events("works.opened")[0].landmark).toBe(true);
    expect(village.game.audit()).toEqual([]);
  });

  it("uncovers no more for being given up and begun again", () => {
    const village = chartered({ patches: { works: [{ id: "beacon_tower", from_residents: 0 }] } });
    const begin = () => village.command("works.begin", { work: "beacon_tower" }).result.building;
    const sources = () =>
      village.world.sources.in(homeOf(village)).filter((id) => village.world.sources.kind(id).id === "outcrop").length;
    village.arrange("buildings.demolish", { building: begin() });
    const before = sources();
    begin();
    expect([sources(), village.game.audit()]).toEqual([before, []]);
  });

  it("has ground by the river, however wide it is", () => {
    const { world } = calmLanding(3);
    for (const id of ["dyke", "wharf"]) expect(siteFor(world, world.catalog.works.get(id))).toBeDefined();
  });

  it("can be begun on whichever land asks for it", () => {
    for (let seed = SEED; seed < SEED + 4; seed++) {
      const village = calmLanding(seed, 40);
      const steps = village
        .query("charter.get")
        .stages.at(-1)
        .goals.flatMap((goal) => goal.steps);
      const great = steps.find(({ work_id }) => work_id && catalog.works.get(work_id).is_great);
      village.arrange("works.begin", { work: great.work_id });
      expect(workNamed(village, great.work_id).state_id).toBe("rising");
    }
  });
});
