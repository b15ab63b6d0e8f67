// Trying something that may fail.
import type { Check } from "../../catalog/schemas/story.ts";
import { clamp } from "../../core/geometry.ts";
import type { PersonId } from "../../core/ids.ts";
import type { RandomStream } from "../../core/random.ts";
import type { World } from "../../world/world.ts";

const FACES = 20;

export function bonusFor({ people, workers, catalog }: World, person: PersonId, { stat, trade }: Check): number {
  return (
    people.stat(person, stat) -
    5 +
    (trade === undefined ? 0 : Math.floor(workers.skill(person, catalog.trades.get(trade))))
  );
}

export function chanceOf(world: World, person: PersonId, check: Check): number {
  return clamp((FACES + 1 + bonusFor(world, person, check) - check.against) / FACES, 0, 1);
}

export function roll(
  world: World,
  person: PersonId,
  check: Check,
  luck: RandomStream,
): { die: number; bonus: number; isPassed: boolean } {
  const die = luck.between(1, FACES);
  const bonus = bonusFor(world, person, check);
  return { die, bonus, isPassed: die + bonus >= check.against };
}
