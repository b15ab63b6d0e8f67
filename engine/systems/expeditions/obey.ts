// Doing as one has been told. People obey, and who they are decides how soon and how well.
import { distance } from "../../core/geometry.ts";
import { NONE, type PersonId } from "../../core/ids.ts";
import { hours, minutes } from "../../core/time.ts";
import type { Authority, Relief } from "../../kernel/content/people-schema.ts";
import type { Action, Options, Planner, Situation } from "../../kernel/mind/action.ts";
import { feltAs } from "../../kernel/mind/feelings.ts";
import { Band, pressureOf, rankOf, timidity } from "../../kernel/mind/pressure.ts";
import { partOfDay } from "../../kernel/mind/routine.ts";
import { poseOf } from "../../kernel/mind/steps.ts";
import { type Factors, sumOf } from "../../kernel/modifiers/factors.ts";
import { doing } from "../../kernel/people/plan.ts";
import { isDown, positionOf } from "../../kernel/people/presence.ts";
import { isAfield } from "../../kernel/travel/afield.ts";
import { brawlOf } from "../combat/brawls.ts";
import { strikeTask } from "../combat/defend.ts";
import type { Errand, ErrandKind } from "../errands/errands.ts";
import { dropErrands, endErrand } from "../errands/giving.ts";
import { hostOf } from "../highways/roads.ts";
import { speciesOf } from "../wilds/ecology.ts";
import { Fields } from "../wilds/fields.ts";
import { shunnedBy } from "../wilds/shunning.ts";
import { deliver } from "../work/deliver.ts";
import type { Job } from "../work/work.ts";
import { offerJob, work } from "../work/working.ts";
import { pursueAim } from "./aims.ts";
import { controlOf } from "./control.ts";
import { motiveOfWalk, talkingWith } from "./hooks.ts";
import { advance } from "./parties.ts";
import { errandKinds } from "./progress.ts";
import type { World } from "./world.ts";

/** These are told in their own words, even in a party. */
const CALLS = new Set<ErrandKind>(["talk", "follow", "linger", "fetch"]);
const WAITING = minutes(2);
/** These go on through the night. */
const URGENT = new Set<ErrandKind>(["attack", "carry", "retreat", "butcher", "attend"]);

function isUrgent(world: World, person: PersonId, { kind, target, givenAt }: Errand): boolean {
  const { stays_up_hours, stays_up_within } = world.catalog.tuning.expeditions.orders;
  if (kind === "linger") return world.agenda.tick - givenAt < hours(stays_up_hours);
  if ((kind !== "talk" && kind !== "follow") || !world.people.isAlive(target)) return URGENT.has(kind);
  return (
    poseOf(world, target) !== "sleep" &&
    distance(positionOf(world, person), positionOf(world, target)) < stays_up_within
  );
}

type SafetyRule = "food" | "warmth" | "sleep" | "sitting";

/**
 * The need for which they break off. Someone on an assignment stops as they would at any work.
 * Under control they go on until the need is critical, and in a crisis they do not stop at all.
 */
export function pauseFor(world: World, person: PersonId): SafetyRule | undefined {
  const errand = world.errands.current(person);
  const party = world.parties.of(person);
  if (errand?.isCrisis || world.fights.fighter(person)) return undefined;
  const isDriven = party?.isGuided === true || errand?.kind === "carry";
  const bandOf = (relief: Relief) =>
    Math.max(Band.nominal, ...world.catalog.servedBy[relief].map((need) => pressureOf(world, person, need).band));
  const hasFood = world.goods.hands.food(person) !== undefined;
  const least = isDriven ? Band.critical : Band.urgent;
  const isFarFromFood = !hasFood && isAfield(world, person) && hostOf(world, person) === NONE;
  const hungerBorne = hasFood && !errand ? Band.urgent : isFarFromFood ? Band.critical : least;
  // A bearer's next meal is where they are going, and the one they carry is in greater need.
  const bearsOn = !hasFood && world.whereabouts.burden(person) !== NONE;
  if (!bearsOn && bandOf("food") >= hungerBorne) return "food";
  if (bandOf("warmth") >= (errand ? least : Band.urgent)) return "warmth";
  const pressesOn =
    isDriven || (errand && isUrgent(world, person, errand)) || party?.phase === "homeward" || party?.aim === "search";
  if (bandOf("sleep") === Band.critical || (!pressesOn && partOfDay(world, person).part === "sleep")) return "sleep";
  return bandOf("sitting") >= least ? "sitting" : undefined;
}

export function hesitationFactors(
  world: World,
  person: PersonId,
  errand: Pick<Errand, "kind" | "target" | "x" | "y">,
): Factors {
  const beast = errand.kind === "attack" ? world.beasts.find(errand.target) : undefined;
  const danger = Math.max(
    new Fields(world, world.people.settlement(person), true).danger(errand),
    beast ? 2 * speciesOf(world, beast).fright : 0,
  );
  const { fearful_hesitation_minutes } = world.catalog.tuning.expeditions.orders;
  return [
    ["perception", 5 - world.people.stat(person, "perception")],
    ["temper", minutes(fearful_hesitation_minutes) * danger * Math.max(0, timidity(world, person))],
    ["fear", minutes(fearful_hesitation_minutes) * danger * feltAs(world, person, "fear")],
    [
      "dread",
      shunnedBy(world, person).some((spot) => distance(spot, errand) < spot.radius)
        ? minutes(fearful_hesitation_minutes)
        : 0,
    ],
  ];
}

