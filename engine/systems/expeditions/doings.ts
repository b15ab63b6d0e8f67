// How each kind of errand is carried out: its next few steps, or why it has none.
import { distance, nearestTile, toward } from "../../core/geometry.ts";
import { type BuildingId, NONE, type PersonId } from "../../core/ids.ts";
import { minutes } from "../../core/time.ts";
import type { Good } from "../../kernel/content/kinds.ts";
import { roomFor } from "../../kernel/goods/transfers.ts";
import type { Situation } from "../../kernel/mind/action.ts";
import { handling } from "../../kernel/mind/handling.ts";
import { homeOf } from "../../kernel/people/homes.ts";
import { doing, doingAs, goTo } from "../../kernel/people/plan.ts";
import { isDown, positionOf } from "../../kernel/people/presence.ts";
import { isAfield } from "../../kernel/travel/afield.ts";
import { footingNear } from "../../kernel/travel/footing.ts";
import { cohesionOf, paceOnFoot, RUNNING } from "../combat/abilities.ts";
import { hostilesIn } from "../combat/beast-fights.ts";
import { canStrike } from "../combat/blows.ts";
import { brawlOf } from "../combat/brawls.ts";
import { closeWith } from "../combat/defend.ts";
import { disturbBeasts } from "../combat/prowling.ts";
import { companyOf } from "../errands/company.ts";
import { errandAt, giveErrand } from "../errands/giving.ts";
import { tileOfBeast } from "../wilds/roaming.ts";
import { paceOf } from "../work/effort.ts";
import { cutsFor } from "./aims.ts";
import { nextToFetch } from "./outfitting.ts";
import { nextStretch } from "./paving.ts";
import { callAt, canGetTo, type Doing, DONE, invalid, isOverdue, walkTo } from "./progress.ts";
import type { World } from "./world.ts";

/** In tiles. */
export const AT_HAND = 2.5;

/** One of their party near by who has stopped to eat, sleep or get warm. */
function straggler({ world, person, here }: Situation<World>): PersonId | undefined {
  const company = companyOf(world, person);
  const { holds_together_from, waits_for_stragglers_within } = world.catalog.tuning.expeditions.parties;
  if (cohesionOf(world, company) < holds_together_from || world.parties.of(person)?.isGuided) return undefined;
  return company.find(
    (other) =>
      other !== person &&
      isAfield(world, other) &&
      !isDown(world, other) &&
      world.errands.current(other)?.state === "interrupted" &&
      distance(here, positionOf(world, other)) < waits_for_stragglers_within,
  );
}

export const move: Doing = (situation, errand) => {
  if (distance(situation.here, errand) < 1) return DONE;
  const about = errand.isCrisis ? undefined : straggler(situation);
  return about === undefined ? walkTo(situation, errand) : { state: "blocked", reason: "waiting", about };
};

/** Homeward at a run, until the fight is over or left well behind. */
export const retreat: Doing = (situation, errand) => {
  const { world, person, here, settlement } = situation;
  const green = world.settlements.green(settlement);
  const fight = world.fights.find(world.fights.fighter(person)?.fight ?? NONE);
  const { retreat_tiles } = world.catalog.tuning.expeditions.orders;
  const isPressed =
    fight && hostilesIn(world, fight).some((beast) => distance(here, tileOfBeast(world, beast)) < retreat_tiles);
  if ((errand.begunAt > 0 && !isPressed) || distance(here, green) < 2 * AT_HAND) return DONE;
  const ahead = footingNear(world, toward(here, green, Math.min(retreat_tiles, distance(here, green))));
  return walkTo(situation, canGetTo(world, person, ahead) ? ahead : green);
};

/** Someone who is sent against a person joins the brawl that the person is in, and then fights as the others do. */
const takeSides: Doing = (situation, { target }) => {
  const { world, here } = situation;
  if (!world.people.has(target) || !brawlOf(world, target)) return DONE;
  const there = nearestTile(positionOf(world, target));
  const { retreat_tiles } = world.catalog.tuning.expeditions.orders;
  return distance(here, there) > retreat_tiles / 2 ? walkTo(situation, there) : [doing("stand", 1, "back_up")];
};

export const attack: Doing = (situation, errand) => {
  if (situation.world.people.has(errand.target)) return takeSides(situation, errand);
  const { world, person } = situation;
  const beast = world.beasts.find(errand.target);
  if (!beast) return invalid("gone");
  if (beast.mode === "dead") {
    if (errand.isPlayers && world.errands.queueOf(person).length === 1 && cutsFor(world, person, beast).length > 0)
      giveErrand(world, person, { ...errandAt("butcher", tileOfBeast(world, beast), beast.id), isPlayers: true });
    return DONE;
  }
  const walked = distance(errand, world.settlements.get(situation.settlement)) / world.catalog.tuning.tiles_per_minute;
  const { longest_chase_minutes } = world.catalog.tuning.expeditions.tasks;
  if (isOverdue(situation, errand, longest_chase_minutes + 2 * walked)) return invalid("escaped");
  if (!canStrike(world, person, beast) && !canGetTo(world, person, tileOfBeast(world, beast)))
    return invalid("unreachable");
  if (!canStrike(world, person, beast)) disturbBeasts(world, person);
  const disturbed = world.beasts.find(beast.id);
  return disturbed ? closeWith(world, person, disturbed) : invalid("gone");
};

