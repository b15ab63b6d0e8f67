// Bringing a person into the world, whether as a founder, a baby or a stranger on the road.
import { clamp, type Point } from "../../core/geometry.ts";
import { type HouseholdId, NONE, type PersonId, type SettlementId } from "../../core/ids.ts";
import { purpose, type RandomStream, streamFor } from "../../core/random.ts";
import { ticksPerYearOfAge } from "../../kernel/content/calendar.ts";
import type { Profession, Trait } from "../../kernel/content/kinds.ts";
import { areOpposed } from "../../kernel/content/lookups.ts";
import { FEATURES, type Stat, STATS } from "../../kernel/content/terms.ts";
import { namesOf } from "../../kernel/land/settlements.ts";
import { setSteadyNeeds } from "../../kernel/mind/body.ts";
import { stageAt } from "../../kernel/people/ages.ts";
import { equip } from "../../kernel/people/gear.ts";
import { homeOf } from "../../kernel/people/homes.ts";
import type { Features } from "../../kernel/people/people.ts";
import { lookAtSource } from "../../kernel/perception/sight.ts";
import { tileOfSpot } from "../../kernel/travel/spots.ts";
import { setBond, stageFor } from "../bonds/bonding.ts";
import { isLearned } from "../memory/tendencies.ts";
import type { World } from "./world.ts";

const NATURE = purpose("nature");
const TEMPERAMENT = purpose("temperament");
const NAMES_TRIED = 12;

export interface Origin {
  readonly household: HouseholdId;
  readonly birthSeed: number;
  /** In years, with its fraction. */
  readonly age: number;
  readonly isWoman: boolean;
  readonly given: string;
  readonly profession: Profession;
  readonly parents: readonly PersonId[];
  /** Where they first stand. At home unless given. */
  readonly at?: Point;
  /** For a named character or a founder. What is not given is left to chance. */
  readonly traits?: readonly Trait[];
  readonly stats?: Readonly<Partial<Record<Stat, number>>>;
  readonly features?: Readonly<Partial<Features>>;
}

/** One that nobody living there has, if a few tries find one. */
export function freshName(
  world: World,
  settlement: SettlementId,
  list: "women" | "men" | "families",
  luck: RandomStream,
): string {
  const names = namesOf(world.catalog, world.settlements.get(settlement))[list];
  const taken = world.people
    .everyoneIn(settlement)
    .map((person) => world.people.name(person)[list === "families" ? "family" : "given"]);
  const tried = Array.from({ length: NAMES_TRIED }, () => luck.pick(names));
  return tried.find((name) => !taken.includes(name)) ?? tried[0];
}

/** Of any kind, if the content has one. */
export function giveHeirloom({ catalog, heirlooms }: World, person: PersonId, luck: RandomStream): void {
  const keepsakes = catalog.heirlooms.all.filter(({ masterwork }) => !masterwork);
  if (keepsakes.length > 0) heirlooms.create(person, luck.pick(keepsakes).id);
}

function traitsFor(world: World, parents: readonly PersonId[], nature: RandomStream): Trait[] {
  const traits: Trait[] = [];
  const fits = (trait: Trait) => !isLearned(trait) && traits.every((own) => own !== trait && !areOpposed(own, trait));
  const { trait_inherited } = world.catalog.tuning.families.births;
  const inherited = parents
    .flatMap((parent) => world.people.traits(parent))
    .filter(() => nature.chance(trait_inherited));
  for (let draws = nature.between(2, 3); draws > 0; draws--) {
    const fitting = inherited.some(fits) ? inherited.filter(fits) : world.catalog.traits.all.filter(fits);
    if (fitting.length > 0) traits.push(nature.pick(fitting));
  }
  return traits;
}

function meanOf(parents: readonly PersonId[], valueOf: (parent: PersonId) => number): number {
  return parents.reduce((sum, parent) => sum + valueOf(parent), 0) / parents.length;
}

/** A child's lie between their parents' and what chance would give anyone. */
function statsFor(
  world: World,
  { parents, profession, stats }: Origin,
  traits: readonly Trait[],
  nature: RandomStream,
): number[] {
  return STATS.map((stat) => {
    const gifts = traits.reduce((sum, trait) => sum + (trait.stats[stat] ?? 0), stat === profession.stat ? 2 : 0);
    const own = nature.between(1, 4) + nature.between(1, 4) + gifts;
    const inherited = parents.length > 0 ? meanOf(parents, (parent) => world.people.stat(parent, stat)) : own;
    return stats?.[stat] ?? clamp(Math.round(0.4 * own + 0.6 * inherited), 1, 10);
  });
}

/** Build and skin are a blend of both parents', and hair is one parent's. */
function featuresFor({ people }: World, parents: readonly PersonId[], nature: RandomStream): number[] {
  return FEATURES.map((feature) => {
    const givers =
      parents.length === 0
        ? []
        : feature === "hair"
          ? [nature.pick(parents)]
          : feature === "build" || feature === "skin"
            ? parents
            : [];
    if (givers.length === 0) return nature.between(0, 255);
    return clamp(
      Math.round(meanOf(givers, (parent) => people.features(parent)[feature])) + nature.between(-14, 14),
      0,
      255,
    );
  });
}

