// Keeping what has been sent for in step with the clock, the living and the content.
import type { Clearing } from "../../kernel/base/clearing.ts";
import { NONE, type PersonId, type SettlementId } from "../../core/ids.ts";
import { answerLetter } from "./letters.ts";
import { endDrive } from "./recruiting.ts";
import type { World } from "./world.ts";

export function stepSettlersHourly(world: World, settlement: SettlementId): void {
  const drive = world.settlers.driveOf(settlement);
  if (drive && drive.dueAt <= world.agenda.tick) endDrive(world, settlement, drive);
  for (const letter of world.settlers.lettersFrom(settlement))
    if (letter.dueAt <= world.agenda.tick) answerLetter(world, settlement, letter);
}

export function forgetPerson({ settlers, settlements }: World, person: PersonId): void {
  const home = settlements.players().id;
  const drive = settlers.driveOf(home);
  if (drive?.envoy === person) settlers.setDrive(home, { ...drive, envoy: NONE });
  settlers.removeLetter(home, person);
  settlers.forget(person);
}

export function clearDrives({ settlers, settlements, catalog }: World, clearing: Clearing): void {
  const home = settlements.players().id;
  const drive = settlers.driveOf(home);
  if (!drive) return;
  if (catalog.recruitings.isFormer(drive.way)) {
    clearing.lose("recruitings", drive.way);
    settlers.setDrive(home, undefined);
  }
  // It has been paid for, so it goes on for people of any trade.
  else if (catalog.professions.isFormer(drive.profession)) settlers.setDrive(home, { ...drive, profession: undefined });
}

export function* auditSettlers({ settlers, settlements, people }: World): Iterable<string> {
  const home = settlements.players().id;
  const written = settlers.lettersFrom(home).map(({ person }) => person);
  for (const person of [...settlers.people(), ...written, settlers.driveOf(home)?.envoy ?? NONE])
    if (person !== NONE && !people.isAlive(person)) yield `person ${person} is gone, and still has a part in settling`;
}
