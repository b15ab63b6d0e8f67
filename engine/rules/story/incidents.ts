// An incident's life: it opens, waits to be answered, and leaves its aftermath.
import type { IncidentKind } from "../../catalog/catalog.ts";
import type { Choice } from "../../catalog/schemas/incidents.ts";
import { distance, nearestTile } from "../../core/geometry.ts";
import { NONE, type PersonId } from "../../core/ids.ts";
import { purpose, streamFor } from "../../core/random.ts";
import { hours, minutes } from "../../core/time.ts";
import type { Errand } from "../../world/errands/errands.ts";
import type { EventKind } from "../../world/history/event.ts";
import type { Incident } from "../../world/incidents/incidents.ts";
import { Heat } from "../../world/regions/regions.ts";
import type { World } from "../../world/world.ts";
import { isOldEnoughToWork } from "../common/ages.ts";
import { isDown, positionOf, rouse } from "../common/presence.ts";
import { tellIn } from "../common/record.ts";
import { endErrand, errandAt, giveErrand } from "../control/errands.ts";
import { companyOf } from "../danger/mettle.ts";
import type { LivingWorld } from "../mind/action.ts";
import type { KnownWorld } from "../perception/neighbourhoods.ts";
import { dearestOf } from "../society/regard.ts";
import { footingNear } from "../travel/footing.ts";
import { warm } from "../wilds/heat.ts";
import { regionAt } from "../wilds/regions.ts";
import { roll } from "./checks.ts";
import { fits, holds, WITHIN_CALL } from "./conditions.ts";
import { befall } from "./effects.ts";
import type { Occurrence, Setting } from "./setting.ts";

const CHOOSING = purpose("choosing");
const ROLLING = purpose("rolling");
/** For whoever is sent to answer one to get there, before it is left to those whom it befell. */
const TIME_TO_COME = hours(8);

export function incidentKindOf({ catalog }: World, { kind }: Incident): IncidentKind {
  return catalog.incidents.get(kind);
}

function tell(
  world: World,
  incident: Incident,
  kind: EventKind,
  text: string,
  people: readonly PersonId[],
): Occurrence {
  const { settlement, place } = incident;
  const causes = [incident.event, world.parties.of(people[0])?.log[0] ?? NONE];
  return {
    ...incident,
    people,
    event: tellIn(world, settlement, kind, {
      text: `incident.${incident.kind}${text}`,
      people,
      place,
      causes,
      term: `incidents/${incident.kind}`,
    }),
  };
}

export function openIncident(world: LivingWorld, id: number): void {
  const incident = world.incidents.get(id);
  const kind = incidentKindOf(world, incident);
  const { tick } = world.agenda;
  const [first] = incident.people;
  const isGrave = kind.weight === "grave" || world.parties.of(first)?.isGuided;
  const occurrence = tell(
    world,
    incident,
    isGrave ? "incident.grave" : kind.weight === "slight" ? "incident.slight" : "incident.began",
    "",
    incident.people,
  );
  const dueAt = tick + minutes(kind.waits_minutes);
  world.incidents.amend(id, { state: "open", event: occurrence.event, dueAt });
  world.incidents.noteComing(incident.settlement, kind.id, tick);
  world.agenda.wakeAt("incident", id, dueAt);
  if (kind.where === "afield" || kind.where === "site") {
    warm(world, regionAt(world, incident).id, Heat.hot, "incident");
    for (const person of companyOf(world, first)) giveErrand(world, person, errandAt("attend", incident, id), true);
  }
  befall(world, occurrence, kind.onset);
}

export function choicesIn(world: KnownWorld, incident: Incident, actor = incident.people[0]): Choice[] {
  return incidentKindOf(world, incident).choices.filter(({ when }) =>
    holds(world, settingFor(world, incident, actor), when),
  );
}

/** Those at home cannot know that someone who was missed has got up since. */
export function isAboutAnother(world: World, incident: Incident): boolean {
  return isDown(world, incident.people[0]) || incidentKindOf(world, incident).when.lying_out === true;
}

/** Whoever acts takes the first person's part, unless that one is in no state to act and is whom it is about. */
export function settingFor(world: World, incident: Incident, actor: PersonId): Setting {
  const [first, ...rest] = incident.people;
  const people = isAboutAnother(world, incident)
    ? [first, actor]
    : [actor, ...rest.map((other) => (other === actor ? first : other))];
  return { ...incident, people: [...new Set(people)] };
}

/** Those who wait on it, or are on their way to it. */
function attending({ errands, people }: World, incident: Incident): { person: PersonId; errand: Errand }[] {
  return people
    .residentsOf(incident.settlement)
    .flatMap((person) =>
      errands
        .queueOf(person)
        .flatMap((errand) => (errand.kind === "attend" && errand.target === incident.id ? { person, errand } : [])),
    );
}

