// The one action that offers and carries out every activity in the content.
import { leastBy } from "../../core/extremes.ts";
import { NONE, type PersonId, type PlaceId } from "../../core/ids.ts";
import { hours, minutes } from "../../core/time.ts";
import { useUpAny, withdraw } from "../../kernel/goods/transfers.ts";
import { type Action, nearness, type Options, type Planner, type Situation } from "../../kernel/mind/action.ts";
import { relieve } from "../../kernel/mind/body.ts";
import { handling } from "../../kernel/mind/handling.ts";
import { Band, pressureOf } from "../../kernel/mind/pressure.ts";
import { poseOf } from "../../kernel/mind/steps.ts";
import { doingAs, goTo, type Plan } from "../../kernel/people/plan.ts";
import { settingOf } from "../stories/chances.ts";

import { applyEffects } from "../stories/effects.ts";
import type { Setting } from "../stories/setting.ts";
import { nearestSupply, type Supply } from "../work/suppliers.ts";
import type { Activity } from "./kinds.ts";
import { type Pursuit, pursuitOf, pursuitsIn } from "./pursuits.ts";
import type { World } from "./world.ts";

/** Each is the last piece of the text `why_not.activity.<piece>`, as "young" is. */
type Hindrance = "visitor" | "resting" | "no_need" | "unfit" | "nowhere" | "alone" | "lacking";

interface Venue {
  readonly place: PlaceId;
  readonly companion: PersonId;
}

function nearestCompany({ world, person, settlement, here }: Situation<World>): Venue | undefined {
  const { whereabouts } = world;
  const isAtHand = (other: PersonId) =>
    other !== person &&
    whereabouts.place(other) !== NONE &&
    !whereabouts.isWalking(other) &&
    !world.wayfarers.has(other) &&
    poseOf(world, other) !== "sleep";
  const companion = leastBy(world.people.residentsOf(settlement).filter(isAtHand), (other) =>
    world.places.distanceFrom(whereabouts.place(other), here),
  );
  return companion === undefined ? undefined : { place: whereabouts.place(companion), companion };
}

function venueFor(situation: Situation<World>, { at }: Activity): Venue | undefined {
  const { world, settlement, here, home } = situation;
  if (at === "company") return nearestCompany(situation);
  if (at === "home" || at === "here") return { place: at === "home" ? home : NONE, companion: NONE };
  const directory = world.directories.of(settlement);
  let nearest: PlaceId = NONE;
  for (const kind of at)
    for (const place of directory.buildingsOfKind(kind))
      if (nearest === NONE || world.places.distanceFrom(place, here) < world.places.distanceFrom(nearest, here))
        nearest = place;
  return nearest === NONE ? undefined : { place: nearest, companion: NONE };
}

/** What they lack of each ware, and where it can be had. */
function wantsOf({ world, person, settlement, here }: Situation<World>, { uses }: Pursuit) {
  return uses.flatMap(({ ware, amount }): { id: string; supply: Supply | undefined }[] => {
    const fewest = amount - world.goods.heldOf(person, ware);
    return fewest > 0
      ? [{ id: ware.id, supply: nearestSupply(world, settlement, here, { ware, use: "optional", fewest }, person) }]
      : [];
  });
}

function settingIn({ world, person, settlement, here }: Situation<World>): Setting {
  return { settlement, people: [person], place: world.whereabouts.place(person), x: here.x, y: here.y };
}

function isInfant({ world, person }: Situation<World>): boolean {
  return world.people.stage(person).standing === "infant";
}

/** For anyone but an infant. The cheapest questions come first, since this is asked at every decision. */
function venueOrHindrance(situation: Situation<World>, setting: Setting, pursuit: Pursuit): Venue | Hindrance {
  const { world, person } = situation;
  const { activity, need } = pursuit;
  if (situation.isVisitor && !activity.for_visitors) return "visitor";
  if (pursuit.hasRest && world.rests.isResting(person, activity.id, world.agenda.tick)) return "resting";
  if (need && pressureOf(world, person, need).band === Band.nominal) return "no_need";
  for (const question of pursuit.questions) if (!question.holds(world, setting)) return "unfit";
  const venue = venueFor(situation, activity);
  if (!venue) return activity.at === "company" ? "alone" : "nowhere";
  return pursuit.uses.length === 0 || wantsOf(situation, pursuit).every(({ supply }) => supply) ? venue : "lacking";
}

