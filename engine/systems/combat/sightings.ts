// Seeing a dangerous beast before it is upon one.
import type { PersonId } from "../../core/ids.ts";
import { hours } from "../../core/time.ts";
import { recordAbout } from "../../kernel/history/record.ts";
import { positionOf } from "../../kernel/people/presence.ts";
import { companyOf } from "../errands/company.ts";
import { speciesOf } from "../wilds/ecology.ts";
import { beastsNear } from "../wilds/entering.ts";
import { landmarkAt } from "../wilds/trails.ts";
import { isFitToFight, packOf } from "./beast-fights.ts";
import { killingBlowChance } from "./figures.ts";
import { oddsOfFight } from "./odds.ts";
import type { World } from "./world.ts";

/** Only the player's people are told of, and only where a beast can kill. */
export function warnOfBeasts(world: World, person: PersonId): void {
  const { tick } = world.agenda;
  const { seen_within, warning_lasts_hours } = world.catalog.tuning.combat.beasts;
  if (tick - (world.forewarnings.find(person, "beast")?.since ?? -Infinity) < hours(warning_lasts_hours)) return;
  world.forewarnings.lift(person, "beast");
  if (!world.settlements.get(world.people.settlement(person)).isPlayers) return;
  if (world.fights.fighter(person) || killingBlowChance.factorOn(world, person) === 0) return;
  const here = positionOf(world, person);
  const beast = beastsNear(world, here, seen_within).find(
    (each) => speciesOf(world, each).temper !== "shy" && isFitToFight(world, each),
  );
  if (!beast) return;
  const people = [...new Set([person, ...companyOf(world, person)])];
  const { death } = oddsOfFight(world, people, speciesOf(world, beast), packOf(world, beast).length);
  const event = recordAbout(world, "warning.beast", "peril.beast", people, {
    place: landmarkAt(world, person, here),
    term: `beasts/${beast.species}`,
    amount: Math.ceil(100 * death),
    causes: [world.forewarnings.eventOf(person, "sent")],
  });
  for (const each of people) world.forewarnings.put(each, "beast", event, tick);
}
