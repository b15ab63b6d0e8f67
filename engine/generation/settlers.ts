// The people that a settlement starts with, household by household.
import { ticksPerYearOfAge } from "../catalog/calendar.ts";
import type { Catalog, Profession, Trait } from "../catalog/catalog.ts";
import { STATS } from "../catalog/schemas/common.ts";
import type { Definition } from "../catalog/schemas/content-file.ts";
import { clamp } from "../core/geometry.ts";
import { NONE, type BuildingId, type PersonId } from "../core/ids.ts";
import { purpose, streamFor, type RandomStream } from "../core/random.ts";
import type { NavigableWorld } from "../rules/navigation/navigator.ts";
import { lookAtSource } from "../rules/perception/sight.ts";
import { setBond, stageFor } from "../rules/society/bonding.ts";
import { tileOfSpot } from "../rules/travel/spots.ts";
import type { Household } from "../world/households/households.ts";
import type { Settlement } from "../world/settlements/settlements.ts";

const NATURE = purpose("nature");
const TEMPERAMENT = purpose("temperament");
const SOURCES_KNOWN = { ofOwnTrade: 3, ofAnother: 1 };
/** At their own trade, for each year of their age. */
const MINUTES_PRACTISED = 60;
/** Those who share a home have talked often before the story begins. */
const MEETINGS_AT_HOME = 20;

/** Deals items without repeats until it has dealt them all. */
class Deck<Item> {
  private left: Item[] = [];

  constructor(
    private readonly items: readonly Item[],
    private readonly random: RandomStream,
  ) {}

  deal(): Item {
    if (this.left.length === 0) this.left = [...this.items];
    return this.left.splice(this.random.between(0, this.left.length - 1), 1)[0];
  }
}

/** Always the profession that is furthest below its share, so that even a few people cover every trade. */
function professionsFor(catalog: Catalog, count: number): Profession[] {
  const chosen: Profession[] = [];
  const counts = new Map(catalog.professions.all.map((profession) => [profession, 0]));
  const want = (profession: Profession) => profession.share / (2 * (counts.get(profession) ?? 0) + 1);
  while (chosen.length < count) {
    const next = catalog.professions.all.reduce((best, other) => (want(other) > want(best) ? other : best));
    counts.set(next, (counts.get(next) ?? 0) + 1);
    chosen.push(next);
  }
  return chosen;
}

function traitsFor(catalog: Catalog, nature: RandomStream): Trait[] {
  const traits: Trait[] = [];
  for (let draws = nature.between(2, 3); draws > 0; draws--) {
    const fitting = catalog.traits.all.filter((trait) =>
      traits.every((own) => own !== trait && own.opposes !== trait.id && trait.opposes !== own.id),
    );
    if (fitting.length > 0) traits.push(nature.pick(fitting));
  }
  return traits;
}

function statsFor(profession: Profession, traits: readonly Trait[], nature: RandomStream): number[] {
  return STATS.map((stat) => {
    const gifts = traits.reduce((sum, trait) => sum + (trait.stats[stat] ?? 0), stat === profession.stat ? 2 : 0);
    return clamp(nature.between(1, 4) + nature.between(1, 4) + gifts, 1, 10);
  });
}

export class Settlers {
  private readonly sourcesByKind: number[][] = [];
  private readonly women: Deck<string>;
  private readonly men: Deck<string>;
  private readonly families: Deck<string>;
  private readonly professions: Deck<Profession>;

  constructor(
    private readonly world: NavigableWorld,
    private readonly settlement: Settlement,
    names: Definition<"names">,
    population: number,
    private readonly random: RandomStream,
  ) {
    this.women = new Deck(names.women, random);
    this.men = new Deck(names.men, random);
    this.families = new Deck(names.families, random);
    this.professions = new Deck(professionsFor(world.catalog, population), random);
  }