/** With no choice, it is ignored. */
export function concludeIncident(
  world: LivingWorld,
  incident: Incident,
  choice: Choice | undefined,
  actor: PersonId,
): void {
  const kind = incidentKindOf(world, incident);
  // The die belongs to the incident, so that neither waiting nor loading a save rolls it again.
  const { die, bonus, isPassed } = choice?.check
    ? roll(world, actor, choice.check, streamFor(world.seed, ROLLING, incident.event))
    : { die: 0, bonus: 0, isPassed: true };
  const outcome = choice ? (!isPassed && choice.failure) || choice.success : kind.ignored;
  const text = choice ? `.${choice.id}.${isPassed ? "success" : "failure"}` : ".ignored";
  const occurrence = tell(
    world,
    incident,
    kind.weight === "slight" ? "incident.slight" : "incident.ended",
    text,
    settingFor(world, incident, actor).people,
  );
  world.incidents.amend(incident.id, {
    state: "ended",
    choice: choice?.id ?? "",
    actor,
    die,
    bonus,
    outcome: occurrence.event,
    dueAt: world.agenda.tick,
  });
  world.agenda.cancel("incident", incident.id);
  for (const { person, errand } of attending(world, incident)) {
    endErrand(world, person, errand, "completed");
    if (!outcome.effects.some(({ delay_minutes }) => delay_minutes)) rouse(world, person);
  }
  befall(world, occurrence, outcome.effects);
}

/** Whoever it befell. For someone who lies lost, it is whoever is dearest to them. */
export function usualActor(world: World, incident: Incident): PersonId {
  const [first] = incident.people;
  if (!world.people.isAlive(first) || !isAboutAnother(world, incident)) return first;
  const isOther = (other: PersonId) => other !== first && isOldEnoughToWork(world, other);
  return dearestOf(world, first) || (world.people.residentsOf(incident.settlement).find(isOther) ?? first);
}

/** They choose by their nature. */
export function leaveToThem(world: LivingWorld, incident: Incident): void {
  const [first] = incident.people;
  if (!world.people.isAlive(first)) return world.incidents.remove(incident.id);
  const actor = usualActor(world, incident);
  const choices = choicesIn(world, incident, actor);
  const weightOf = ({ favoured_by }: Choice) =>
    world.people.traits(actor).reduce((weight, { id }) => weight * (favoured_by[id] ?? 1), 1);
  concludeIncident(
    world,
    incident,
    choices.length > 0 ? streamFor(world.seed, CHOOSING, incident.event).pickWeighted(choices, weightOf) : undefined,
    actor,
  );
}

/** It is settled when they get there. What is about someone who is lost is settled at home, at once. */
export function stepIn(world: LivingWorld, incident: Incident, choice: Choice, actor: PersonId): void {
  if (isAboutAnother(world, incident) || distance(positionOf(world, actor), incident) <= WITHIN_CALL)
    return concludeIncident(world, incident, choice, actor);
  for (const { person, errand } of attending(world, incident).filter(({ errand }) => errand.isPlayers)) {
    endErrand(world, person, errand, "invalidated", "replaced");
    rouse(world, person);
  }
  // Answering again buys no more time.
  const dueAt = incident.state === "answered" ? incident.dueAt : world.agenda.tick + TIME_TO_COME;
  world.incidents.amend(incident.id, { state: "answered", choice: choice.id, actor, dueAt });
  world.agenda.wakeAt("incident", incident.id, dueAt);
  giveErrand(world, actor, { ...errandAt("attend", footingNear(world, incident), incident.id), isPlayers: true }, true);
}

export function answerInPerson(world: LivingWorld, actor: PersonId, id: number): void {
  const incident = world.incidents.find(id);
  if (incident?.state === "answered")
    concludeIncident(
      world,
      incident,
      choicesIn(world, incident, actor).find((choice) => choice.id === incident.choice),
      actor,
    );
}

/** The incident's wake-up. */
export function ripenIncident(world: LivingWorld, id: number): void {
  const incident = world.incidents.find(id);
  if (!incident) return;
  const kind = world.catalog.incidents.find(incident.kind);
  const [first] = incident.people;
  if (!kind || !world.people.isAlive(first)) return world.incidents.remove(id);
  if (incident.state !== "brewing") return leaveToThem(world, incident);
  const { x, y } = nearestTile(positionOf(world, first));
  if (!fits(world, { ...incident, x, y }, kind)) return world.incidents.remove(id);
  world.incidents.amend(id, { x, y });
  openIncident(world, id);
}
