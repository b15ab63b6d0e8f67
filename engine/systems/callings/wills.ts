// Putting someone to other work, and how that tells on them.
import { type EventId, NONE, type PersonId, type SettlementId } from "../../core/ids.ts";
import { TICKS_PER_DAY } from "../../core/time.ts";
import type { Profession, Trade } from "../../kernel/content/kinds.ts";
import { recordAbout } from "../../kernel/history/record.ts";
import type { Modifier } from "../../kernel/modifiers/figure.ts";
import type { Job } from "../work/work.ts";
import { dislikedIn, isPartOf, ownProfession, tasteFor } from "./tastes.ts";
import type { World } from "./world.ts";

export function changeProfession(world: World, person: PersonId, profession: Profession, cause: EventId = NONE): void {
  const { people, catalog } = world;
  if (people.profession(person) === profession) return;
  const own = ownProfession(world, person);
  const manner =
    own === profession ? "back" : dislikedIn(world, person, profession).length > 0 ? "sorely" : "willingly";
  const event = recordAbout(world, "person.retrained", `retrained.${manner}`, [person], {
    term: `professions/${profession.id}`,
    causes: [cause],
  });
  world.callings.setChange(person, own === profession ? undefined : { own: own.id, event });
  const routine = people.routine(person);
  const fits = profession.routines.includes(routine.id);
  people.takeUp(person, profession, fits ? routine : catalog.routines.get(profession.routines[0]));
  // A workshop that they had made theirs would otherwise draw them back.
  for (const job of world.work.jobsIn(people.settlement(person)))
    if (job.regular === person) world.work.amend(job, { regular: NONE });
}

/** Work that they pick for themselves is never held against anyone. */
function wasPutTo(world: World, person: PersonId, trade: Trade, job: Job | undefined): boolean {
  return (
    world.preferences.of(person)?.[trade.id] === "preferred" ||
    (job !== undefined && world.workers.assignment(person) === job.id) ||
    (world.callings.changeOf(person) !== undefined && isPartOf(world, world.people.profession(person), trade))
  );
}

export function noteWork(world: World, person: PersonId, job: Job | undefined, trade: Trade, minutes: number): void {
  if (!wasPutTo(world, person, trade, job) || tasteFor(world, person, trade) !== "dislikes") return;
  const before = world.callings.chafingOf(person);
  world.callings.setChafing(person, {
    ...before,
    trade: trade.id,
    minutes: (before?.minutes ?? 0) + Math.round(minutes),
  });
}

export function grudgingUntil({ callings, catalog }: World, person: PersonId): number {
  const badDay = callings.chafingOf(person)?.badDay;
  return badDay ? badDay.tick + catalog.tuning.callings.chafes_for_days * TICKS_PER_DAY : 0;
}

/** The event leaves a memory, which is what stirs their feelings. */
export function closeWorkingDay(world: World, settlement: SettlementId): void {
  const { callings, agenda } = world;
  for (const person of callings.chafing().filter((each) => world.people.settlement(each) === settlement)) {
    const chafing = callings.chafingOf(person);
    if (chafing && chafing.minutes >= world.catalog.tuning.callings.chafes_after_minutes) {
      const event = recordAbout(world, "person.chafed", "chafed", [person], {
        term: `trades/${chafing.trade}`,
        causes: [callings.changeOf(person)?.event ?? NONE],
      });
      callings.setChafing(person, { trade: chafing.trade, minutes: 0, badDay: { tick: agenda.tick, event } });
    } else
      callings.setChafing(
        person,
        chafing && grudgingUntil(world, person) > agenda.tick ? { ...chafing, minutes: 0 } : undefined,
      );
  }
}

/** A handler for the pace of work. */
export function byGrudging(world: World, person: PersonId, found: Modifier[]): void {
  const chafing = world.callings.chafingOf(person);
  if (!chafing?.badDay || grudgingUntil(world, person) <= world.agenda.tick) return;
  found.push({
    id: "grudging",
    factor: world.catalog.tuning.callings.grudging_pace,
    about: world.catalog.trades.get(chafing.trade),
    event: chafing.badDay.event,
    endsAt: grudgingUntil(world, person),
  });
}

export function forgetCalling({ callings, preferences }: World, person: PersonId): void {
  preferences.remove(person);
  callings.setChange(person, undefined);
  callings.setChafing(person, undefined);
}

export function clearCallings({ callings, catalog }: World): void {
  for (const person of callings.changed())
    if (catalog.professions.isFormer(callings.changeOf(person)?.own)) callings.setChange(person, undefined);
  for (const person of callings.chafing())
    if (catalog.trades.isFormer(callings.chafingOf(person)?.trade)) callings.setChafing(person, undefined);
}

export function* auditCallings({ callings, preferences, people }: World): Iterable<string> {
  for (const person of new Set([...callings.changed(), ...callings.chafing(), ...preferences.people()]))
    if (!people.isAlive(person)) yield `person ${person} is gone, and still has a calling`;
}
