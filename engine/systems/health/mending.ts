// Wounds from day to day: healing, festering, and the marks that they leave.
import type { EventId, PersonId, SettlementId } from "../../core/ids.ts";
import { purpose } from "../../core/random.ts";
import { hours } from "../../core/time.ts";
import type { Clearing } from "../../kernel/base/clearing.ts";
import { recordAbout } from "../../kernel/history/record.ts";
import type { Modifier } from "../../kernel/modifiers/figure.ts";
import { isAbed } from "../../kernel/people/health.ts";
import { rollsOf } from "../../kernel/people/luck.ts";
import { festerChance, healingPace, markChance } from "./figures.ts";
import { afflict, sicken } from "./illness.ts";
import type { Wound } from "./injuries.ts";
import type { MarkKind, WoundKind } from "./kinds.ts";
import type { World } from "./world.ts";

const FESTERING = purpose("festering");
const MARKING = purpose("marking");

type Dressing = Pick<Wound, "isDressed" | "isDosed">;

export function byRestAndCare(world: World, person: PersonId, found: Modifier[]): void {
  const { healing } = world.catalog.tuning.health.wounds;
  const wounds = world.injuries.woundsOf(person);
  if (wounds.length === 0) return;
  if (isAbed(world, person) && !world.wayfarers.has(person)) found.push({ id: "resting", factor: healing.resting });
  if (world.wayfarers.has(person)) found.push({ id: "travelling", factor: healing.travelling });
  if (wounds.every(({ isDressed }) => isDressed)) found.push({ id: "care.nursed", factor: healing.dressed });
  if (wounds.every(({ isDosed }) => isDosed)) found.push({ id: "care.medicine", factor: healing.dosed });
}

function leftByDressing({ catalog }: World, { isDressed, isDosed }: Dressing): number {
  const { left_when_dressed, left_when_dosed } = catalog.tuning.health.wounds;
  return (isDressed ? left_when_dressed : 1) * (isDosed ? left_when_dosed : 1);
}

export function chanceOfFestering(world: World, person: PersonId, kind: WoundKind, dressing: Dressing): number {
  return Math.min(
    1,
    (kind.festers?.chance ?? 0) * leftByDressing(world, dressing) * festerChance.factorOn(world, person),
  );
}

/** Each mark that it may leave, in the order in which they are tried. */
export function marksInProspect(world: World, person: PersonId, wound: Wound): { mark: MarkKind; chance: number }[] {
  const { wounds, body_parts, marks, tuning } = world.catalog;
  const { form } = body_parts.get(wound.part);
  const factor =
    markChance.factorOn(world, person) *
    (wound.state === "festered" ? tuning.health.wounds.marks_after_festering : leftByDressing(world, wound));
  const isBorne = ({ id, takes_part }: MarkKind) =>
    world.injuries.marksOf(person).some(({ kind, part }) => kind === id && (takes_part || part === wound.part));
  return wounds
    .get(wound.kind)
    .leaves.filter(({ forms }) => forms?.includes(form) ?? true)
    .map(({ mark, chance }) => ({ mark: marks.get(mark), chance: Math.min(1, chance * factor) }))
    .filter(({ mark }) => !isBorne(mark));
}

export function leaveMark(world: World, person: PersonId, mark: MarkKind, part: string, cause: EventId): void {
  const event = recordAbout(world, "person.marked", `marked.${mark.id}`, [person], {
    term: `marks/${mark.id}`,
    cast: { part: `body_parts/${part}` },
    causes: [cause],
  });
  const since = world.agenda.tick;
  world.injuries.setMarks(person, [...world.injuries.marksOf(person), { kind: mark.id, part, event, since }]);
}

function finishHealing(world: World, person: PersonId, wound: Wound): void {
  const luck = rollsOf(world, person, MARKING + wound.event);
  const left = marksInProspect(world, person, wound).find(({ chance }) => luck.chance(chance));
  if (left) return leaveMark(world, person, left.mark, wound.part, wound.event);
  recordAbout(world, "wound.healed", "wound_healed", [person], {
    term: `wounds/${wound.kind}`,
    cast: { part: `body_parts/${wound.part}` },
    causes: [wound.event],
  });
}

function chanceFestering(world: World, person: PersonId, wound: Wound): Wound["state"] {
  const { festers_after_hours } = world.catalog.tuning.health.wounds;
  if (wound.state !== "open" || world.agenda.tick - wound.takenAt < hours(festers_after_hours)) return wound.state;
  const kind = world.catalog.wounds.get(wound.kind);
  const ailment = world.catalog.ailments.find(kind.festers?.into ?? "");
  const luck = rollsOf(world, person, FESTERING + wound.event);
  if (!ailment || !luck.chance(chanceOfFestering(world, person, kind, wound))) return "clean";
  const event = recordAbout(world, "person.ill", "festered", [person], {
    term: `ailments/${ailment.id}`,
    cast: { part: `body_parts/${wound.part}` },
    causes: [wound.event],
  });
  const illness = world.ailments.of(person);
  const isOnlyLaidUp = illness && !illness.warning && world.catalog.ailments.get(illness.ailment).is_wound;
  (isOnlyLaidUp ? afflict : sicken)(world, person, ailment, event);
  return "festered";
}

function mend(world: World, person: PersonId): void {
  const day = Math.round(100 * healingPace.factorOn(world, person));
  const wounds = world.injuries
    .woundsOf(person)
    .map((wound) => ({ ...wound, healed: Math.min(wound.needs, wound.healed + day) }))
    .map((wound) => ({ ...wound, state: chanceFestering(world, person, wound) }));
  // Nobody is told that a wound has closed while they are still in bed with it.
  const isOver = ({ healed, needs }: Wound) => healed === needs && !isAbed(world, person);
  world.injuries.setWounds(
    person,
    wounds.filter((wound) => !isOver(wound)),
  );
  for (const wound of wounds.filter(isOver)) finishHealing(world, person, wound);
}

export function mendWounds(world: World, settlement: SettlementId): void {
  for (const person of world.injuries.wounded())
    if (world.people.settlement(person) === settlement) mend(world, person);
}

/** Those of a kind, or to a part, that the content no longer has. */
export function clearInjuries({ injuries, catalog }: World, clearing: Clearing): void {
  const isKept = (among: "wounds" | "marks") => (injury: { kind: string; part: string }) => {
    if (catalog[among].isFormer(injury.kind)) clearing.lose(among, injury.kind);
    else if (catalog.body_parts.isFormer(injury.part)) clearing.lose("body_parts", injury.part);
    else return true;
    return false;
  };
  for (const person of injuries.wounded())
    injuries.setWounds(person, injuries.woundsOf(person).filter(isKept("wounds")));
  for (const person of injuries.marked()) injuries.setMarks(person, injuries.marksOf(person).filter(isKept("marks")));
}
