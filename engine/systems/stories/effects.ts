// What the effects of scripted content do. Each goes through the same rules and owners as anything else.
import { distance, shifted } from "../../core/geometry.ts";
import { NONE, type PersonId, type SettlementId } from "../../core/ids.ts";
import { valueAt } from "../../core/plain.ts";
import { hours, minutes } from "../../core/time.ts";
import { heapNear } from "../../kernel/goods/heaps.ts";
import { bringCoin, pay, roomForCoin } from "../../kernel/goods/payments.ts";
import { createGoods, useUpAny } from "../../kernel/goods/transfers.ts";
import { recordAbout, recordIn } from "../../kernel/history/record.ts";
import { relieve } from "../../kernel/mind/body.ts";
import { stir } from "../../kernel/mind/feelings.ts";
import { beginStep } from "../../kernel/mind/steps.ts";
import { homeOf } from "../../kernel/people/homes.ts";
import { doing } from "../../kernel/people/plan.ts";
import { isDown, isLost, positionOf, roomOf } from "../../kernel/people/presence.ts";
import { isAfield } from "../../kernel/travel/afield.ts";
import { deepenBond } from "../bonds/bonding.ts";
import { layLow } from "../combat/blows.ts";
import { brawlOf } from "../combat/brawls.ts";
import { orderDemolition } from "../construction/razing.ts";
import { loseAnimal } from "../economy/herds.ts";
import { companyOf } from "../errands/company.ts";
import { waitAt } from "../expeditions/journeys.ts";
import { venture } from "../expeditions/ventures.ts";
import { die } from "../families/death.ts";
import { sicken } from "../health/illness.ts";
import { wound } from "../health/wounds.ts";
import { remember } from "../memory/remembering.ts";
import { hearOf } from "../wilds/charting.ts";
import { changePopulation, roomForBeasts } from "../wilds/ecology.ts";
import { regionAt } from "../wilds/entering.ts";
import { practise } from "../work/effort.ts";
import { addedEffects } from "./additions.ts";
import { ambush, beastsLeftBy } from "./ambush.ts";
import { personNamed } from "./naming.ts";
import { AT_HAND, type Effect, GROUPS } from "./script-schema.ts";
import type { EffectTable, Occurrence } from "./setting.ts";
import { SOCIAL_EFFECTS } from "./social-effects.ts";
import { recordThwarted } from "./thwarting.ts";
import type { World } from "./world.ts";

function eachOf<Value>(given: Record<string, Value>, apply: (id: string, value: Value) => unknown): void {
  for (const [id, value] of Object.entries(given)) apply(id, value);
}

const HELD_UP = "held_up";

export function isHeldUp({ minds }: World, person: PersonId): boolean {
  const step = minds.step(person);
  return step?.kind === "do" && step.motive === HELD_UP;
}

const TO_EACH_PERSON: EffectTable<PersonId> = {
  remember(world, person, id, { event, people, place }) {
    // Nobody has two memories of one event, and a whole conversation is one.
    const isTaken = world.memories.hasHeardOf(person, event);
    remember(world, person, world.catalog.memories.get(id), {
      event: isTaken
        ? recordAbout(world, "story.remembered", "story_remembered", [person], { causes: [event] })
        : event,
      about: people[0],
      other: people.at(1) ?? NONE,
      place,
      happenedAt: world.agenda.tick,
    });
  },
  stir: (world, person, given) =>
    eachOf(given, (id, amount) => stir(world, person, world.catalog.feelings.get(id), amount)),
  needs: (world, person, given) =>
    eachOf(given, (id, amount) => relieve(world, person, world.catalog.needs.get(id), -amount)),
  practise: (world, person, given) =>
    eachOf(given, (id, minutes) => practise(world, person, world.catalog.trades.get(id), minutes)),
  hurt(world, person, share, { event }) {
    wound(world, person, share * world.bodies.health(person, world.agenda.tick), event);
    if (share === 1) die(world, person, world.ailments.of(person)?.ailment ?? "", event);
  },
  sicken: (world, person, id, { event }) => sicken(world, person, world.catalog.ailments.get(id), event),
  carry(world, person, given) {
    eachOf(given, (id, amount) => {
      const ware = world.catalog.wares.get(id);
      const party = world.parties.of(person);
      if (amount < 0) return useUpAny(world, person, ware, -amount, "lost");
      const gained = createGoods(world, person, ware.goods[0], amount, "granted");
      // What they have no hand free for is sent home after them.
      if (gained < amount) changeStores(world, world.people.settlement(person), id, amount - gained);
      return party && world.parties.addHaul(party.id, ware.goods[0].id, gained);
    });
  },
  heirloom: (world, person, id) => world.heirlooms.create(person, id),
  delay_minutes(world, person, count) {
    // Nobody sits down in a fight, or gets up to do so.
    if (world.fights.fighter(person) || isDown(world, person)) return;
    // The end of a conversation sets them thinking, which would get them up again.
    if (world.conversations.partnerOf(person) !== NONE)
      return waitAt(world, person, { ...positionOf(world, person), place: roomOf(world, person) }, count, true);
    world.whereabouts.halt(person, world.agenda.tick);
    world.minds.replaceSteps(person, [doing("sit", minutes(count), undefined, { motive: HELD_UP })]);
    beginStep(world, person);
  },
  strand_hours(world, person, count, { quest }) {
    layLow(world, person, hours(count));
    // A quest has told the settlement where they lie.
    if (quest) world.wayfarers.set(person, { isLost: false });
  },
};

