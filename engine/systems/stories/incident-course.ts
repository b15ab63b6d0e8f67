// An incident's life: it opens, waits to be answered, and leaves its aftermath.
import { distance, nearestTile } from "../../core/geometry.ts";
import { NONE, type PersonId } from "../../core/ids.ts";
import { purpose, streamFor } from "../../core/random.ts";
import { hours, minutes, TICKS_PER_DAY } from "../../core/time.ts";
import type { EventKind } from "../../kernel/history/event.ts";
import { recordIn } from "../../kernel/history/record.ts";
import { poseOf } from "../../kernel/mind/steps.ts";
import { EMIGRATED } from "../../kernel/people/people.ts";
import { isDown, isLost, positionOf, rouse, whereTheyLie } from "../../kernel/people/presence.ts";
import { isAfield } from "../../kernel/travel/afield.ts";
import { footingNear } from "../../kernel/travel/footing.ts";
import { companyOf } from "../errands/company.ts";
import type { Errand } from "../errands/errands.ts";
import { endErrand, errandAt, giveErrand } from "../errands/giving.ts";
import { regionAt } from "../wilds/entering.ts";
import { warm } from "../wilds/heat.ts";
import { Heat } from "../wilds/regions.ts";
import { beastsLeftBy } from "./ambush.ts";
import {
  castForSequel,
  incidentKindOf,
  isAboutAnother,
  isAboutTheLost,
  isOnTheScene,
  type Obstacle,
  usualActor,
  whyNotAnswer,
  whyNotLeaveTo,
} from "./attendance.ts";
import { roll } from "./checks.ts";
import { fits, holds } from "./conditions.ts";
import { applyEffects, isHeldUp } from "./effects.ts";
import { bringingCaller } from "./hooks.ts";
import type { Incident } from "./incidents.ts";
import type { Choice, IncidentKind } from "./kinds.ts";
import type { Occurrence, Setting } from "./setting.ts";
import type { World } from "./world.ts";

/** An incident that follows another looks this often for its people to be free. */
const BETWEEN_SEQUEL_TRIES = hours(1);
/** A caller who comes at dusk still has the next morning to find whom they came for. */
const LONGEST_SEARCH = TICKS_PER_DAY;

const CHOOSING = purpose("choosing");
const ROLLING = purpose("rolling");

function tell(
  world: World,
  incident: Incident,
  kind: EventKind,
  text: string,
  people: readonly PersonId[],
): Occurrence {
  const { settlement, place, caller } = incident;
  const causes = [incident.event, world.parties.of(people[0])?.log[0] ?? NONE];
  return {
    ...incident,
    people,
    isIncident: true,
    event: recordIn(world, settlement, kind, {
      text: `incident.${incident.kind}${text}`,
      people,
      ...(caller !== undefined && { subject: caller }),
      place,
      causes,
      term: `incidents/${incident.kind}`,
    }),
  };
}

/** Returns whether one has come. */
function bringCaller(world: World, id: number, isByRoad: boolean): boolean {
  const incident = world.incidents.get(id);
  const isWanted = incidentKindOf(world, incident).caller !== undefined && incident.caller === undefined;
  const caller = isWanted ? bringingCaller.first(world, incident, isByRoad) : undefined;
  if (caller === undefined) return false;
  world.incidents.amend(id, { caller });
  rouse(world, caller);
  return true;
}

/** At home, one that has a caller brews until they have walked in. */
export function openOrAwaitCaller(world: World, id: number): void {
  const incident = world.incidents.get(id);
  if (isAfield(world, incident.people[0]) || !bringCaller(world, id, true)) return openIncident(world, id);
  const { tick } = world.agenda;
  world.incidents.amend(id, { dueAt: tick });
  world.incidents.noteComing(incident.settlement, incident.kind, tick);
  world.agenda.wakeAt("incident", id, tick + BETWEEN_SEQUEL_TRIES);
}

export function openIncident(world: World, id: number): void {
  bringCaller(world, id, false);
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
  if (kind.where === "afield" || kind.where === "site") warm(world, regionAt(world, incident).id, Heat.hot, "incident");
  // In the village they go about their day meanwhile. Anywhere else, it holds them where they are.
  if (kind.where !== "village" && kind.where !== "follows") {
    const held = [...new Set([...companyOf(world, first), ...incident.people])];
    for (const person of held.filter((each) => isOnTheScene(world, incident, each) && !isDown(world, each)))
      giveErrand(world, person, errandAt("attend", incident, id), true);
  }
  applyEffects(world, occurrence, kind.onset);
}

