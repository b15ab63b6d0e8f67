// Leaving the world, and what is left to whom.
import { nearestTile } from "../../core/geometry.ts";
import { type EventId, NONE, type PersonId } from "../../core/ids.ts";
import { pay } from "../../kernel/goods/payments.ts";
import { useUp } from "../../kernel/goods/transfers.ts";
import { foretellingOf } from "../../kernel/history/foretelling.ts";
import { recordAbout } from "../../kernel/history/record.ts";
import { ageOf } from "../../kernel/people/ages.ts";
import { areNeighbours, householderOf } from "../../kernel/people/homes.ts";
import { type Bequest, EMIGRATED, OLD_AGE } from "../../kernel/people/people.ts";
import { positionOf } from "../../kernel/people/presence.ts";
import { personRemoved } from "./hooks.ts";
import { callTogether } from "./invitations.ts";
import { isOutOfReach, recordInheritances, showTheDead } from "./mourning.ts";
import type { World } from "./world.ts";

/** Those that keep nothing of someone who has gone. */
const OWNERS_OF_THE_LIVING = [
  "wayfarers",

  "errands",

  "bodies",
  "whereabouts",
  "knowledge",
  "minds",
  "bonds",
  "workers",
  "memories",
  "feelings",
  "ailments",
  "injuries",
  "forewarnings",
  "heirlooms",
] as const;

function byAge({ people }: World, some: readonly PersonId[]): PersonId[] {
  return some.toSorted((first, second) => people.bornAt(first) - people.bornAt(second));
}

/** A partner, the eldest child, a parent, a brother or sister, a housemate, or else a friend. NONE if there is nobody. */
function heirOf(world: World, person: PersonId): PersonId {
  const { kin, people } = world;
  const line = [
    kin.partner(person),
    ...byAge(world, kin.children(person)),
    ...kin.parents(person),
    ...kin.siblings(person),
    ...people.membersOf(people.household(person)),
  ];
  const isAtHand = (other: PersonId) => other !== person && areNeighbours(world, person, other);
  return line.find(isAtHand) ?? world.bonds.fondest(person, isAtHand);
}

/** Call while they are still a member of their household. Returns what the heirs are to be told. */
function bequeath(world: World, person: PersonId): Bequest[] {
  const { people, households, money } = world;
  const { id: household, settlement, home } = households.get(people.household(person));
  const isLast = people.membersOf(household).length === 1;
  // What a couple have treasured goes down a generation.
  const treasurer =
    byAge(world, world.kin.children(person)).find((child) => people.isAlive(child)) ?? heirOf(world, person);
  const heir = heirOf(world, person);
  const bequests: Bequest[] = [];
  const tell = (text: string, to: PersonId, details: Bequest["details"]) => bequests.push({ text, heir: to, details });

  const amount = money.held(person) + (isLast ? money.held(household) : 0);
  for (const purse of isLast ? [person, household] : [person])
    pay(world, settlement, "bequest", purse, heir || settlement, Infinity);
  if (heir === NONE) return bequests;
  if (amount > 0) tell("coin", heir, { amount });
  for (const { kind, first } of world.heirlooms.of(person))
    tell(first === person ? "heirloom" : "heirloom.old", treasurer, { term: `heirlooms/${kind}`, subject: first });
  world.heirlooms.handDown(person, treasurer);
  const leavesHome = isLast && householderOf(world, home) === household;
  if (leavesHome && households.get(people.household(heir)).isLodging) {
    households.amend(household, { isLodging: true });
    households.amend(people.household(heir), { home, isLodging: false });
    tell("home", heir, { place: home });
  }
  return bequests;
}

export function die(world: World, person: PersonId, cause: string, ...because: EventId[]): void {
  const isUnheardOf = isOutOfReach(world, person);
  const { x, y } = nearestTile(positionOf(world, person));
  const place = isUnheardOf || world.whereabouts.isWalking(person) ? NONE : world.whereabouts.place(person);
  const event = recordAbout(world, "person.died", `died.${cause}`, [person], {
    place,
    causes: because,
    amount: ageOf(world, person),
  });
  const bequests = bequeath(world, person);
  if (!isUnheardOf) recordInheritances(world, person, bequests, event);
  removeFromWorld(world, person, cause, event);
  if (!isUnheardOf) return callTogether(world, world.people.settlement(person), "funeral", [person], event);
  world.people.setUnmourned(person, { x, y, event, knownTo: [], bequests });
  showTheDead(world, person);
}

/** With their coin, and the savings of a household that ends with them. */
export function leaveForGood(world: World, person: PersonId, event: EventId): void {
  const { people } = world;
  const [settlement, household] = [people.settlement(person), people.household(person)];
  if (people.membersOf(household).length === 1) pay(world, settlement, "taken_away", household, NONE, Infinity);
  pay(world, settlement, "taken_away", person, NONE, Infinity);
  removeFromWorld(world, person, EMIGRATED, event);
}

/** By death or by the road. What they carried goes with them. */
function removeFromWorld(world: World, person: PersonId, cause: string, event: EventId): void {
  const { kin } = world;
  for (const good of world.catalog.goods.all) useUp(world, person, good, Infinity, "lost");
  if (world.people.isAlive(kin.partner(person))) kin.setPartner(kin.partner(person), NONE);
  kin.setPregnancy(person, undefined);
  world.occasions.callOffWedding(world.people.settlement(person), person);
  world.annals.closeLife(person);
  world.households.takeTidings(person);
  const foretold = cause === OLD_AGE || cause === EMIGRATED ? undefined : foretellingOf(world, event);
  world.people.markGone(person, { tick: world.agenda.tick, cause, ...(foretold && { foretold }) });
  world.goods.removeHolder(person);
  for (const bearer of [person, world.whereabouts.bearer(person)]) world.whereabouts.setDown(bearer, world.agenda.tick);
  for (const owner of OWNERS_OF_THE_LIVING) world[owner].remove(person);
  for (const kind of ["step", "body", "birth", "look"] as const) world.agenda.cancel(kind, person);
  personRemoved.run(world, person);
  world.signals.emit({ type: "departed", person, event });
}
