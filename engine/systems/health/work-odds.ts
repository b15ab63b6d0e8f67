// The risk of working at a source.
import type { PersonId } from "../../core/ids.ts";
import type { SourceKind } from "../../kernel/content/kinds.ts";
import { paceOf } from "../work/effort.ts";
import { accidentChance } from "./figures.ts";
import { anyOf, type Odds, oddsOfWound, withChance } from "./risk.ts";
import type { World } from "./world.ts";

/** `risk` is that of the source and the weather together. Faster work is more of it, and so more accidents. */
export function oddsOfWorking(world: World, person: PersonId, kind: SourceKind, risk: number, days: number): Odds {
  const { accidents } = world.catalog.tuning.health;
  const minutes = 60 * accidents.hours_in_a_day * paceOf(world, person, world.catalog.trades.get(kind.trade));
  const chance = Math.min(
    1,
    (risk * accidentChance.factorOn(world, person) * minutes) / accidents.minutes_per_accident,
  );
  const harm = accidents.health_lost * world.bodies.health(person, world.agenda.tick);
  return anyOf(new Array<Odds>(days).fill(withChance(chance, oddsOfWound(world, person, "accident", harm))));
}