/** In ticks. Nobody hangs back in a crisis, or in a fight that they are in already. */
function hesitationOf(world: World, person: PersonId, errand: Errand): number {
  if (errand.isCrisis || !errand.isPlayers || world.fights.fighter(person)) return 0;
  const { hesitation_ticks } = world.catalog.tuning.expeditions.orders;
  return Math.round(hesitation_ticks + sumOf(hesitationFactors(world, person, errand)));
}

const carryOut: Planner<World> = (situation) => {
  const { world, person } = situation;
  const errand = world.errands.current(person);
  if (!errand) return undefined;
  const progress = errandKinds.get(world, errand.kind).next(situation, errand);
  if (Array.isArray(progress)) {
    const hesitation = errand.begunAt === 0 ? hesitationOf(world, person, errand) : 0;
    world.errands.amend(person, errand.id, {
      state: "executing",
      reason: "",
      begunAt: errand.begunAt || world.agenda.tick + 1,
    });
    return hesitation > 0 ? [doing("gaze", hesitation), ...progress] : progress;
  }
  if (progress.state !== "blocked") endErrand(world, person, errand, progress.state, progress.reason);
  else
    world.errands.amend(person, errand.id, {
      state: "blocked",
      reason: progress.reason,
      about: progress.about ?? NONE,
    });
  return [doing("stand", progress.state === "blocked" ? WAITING : 1)];
};

const waitForTheOthers: Planner<World> = ({ world, person }) => {
  const party = world.parties.of(person);
  if (party) advance(world, party, pursueAim);
  return [doing("stand", party?.isGuided ? 5 * WAITING : WAITING)];
};

const AUTHORITY = { autonomous: "order", assigned: "order", guided: "danger", crisis: "survival" } as const;

/** A site's own job knows what there is to fetch or do. Whatever it offers, and any load for it, has the order's authority. */
function offerBuilding(situation: Situation<World>, options: Options, job: Job, authority: Authority): void {
  const { deliberation } = situation.world;
  const before = deliberation.count;
  deliver.offer(situation, options);
  if (!job.isStalled) offerJob(situation, options, job);
  for (const option of deliberation.options.slice(before, deliberation.count)) option.worth(authority, option.appeal);
}

function motiveFor(world: World, person: PersonId, { kind, isPlayers }: Errand): string {
  const party = world.parties.of(person);
  if (isPlayers || CALLS.has(kind)) return `order.${kind}`;
  if (party) return `party.${kind === "move" ? party.phase : kind}`;
  if (kind !== "move") return `order.${kind}`;
  return motiveOfWalk.first(world, person) ?? "order.travel";
}

export const obey: Action<World> = {
  id: "obey",
  suitsVisitors: true,
  isBreak: true,
  worksAfield: true,
  hindrance({ world, person }) {
    return (world.errands.current(person) ?? world.parties.of(person)) ? pauseFor(world, person) : undefined;
  },
  offer(situation, options) {
    const { world, person } = situation;
    const errand = world.errands.current(person);
    const party = world.parties.of(person);
    if ((!errand && !party) || pauseFor(world, person)) return;
    if (brawlOf(world, person) && errand?.kind !== "retreat") return;
    const authority = AUTHORITY[controlOf(world, person)];
    const { wait_appeal, obey_appeal } = world.catalog.tuning.expeditions.orders;
    if (!errand)
      return void options
        .add(party?.isGuided ? "order.await" : "order.wait", waitForTheOthers)
        .worth(authority, wait_appeal);
    const job = errand.kind === "build" && !situation.isAfield ? world.work.jobAt(errand.target, "project") : undefined;
    if (job) return offerBuilding(situation, options, job, authority);
    const about = errand.kind === "attend" || errand.kind === "move" ? (party?.target ?? NONE) : errand.target;
    const shunned = errand.kind === "move" ? shunnedBy(world, party?.leader ?? person).at(0) : undefined;
    if (shunned && situation.person === (party?.leader ?? person)) world.deliberation.shunned = shunned.place;
    options
      .add(motiveFor(world, person, errand), carryOut)
      .worth(authority, obey_appeal)
      .concerning(about);
  },
  tasks: { ...work.tasks, ...deliver.tasks, strike: strikeTask },

  otherTask(world, person, name) {
    const errand = world.errands.current(person);
    const rules = [...errandKinds.in(world).values()].find(({ tasks }) => tasks?.[name]);
    if (errand && errand.begunAt > 0) rules?.tasks?.[name](world, person, errand);
    return true;
  },
};

/** Keeps an errand's state true to the plan that they have just made, when that is not the errand's own doing. */
export function accountForErrand(world: World, { person }: { person: PersonId }): void {
  const errand = world.errands.current(person);
  const plan = world.minds.plan(person);
  if (!errand || !plan) return;
  if (plan.action === obey.id) {
    if (errand.kind === "build")
      world.errands.amend(person, errand.id, {
        state: "executing",
        reason: "",
        begunAt: errand.begunAt || world.agenda.tick + 1,
      });
    return;
  }
  world.whereabouts.setDown(person, world.agenda.tick);
  // An order that outlasted a fall would send them out again as soon as they were brought home.
  if (isDown(world, person)) return dropErrands(world, person, "down");
  const fighter = world.fights.fighter(person);
  const isTalking = talkingWith.first(world, person) !== undefined;
  const pause = fighter ? (fighter.broke ? "panic" : "fight") : isTalking ? "talking" : pauseFor(world, person);
  const isHeldUp = pause === undefined && plan.authority <= rankOf("order");
  world.errands.amend(person, errand.id, {
    state: isHeldUp ? "blocked" : "interrupted",
    reason: pause ?? (isHeldUp ? "nothing_to_do" : "danger"),
  });
}
