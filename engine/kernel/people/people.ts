// Owns who each person is: name, nature, looks and where they belong.
import type { Catalog } from "../../catalog/catalog.ts";
import type { Point } from "../../core/geometry.ts";
import { Grouping } from "../../core/grouping.ts";
import {
  type EventId,
  type HouseholdId,
  NONE,
  type PersonId,
  type PlaceId,
  type SettlementId,
  type Unchecked,
  type Vouched,
} from "../../core/ids.ts";
import { asTerm } from "../../core/mentions.ts";
import { Records } from "../../core/records.ts";
import type { Indexes, Owner, Stores } from "../../core/store.ts";
import { type Column, Table } from "../../core/table.ts";
import type { LifeStage, Profession, Routine, Trait } from "../content/kinds.ts";
import { FEATURES, type Stat, STATS } from "../content/terms.ts";

/** Those that they were born with, and then those that they have learnt. */
const MOST_TRAITS = 6;

/** Each is a number from 0 to 255, which the art turns into colours and shapes. */
export type Features = Record<(typeof FEATURES)[number], number>;

export interface Name {
  readonly given: string;
  readonly family: string;
}

export interface Newcomer {
  readonly name: Name;
  readonly isWoman: boolean;
  readonly birthSeed: number;
  readonly bornAt: number;
  readonly stage: LifeStage;
  readonly settlement: SettlementId;
  readonly household: HouseholdId;
  readonly isVisitor?: boolean;
  readonly profession: Profession;
  readonly routine: Routine;
  readonly stats: readonly number[];
  readonly traits: readonly Trait[];
  readonly features: readonly number[];
}

export const OLD_AGE = "old_age";

/** The cause that is given for someone who has not died, but gone away for good. */
export const EMIGRATED = "emigrated";

/** What an heir is told that they have come into. */
export interface Bequest {
  readonly text: string;
  readonly heir: PersonId;
  readonly details: { amount?: number; term?: string; subject?: PersonId; place?: PlaceId };
}

/** Of a death out in the country, until word of it comes home. The point is where they lie. */
export interface Unmourned extends Point {
  readonly event: EventId;
  /** Those who were by, or have found them since. */
  readonly knownTo: readonly PersonId[];
  readonly bequests: readonly Bequest[];
}

/** From the one that says most of how it came about. */
export const FORETELLINGS = ["omen", "order", "choice", "warning"] as const;

export interface Foretold {
  readonly by: (typeof FORETELLINGS)[number];
  /** Each event is a cause of the one before it, and the last is the omen, the order, the choice or the warning. */
  readonly chain: readonly EventId[];
}

export interface Death {
  readonly tick: number;
  readonly cause: string;
  /** What an untimely death led back to, by the causes that were remembered then. */
  readonly foretold?: Foretold;
  readonly unmourned?: Unmourned;
}

export class People implements Owner {
  private changes = 0;
  private readonly table = new Table<PersonId>();
  private readonly names = new Records<Name, PersonId>();
  private readonly deaths = new Records<Death, PersonId>().recalling({
    unmourned: { bequests: { text: "texts", details: { term: asTerm } } },
  });
  private readonly living = this.table.column("alive");
  private readonly women = this.table.column("woman");
  private readonly visiting = this.table.column("visiting");
  private readonly birthSeeds = this.table.column("birthSeed");
  private readonly birthTicks = this.table.column("bornAt");
  private readonly settlements = this.table.column<SettlementId>("settlement");
  private readonly households = this.table.column<HouseholdId>("household");
  private readonly statValues = this.table.column("stats", { slots: STATS.length });
  private readonly featureValues = this.table.column("features", { slots: FEATURES.length });
  private readonly professions: Column;
  private readonly routines: Column;
  private readonly stages: Column;
  private readonly traitSlots: Column;
  private readonly bySettlement = this.livingBy(this.settlements, (id) => !this.isVisitor(id));
  private readonly visitors = this.livingBy(this.settlements, (id) => this.isVisitor(id));
  private readonly byHousehold = this.livingBy(this.households);
  private readonly awaited = new Grouping(
    () => this.deaths.ids(),
    (id) => (this.death(id)?.unmourned ? this.settlement(id) : NONE),
  );
  readonly stores: Stores = { people: this.table, names: this.names, deaths: this.deaths };
  readonly indexes: Indexes = {
    bySettlement: this.bySettlement,
    visitors: this.visitors,
    byHousehold: this.byHousehold,
    awaited: this.awaited,
  };

