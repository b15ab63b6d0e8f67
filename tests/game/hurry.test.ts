// Hurrying runs a world until something needs the player, and changes nothing in it.
import { expect, it } from "vitest";
import { hours } from "../../engine/core/time.ts";
import { Pace } from "../../engine/game/application/pace.ts";
import { SEED } from "../support/seed.ts";
import { calmCatalog, Village } from "../support/village.ts";

function hurried(stops = {}) {
  const [village, pace] = [Village.on(SEED, calmCatalog), new Pace()];
  pace.hurry(village.game, { also: [], except: [], ...stops });
  const run = (count: number, elapsed = 8) => {
    const until = village.game.tick + hours(count);
    pace.run(village.game, elapsed, () => village.game.tick < until);
  };
  return { village, pace, run };
}

it("pauses on the very tick of the event, with the hash of a world that was not hurried", () => {
  const { village, pace, run } = hurried({ also: ["choice.made"], except: ["choice.asked"] });
  const twin = Village.on(SEED, calmCatalog);
  for (const each of [village, twin]) each.arrange("dev.ask_choice", { choice: "hungry_travellers", hours: 1 });
  run(5);
  expect([pace.speed, pace.isHurrying, pace.isBehind]).toEqual([0, false, false]);
  expect(pace.stop).toMatchObject({ event: { kind: "choice.made", tick: village.game.tick } });
  expect(village.game.hash()).toBe(twin.pass(1).game.hash());
});

it("stops for an alert that is new, and not for one that it began with", () => {
  const { village, pace, run } = hurried();
  const starve = () => village.setNeed(village.residents[0], "hunger", 1);
  const starving = (count: number) => {
    village.game.afterTick = () => village.world.agenda.tick % 20 === 19 && starve();
    run(count);
  };
  starving(1);
  expect(pace.stop).toMatchObject({ alert: { key: "failing" } });
  starve();
  pace.hurry(village.game, { also: [], except: [] });
  starving(0.5);
  expect(pace.isHurrying).toBe(true);
});

it("waits in a hidden tab, and ends when a speed is chosen", () => {
  const { village, pace, run } = hurried();
  const { tick } = village.game;
  run(1, 0);
  expect([village.game.tick, pace.isBehind]).toEqual([tick, false]);
  pace.speed = 3;
  expect(pace.isHurrying).toBe(false);
});
