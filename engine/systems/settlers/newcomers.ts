// Settlers coming in by the road, in households, and their first days.
import type { EventId, PersonId, SettlementId } from "../../core/ids.ts";
import type { RandomStream } from "../../core/random.ts";
import { TICKS_PER_DAY } from "../../core/time.ts";
import type { Profession } from "../../kernel/content/kinds.ts";
import { bringCoin } from "../../kernel/goods/payments.ts";
import { recordAbout } from "../../kernel/history/record.ts";
import { setNeed } from "../../kernel/mind/body.ts";
import { thinkAgain } from "../../kernel/mind/steps.ts";
import type { Modifier } from "../../kernel/modifiers/figure.ts";
import { householdOfStrangers, makeStranger } from "../families/comings.ts";
import { looksForWoman, pairOff } from "../families/courtship.ts";
import { rehouse } from "../housing/housing.ts";
import { placeToSleep } from "../visitors/lodging.ts";
import type { World } from "./world.ts";

const MOST_CHILDREN = 2;

export interface Coming {
  /** The start of the id of the text that tells of it, which ends in `.alone` or `.together`. */
  readonly text: string;
  readonly cause: EventId;
  readonly profession?: Profession;
  /** The resident whose kin they are. */
  readonly kinOf?: PersonId;
}

/** How many come for each grown-up, with the children. */
export function mouthsFor({ catalog }: World, grownUps: number): number {
  const { child } = catalog.tuning.settlers.newcomers;
  return grownUps + Math.max(0, (grownUps - 0.5) / 2) * (child + child * child);
}

export function markAsNew(world: World, person: PersonId, event: EventId): void {
  world.settlers.setArrival(person, world.agenda.tick, event);
}

/** One grown-up, or a couple who may have children. Nobody comes where nothing was ever built. */
export function bringHousehold(
  world: World,
  settlement: SettlementId,
  isCouple: boolean,
  { text, cause, profession, kinOf }: Coming,
  luck: RandomStream,
): PersonId[] {
  const lodging = placeToSleep(world, settlement);
  if (lodging === undefined) return [];
  const { newcomers } = world.catalog.tuning.settlers;
  const family = kinOf && world.people.name(kinOf).family;
  const household = householdOfStrangers(world, settlement, lodging, luck, family);
  const age = luck.between(21, 38);
  const first = makeStranger(world, { household, age, isWoman: luck.chance(0.5), profession }, luck);
  const parents = [first];
  if (isCouple) {
    const partner = { household, age: age + 3 * luck.fraction(), isWoman: looksForWoman(world, first), profession };
    parents.push(makeStranger(world, partner, luck));
    pairOff(world, first, parents[1], luck);
  }
  for (const parent of parents) bringCoin(world, settlement, parent, newcomers.coins);
  for (let count = 0; isCouple && count < MOST_CHILDREN && luck.chance(newcomers.child); count++) {
    const child = { household, age: luck.between(3, Math.min(10, age - 18)) + 0.5, isWoman: luck.chance(0.5), parents };
    makeStranger(world, child, luck);
  }

  const members = [...world.people.membersOf(household)];
  const event = recordAbout(world, "person.arrived", `${text}.${isCouple ? "together" : "alone"}`, members, {
    causes: [cause],
    term: `professions/${world.people.profession(first).id}`,
    subject: kinOf,
  });
  rehouse(world, settlement, event);
  for (const member of members) {
    markAsNew(world, member, event);
    for (const need of world.catalog.servedBy.food) setNeed(world, member, need, newcomers.hunger);
    thinkAgain(world, member);
  }
  return members;
}

/** In couples, and the odd one alone. */
export function bringSettlers(
  world: World,
  settlement: SettlementId,
  grownUps: number,
  coming: Coming,
  luck: RandomStream,
): void {
  for (let left = grownUps; left > 0; left -= 2) bringHousehold(world, settlement, left > 1, coming, luck);
}

/** A handler for the pace of work. */
export function byBeingNew({ settlers, catalog, agenda }: World, person: PersonId, found: Modifier[]): void {
  const arrival = settlers.arrivalOf(person);
  if (!arrival) return;
  const { first_pace, settled_in_days } = catalog.tuning.settlers.newcomers;
  const days = Math.floor((agenda.tick - arrival.tick) / TICKS_PER_DAY);
  if (days >= settled_in_days) return;
  found.push({
    id: "newcomer",
    factor: first_pace + ((1 - first_pace) * days) / settled_in_days,
    event: arrival.event,
    endsAt: arrival.tick + settled_in_days * TICKS_PER_DAY,
  });
}