  constructor(private readonly catalog: Catalog) {
    this.professions = this.table.column("profession", { refers: catalog.professions });
    this.routines = this.table.column("routine", { refers: catalog.routines });
    this.stages = this.table.column("stage", { refers: catalog.life_stages });
    this.traitSlots = this.table.column("traits", { slots: MOST_TRAITS, refers: catalog.traits });
  }

  add(id: PersonId, person: Newcomer): void {
    this.changes++;
    this.table.add(id);
    this.names.set(id, person.name);
    this.living.set(id, 1);
    this.women.set(id, Number(person.isWoman));
    this.visiting.set(id, Number(person.isVisitor ?? false));
    this.birthSeeds.set(id, person.birthSeed);
    this.birthTicks.set(id, person.bornAt);
    this.settlements.set(id, person.settlement);
    this.households.set(id, person.household);
    this.setStage(id, person.stage);
    this.takeUp(id, person.profession, person.routine);
    person.stats.forEach((value, slot) => this.statValues.setAt(id, slot, value));
    person.features.forEach((value, slot) => this.featureValues.setAt(id, slot, value));
    person.traits.forEach((trait, slot) => this.traitSlots.setAt(id, slot, trait.index));
    this.bySettlement.add(id);
    this.visitors.add(id);
    this.byHousehold.add(id);
  }

  /** A visitor becomes a resident. */
  admit(id: PersonId): void {
    this.changes++;
    this.visitors.remove(id);
    this.visiting.set(id, 0);
    this.bySettlement.add(id);
  }

  joinHousehold(id: PersonId, household: HouseholdId): void {
    this.changes++;
    this.byHousehold.remove(id);
    this.households.set(id, household);
    this.byHousehold.add(id);
  }

  moveTo(id: PersonId, settlement: SettlementId, household: HouseholdId): void {
    this.bySettlement.remove(id);
    this.settlements.set(id, settlement);
    this.bySettlement.add(id);
    this.joinHousehold(id, household);
  }

  rename(id: PersonId, name: Name): void {
    this.changes++;
    this.names.set(id, name);
  }

  setStage(id: PersonId, stage: LifeStage): void {
    this.stages.set(id, stage.index);
  }

  takeUp(id: PersonId, profession: Profession, routine: Routine): void {
    this.professions.set(id, profession.index);
    this.routines.set(id, routine.index);
  }

  addTrait(id: PersonId, trait: Trait): void {
    this.traitSlots.setAt(id, this.traitSlots.slotOf(id, NONE), trait.index);
  }

  setTraits(id: PersonId, traits: readonly Trait[]): void {
    for (let slot = 0; slot < MOST_TRAITS; slot++) this.traitSlots.setAt(id, slot, traits.at(slot)?.index ?? NONE);
  }

  markGone(id: PersonId, death: Death): void {
    this.changes++;
    this.bySettlement.remove(id);
    this.visitors.remove(id);
    this.byHousehold.remove(id);
    this.living.set(id, 0);
    this.deaths.set(id, death);
  }

  /** Those who have died or left, in the whole world. */
  gone(): PersonId[] {
    return this.deaths.ids();
  }

  /** With nothing, their settlement has learnt of it. */
  setUnmourned(id: PersonId, unmourned?: Unmourned): void {
    const { tick, cause, foretold } = this.deaths.require(id);
    this.awaited.remove(id);
    this.deaths.set(id, { tick, cause, ...(foretold && { foretold }), ...(unmourned && { unmourned }) });
    this.awaited.add(id);
  }

