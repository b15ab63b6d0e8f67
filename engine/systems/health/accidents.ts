// Being hurt at work.
import type { PersonId, SourceId } from "../../core/ids.ts";
import { purpose } from "../../core/random.ts";
import { recordAbout } from "../../kernel/history/record.ts";
import { eventsBehind } from "../../kernel/modifiers/factors.ts";
import { rollsOf } from "../../kernel/people/luck.ts";
import { riskAt } from "../work/permission.ts";
import { accidentChance } from "./figures.ts";
import type { World } from "./world.ts";
import { wound } from "./wounds.ts";

const ACCIDENTS = purpose("accidents");
/** A hurt never kills outright. The wound that it leaves may. */
export function chanceHurt(world: World, person: PersonId, source: SourceId, minutes: number): void {
  const risk = world.ailments.of(person) ? 0 : riskAt(world, source) * accidentChance.factorOn(world, person);
  const { accidents } = world.catalog.tuning.health;
  if (risk === 0 || !rollsOf(world, person, ACCIDENTS).chance((risk * minutes) / accidents.minutes_per_accident))
    return;

  const { trade } = world.sources.kind(source);
  const event = recordAbout(world, "person.hurt", `hurt.${trade}`, [person], {
    place: source,
    term: `trades/${trade}`,
    causes: eventsBehind(accidentChance.modifiersOn(world, person)),
  });
  wound(world, person, accidents.health_lost * world.bodies.health(person, world.agenda.tick), event);
}
