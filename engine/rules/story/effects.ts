// What the effects of scripted content do. Each goes through the same rules and owners as anything else.
import { AT_HAND, type Effect } from "../../catalog/schemas/story.ts";
import { shifted } from "../../core/geometry.ts";
import { NONE, type PersonId, type SettlementId } from "../../core/ids.ts";
import { valueAt } from "../../core/plain.ts";
import { hours, minutes } from "../../core/time.ts";
import { doing } from "../../world/minds/plan.ts";
import type { World } from "../../world/world.ts";
import { heapNear } from "../building/heaps.ts";
import { homeOf } from "../common/homes.ts";
import { bringCoin, pay } from "../common/payments.ts";
import { isDown, positionOf } from "../common/presence.ts";
import { tellIn } from "../common/record.ts";
import { bringForth, useUpAny } from "../common/transfers.ts";
import { venture } from "../control/ventures.ts";
import { layLow } from "../danger/blows.ts";
import { setOn } from "../danger/fights.ts";
import { companyOf } from "../danger/mettle.ts";
import { lurking } from "../danger/prowling.ts";
import { loseAnimal } from "../economy/herds.ts";
import { practise } from "../labour/effort.ts";
import { afflict } from "../life/illness.ts";
import { wound } from "../life/wounds.ts";
import { remember } from "../memory/remembering.ts";
import type { LivingWorld } from "../mind/action.ts";
import { relieve } from "../mind/body.ts";
import { stir } from "../mind/feelings.ts";
import { beginStep } from "../mind/steps.ts";
import { deepenBond } from "../society/bonding.ts";
import { hearOf } from "../wilds/charting.ts";
import { changePopulation } from "../wilds/ecology.ts";
import { regionAt } from "../wilds/regions.ts";
import { personNamed } from "./naming.ts";
import type { Does, Occurrence } from "./setting.ts";
import { SOCIAL_EFFECTS } from "./social-effects.ts";

function eachOf<Value>(given: Record<string, Value>, apply: (id: string, value: Value) => unknown): void {
  for (const [id, value] of Object.entries(given)) apply(id, value);
}