export const butcher: Doing = (situation, errand) => {
  const { world, person, here } = situation;
  const carcass = world.beasts.find(errand.target);
  if (!carcass) return errand.begunAt > 0 ? DONE : invalid("gone");
  if (cutsFor(world, person, carcass).length === 0) return DONE;
  const { butchering_minutes } = world.catalog.tuning.expeditions.tasks;
  return distance(here, errand) > AT_HAND
    ? walkTo(situation, errand)
    : [doing("pick", minutes(butchering_minutes), "butcher")];
};

export const carry: Doing = (situation, { target: patient, isCrisis }) => {
  const { world, person, here } = situation;
  if (!world.people.isAlive(patient)) return invalid("dead");
  const { lifting_minutes } = world.catalog.tuning.expeditions.tasks;
  if (world.whereabouts.burden(person) === patient)
    return callAt(situation, homeOf(world, patient), doing("reach", minutes(lifting_minutes), "bring_in"));
  if (!isDown(world, patient) || world.whereabouts.bearer(patient) !== NONE) return invalid("no_need");
  const there = nearestTile(positionOf(world, patient));
  return distance(here, there) > AT_HAND
    ? walkTo(situation, there, paceOnFoot(world, person, isCrisis ? RUNNING : 1))
    : [doing("reach", minutes(lifting_minutes), "lift")];
};

export const gather: Doing = (situation, { target }) => {
  const { world, person } = situation;
  if (!world.sources.has(target)) return invalid("gone");
  const kind = world.sources.kind(target);
  const good = world.catalog.goods.get(kind.good);
  const isThere = world.whereabouts.place(person) === target;
  if (roomFor(world, person, good) === 0) return DONE;
  if (isThere && world.sources.stock(target, world.agenda.tick) === 0)
    return world.goods.held(person, good) > 0 ? DONE : invalid("bare");
  const pace = paceOf(world, person, world.catalog.trades.get(kind.trade));
  return callAt(
    situation,
    target,
    doingAs(situation.world.catalog, kind.pose, minutes(kind.minutes_per_unit / pace), "gather"),
  );
};

export function goodsFor(world: World, person: PersonId, building: BuildingId): Good[] {
  return world.catalog.goods.all.filter(
    (good) => world.goods.held(person, good) > 0 && roomFor(world, building, good) > 0,
  );
}

export const deliver: Doing = (situation, { target }) => {
  const { world, person } = situation;
  if (!world.buildings.exists(target)) return invalid("gone");
  return goodsFor(world, person, target).length === 0 ? DONE : callAt(situation, target, handling(world, "hand_in"));
};

/** The work itself is offered by the site's own job. This is only for when that offers nothing. */
export const build: Doing = (situation, { target }) => {
  const { buildings } = situation.world;
  if (!buildings.has(target)) return invalid("gone");
  if (!buildings.isSite(target))
    return buildings.isFinished(target) || buildings.kind(target).ground !== "solid" ? DONE : invalid("gone");
  const door = situation.world.places.door(target);
  // A plan of one walk that takes no time would be made again without end.
  return distance(situation.here, door) < 1 ? { state: "blocked", reason: "nothing_to_do" } : walkTo(situation, door);
};

export const explore: Doing = (situation, errand) => {
  const looking = doing("gaze", minutes(situation.world.catalog.tuning.expeditions.tasks.exploring_minutes), "explore");
  if (situation.world.regions.isSite(errand.target)) return callAt(situation, errand.target, looking);
  return distance(situation.here, errand) > AT_HAND ? walkTo(situation, errand) : [looking];
};

export const provision: Doing = (situation, errand) => {
  const { world, person } = situation;
  const { longest_packing_minutes } = world.catalog.tuning.expeditions.tasks;
  const fetch =
    situation.isAfield || isOverdue(situation, errand, longest_packing_minutes)
      ? undefined
      : nextToFetch(world, person, errand);
  return fetch ? [goTo(fetch.building), handling(world, "provision")] : DONE;
};

export const pave: Doing = (situation, errand) => {
  const route = situation.world.routes.between(situation.settlement, errand.target);
  const next = route && nextStretch(situation.world, route).at(-1);
  const { longest_paving_minutes, paving_minutes } = situation.world.catalog.tuning.expeditions.tasks;
  if (!next || isOverdue(situation, errand, longest_paving_minutes)) return DONE;
  return distance(situation.here, next) > 6 * AT_HAND
    ? walkTo(situation, next)
    : [doing("chop", minutes(paving_minutes), "pave")];
};
