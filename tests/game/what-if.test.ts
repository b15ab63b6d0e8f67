// Branching a world from a save.
import { describe, expect, it } from "vitest";
import { hours } from "../../engine/core/time.ts";
import { Application } from "../../engine/game/application.ts";
import { Pace } from "../../engine/game/pace.ts";
import { replay } from "../../engine/game/replay.ts";
import { KeyedStorage } from "../../engine/scripting/keyed-storage.ts";
import { calmCatalog, Village } from "../support/village.ts";

/** A world that was saved at nine, given an order at eleven, and played until three. */
async function afternoon() {
  const application = new Application(calmCatalog, new KeyedStorage(), {
    present: () => undefined,
    addonData: () => ({}),
  });
  application.startWorld({ scenario: "hamlet", seed: 1, towns: 0 });
  const original = new Village(application.game).pass(2);
  await application.save("Morning");
  original.pass(2).place("hut");
  return { application, original: original.pass(4) };
}

describe("a branch", () => {
  it("in which nothing is done differently is the world that it came from, which has been saved", async () => {
    const { application, original } = await afternoon();
    await application.branch("Morning", true);
    const branch = new Village(application.game).pass(6);
    expect([branch.game.hash(), application.whatIf.twin.hash(), application.whatIf.parting]).toEqual([
      original.game.hash(),
      original.game.hash(),
      undefined,
    ]);
    expect(application.saves.map(({ name }) => name).sort()).toEqual([
      `${original.home.name} before what if`,
      "Morning",
    ]);
  });

  it("parts from its twin at the first thing that is done differently, and still replays", async () => {
    const { application, original } = await afternoon();
    await application.branch("Morning", true);
    const branch = new Village(application.game).pass(1);
    branch.place("well");
    branch.pass(5);
    expect(application.whatIf.parting.here).toMatchObject({ kind: "project.started", tick: hours(3) });
    expect(application.whatIf.twin.hash()).toBe(original.game.hash());
    expect(replay(calmCatalog, application.capture(), "The branch").differingOwners).toEqual([]);
  });

  it("can leave undone what was done the first time", async () => {
    const { application } = await afternoon();
    await application.branch("Morning", false);
    new Village(application.game).pass(3);
    expect(application.whatIf.parting.there).toMatchObject({ kind: "project.started", tick: hours(4) });
  });

  it("of another world's save is given none of this one's orders", async () => {
    const { application } = await afternoon();
    application.startWorld({ scenario: "hamlet", seed: 2, towns: 0 });
    new Village(application.game).pass(3).place("hut");
    await application.branch("Morning", true);
    expect(new Village(application.game).pass(3).game.journal.entries).toEqual([]);
  });
});

describe("the pace", () => {
  it("says what speed it keeps when it cannot keep the chosen one", () => {
    const [{ game }, pace] = [Village.on(1), new Pace()];
    const runFor = (ticksPerRound: number) => {
      for (let round = 0; round < 30; round++) {
        const until = game.tick + ticksPerRound;
        pace.run(game, 100, () => game.tick < until);
      }
      return pace.shortfall;
    };
    pace.speed = 60;
    expect(runFor(40)).toBe(20);
    pace.speed = 10;
    expect(runFor(40)).toBeUndefined();
  });
});