  /** Two elders, and the rest a generation younger, who take after the first. */
  addHousehold(home: BuildingId, size: number, isLodging: boolean): void {
    const { world, random } = this;
    const household = {
      id: world.ids.next(),
      family: this.families.deal(),
      settlement: this.settlement.id,
      home,
      isLodging,
    };
    world.households.add(household);
    const eldest = size > 2 ? random.between(44, 66) : random.between(22, 60);
    const colouring = [random.between(0, 255), random.between(0, 255)];
    const members: PersonId[] = [];
    for (let place = 0; place < size; place++) {
      const age = place < 2 ? eldest - place * random.between(0, 5) : random.between(16, eldest - 24);
      const inherited = colouring.map((value) => clamp(value + random.between(-24, 24), 0, 255));
      const member = this.addPerson(household, place, age, place === 1 ? undefined : inherited);
      for (const other of members) {
        const affinity = world.catalog.tuning.affinity.household * (0.6 + 0.8 * random.fraction());
        const stage = stageFor(world.catalog, affinity, MEETINGS_AT_HOME);
        setBond(world, member, other, { affinity, meetings: MEETINGS_AT_HOME, stage, lastEvent: NONE });
      }
      members.push(member);
    }
  }

  private addPerson(
    household: Pick<Household, "id" | "family" | "settlement" | "home">,
    spot: number,
    age: number,
    colouring: number[] | undefined,
  ): PersonId {
    const { world } = this;
    const { catalog } = world;
    const id = world.ids.next();
    const birthSeed = this.random.bits();
    const nature = streamFor(world.seed, NATURE, birthSeed);
    const anyFeature = () => nature.between(0, 255);
    const isWoman = nature.chance(0.5);
    const profession = this.professions.deal();
    const traits = traitsFor(catalog, nature);
    world.people.add(id, {
      name: { given: (isWoman ? this.women : this.men).deal(), family: household.family },
      isWoman,
      birthSeed,
      bornAt: -Math.floor((age + nature.fraction()) * ticksPerYearOfAge(catalog)),
      settlement: household.settlement,
      household: household.id,
      profession,
      routine: catalog.routines.get(nature.pick(profession.routines)),
      stats: statsFor(profession, traits, nature),
      traits,
      features: [
        anyFeature(),
        ...(colouring ?? [anyFeature(), anyFeature()]),
        anyFeature(),
        anyFeature(),
        anyFeature(),
      ],
    });
    world.goods.addHolder(id);
    for (const owner of [world.knowledge, world.minds, world.bonds, world.workers]) owner.add(id);
    for (const [trade, liking] of Object.entries(profession.trades)) {
      world.workers.practise(
        id,
        catalog.trades.get(trade),
        liking * liking * age * MINUTES_PRACTISED * nature.fraction(),
      );
    }
    world.whereabouts.add(id, tileOfSpot(world, household.home, spot), household.home, spot);
    this.addBody(id, birthSeed, traits);
    this.showAround(id, household.home);
    return id;
  }

  /** The sensitivities are stored, so that rebalancing content never rewrites someone who already exists. */
  private addBody(id: PersonId, birthSeed: number, traits: readonly Trait[]): void {
    const { bodies, catalog, agenda, seed } = this.world;
    bodies.add(id, agenda.tick);
    for (const need of catalog.needs.all) {
      const temperament = streamFor(seed, TEMPERAMENT, birthSeed, purpose(need.id));
      const inborn = 1 + need.variation * (2 * temperament.fraction() - 1);
      const sensitivity = traits.reduce((product, trait) => product * (trait.sensitivity[need.id] ?? 1), inborn);
      bodies.setSensitivity(id, need, clamp(sensitivity, 0.5, 1.6));
      bodies.setLevel(id, need, agenda.tick, need.starts_at * temperament.fraction());
    }
  }

  /** Everyone knows a few sources of each kind, mostly on their own side of the settlement. */
  private showAround(id: PersonId, home: BuildingId): void {
    const { catalog, sources, places } = this.world;
    const here = places.position(home);
    for (const kind of catalog.sources.all) {
      const all = (this.sourcesByKind[kind.index] ??= sources
        .in(this.settlement.id)
        .filter((source) => sources.kind(source) === kind));
      const count =
        (this.world.people.profession(id).trades[kind.trade] ?? 0) >= 0.5
          ? SOURCES_KNOWN.ofOwnTrade
          : SOURCES_KNOWN.ofAnother;
      for (let known = 0; known < Math.min(all.length, count); known++) {
        const [first, second] = [this.random.pick(all), this.random.pick(all)];
        lookAtSource(
          this.world,
          id,
          places.distanceFrom(first, here) < places.distanceFrom(second, here) ? first : second,
        );
      }
    }
  }
}
