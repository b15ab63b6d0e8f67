// What a day does to each life in a settlement.
import type { EventId, PersonId, SettlementId } from "../../core/ids.ts";
import { setSteadyNeeds } from "../../kernel/mind/body.ts";
import { Band, pressureOf } from "../../kernel/mind/pressure.ts";
import { letGrudgesFade } from "../bonds/regard.ts";
import { waterDrunk } from "../health/hooks.ts";
import { chanceIllness, findNurse } from "../health/illness.ts";
import { weighDreads } from "../memory/remembering.ts";
import { updateRecordBook } from "../memory/reputation.ts";
import { chanceConception } from "./births.ts";
import { chanceFeast } from "./ceremonies.ts";
import { chanceHardPregnancy } from "./childbed.ts";
import { chanceArrival, chanceLeaving, chanceSettlers } from "./comings.ts";
import { growOlder } from "./growing.ts";
import { placeOrphans } from "./households.ts";
import { giveUpHope } from "./mourning.ts";
import type { World } from "./world.ts";

function wearOn(world: World, person: PersonId): void {
  for (const need of world.catalog.needs.all) {
    const feeling = world.catalog.feelings.find(need.wears ?? "");
    if (feeling && pressureOf(world, person, need).band === Band.critical)
      world.feelings.change(person, feeling, world.agenda.tick, world.catalog.tuning.families.unmet_need_feeling);
  }
}

export function stepLivesDaily(world: World, settlement: SettlementId): void {
  const drunkBy = waterDrunk.first(world, settlement);
  for (const person of [...world.people.everyoneIn(settlement)]) {
    growOlder(world, person);
    if (!world.people.isAlive(person)) continue;
    setSteadyNeeds(world, person);
    wearOn(world, person);
    letGrudgesFade(world, person);
    if (world.memories.dreaded(person).length > 0) weighDreads(world, person);
    chanceIllness(world, person, drunkBy?.(person));
    chanceConception(world, person);
    chanceHardPregnancy(world, person);
    chanceLeaving(world, person);
  }
  for (const round of [giveUpHope, placeOrphans, chanceArrival, chanceSettlers, chanceFeast, updateRecordBook])
    round(world, settlement);
}

export function careForTheBereaved(world: World, { person, event }: { person: PersonId; event: EventId }): void {
  placeOrphans(world, world.people.settlement(person), event);
  const patient = world.ailments.patientOf(person);
  if (patient !== undefined) findNurse(world, patient);
}