const TO_EACH_PERSON: Does<PersonId> = {
  remember(world, person, id, { event, people, place }) {
    remember(world, person, world.catalog.memories.get(id), {
      event,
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
  hurt: (world, person, share, { event }) =>
    wound(world, person, Math.min(0.95, share) * world.bodies.health(person, world.agenda.tick), event),
  sicken(world, person, id, { event }) {
    if (!world.ailments.of(person)) afflict(world, person, world.catalog.ailments.get(id), event);
  },
  carry(world, person, given) {
    eachOf(given, (id, amount) => {
      const ware = world.catalog.wares.get(id);
      const party = world.parties.of(person);
      if (amount < 0) return useUpAny(world, person, ware, -amount, "lost");
      const gained = bringForth(world, person, ware.goods[0], amount, "granted");
      return party && world.parties.addHaul(party.id, ware.goods[0].id, gained);
    });
  },
  heirloom: (world, person, id) => world.heirlooms.create(person, id),
  delay_minutes(world, person, count) {
    // Nobody sits down in a fight, or gets up to do so.
    if (world.fights.fighter(person) || isDown(world, person)) return;
    world.whereabouts.halt(person, world.agenda.tick);
    world.minds.replaceSteps(person, [doing("sit", minutes(count), undefined, { motive: "held_up" })]);
    beginStep(world, person);
  },
  strand_hours(world, person, count, { quest }) {
    layLow(world, person, hours(count));
    // A quest has told the settlement where they lie.
    if (quest) world.wayfarers.set(person, { isLost: false });
  },
};

function changeStores(world: LivingWorld, settlement: SettlementId, id: string, amount: number): void {
  const ware = world.catalog.wares.get(id);
  if (amount > 0)
    return void bringForth(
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

const TO_THE_SETTLEMENT: Does<SettlementId> = {
  affinity(world, _, change, { people, event }) {
    if (people.length > 1 && people.every((person) => world.people.isAlive(person)))
      deepenBond(world, people[0], people[1], change, event);
  },
  stores: (world, settlement, given) => eachOf(given, (id, amount) => changeStores(world, settlement, id, amount)),
  coins(world, settlement, amount) {
    if (amount < 0) pay(world, settlement, "taken_away", settlement, NONE, -amount);
    else bringCoin(world, settlement, settlement, amount);
  },
  damage(world, _, share, { place, people }) {
    const building =
      world.buildings.isFinished(place) && world.buildings.kind(place).is_buildable ? place : homeOf(world, people[0]);
    if (!world.buildings.isFinished(building)) return;
    world.buildings.changeCondition(building, -Math.min(share, world.buildings.condition(building) / 2));
    world.signals.emit({ type: "building_changed", building });
  },
  lose_animal(world, settlement, _, { event }) {
    const animal = world.animals.in(settlement).at(-1);
    if (animal) loseAnimal(world, animal, "animal.died.taken", event);
  },
  report(world, settlement, sort, occurrence) {
    const place = hearOf(world, settlement, sort, occurrence);
    if (place !== NONE)
      tellIn(world, settlement, "site.found", {
        text: `heard_of.${sort}`,
        place,
        subject: world.regions.site(place)?.region,
        causes: [occurrence.event],
      });
  },
  beasts: (world, _, given, occurrence) =>
    eachOf(given, (id, count) => changePopulation(world, regionAt(world, occurrence).id, id, count)),
  ambush(world, _, species, { people: [victim], event }) {
    const beast = world.people.isAlive(victim) ? lurking(world, positionOf(world, victim), species) : undefined;
    if (beast) setOn(world, beast, victim, "ambush", event);
  },
  venture: (world, settlement, aim, { event, people }) => void venture(world, settlement, aim, event, people[0]),
  ...SOCIAL_EFFECTS,
  then: (world, _, { incident, hours: count }, occurrence) => brew(world, incident, occurrence, hours(count)),
};

/** It waits unseen, and is asked again whether it fits when its time comes. */
export function brew(
  world: World,
  kind: string,
  { settlement, people, place, x, y, event }: Occurrence,
  ticks: number,
): number {
  const id = world.incidents.ids.next();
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
  });
  world.agenda.wakeAt("incident", id, dueAt);
  return id;
}

function whom(world: World, occurrence: Occurrence, who = "first"): readonly PersonId[] {
  const { people, settlement } = occurrence;
  const groups: Record<string, (() => readonly PersonId[]) | undefined> = {
    both: () => people,
    party: () => companyOf(world, people[0]),
    everyone: () => world.people.residentsOf(settlement),
  };
  const chosen = (AT_HAND.includes(who) ? groups[who]?.() : undefined) ?? [personNamed(world, occurrence, who)];
  return chosen.filter((person) => world.people.isAlive(person));
}

function applyAll<Subject>(
  world: LivingWorld,
  table: Does<Subject>,
  subject: Subject,
  effect: Effect,
  occurrence: Occurrence,
): void {
  for (const [name, apply] of Object.entries(table)) {
    const given = valueAt(effect, [name]);
    // Each entry of the table takes the field of its own name, which the compiler cannot follow through a loop.
    if (given !== undefined)
      (apply as (...all: [LivingWorld, Subject, unknown, Occurrence]) => void)(world, subject, given, occurrence);
  }
}

export function befall(world: LivingWorld, occurrence: Occurrence, effects: readonly Effect[]): void {
  for (const effect of effects) {
    for (const person of whom(world, occurrence, effect.who))
      applyAll(world, TO_EACH_PERSON, person, effect, occurrence);
    const toward = personNamed(world, occurrence, effect.who ?? "second");
    applyAll(world, TO_THE_SETTLEMENT, occurrence.settlement, effect, { ...occurrence, toward });
  }
}