function changeStores(world: World, settlement: SettlementId, id: string, amount: number): void {
  const ware = world.catalog.wares.get(id);
  if (amount > 0)
    return void createGoods(
      world,
      heapNear(world, settlement, shifted(world.settlements.green(settlement), { x: 3, y: 3 })),
      ware.goods[0],
      amount,
      "granted",
    );
  let owed = -amount;
  for (const store of world.directories.of(settlement).suppliersOf(ware))
    owed -= useUpAny(world, store, ware, owed, "lost");
}

const TO_THE_SETTLEMENT: EffectTable<SettlementId> = {
  affinity(world, _, change, { people, event }) {
    if (people.length > 1 && people.every((person) => world.people.isAlive(person)))
      deepenBond(world, people[0], people[1], change, event);
  },
  stores: (world, settlement, given) => eachOf(given, (id, amount) => changeStores(world, settlement, id, amount)),
  coins(world, settlement, amount) {
    if (amount < 0) pay(world, settlement, "taken_away", settlement, NONE, -amount);
    else bringCoin(world, settlement, settlement, Math.min(amount, roomForCoin(world, settlement)));
  },
  damage(world, _, share, { place, people }) {
    const building =
      world.buildings.isFinished(place) && world.buildings.kind(place).is_buildable ? place : homeOf(world, people[0]);
    if (!world.buildings.isFinished(building)) return;
    world.buildings.changeCondition(building, -share);
    world.signals.emit({ type: "building_changed", building });
    if (world.buildings.condition(building) === 0 && !world.fires.at(building))
      orderDemolition(world, building, "ruin");
  },
  lose_animal(world, settlement, manner, { event }) {
    const animal = world.animals.in(settlement).at(-1);
    if (animal) loseAnimal(world, animal, `animal.died.${manner === true ? "taken" : manner}`, event);
  },
  report(world, settlement, sort, occurrence) {
    const place = hearOf(world, settlement, sort, occurrence);
    if (place !== NONE)
      recordIn(world, settlement, "site.found", {
        text: `heard_of.${sort}`,
        place,
        subject: world.regions.site(place)?.region,
        causes: [occurrence.event],
      });
  },
  beasts: (world, _, given, occurrence) =>
    eachOf(given, (id, count) => {
      const region = regionAt(world, occurrence).id;
      changePopulation(world, region, id, Math.min(count, roomForBeasts(world, region, id)));
    }),
  ambush(world, _, id, occurrence) {
    const { people, event, brought = {} } = occurrence;
    const [victim] = people;
    if (brawlOf(world, victim)) recordThwarted(world, "ambush", occurrence, { people: [victim] });
    else if (world.people.isAlive(victim))
      ambush(world, victim, world.catalog.beasts.get(id), event, Object.hasOwn(brought, id) ? brought[id] : undefined);
  },
  venture(world, settlement, aim, occurrence) {
    const lost = [occurrence.people[0], ...world.wayfarers.lost, ...world.people.unmournedOf(settlement)].find(
      (person) => isLost(world, person) && world.people.settlement(person) === settlement,
    );
    if (!venture(world, settlement, aim, occurrence.event, lost)) recordThwarted(world, "venture", occurrence);
  },
  ...SOCIAL_EFFECTS,
  then: (world, _, { incident, hours: count }, occurrence) =>
    scheduleIncident(world, incident, occurrence, hours(count)),
};

