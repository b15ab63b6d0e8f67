import { describe, expect, it } from "vitest";
import { NONE } from "../../../engine/core/ids.ts";
import { TICKS_PER_DAY } from "../../../engine/core/time.ts";
import { Autosaver } from "../../../engine/game/application/autosaver.ts";
import { worthKeeping } from "../../../engine/game/saves/autosaves.ts";
import { leaveForGood } from "../../../engine/systems/families/death.ts";
import { Player } from "../../support/player.ts";
import { catalog, Village } from "../../support/village.ts";
import { chartered } from "../../support/works.ts";

describe("fulfilling the charter", () => {
  it("has an epilogue for each founder, living, dead or gone, and the world goes on", () => {
    const village = chartered();
    const founders = [...village.residents];
    const [dead, gone] = village
      .query("charter.get")
      .hopes.filter(({ stage_id }) => stage_id)
      .map(({ person }) => person);
    village.arrange("dev.end_life", { person: dead });
    leaveForGood(village.world, gone, NONE);
    village.pass(1);
    for (let stage = 0; stage < 4; stage++) {
      expect(village.query("endings.get")).toBeUndefined();
      village.arrange("dev.finish_charter_stage", {});
    }
    expect(village.query("endings.get").summary[1].text).toBe("Of the 14 who began it, 12 are still here.");

    const { items } = village.reloaded().query("endings.epilogues");
    expect(items.map(({ person }) => person)).toEqual(founders);
    const of = (founder: number) => items.find(({ person }) => person === founder);
    const told = (founder: number) =>
      of(founder)
        .lines.map(({ text }) => text)
        .join(" ");
    expect([of(dead).fate_id, of(gone).fate_id]).toEqual(["dead", "gone"]);
    expect(told(dead)).toContain(village.events("person.died")[0].text);
    expect(told(dead)).toContain("too late");
    expect(told(gone)).toContain("did not come back");
    expect(village.pass(24).events("charter.fulfilled")).toHaveLength(1);
    expect(village.game.audit()).toEqual([]);
  });
});

describe("the last hearth going out", () => {
  it("is dated from the last good day, and told from the first loss to the last", () => {
    const village = chartered().pass(24);
    const wellUntil = village.world.fortunes.latest.well.at;
    const [first] = village.residents;
    for (const person of village.residents.slice(0, 5)) village.arrange("dev.end_life", { person });
    village.pass(24);
    const last = village.residents.at(-1);
    for (const person of [...village.residents]) village.arrange("dev.end_life", { person });
    const { kind_id, well_until, decline } = village.pass(24).query("endings.get");
    expect([kind_id, well_until]).toEqual(["abandoned", wellUntil]);
    expect(wellUntil).toBeGreaterThan(TICKS_PER_DAY / 2);
    expect([decline[0].people[0], decline.at(-1).people[0]]).toEqual([first, last]);
  });

  it("leaves an autosave from before a decline of any length", () => {
    const safeUntil = 30 * TICKS_PER_DAY;
    let kept: { tick: number }[] = [];
    for (let day = 7; day < 300; day += 7)
      kept = worthKeeping(
        [{ tick: day * TICKS_PER_DAY }, ...kept],
        catalog,
        Math.min(safeUntil, (day - 7) * TICKS_PER_DAY),
      );
    expect(kept.at(-1).tick).toBe(28 * TICKS_PER_DAY);
  });

  it("is not outrun by full speed, since a season is worth an autosave", async () => {
    const { application } = (await Player.open([])).client;
    application.startWorld({ scenario: "hamlet", seed: 1, population: 2, towns: 0 });
    const village = new Village(application.game);
    const autosaver = new Autosaver(application);
    await autosaver.saveIfDue(0);
    village.pass(1);
    expect(await autosaver.saveIfDue(20_000)).toBeUndefined();
    village.pass(7 * 24);
    expect(await autosaver.saveIfDue(21_000)).toContain("autosave");
  });

  it("can be begun again from a save, on the same land or another", async () => {
    const { application } = (await Player.open([])).client;
    application.startWorld({ scenario: "landfall", seed: 9, population: 5, towns: 0 });
    const hash = application.game.hash();
    application.game.step(100);
    await application.save("Later");
    await application.loadSave("Later");
    application.beginAgain();
    expect(application.game.hash()).toBe(hash);
    application.beginAgain(10);
    expect([application.game.world.seed, new Village(application.game).residents.length]).toEqual([10, 5]);
  });
});
