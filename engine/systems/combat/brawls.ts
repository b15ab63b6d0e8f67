// A fight between people. It goes on until one side has given in, and nobody dies of it.
import { clamp, distance, nearestOf, nearestTile } from "../../core/geometry.ts";
import { type EventId, NONE, type PersonId, type Unchecked } from "../../core/ids.ts";
import { purpose } from "../../core/random.ts";
import { minutes } from "../../core/time.ts";
import { recordAbout, recordIn } from "../../kernel/history/record.ts";
import type { Action, Planner } from "../../kernel/mind/action.ts";
import { updateBody } from "../../kernel/mind/body.ts";
import { poseOf } from "../../kernel/mind/steps.ts";
import { isOldEnoughToWork } from "../../kernel/people/ages.ts";
import { doing } from "../../kernel/people/plan.ts";
import { isDown, positionOf, rouse } from "../../kernel/people/presence.ts";
import { dropErrands } from "../errands/giving.ts";
import { wound } from "../health/wounds.ts";
import { hostAt } from "../highways/roads.ts";
import { landmarkAt } from "../wilds/trails.ts";
import { nerveOf, RUNNING, throughArmour } from "./abilities.ts";
import { isInReach, layLow, swing } from "./blows.ts";
import { closeOn } from "./defend.ts";
import type { Fight, Fighter } from "./fights.ts";
import { brawlTurned } from "./hooks.ts";
import type { World } from "./world.ts";

const BRAWLING = purpose("brawling");

/** Undefined if they are in none, or are fighting beasts. */
export function brawlOf({ fights }: World, person: Unchecked<PersonId>): Fight | undefined {
  const fight = fights.find(fights.fighter(person)?.fight ?? NONE);
  return fight && fight.rivals.length > 0 ? fight : undefined;
}

/** Those of one side who are still in it. */
function stillFighting(world: World, fight: Fight, areRivals: boolean): PersonId[] {
  const all = world.fights.fightersIn(fight.id);
  const isOfSide = ({ person }: Fighter) => fight.rivals.includes(person) === areRivals;
  const { left_beyond } = world.catalog.tuning.combat.brawls;
  const isNearAFoe = (person: PersonId) =>
    all.some(
      (foe) => !isOfSide(foe) && distance(positionOf(world, person), positionOf(world, foe.person)) <= left_beyond,
    );
  return all
    .filter((fighter) => isOfSide(fighter) && fighter.broke === NONE)
    .map(({ person }) => person)
    .filter(
      (person) =>
        !isDown(world, person) &&
        (areRivals || (world.errands.current(person)?.kind !== "retreat" && isNearAFoe(person))),
    );
}

function foesOf(world: World, person: PersonId): PersonId[] {
  const fight = brawlOf(world, person);
  return fight ? stillFighting(world, fight, !fight.rivals.includes(person)) : [];
}

export function joinBrawl(world: World, fight: Fight, person: PersonId): void {
  if (world.fights.fighter(person) || isDown(world, person)) return;
  world.fights.join(person, fight.id, Math.round(1000 * nerveOf(world, person)));
  rouse(world, person);
}

/** It is over when one side has nobody standing, or it has gone on too long. */
function settleBrawl(world: World, id: EventId): void {
  const fight = world.fights.find(id);
  if (!fight) return;
  const [ours, theirs] = [stillFighting(world, fight, false), stillFighting(world, fight, true)];
  const { longest_minutes } = world.catalog.tuning.combat.brawls;
  if (ours.length > 0 && theirs.length > 0 && world.agenda.tick < fight.beganAt + minutes(longest_minutes)) return;
  const fought = ours.length > theirs.length || theirs.length === 0 ? "won" : "lost";
  const people = world.fights.fightersIn(id).map(({ person }) => person);
  const villagers = people.filter((person) => !fight.rivals.includes(person));
  recordIn(world, fight.settlement, "fight.ended", {
    text: `brawl.ended.${fought}`,
    people: fought === "won" && ours.length > 0 ? ours : villagers,
    place: fight.place,
    subject: fight.rivals[0],
    causes: [id],
  });
  world.fights.end(id);
  world.agenda.cancel("brawl", fight.rivals[0]);
  for (const person of fought === "lost" ? villagers : []) dropErrands(world, person, "beaten");
  brawlTurned.run(world, fight.quest, fought);
  world.signals.emit({
    type: "fight_ended",
    people,
    routed: people.filter((person) => ![...ours, ...theirs].includes(person)),
  });
}

/** The brawl's wake-up. It goes by its first rival, since an event's id is no lasting one. */
export function wakeBrawl(world: World, rival: PersonId): void {
  for (const { id, rivals } of world.fights.all) if (rivals[0] === rival) settleBrawl(world, id);
}

export function leaveBrawls(world: World): void {
  for (const { id, rivals } of world.fights.all) if (rivals.length > 0) settleBrawl(world, id);
}