export function choicesIn(world: World, incident: Incident, actor = incident.people[0]): Choice[] {
  return incidentKindOf(world, incident).choices.filter(({ when }) =>
    holds(world, settingFor(world, incident, actor), when),
  );
}

/** Whoever acts takes the first person's part, unless that one is whom it is about. The second keeps their own. */
export function settingFor(world: World, incident: Incident, actor: PersonId): Setting {
  const [first, ...rest] = incident.people;
  const people = isAboutAnother(world, incident) ? [first, actor] : [actor, ...rest];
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

/** Returns those whom it had held, or called. */
function close(world: World, incident: Incident, ending: Partial<Incident>): PersonId[] {
  world.incidents.amend(incident.id, { ...ending, state: "ended", dueAt: world.agenda.tick });
  world.agenda.cancel("incident", incident.id);
  const released = attending(world, incident);
  for (const { person, errand } of released) endErrand(world, person, errand, "completed");
  const { caller = NONE } = incident;
  return [...released.map(({ person }) => person), ...(world.people.isAlive(caller) ? [caller] : [])];
}

/** With no outcome, and no record of it. */
export function dropIncident(world: World, incident: Incident): void {
  const released = close(world, incident, {});
  world.incidents.remove(incident.id);
  for (const person of released) rouse(world, person);
}

function lapse(world: World, incident: Incident, { why, person }: Obstacle): void {
  const outcome = recordIn(world, incident.settlement, "incident.lapsed", {
    text: "incident_lapsed",
    causes: [incident.event],
    cast: { a: person, why: `texts/hindrance.${why}` },
  });
  for (const each of close(world, incident, { choice: "", actor: incident.people[0], outcome, hasLapsed: true }))
    rouse(world, each);
}

/** With no choice, it is ignored. */
function concludeIncident(world: World, incident: Incident, choice: Choice | undefined, actor: PersonId): void {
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
  const released = close(world, incident, { choice: choice?.id ?? "", actor, die, bonus, outcome: occurrence.event });
  applyEffects(world, { ...occurrence, brought: beastsLeftBy(kind.onset) }, outcome.effects);
  for (const person of released) if (!isHeldUp(world, person)) rouse(world, person);
}

export function ignoreIncident(world: World, incident: Incident): void {
  const actor = usualActor(world, incident);
  const obstacle = whyNotLeaveTo(world, incident, actor);
  if (obstacle) lapse(world, incident, obstacle);
  else concludeIncident(world, incident, undefined, isAboutAnother(world, incident) ? incident.people[0] : actor);
}

/** They choose by their nature. Someone who is asleep, or takes it up for another, first has to go to it. */
export function leaveToThem(world: World, incident: Incident): void {
  const actor = usualActor(world, incident);
  const obstacle = whyNotLeaveTo(world, incident, actor);
  if (obstacle) return lapse(world, incident, obstacle);
  const choices = choicesIn(world, incident, actor);
  if (choices.length === 0) return ignoreIncident(world, incident);
  const weightOf = ({ favoured_by }: Choice) =>
    world.people.traits(actor).reduce((weight, { id }) => weight * (favoured_by[id] ?? 1), 1);
  const choice = streamFor(world.seed, CHOOSING, incident.event).pickWeighted(choices, weightOf);
  const isSeeingToIt = actor === incident.people[0] && poseOf(world, actor) !== "sleep";
  if (isSeeingToIt || isAtHand(world, incident, actor)) concludeIncident(world, incident, choice, actor);
  else if (incident.state === "answered" && world.agenda.tick >= incident.dueAt)
    lapse(world, incident, { why: "away", person: incident.actor });
  else send(world, incident, choice, actor, false);
}

/** What is about someone who is lost is settled at home, by whoever is there. */
export function isAtHand(world: World, incident: Incident, actor: PersonId): boolean {
  if (isAboutTheLost(incidentKindOf(world, incident))) return true;
  const { within_call } = world.catalog.tuning.stories.conditions;
  return poseOf(world, actor) !== "sleep" && distance(positionOf(world, actor), incident) <= within_call;
}

function send(world: World, incident: Incident, choice: Choice, actor: PersonId, isPlayers: boolean): void {
  for (const { person, errand } of attending(world, incident))
    if (person === incident.actor || person === actor) {
      endErrand(world, person, errand, "invalidated", "replaced");
      rouse(world, person);
    }
  const { time_to_arrive_hours } = world.catalog.tuning.stories.incidents;
  // Answering again buys no more time.
  const dueAt = incident.state === "answered" ? incident.dueAt : world.agenda.tick + hours(time_to_arrive_hours);
  world.incidents.amend(incident.id, { state: "answered", choice: choice.id, actor, dueAt });
  world.agenda.wakeAt("incident", incident.id, dueAt);
  giveErrand(world, actor, { ...errandAt("attend", footingNear(world, incident), incident.id), isPlayers }, true);
}

/** It is settled when they get there. */
export function stepIn(world: World, incident: Incident, choice: Choice, actor: PersonId): void {
  if (isAtHand(world, incident, actor)) concludeIncident(world, incident, choice, actor);
  else send(world, incident, choice, actor, true);
}

export function answerInPerson(world: World, actor: PersonId, id: number): void {
  const incident = world.incidents.find(id);
  if (incident?.state !== "answered") return;
  const obstacle = whyNotAnswer(world, incident, actor);
  const choice = choicesIn(world, incident, actor).find((each) => each.id === incident.choice);
  if (obstacle) lapse(world, incident, obstacle);
  else concludeIncident(world, incident, choice, actor);
}

/** One that has been brewing opens when its people are there for it, if it fits then. */
function wakeSequel(world: World, incident: Incident, kind: IncidentKind): void {
  const { id, dueAt } = incident;
  const { tick } = world.agenda;
  const [first] = incident.people;
  const isGone = isAboutTheLost(kind)
    ? !isLost(world, first)
    : incident.people.some((person) => !world.people.isAlive(person));
  const { sequel_waits_days } = world.catalog.tuning.stories.incidents;
  if (isGone || cannotReturn(world, incident, kind) || tick - dueAt > sequel_waits_days * TICKS_PER_DAY)
    return world.incidents.remove(id);
  const { x, y } = nearestTile(whereTheyLie(world, first));
  const people = castForSequel(world, incident, { ...incident, x, y });
  if (!people) return world.agenda.wakeAt("incident", id, tick + BETWEEN_SEQUEL_TRIES);
  if (!fits(world, { ...incident, people, x, y }, kind)) return world.incidents.remove(id);
  world.incidents.amend(id, { people, x, y });
  openOrAwaitCaller(world, id);
}

/** Only someone who left as a visitor, or is one still, can come back as one. */
function cannotReturn({ people }: World, { formerCaller }: Incident, kind: IncidentKind): boolean {
  if (formerCaller === undefined || !kind.caller?.returns) return false;
  return !people.isVisitor(formerCaller) || (people.death(formerCaller)?.cause ?? EMIGRATED) !== EMIGRATED;
}

/** It opens once its caller has found its first person awake, and is dropped if they never do. */
export function receiveCaller(world: World, incident: Incident): void {
  const { id, caller = NONE } = incident;
  const [first] = incident.people;
  const parties = [caller, ...incident.people];
  const areAlive = parties.every((person) => world.people.isAlive(person));
  const canMeet =
    areAlive &&
    !parties.some((person) => isAfield(world, person)) &&
    poseOf(world, first) !== "sleep" &&
    distance(positionOf(world, caller), positionOf(world, first)) <=
      world.catalog.tuning.stories.conditions.within_call;
  if (canMeet) {
    world.incidents.amend(id, nearestTile(positionOf(world, first)));
    return openIncident(world, id);
  }
  const { tick } = world.agenda;
  if (areAlive && tick - incident.dueAt < LONGEST_SEARCH)
    return world.agenda.wakeAt("incident", id, tick + BETWEEN_SEQUEL_TRIES);
  world.agenda.cancel("incident", id);
  world.incidents.remove(id);
}

/** The incident's wake-up. */
export function wakeIncident(world: World, id: number): void {
  const incident = world.incidents.find(id);
  if (!incident) return;
  const kind = world.catalog.incidents.find(incident.kind);
  if (!kind) world.incidents.remove(id);
  else if (incident.state === "brewing" && incident.caller !== undefined) receiveCaller(world, incident);
  else if (incident.state === "brewing") wakeSequel(world, incident, kind);
  else leaveToThem(world, incident);
}
