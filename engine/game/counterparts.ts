// Finding in one world what an id names in another, when both came from one save.
import type { IdKind } from "../api/references.ts";
import type { Point } from "../core/geometry.ts";
import { NONE, type SettlementId } from "../core/ids.ts";
import type { Plain } from "../core/plain.ts";
import { rising } from "../core/sorted-ids.ts";
import type { World } from "./world.ts";

/** What tells something from others of its kind, with no id in it. */
type Marks = Plain;

function tileOf({ x, y }: Point): Marks {
  return [x, y];
}

/** False if the id names nothing. */
function marksOf(world: World, id: number): Marks {
  const { people, places, buildings } = world;
  const marks = (...ids: number[]) => ids.map((other) => marksOf(world, other));
  if (people.has(id)) return ["person", people.birthSeed(id), people.bornAt(id)];
  if (buildings.has(id))
    return ["building", buildings.kind(id).id, tileOf(places.position(id)), tileOf(buildings.end(id))];
  if (world.sources.has(id)) return ["source", world.sources.kind(id).id, tileOf(places.position(id))];
  const site = world.regions.site(id);
  if (site) return ["site", site.kind, tileOf(places.position(site.id))];
  const region = world.regions.find(id);
  if (region) return ["region", region.key];
  const settlement = world.settlements.find(id);
  if (settlement) return ["settlement", tileOf(settlement)];
  const route = world.routes.find(id);
  if (route) return ["route", marks(route.settlement, route.to)];
  const beast = world.beasts.find(id);
  // Nothing but its very steps tells a beast from the rest of its herd.
  if (beast) return ["beast", beast.species, tileOf(world.beasts.position(beast, world.agenda.tick))];
  const animal = world.animals.find(id);
  if (animal) return ["animal", animal.species, animal.name, marks(animal.settlement)];
  const household = world.households.find(id);
  if (household) return ["household", household.family, household.founder, marks(household.settlement)];
  const caravan = world.caravans.find(id);
  if (caravan) return ["caravan", marks(caravan.master, caravan.from, caravan.to)];
  const contract = world.contracts.find(id);
  if (contract) return ["contract", contract.ware, contract.amount, contract.coins, marks(contract.buyer)];
  const ward = world.wards.find(id);
  if (ward) return ["ward", tileOf(ward)];
  const depot = world.depots.find(id);
  return depot ? ["depot", depot.kind, marks(depot.of)] : false;
}

/** What is over and done with is never taken for what is not: a cabin that was called off for the next on its spot. */
function isOver({ buildings, caravans }: World, id: number): boolean {
  const caravan = caravans.find(id);
  if (caravan) return !caravans.outFrom(caravan.from).includes(caravan);
  return buildings.has(id) && !buildings.exists(id);
}

interface Family {
  /** Those that a command could name. */
  ids(world: World): number[];
  marks(world: World, id: number): Marks;
}

function family<Member extends { readonly id: number }>(
  members: (world: World, home: SettlementId) => readonly Member[],
  facts: (member: Member) => { own: Marks; things: readonly number[] },
): Family {
  const all = (world: World) => members(world, world.settlements.players().id);
  return {
    ids: (world) => all(world).map(({ id }) => id),
    marks(world, id) {
      const member = all(world).find((each) => each.id === id);
      if (!member) return false;
      const { own, things } = facts(member);
      return [own, things.map((thing) => JSON.stringify(marksOf(world, thing))).sort()];
    },
  };
}

const FAMILIES: Record<IdKind, Family> = {
  thing: {
    ids: ({ ids }) => Array.from({ length: ids.latest }, (_, index) => index + 1),
    marks: (world, id) => [marksOf(world, id), isOver(world, id)],
  },
  job: family(
    ({ work }, home) => work.jobsIn(home),
    ({ kind, ware, building, subject }) => ({ own: [kind, ware], things: [building, subject] }),
  ),
  zone: family(
    ({ orders }, home) => orders.of(home).zones,
    ({ kind, left, top, right, bottom }) => ({ own: [kind, left, top, right, bottom], things: [] }),
  ),
  party: family(
    ({ parties }, home) => parties.outFrom(home),
    ({ aim, target, members }) => ({ own: aim, things: [target, ...members.map(({ person }) => person)] }),
  ),
  order: family(
    ({ errands }) =>
      errands.holders.flatMap((person) => errands.queueOf(person).map((errand) => ({ ...errand, person }))),
    // An order with a target follows it about.
    (order) => ({
      own: [order.kind, order.target === NONE && tileOf(order)],
      things: [order.person, order.target],
    }),
  ),
  incident: family(
    ({ incidents }, home) => incidents.in(home).filter(({ state }) => state !== "ended"),
    ({ kind, people, place }) => ({ own: kind, things: [place, ...people] }),
  ),
  choice: family(
    ({ choices, incidents }, home) => [
      ...choices.openIn(home),
      ...incidents
        .in(home)
        .flatMap(({ state, event, kind, people }) => (state === "open" ? { id: event, topic: kind, people } : [])),
    ],
    ({ topic, people }) => ({ own: topic, things: people }),
  ),
  quest: family(
    ({ quests }) => quests.active,
    ({ kind, cast }) => ({
      own: [kind, Object.values(cast).filter((part) => typeof part === "string")],
      things: Object.values(cast).filter((part) => typeof part === "number"),
    }),
  ),
  debt: family(
    ({ debts }) => debts.all,
    ({ kind, debtor, creditor }) => ({ own: kind, things: [debtor, creditor] }),
  ),
  civic_event: family(
    ({ civics }) => civics.all.filter(({ status }) => status !== "closed"),
    ({ kind, ward }) => ({ own: kind, things: [ward] }),
  ),
};

export class Counterparts {
  /** By kind, the last id that the two worlds have from their save. */
  private readonly lastShared: ReadonlyMap<string, number>;

  /** To be made while the two are still the same. */
  constructor(
    private readonly from: World,
    private readonly to: World,
  ) {
    const lastOf = (each: Family) => each.ids(from).reduce((last, id) => Math.max(last, id), NONE);
    this.lastShared = new Map(Object.entries(FAMILIES).map(([kind, each]) => [kind, lastOf(each)]));
  }

  /** Undefined if the other world has no such thing. Of several that are alike, the second answers to the second. */
  find(kind: IdKind, id: number): number | undefined {
    const lastShared = this.lastShared.get(kind) ?? NONE;
    if (id <= lastShared) return id;
    const marksIn = (world: World, each: number) => JSON.stringify(FAMILIES[kind].marks(world, each));
    const wanted = marksIn(this.from, id);
    const [theirs, ours] = [this.from, this.to].map((world) =>
      FAMILIES[kind]
        .ids(world)
        .filter((each) => each > lastShared && marksIn(world, each) === wanted)
        .sort(rising),
    );
    // A command may pass over an id that names nothing, and must then do so in both.
    if (!theirs.includes(id)) return marksIn(this.to, id) === wanted ? id : undefined;
    return ours.at(theirs.indexOf(id));
  }
}
