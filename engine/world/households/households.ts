// Owns which households exist and where they live. Who belongs to one is a fact about each person.
import { Grouping } from "../../core/grouping.ts";
import type { BuildingId, HouseholdId, SettlementId } from "../../core/ids.ts";
import { Records } from "../../core/records.ts";
import type { Owner } from "../../core/store.ts";

export interface Household {
  readonly id: HouseholdId;
  /** The family name of those who founded it. */
  readonly family: string;
  /** The given name of one who left a family's first household to found this one. */
  readonly founder?: string;
  readonly settlement: SettlementId;
  readonly home: BuildingId;
}

export class Households implements Owner {
  private readonly records = new Records<Household>();
  private readonly bySettlement = new Grouping(
    () => this.records.ids(),
    (id) => this.get(id).settlement,
  );
  private readonly byHome = new Grouping(
    () => this.records.ids(),
    (id) => this.get(id).home,
  );
  readonly stores = { households: this.records };
  readonly indexes = { bySettlement: this.bySettlement, byHome: this.byHome };

  add(household: Household): void {
    this.records.set(household.id, household);
    this.bySettlement.add(household.id);
    this.byHome.add(household.id);
  }

  find(id: HouseholdId): Household | undefined {
    return this.records.get(id);
  }

  get(id: HouseholdId): Household {
    return this.records.require(id);
  }

  in(settlement: SettlementId): readonly HouseholdId[] {
    return this.bySettlement.of(settlement);
  }

  livingIn(home: BuildingId): HouseholdId | undefined {
    return this.byHome.of(home).at(0);
  }
}
