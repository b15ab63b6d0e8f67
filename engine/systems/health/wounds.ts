// Being wounded, and the work that then goes undone.
import { greatestBy } from "../../core/extremes.ts";
import type { EventId, PersonId } from "../../core/ids.ts";
import { purpose, streamFor } from "../../core/random.ts";
import { hours } from "../../core/time.ts";
import { recordAbout } from "../../kernel/history/record.ts";
import { updateBody } from "../../kernel/mind/body.ts";
import { wantsOf } from "../work/wants.ts";
import { warnIfSinking } from "./crises.ts";
import { afflict, sicken } from "./illness.ts";
import type { Wound } from "./injuries.ts";
import type { BodyPart, WoundKind } from "./kinds.ts";
import type { HarmSource } from "./schema.ts";
import type { World } from "./world.ts";

const STRIKING = purpose("where a hurt falls");
const WOUNDING = purpose("wounding");

/** A site that was counting on them, by assignment or by claim. */
function missAtWork(world: World, person: PersonId, hurt: EventId): void {
  const job = world.work.findJob(world.workers.assignment(person) || world.claims.jobOf(person));
  if (job?.kind !== "project") return;
  const lacking = greatestBy(wantsOf(world, job), (each) => each.lacking)?.ware.id;
  recordAbout(world, "work.short_handed", lacking === undefined ? "short_handed" : "short_handed.goods", [person], {
    place: job.building,
    good: lacking,
    causes: [hurt],
  });
}

export function hasPart({ injuries, catalog }: World, person: PersonId, id: string): boolean {
  return !injuries.marksOf(person).some(({ kind, part }) => part === id && catalog.marks.get(kind).takes_part);
}

/** Each kind of wound that such a hurt could be, on each part that could take it. */
export function possibleWounds(world: World, person: PersonId, source: HarmSource, harm: number) {
  const { wounds, body_parts } = world.catalog;
  const parts = body_parts.all.filter(({ id }) => hasPart(world, person, id));
  return wounds.all
    .filter(({ from, from_harm }) => from.includes(source) && harm >= from_harm)
    .flatMap((kind) =>
      parts.flatMap((part) =>
        kind.forms.includes(part.form) ? { kind, part, weight: kind.weight * part.weight } : [],
      ),
    );
}

/** A part bears one wound, which is whichever has the longer to heal. */
export function inflict(
  world: World,
  person: PersonId,
  kind: WoundKind,
  part: BodyPart,
  harm: number,
  event: EventId,
): void {
  const luck = streamFor(world.seed, WOUNDING, person, event);
  const days = kind.days.least + (kind.days.most - kind.days.least) * luck.fraction();
  const wounds = world.injuries.woundsOf(person).filter((each) => each.event !== event);
  const older = wounds.find((each) => each.part === part.id);
  const left = older ? older.needs - older.healed : 0;
  const fresh: Wound = {
    kind: older && left > 100 * days ? older.kind : kind.id,
    part: part.id,
    event,
    takenAt: world.agenda.tick,
    harm: Math.round(100 * harm),
    needs: Math.max(left, Math.round(100 * days)),
    healed: 0,
    isDressed: false,
    isDosed: false,
    state: "open",
  };
  world.injuries.setWounds(person, [...wounds.filter((each) => each !== older), fresh]);
}

/** More harm in the same event, such as a fight, deepens the wound that it has dealt. */
function woundPart(world: World, person: PersonId, harm: number, event: EventId, source: HarmSource): void {
  const earlier = world.injuries.woundsOf(person).find((each) => each.event === event);
  const total = Math.min(1, harm + (earlier?.harm ?? 0) / 100);
  const possible = possibleWounds(world, person, source, total).filter(
    ({ part }) => part.id === (earlier?.part ?? part.id),
  );
  if (possible.length === 0) return;
  const { kind, part } = streamFor(world.seed, STRIKING, person, event).pickWeighted(possible, ({ weight }) => weight);
  inflict(world, person, kind, part, total, event);
}

/** A wound cures nothing that may kill: a case that is in danger or has yet to turn is kept, and a first stage waits. */
export function layUp(world: World, person: PersonId, event: EventId): void {
  const ailment = world.catalog.ailments.all.find(({ is_wound }) => is_wound);
  const illness = world.ailments.of(person);
  const present = illness && world.catalog.ailments.get(illness.ailment);
  const mayTurn = Boolean(illness?.turnsAt) && present?.needs_bed === true && !present.is_wound;
  const isKept = illness?.warning !== undefined || mayTurn;
  if (ailment && !isKept && present !== ailment) {
    afflict(world, person, ailment, event);
    if (illness && present?.leads_to) sicken(world, person, present, illness.event);
    return missAtWork(world, person, event);
  }
  if (illness && !isKept && ailment?.turns_grave) {
    const turnsAt = world.agenda.tick + hours(world.catalog.tuning.health.crises.turns_after_hours);
    world.ailments.set(person, { ...illness, event, turnsAt, endsAt: Math.max(illness.endsAt, turnsAt + hours(2)) });
  }
  updateBody(world, person);
  warnIfSinking(world, person);
}

/** The one way in which anyone is wounded. `harm` is a share of full health. */
export function wound(
  world: World,
  person: PersonId,
  harm: number,
  event: EventId,
  source: HarmSource = "accident",
): void {
  world.bodies.changeHealth(person, world.agenda.tick, -harm);
  woundPart(world, person, harm, event, source);
  layUp(world, person, event);
}

/** In a world from before wounds had parts, whoever is laid up is given the wound that it would have been. */
export function placeOldWounds(world: World): void {
  for (const person of world.ailments.patients()) {
    const illness = world.ailments.of(person);
    if (!illness || !world.catalog.ailments.get(illness.ailment).is_wound) continue;
    const source = world.history.find(illness.event)?.term?.startsWith("beasts/") ? "beast" : "accident";
    woundPart(world, person, 1 - world.bodies.health(person, world.agenda.tick), illness.event, source);
    const care = { isDressed: illness.tendedUntil > 0 };
    world.injuries.setWounds(
      person,
      world.injuries.woundsOf(person).map((each) => ({ ...each, ...care })),
    );
  }
}