  /** Its dead of whom it has not heard. The list is live. */
  unmournedOf(settlement: SettlementId): readonly PersonId[] {
    return this.awaited.of(settlement);
  }

  /** The living and the dead. */
  get ids(): readonly PersonId[] {
    return this.table.ids;
  }

  has(id: number): id is PersonId {
    return this.table.has(id);
  }

  isAlive(id: number): id is Vouched<PersonId> {
    return this.living.get(id) === 1;
  }

  death(id: Unchecked<PersonId>): Death | undefined {
    return this.deaths.get(id);
  }

  name(id: PersonId): Name {
    return this.names.require(id);
  }

  isWoman(id: PersonId): boolean {
    return this.women.get(id) === 1;
  }

  /** They are in their settlement for a while, and are none of its residents. It stays so when they have gone. */
  isVisitor(id: Unchecked<PersonId>): boolean {
    return this.visiting.get(id) === 1;
  }

  /** Keys this person's own random streams. */
  birthSeed(id: PersonId): number {
    return this.birthSeeds.get(id);
  }

  bornAt(id: PersonId): number {
    return this.birthTicks.get(id);
  }

  settlement(id: PersonId): SettlementId {
    return this.settlements.get(id);
  }

  household(id: PersonId): HouseholdId {
    return this.households.get(id);
  }

  profession(id: PersonId): Profession {
    return this.catalog.professions.at(this.professions.get(id));
  }

  stage(id: PersonId): LifeStage {
    return this.catalog.life_stages.at(this.stages.get(id));
  }

  /** How gladly they take a trade's jobs, by their profession and their traits. */
  liking(id: PersonId, trade: string): number {
    let liking = this.profession(id).trades[trade] ?? 0;
    for (let slot = 0; slot < MOST_TRAITS && this.traitSlots.at(id, slot) !== NONE; slot++) {
      liking += this.catalog.traits.at(this.traitSlots.at(id, slot)).trades[trade] ?? 0;
    }
    return liking;
  }

  routine(id: PersonId): Routine {
    return this.catalog.routines.at(this.routines.get(id));
  }

  /** From 1 to 10. */
  stat(id: PersonId, stat: Stat): number {
    return this.statValues.at(id, STATS.indexOf(stat));
  }

  features(id: PersonId): Features {
    const [build, skin, hair, hairStyle, clothes, beard] = FEATURES.map((_, slot) => this.featureValues.at(id, slot));
    return { build, skin, hair, hairStyle, clothes, beard };
  }

  traits(id: PersonId): Trait[] {
    const traits: Trait[] = [];
    for (let slot = 0; slot < MOST_TRAITS && this.traitSlots.at(id, slot) !== NONE; slot++) {
      traits.push(this.catalog.traits.at(this.traitSlots.at(id, slot)));
    }
    return traits;
  }

  residentsOf(settlement: SettlementId): readonly PersonId[] {
    return this.bySettlement.of(settlement);
  }

  visitorsOf(settlement: SettlementId): readonly PersonId[] {
    return this.visitors.of(settlement);
  }

  /** Its residents and then its visitors, for what touches whoever is there, as a fire does. */
  everyoneIn(settlement: SettlementId): readonly PersonId[] {
    const visitors = this.visitorsOf(settlement);
    return visitors.length === 0 ? this.residentsOf(settlement) : [...this.residentsOf(settlement), ...visitors];
  }

  membersOf(household: HouseholdId): readonly PersonId[] {
    return this.byHousehold.of(household);
  }

  private livingBy(column: Column, counts: (id: PersonId) => boolean = () => true): Grouping<PersonId> {
    return new Grouping(
      () => this.table.ids,
      (id) => (this.isAlive(id) && counts(id) ? column.get(id) : NONE),
    );
  }

  /** Rises whenever anyone comes, goes or moves house. It is not saved, and only caches may read it. */
  get revision(): number {
    return this.changes;
  }
}
