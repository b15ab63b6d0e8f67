// The people that a settlement starts with, household by household.
import type { Catalog } from "../../catalog/catalog.ts";
import { bestBy } from "../../core/extremes.ts";
import type { BuildingId, HouseholdId, PersonId } from "../../core/ids.ts";
import type { RandomStream } from "../../core/random.ts";
import type { Founder } from "../../kernel/content/founders.ts";
import type { Profession } from "../../kernel/content/kinds.ts";
import { namesOf, type Settlement } from "../../kernel/land/settlements.ts";
import { ageOf } from "../../kernel/people/ages.ts";
import { looksForWoman, pairOff } from "../families/courtship.ts";
import { giveHeirloom, makePerson } from "../families/making.ts";
import { vacancyIn } from "../housing/beds.ts";
import { Deck } from "./deck.ts";
import type { World } from "./world.ts";

/** Always the profession that is furthest below its share, so that even a few people cover every trade. */
function professionsFor(catalog: Catalog, count: number): Profession[] {
  const chosen: Profession[] = [];
  const counts = new Map(catalog.professions.all.map((profession) => [profession, 0]));
  const want = (profession: Profession) => profession.share / (2 * (counts.get(profession) ?? 0) + 1);
  while (chosen.length < count) {
    const next = bestBy(catalog.professions.all, want);
    counts.set(next, (counts.get(next) ?? 0) + 1);
    chosen.push(next);
  }
  return chosen;
}

export class Settlers {
  private readonly women: Deck<string>;
  private readonly men: Deck<string>;
  private readonly families: Deck<string>;
  private readonly professions: Deck<Profession>;
  private readonly homes: BuildingId[];
  private readonly shelters: BuildingId[];
  /** With how many each will have. Founders are made in the order of their list, and not a household at a time. */
  private readonly households: { id: HouseholdId; home: BuildingId; size: number }[] = [];

  constructor(
    private readonly world: World,
    private readonly settlement: Settlement,
    population: number,
    buildings: readonly BuildingId[],
    private readonly random: RandomStream,
  ) {
    const names = namesOf(world.catalog, settlement);
    this.women = new Deck(names.women);
    this.men = new Deck(names.men);
    this.families = new Deck(names.families);
    this.professions = new Deck(professionsFor(world.catalog, population));
    this.homes = buildings.filter((building) => world.buildings.kind(building).beds);
    this.shelters = buildings.filter((building) => world.buildings.kind(building).shelter !== undefined);
  }

  /** Keeps a founder's names and profession from being dealt to another. */
  reserve({ given, family, profession = "" }: Founder): void {
    this.women.strike(given);
    this.men.strike(given);
    this.families.strike(family);
    this.professions.strike(this.world.catalog.professions.find(profession));
  }

  dealName(isWoman: boolean, random: RandomStream): string {
    return (isWoman ? this.women : this.men).deal(random);
  }

  /** A founder with a seed may be anything. Others take what the settlement lacks. */
  professionOf({ profession, seed }: Founder, random: RandomStream): Profession {
    const { professions } = this.world.catalog;
    if (profession !== undefined) return professions.get(profession);
    return seed === undefined
      ? this.professions.deal(random)
      : random.pickWeighted(professions.all, ({ share }) => share);
  }

  /** In the first home with room, or else lodging in a shelter. */
  openHousehold(size: number, random: RandomStream, family?: string): HouseholdId {
    const { world, shelters, households } = this;
    const awaited = (home: BuildingId) =>
      households.reduce(
        (sum, each) => sum + (each.home === home ? each.size - world.people.membersOf(each.id).length : 0),
        0,
      );
    const own = this.homes.find(
      (each) => vacancyIn(world, each) >= size && vacancyIn(world, each) - awaited(each) >= size,
    );
    const home = own ?? shelters[households.length % shelters.length];
    const id = world.ids.next<HouseholdId>();
    const settlement = this.settlement.id;
    world.households.add({
      id,
      family: family ?? this.families.deal(random),
      settlement,
      home,
      isLodging: own === undefined,
    });
    households.push({ id, home, size });
    return id;
  }

  /** The eldest has brought something from the old home. */
  giveHeirloom(household: HouseholdId): void {
    const { world } = this;
    const eldest = bestBy(world.people.membersOf(household), (member) => ageOf(world, member));
    giveHeirloom(world, eldest, this.random);
  }

  /** A young couple, or an older one with their grown children. */
  addHousehold(size: number): void {
    const { world, random } = this;
    const household = this.openHousehold(size, random);
    const { ages } = world.catalog.tuning.founding;
    const eldest =
      size > 2
        ? random.between(ages.parents.least, ages.parents.most)
        : random.between(ages.couples.least, ages.couples.most);
    const first = this.addPerson(household, eldest, random.chance(0.5), []);
    this.giveHeirloom(household);
    if (size === 1) return;

    const second = this.addPerson(household, eldest - random.between(0, 4), looksForWoman(world, first), []);
    pairOff(world, first, second, random);
    for (let child = 2; child < size; child++)
      this.addPerson(household, random.between(16, Math.min(30, eldest - 24)), random.chance(0.5), [first, second]);
  }

  private addPerson(household: HouseholdId, years: number, isWoman: boolean, parents: PersonId[]): PersonId {
    const { random } = this;
    const given = this.dealName(isWoman, random);
    const age = years + random.fraction();
    return makePerson(this.world, {
      household,
      birthSeed: random.bits(),
      age,
      isWoman,
      given,
      profession: this.professions.deal(random),
      parents,
    });
  }
}