/** The sensitivities are stored, so that rebalancing content never rewrites someone who already exists. */
function addBody(world: World, id: PersonId, parents: readonly PersonId[]): void {
  const { bodies, people } = world;
  const { tick } = world.agenda;
  bodies.add(id, tick);
  for (const need of world.catalog.needs.all) {
    const streamOf = (person: PersonId) =>
      streamFor(world.seed, TEMPERAMENT, people.birthSeed(person), purpose(need.id));
    const temperament = streamOf(id);
    const own = temperament.fraction();
    const leaning = parents.length > 0 ? (own + meanOf(parents, (parent) => streamOf(parent).fraction())) / 2 : own;
    const sensitivity = people
      .traits(id)
      .reduce((product, trait) => product * (trait.sensitivity[need.id] ?? 1), 1 + need.variation * (2 * leaning - 1));
    bodies.setSensitivity(id, need, clamp(sensitivity, 0.5, 1.6));
    if (people.stage(id).standing !== "infant")
      bodies.setLevel(id, need, tick, need.starts_at * temperament.fraction());
  }
  setSteadyNeeds(world, id);
}

/** They come to know a few sources of each kind, mostly on their own side of the settlement. */
export function showAround(world: World, id: PersonId, luck: RandomStream): void {
  const { catalog, places, people } = world;
  const here = places.position(homeOf(world, id));
  const { newcomers } = catalog.tuning.families;
  for (const kind of catalog.sources.all) {
    const all = world.directories.of(people.settlement(id)).allOfKind(kind);
    const count =
      (people.profession(id).trades[kind.trade] ?? 0) >= 0.5
        ? newcomers.sources_known_of_own_trade
        : newcomers.sources_known_of_other_trades;
    for (let known = 0; known < Math.min(all.length, count); known++) {
      const [first, second] = [luck.pick(all), luck.pick(all)];
      lookAtSource(world, id, places.distanceFrom(first, here) < places.distanceFrom(second, here) ? first : second);
    }
  }
}

function bindToHousemates(world: World, id: PersonId, nature: RandomStream): void {
  const { newcomers } = world.catalog.tuning.families;
  for (const other of world.people.membersOf(world.people.household(id)).filter((member) => member !== id)) {
    const affinity = world.catalog.tuning.affinity.household * (0.6 + 0.8 * nature.fraction());
    setBond(world, id, other, {
      affinity,
      meetings: newcomers.meetings_with_housemates,
      stage: stageFor(world.catalog, affinity, newcomers.meetings_with_housemates),
      lastEvent: NONE,
    });
    for (const regard of ["trust", "duty"] as const) {
      world.bonds.setRegard(id, other, regard, affinity);
      world.bonds.setRegard(other, id, regard, affinity);
    }
  }
}

/** They have no plan yet. */
export function makePerson(world: World, origin: Origin): PersonId {
  const { catalog } = world;
  const { birthSeed, age, isWoman, given, profession, parents } = origin;
  const { id: household, settlement, home, family, isVisiting } = world.households.get(origin.household);
  const id = world.ids.next<PersonId>();
  const nature = streamFor(world.seed, NATURE, birthSeed);
  const traits = origin.traits ?? traitsFor(world, parents, nature);
  const spot = world.people.membersOf(household).length;
  world.people.add(id, {
    name: { given, family },
    isWoman,
    birthSeed,
    bornAt: world.agenda.tick - Math.floor(age * ticksPerYearOfAge(catalog)),
    stage: stageAt(catalog, age),
    settlement,
    household,
    isVisitor: isVisiting,
    profession,
    routine: catalog.routines.get(nature.pick(profession.routines)),
    stats: statsFor(world, origin, traits, nature),
    traits,
    features: featuresFor(world, parents, nature).map((own, slot) => origin.features?.[FEATURES[slot]] ?? own),
  });
  world.kin.add(id, parents);
  world.goods.addHolder(id);
  for (const owner of [world.knowledge, world.minds, world.bonds, world.workers, world.memories, world.feelings])
    owner.add(id);
  for (const [trade, liking] of Object.entries(profession.trades)) {
    world.workers.practise(
      id,
      catalog.trades.get(trade),
      liking * liking * age * catalog.tuning.families.newcomers.practice_per_year * nature.fraction(),
    );
  }
  const gear = age > 0 ? catalog.goods.find(profession.carries ?? "") : undefined;
  if (gear) equip(world, id, gear);
  if (origin.at) world.whereabouts.add(id, origin.at, NONE, 0);
  else
    world.whereabouts.add(
      id,
      world.buildings.isFinished(home) && age > 0 ? tileOfSpot(world, home, spot) : world.places.door(home),
      home,
      spot,
    );
  addBody(world, id, parents);
  bindToHousemates(world, id, nature);
  if (age > 0) showAround(world, id, nature);
  return id;
}