/** It waits unseen, and is asked again whether it fits when its time comes. */
export function scheduleIncident(
  world: World,
  kind: string,
  { settlement, people, place, x, y, event, caller }: Occurrence,
  ticks: number,
): number {
  const id = world.incidents.issueId();
  const dueAt = world.agenda.tick + ticks;
  world.incidents.add({
    id,
    kind,
    settlement,
    people,
    place,
    x,
    y,
    state: "brewing",
    dueAt,
    event,
    choice: "",
    actor: NONE,
    die: 0,
    bonus: 0,
    outcome: NONE,
    ...(caller !== undefined && { formerCaller: caller }),
  });
  world.agenda.wakeAt("incident", id, dueAt);
  return id;
}

export function peopleAffected(world: World, occurrence: Occurrence, who = "first"): readonly PersonId[] {
  const { people, settlement, isIncident } = occurrence;
  const { scene_tiles } = world.catalog.tuning.stories.incidents;
  const isPresent = (person: PersonId) =>
    !isIncident || people.includes(person) || distance(positionOf(world, person), occurrence) <= scene_tiles;
  const isAtHome = () => !isAfield(world, people[0]) || isLost(world, people[0]);
  const groups: Record<string, (() => readonly PersonId[]) | undefined> = {
    both: () => people,
    party: () => companyOf(world, people[0]).filter((person) => world.people.isAlive(person) && isPresent(person)),
    everyone: () =>
      world.people
        .residentsOf(settlement)
        .filter((person) => isPresent(person) || (isAtHome() && !isAfield(world, person))),
  };
  const chosen = (AT_HAND.includes(who) ? groups[who]?.() : undefined) ?? [personNamed(world, occurrence, who)];
  return chosen.filter((person) => world.people.isAlive(person));
}

/** In the order of the table. An effect seldom has more than one of its dozens. */
function namesGiven(table: object, effect: Effect): string[] {
  const given = Object.keys(effect).filter((name) => Object.hasOwn(table, name));
  return given.length < 2 ? given : Object.keys(table).filter((name) => given.includes(name));
}

function applyAll<Subject>(
  world: World,
  table: EffectTable<Subject>,
  subject: Subject,
  effect: Effect,
  occurrence: Occurrence,
  isThere = () => true,
): void {
  for (const name of namesGiven(table, effect)) {
    const [apply, given] = [valueAt(table, [name]), valueAt(effect, [name])];
    // Each entry of the table takes the field of its own name, which the compiler cannot follow through a loop.
    if (given !== undefined && isThere())
      (apply as (...all: [World, Subject, unknown, Occurrence]) => void)(world, subject, given, occurrence);
  }
}

export function applyEffects(world: World, occurrence: Occurrence, effects: readonly Effect[]): void {
  effects.forEach((effect, position) => {
    const chosen = peopleAffected(world, occurrence, effect.who);
    for (const person of chosen)
      applyAll(world, TO_EACH_PERSON, person, effect, occurrence, () => world.people.isAlive(person));
    const toward = personNamed(world, occurrence, effect.who ?? "second");
    const group = GROUPS.includes(effect.who ?? "") ? chosen : undefined;
    if (namesGiven(TO_THE_SETTLEMENT, effect).length > 0) {
      const brought = beastsLeftBy([...effects.slice(0, position), { beasts: effect.beasts }], occurrence.brought);
      applyAll(world, TO_THE_SETTLEMENT, occurrence.settlement, effect, { ...occurrence, toward, group, brought });
    }
    for (const [name, rules] of addedEffects.in(world)) {
      const given = valueAt(effect, [name]);
      if (given !== undefined) rules.apply(world, { ...occurrence, toward, group }, given, chosen);
    }
  });
}
