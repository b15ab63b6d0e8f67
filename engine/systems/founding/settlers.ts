// The people that a settlement starts with, household by household.
import type { Catalog } from "../../catalog/catalog.ts";
import { bestBy } from "../../core/extremes.ts";
import type { BuildingId, HouseholdId, PersonId } from "../../core/ids.ts";
import type { RandomStream } from "../../core/random.ts";
import type { Profession } from "../../kernel/content/kinds.ts";
import type { Settlement } from "../../kernel/land/settlements.ts";
import { looksForWoman, pairOff } from "../families/courtship.ts";
import { giveHeirloom, makePerson } from "../families/making.ts";
import type { World } from "./world.ts";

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

  constructor(
    private readonly world: World,
    private readonly settlement: Settlement,
    population: number,
    private readonly random: RandomStream,
  ) {
    const names = world.catalog.names.get(settlement.names);
    this.women = new Deck(names.women, random);
    this.men = new Deck(names.men, random);
    this.families = new Deck(names.families, random);
    this.professions = new Deck(professionsFor(world.catalog, population), random);
  }

  /** A young couple, or an older one with their grown children. The eldest has brought something from the old home. */
  addHousehold(home: BuildingId, size: number, isLodging: boolean): void {
    const { world, random } = this;
    const household = world.ids.next<HouseholdId>();
    world.households.add({
      id: household,
      family: this.families.deal(),
      settlement: this.settlement.id,
      home,
      isLodging,
    });
    const { ages } = world.catalog.tuning.founding;
    const eldest =
      size > 2
        ? random.between(ages.parents.least, ages.parents.most)
        : random.between(ages.couples.least, ages.couples.most);
    const first = this.addPerson(household, eldest, random.chance(0.5), []);
    giveHeirloom(world, first, random);
    if (size === 1) return;

    const second = this.addPerson(household, eldest - random.between(0, 4), looksForWoman(world, first), []);
    pairOff(world, first, second, random);
    for (let child = 2; child < size; child++)
      this.addPerson(household, random.between(16, Math.min(30, eldest - 24)), random.chance(0.5), [first, second]);
  }

  private addPerson(household: HouseholdId, years: number, isWoman: boolean, parents: PersonId[]): PersonId {
    const given = (isWoman ? this.women : this.men).deal();
    const age = years + this.random.fraction();
    return makePerson(this.world, {
      household,
      birthSeed: this.random.bits(),
      age,
      isWoman,
      given,
      profession: this.professions.deal(),
      parents,
    });
  }
}
