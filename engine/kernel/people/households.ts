// Owns which households exist, where they live and how they are faring. Who belongs to one is a fact about each person.
import { Grouping } from "../../core/grouping.ts";
import {
  type BuildingId,
  type EventId,
  type HouseholdId,
  NONE,
  type PersonId,
  type SettlementId,
} from "../../core/ids.ts";
import { Records } from "../../core/records.ts";
import type { Indexes, Owner, Stores } from "../../core/store.ts";

export interface Household {
  readonly id: HouseholdId;
  /** The family name of those who founded it. */
  readonly family: string;
  /** The given name of one who left a family's first household to found this one. */
  readonly founder?: string;
  readonly settlement: SettlementId;
  readonly home: BuildingId;
  /** They only sleep there, having no home of their own. */
  readonly isLodging: boolean;
  /** Their home lacked something that they use every day, such as water. */
  readonly isWanting: boolean;
  /** Rises with each hard day and falls with each good one. */
  readonly hardship: number;
  /** The event in which they made up their minds to go, or NONE. */
  readonly leaving: EventId;
  /** Nobody is left in it, and its affairs are settled. It is kept for its name, and is in no settlement's list. */
  readonly isDissolved: boolean;
  /** It is a visitor's, whose home is where they lodge. It is in no settlement's list. */
  readonly isVisiting?: boolean;
}

const TIDINGS_KEPT = 4;

type Lot = Pick<Household, "isWanting" | "hardship" | "leaving" | "isDissolved">;

export class Households implements Owner {
  private readonly records = new Records<Household, HouseholdId>();
  private readonly bySettlement = new Grouping(
    () => this.records.ids(),
    (id) => (this.get(id).isDissolved || this.get(id).isVisiting ? NONE : this.get(id).settlement),
  );
  private readonly byHome = new Grouping(
    () => this.records.ids(),
    (id) => (this.get(id).isLodging ? NONE : this.get(id).home),
  );
  /** By person: what has befallen their own while they were out. */
  private readonly tidings = new Records<readonly EventId[], PersonId>();

  readonly stores: Stores = { households: this.records, tidings: this.tidings };
  readonly indexes: Indexes = { bySettlement: this.bySettlement, byHome: this.byHome };

  add({ id, family, founder, settlement, home, isLodging, isVisiting }: Omit<Household, keyof Lot>): void {
    this.records.set(id, {
      id,
      family,
      founder,
      settlement,
      home,
      isLodging,
      isWanting: false,
      hardship: 0,
      leaving: NONE,
      isDissolved: false,
      ...(isVisiting && { isVisiting }),
    });
    this.bySettlement.add(id);
    this.byHome.add(id);
  }

  amend(id: HouseholdId, changes: Partial<Lot & Pick<Household, "home" | "isLodging">>): void {
    this.byHome.remove(id);
    this.records.amend(id, changes);
    this.byHome.add(id);
  }

  /** A visitor's becomes one of its settlement's. */
  admit(id: HouseholdId): void {
    this.records.amend(id, { isVisiting: false });
    this.bySettlement.add(id);
  }

  dissolve(id: HouseholdId): void {
    this.bySettlement.remove(id);
    this.amend(id, { isDissolved: true });
  }

  leaveTidings(person: PersonId, event: EventId): void {
    this.tidings.set(person, [...(this.tidings.get(person) ?? []), event].slice(-TIDINGS_KEPT));
  }

  hasTidings(person: PersonId): boolean {
    return this.tidings.get(person) !== undefined;
  }

  takeTidings(person: PersonId): readonly EventId[] {
    const tidings = this.tidings.get(person) ?? [];
    this.tidings.delete(person);
    return tidings;
  }

  has(id: number): id is HouseholdId {
    return this.find(id) !== undefined;
  }

  find(id: number): Household | undefined {
    return this.records.get(id);
  }

  get(id: HouseholdId): Household {
    return this.records.require(id);
  }

  in(settlement: SettlementId): readonly HouseholdId[] {
    return this.bySettlement.of(settlement);
  }

  /** Those whose own home it is, which lodgers are not. Only a block has more than one. */
  livingIn(home: BuildingId): readonly HouseholdId[] {
    return this.byHome.of(home);
  }
}
