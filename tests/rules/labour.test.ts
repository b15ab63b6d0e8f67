import { describe, expect, it } from "vitest";
import { die } from "../../engine/rules/living/survival.ts";
import { catalog, catalogWithPack, changed, Village, wood } from "../support/village.ts";

const jobAt = (village: Village, building: number) =>
  village.query("work.list").items.find((job) => job.building === building);

describe("jobs", () => {
  it("open when a store runs short and close when it is full, and keep the priority that the player gave", () => {
    const village = Village.on(1);
    const pantry = village.building("pantry");
    village.command("work.set_priority", { job: jobAt(village, pantry).id, priority: 5 });
    village.setStock(pantry, "food", 72);
    expect(jobAt(village, pantry)).toBeUndefined();
    village.setStock(pantry, "food", 30);
    expect(jobAt(village, pantry)).toMatchObject({ title: "Gather food for the pantry", priority: 5 });
  });

  it("go to those of the trade first", () => {
    const village = Village.on(1).pass(0.5);
    const professionsOf = (building) =>
      jobAt(village, building).workers.map((id) => village.world.people.profession(id).id);
    expect(professionsOf(village.building("pantry"))).toContain("forager");
    expect(professionsOf(village.building("woodpile"))).toContain("woodcutter");
    expect(professionsOf(village.building("woodpile"))).not.toContain("forager");
  });

  it("are done sooner at a higher priority", () => {
    const progressAt = (priority: number) => {
      const village = Village.on(1);
      const { site } = village;
      village.command("work.set_priority", { job: jobAt(village, site).id, priority });
      return village.pass(34).world.buildings.progress(site);
    };
    expect(progressAt(5)).toBeGreaterThan(progressAt(3));
    expect(progressAt(3)).toBeGreaterThan(progressAt(1));
  });
});

describe("a worker", () => {
  it("who grows hungry finishes the step, eats, and resumes the job", () => {
    const village = Village.on(1);
    const builder = village.someone((id) => village.isDoing(id, "hammer"));
    const { claims, agenda, bodies } = village.world;
    const [job, stepEnds] = [claims.jobOf(builder), agenda.dueAt("step", builder)];
    village.setStock(village.site, "wood", village.world.buildings.kind(village.site).materials.wood);
    village.setNeed(builder, "hunger", 0.55 / bodies.sensitivity(builder, catalog.servedBy.food));
    village.game.step(stepEnds - agenda.tick - 1);
    expect(village.isDoing(builder, "hammer")).toBe(true);
    village.until(() => village.isDoing(builder, "eat"), 1);
    expect(claims.jobOf(builder)).toBe(job);
    village.until(() => village.motiveOf(builder) === "build.resume", 1);
    expect(claims.jobOf(builder)).toBe(job);
  });

  it("who is called away with a load keeps it, and delivers it afterwards", () => {
    const village = Village.on(1);
    const hauler = village.someone(
      (id) => village.motiveOf(id) === "haul.materials" && village.world.goods.held(id, wood) > 0,
    );
    const load = village.world.goods.held(hauler, wood);
    village.setNeed(hauler, "safety", 1);
    expect(village.pass(0.01).motiveOf(hauler)).toBe("escape.heat");
    village.until(() => village.world.goods.held(hauler, wood) === 0, 4);
    expect(village.query("goods.transfers", { about: hauler }).items[0]).toMatchObject({
      reason: "deposited",
      good: "wood",
      amount: load,
    });
  });

  it("who dies frees their claim and what it reserved at once", () => {
    const village = Village.on(1);
    const { world } = village;
    const woodpile = village.building("woodpile");
    const hauler = village.someone((id) => world.claims.of(id)?.from === woodpile);
    const [reserved, { amount }] = [world.claims.reserved(woodpile, wood), world.claims.of(hauler)];
    die(world, hauler, "cold", 0);
    village.game.settle();
    expect(world.claims.reserved(woodpile, wood)).toBe(reserved - amount);
    expect(village.pass(5).game.audit()).toEqual([]);
  });

  it("keeps to a job from one stint to the next, and does not flip between jobs", () => {
    const village = Village.on(1);
    const builder = village.someone((id) => village.isDoing(id, "hammer"));
    village.setStock(village.site, "wood", village.world.buildings.kind(village.site).materials.wood);
    village.setNeed(builder, "hunger", 0);
    expect(village.motivesOver(builder, 2)).toEqual(["build.labour"]);
  });
});

describe("a project", () => {
  it("names the material that it waits for, and wakes when that turns up", () => {
    const treeless = changed(catalog.scenarios.get("hamlet"), { stocked: 0, sources: { berry_bush: 0.8 } });
    const village = Village.on(1, catalogWithPack({ scenarios: [treeless] })).pass(3);
    const { site } = village;
    expect(village.query("projects.get", { id: site })).toMatchObject({
      progress: 0,
      blocked: expect.stringContaining("Waiting for wood"),
    });
    village.setStock(village.building("woodpile"), "wood", 40);
    expect(village.pass(5).query("projects.get", { id: site }).progress).toBeGreaterThan(0);
  });

  it("is followed by the next, and a new home relieves the crowded household", () => {
    const village = Village.on(
      1,
      catalogWithPack({ scenarios: [changed(catalog.scenarios.get("hamlet"), { homes: ["cabin"] })] }),
    );
    const [{ site }, households] = [village, village.query("households.list").total];
    village.until(() => village.world.buildings.isFinished(site), 7 * 24, 100);
    const [started, moved, finished] = village.query("history.list", { notable: true }).items;
    expect([finished.kind, moved.causes, started.causes]).toEqual(["project.finished", [finished.id], [finished.id]]);
    expect(village.site).not.toBe(site);
    expect(village.query("households.list").total).toBe(households + 1);
  });

  it("does not report a new store as having run out", () => {
    const village = Village.on(
      1,
      catalogWithPack({ scenarios: [changed(catalog.scenarios.get("hamlet"), { projects: ["storehouse"] })] }),
    );
    village.setStock(village.site, "wood", 8);
    village.command("dev.finish_project", { project: village.site });
    expect(village.query("history.list", { kind: "goods.ran_out" }).total).toBe(0);
  });
});
