// The visitors who come with incidents.
import { inSentence, say, type Values } from "../../api/phrases.ts";
import { distance, nearestTile, type Point, shifted } from "../../core/geometry.ts";
import { NONE, type PersonId } from "../../core/ids.ts";
import { minutes } from "../../core/time.ts";
import type { HistoryEvent } from "../../kernel/history/event.ts";
import type { Action, Planner } from "../../kernel/mind/action.ts";
import { poseOf } from "../../kernel/mind/steps.ts";
import { ageOf } from "../../kernel/people/ages.ts";
import { isAbed } from "../../kernel/people/health.ts";
import { doing, goToTile } from "../../kernel/people/plan.ts";
import { isDown, positionOf } from "../../kernel/people/presence.ts";
import { isAfield } from "../../kernel/travel/afield.ts";
import { footingNear, isOpenGround } from "../../kernel/travel/footing.ts";
import { canReach } from "../../kernel/travel/walking.ts";
import { mention, words } from "../../kernel/vocabulary/names.ts";
import { incidentKindOf } from "../stories/attendance.ts";
import { receiveCaller } from "../stories/incident-course.ts";
import type { Incident } from "../stories/incidents.ts";
import type { IncidentKind } from "../stories/kinds.ts";
import { addVisitor, hasRoomForVisitor, type Outsider } from "./arriving.ts";
import { placeToSleep } from "./lodging.ts";
import type { World } from "./world.ts";

/** In tiles: how far a caller stands from whom they speak to, and how near is near enough. */
const STANDS_OFF = 2;
const BESIDE = 4;
const TERM = "incidents/";

/** The one that they have come with, until it ends. */
export function incidentCalledFor(world: World, person: PersonId): Incident | undefined {
  return world.incidents
    .in(world.people.settlement(person))
    .find(({ caller, state }) => caller === person && state !== "ended");
}

/** What the incident that they came with says of them. */
export function callingOf({ catalog, visits }: World, person: PersonId): IncidentKind["caller"] {
  return catalog.incidents.find(visits.of(person)?.calling ?? "")?.caller;
}

/** Nobody who has gone is ever alive again, so whoever comes back is a new record of the same person. */
function likenessOf(world: World, person: PersonId): Outsider {
  const { people } = world;
  return {
    ...people.name(person),
    age: ageOf(world, person),
    isWoman: people.isWoman(person),
    birthSeed: people.birthSeed(person),
    profession: people.profession(person),
  };
}

function spotBeside(world: World, point: Point): Point {
  const near = footingNear(world, nearestTile(point));
  const beside = footingNear(world, shifted(near, { x: STANDS_OFF, y: 0 }));
  return world.navigator.isClear(near, beside) ? beside : near;
}

export function bringCaller(world: World, incident: Incident, isByRoad: boolean): PersonId | undefined {
  const { caller } = incidentKindOf(world, incident);
  const { settlement, kind, event } = incident;
  const former = caller?.returns ? incident.formerCaller : undefined;
  if (former !== undefined && world.visits.of(former)) return incidentCalledFor(world, former) ? undefined : former;
  const lodging = placeToSleep(world, settlement);
  if (!caller || lodging === undefined || !hasRoomForVisitor(world, settlement)) return undefined;
  const at = isByRoad ? undefined : spotBeside(world, incident);
  if (at && !isOpenGround(world, at)) return undefined;
  const outsider = former === undefined ? { age: caller.age, isWoman: caller.is_woman } : likenessOf(world, former);
  return addVisitor(
    world,
    { ...outsider, at },
    { lodging, days: caller.days, coins: caller.coins, calling: kind, cause: event },
  );
}

const seekOut: Planner<World> = ({ world, person }, { subject }) => {
  if (!world.people.isAlive(subject)) return undefined;
  const tile = spotBeside(world, positionOf(world, subject));
  return canReach(world, person, tile) ? [goToTile(tile), doing("stand", minutes(1), "hail")] : undefined;
};

const standBy: Planner<World> = ({ world, person, here }) => {
  const tile = spotBeside(world, incidentCalledFor(world, person) ?? here);
  const wait = doing("stand", minutes(world.catalog.tuning.visitors.waits_minutes));
  return distance(here, tile) > BESIDE && canReach(world, person, tile) ? [goToTile(tile), wait] : [wait];
};

export const call: Action<World> = {
  id: "call",
  suitsVisitors: true,
  worksAfield: true,
  offer({ world, person, isVisitor }, options) {
    const incident = isVisitor && incidentCalledFor(world, person);
    if (!incident || isAbed(world, person) || isDown(world, person)) return;
    const [first] = incident.people;
    const { appeal } = world.catalog.tuning.visitors;
    if (incident.state !== "brewing") options.add("call.wait", standBy).worth("order", appeal).concerning(first);
    else if (world.people.isAlive(first) && !isAfield(world, first) && poseOf(world, first) !== "sleep")
      options.add("call.seek", seekOut).worth("order", appeal).concerning(first);
  },
  tasks: {
    hail(world, person) {
      const incident = incidentCalledFor(world, person);
      const [first] = incident?.state === "brewing" ? incident.people : [NONE];
      const hasFound =
        world.people.isAlive(first) && distance(positionOf(world, person), positionOf(world, first)) <= BESIDE;
      if (incident && hasFound) receiveCaller(world, incident);
      return false;
    },
  },
};

/** An incident that nobody came with, as in an older save, is told with the title alone. */
export function callerInWords(world: World, { term, subject }: HistoryEvent): Values | undefined {
  const kind = term?.startsWith(TERM) ? world.catalog.incidents.recall(term.slice(TERM.length)) : undefined;
  if (!kind?.caller) return undefined;
  const title = inSentence(world.catalog, kind.caller.title);
  if (subject === undefined) return { caller: words(world, "name.caller.nameless", { title }) };
  return { caller: say(world.catalog, "name.caller", { a: mention(world, subject), title }) };
}