function plannerOf(pursuit: Pursuit): Planner<World> {
  const { id: task, pose, minutes: length } = pursuit.activity;
  return (situation, { place }) => [
    ...wantsOf(situation, pursuit).flatMap(({ id, supply }) =>
      supply ? [goTo(supply.building), handling(situation.world, `${task} ${id}`)] : [],
    ),
    ...(place === NONE ? [] : [goTo(place)]),
    doingAs(situation.world.catalog, pose, minutes(length), task, { indoors: true }),
  ];
}

function offerAt(situation: Situation<World>, options: Options, pursuit: Pursuit, venue: Venue): void {
  const { activity, need } = pursuit;
  const appeal = activity.appeal * (venue.place === NONE ? 1 : nearness(situation, venue.place));
  const option = options.add(activity.motive, plannerOf(pursuit)).at(venue.place).concerning(venue.companion);
  const pressure = need && pressureOf(situation.world, situation.person, need);
  if (pressure) option.worth(pressure.authority, appeal * pressure.score).serving(pressure);
  else option.worth(activity.authority, appeal);
}

function fetch(world: World, person: PersonId, store: PlaceId, { uses }: Activity, id: string): boolean {
  const ware = world.catalog.wares.find(id);
  if (!ware || !world.buildings.has(store) || !Object.hasOwn(uses, id)) return false;
  const lacking = () => uses[id] - world.goods.heldOf(person, ware);
  for (const good of ware.goods)
    if (lacking() > 0 && world.goods.held(store, good) > 0) withdraw(world, person, store, good, lacking());
  return lacking() <= 0;
}

function finish(world: World, person: PersonId, { subject }: Readonly<Plan>, activity: Activity): boolean {
  const { wares, needs } = world.catalog;
  const uses = Object.entries(activity.uses);
  if (uses.some(([id, amount]) => world.goods.heldOf(person, wares.get(id)) < amount)) return false;
  for (const [id, amount] of uses) useUpAny(world, person, wares.get(id), amount, "used");
  for (const [id, amount] of Object.entries(activity.relieves)) relieve(world, person, needs.get(id), amount);
  if (activity.rests_hours > 0) world.rests.begin(person, activity.id, world.agenda.tick, hours(activity.rests_hours));
  if (activity.effects.length === 0) return true;
  const people = world.people.isAlive(subject) ? [person, subject] : [person];
  applyEffects(world, { ...settingOf(world, person), people, event: NONE }, activity.effects);
  return true;
}

export const pursue: Action<World> = {
  id: "activity",
  suitsVisitors: true,

  offer(situation, options) {
    if (situation.world.catalog.activities.count === 0 || isInfant(situation)) return;
    const setting = settingIn(situation);
    for (const pursuit of pursuitsIn(situation.world)) {
      const venue = venueOrHindrance(situation, setting, pursuit);
      if (typeof venue !== "string") offerAt(situation, options, pursuit, venue);
    }
  },

  // A task is named for its activity, and for the ware if it is fetching one. The content may have lost either since.
  otherTask(world, person, name) {
    const [id, ...wares] = name.split(" ");
    const [activity, plan] = [world.catalog.activities.find(id), world.minds.plan(person)];
    if (!activity || !plan) return false;
    return wares.length > 0
      ? fetch(world, person, world.whereabouts.place(person), activity, wares[0])
      : finish(world, person, plan, activity);
  },

  variants: ({ catalog }) =>
    catalog.activities.all.map((activity) => ({
      id: `activity.${activity.id}`,
      motive: activity.motive,
      hindrance(situation) {
        if (isInfant(situation)) return "young";
        const found = venueOrHindrance(situation, settingIn(situation), pursuitOf(situation.world, activity));
        return typeof found === "string" ? found : undefined;
      },
    })),
};