/** With nobody left to fight, the villagers have won. */
export function beginBrawl(
  world: World,
  villager: PersonId,
  named: readonly PersonId[],
  cause: EventId,
  quest: number,
): void {
  const settlement = world.people.settlement(villager);
  const rivals = [...new Set(named)].filter(
    (person) =>
      person !== villager && world.people.isAlive(person) && !world.fights.fighter(person) && !isDown(world, person),
  );
  brawlTurned.run(world, quest, rivals.length === 0 ? "won" : "");
  if (rivals.length === 0) return;
  const here = positionOf(world, villager);
  const place = world.whereabouts.place(villager) || hostAt(world, here) || landmarkAt(world, villager, here);
  const id = recordAbout(world, "fight.began", "brawl.began", [villager], {
    place,
    subject: rivals[0],
    amount: rivals.length,
    causes: [cause],
  });
  const fight = { id, settlement, place, species: "", beganAt: world.agenda.tick, beasts: [], slain: 0, rivals, quest };
  world.fights.set(fight);
  const { longest_minutes, alarm_tiles } = world.catalog.tuning.combat.brawls;
  world.agenda.wakeAt("brawl", rivals[0], fight.beganAt + minutes(longest_minutes));
  const isAtHand = (other: PersonId) =>
    isOldEnoughToWork(world, other) &&
    poseOf(world, other) !== "sleep" &&
    distance(here, positionOf(world, other)) <= alarm_tiles;
  for (const person of [villager, ...rivals, ...world.people.residentsOf(settlement).filter(isAtHand)])
    joinBrawl(world, fight, person);
  settleBrawl(world, id);
}

function loseNerveInBrawl(world: World, fight: Fight, person: PersonId, shock: number): void {
  const fighter = world.fights.fighter(person);
  if (fighter?.broke !== NONE) return;
  const nerve = Math.max(0, fighter.nerve - Math.round(1000 * shock));
  world.fights.amendFighter(person, { nerve });
  if (nerve > 0) return;
  const broke = recordAbout(world, "fight.yielded", "brawl.yielded", [person], {
    settlement: fight.settlement,
    place: fight.place,
    causes: [fight.id],
  });
  world.fights.amendFighter(person, { broke });
  rouse(world, person);
  for (const ally of stillFighting(world, fight, fight.rivals.includes(person)))
    loseNerveInBrawl(world, fight, ally, world.catalog.tuning.combat.brawls.shock_of_ally_yielding);
}

function strikePerson(world: World, person: PersonId, foe: PersonId): void {
  const { tick } = world.agenda;
  const fight = brawlOf(world, person);
  if (!fight) return;
  const tuning = world.catalog.tuning.combat.brawls;
  if (foesOf(world, person).includes(foe) && isInReach(world, person, positionOf(world, foe), 1.5)) {
    const force = swing(world, person, BRAWLING) * tuning.restraint * throughArmour(world, foe);
    const health = world.bodies.health(foe, tick);
    const harm = clamp(health - tuning.least_health, 0, force);
    if (force > 0) world.fights.amendFighter(foe, { hurtAt: tick });
    if (harm > 0 && health - harm < tuning.wounded_below) wound(world, foe, harm, fight.id, "blow");
    else if (harm > 0) {
      world.bodies.changeHealth(foe, tick, -harm);
      updateBody(world, foe);
    }
    loseNerveInBrawl(world, fight, foe, force * tuning.shock_of_blow);
    if (force > 0 && health - harm < world.catalog.tuning.wilds.down_below) {
      layLow(world, foe, minutes(tuning.winded_minutes));
      world.wayfarers.set(foe, { isLost: false });
    }
  }
  settleBrawl(world, fight.id);
}

const squareUp: Planner<World> = ({ world, person }, { subject }) =>
  world.people.has(subject) ? closeOn(world, person, nearestTile(positionOf(world, subject)), RUNNING) : undefined;
const keepOutOfIt: Planner<World> = () => [doing("cower", minutes(1), "look_up")];

export const brawl: Action<World> = {
  id: "brawl",
  suitsVisitors: true,
  isBreak: true,
  worksAfield: true,
  bravesHeat: true,

  offer({ world, person, here }, options) {
    const fighter = world.fights.fighter(person);
    if (!fighter || !brawlOf(world, person)) return;
    const foes = foesOf(world, person).map((foe) => ({ foe, ...positionOf(world, foe) }));
    const nearest = fighter.broke === NONE ? nearestOf(foes, here) : undefined;

    const { fight_appeal, yield_appeal } = world.catalog.tuning.combat.brawls;
    if (nearest) options.add("fight.stand", squareUp).worth("danger", fight_appeal).concerning(nearest.foe);
    else options.add("brawl.yield", keepOutOfIt).worth("danger", yield_appeal).swayedBy(fighter.broke);
  },

  tasks: {
    strike(world, person, { subject }) {
      if (world.people.has(subject)) strikePerson(world, person, subject);
      return true;
    },
    look_up(world, person) {
      settleBrawl(world, brawlOf(world, person)?.id ?? NONE);
      return true;
    },
  },
};
