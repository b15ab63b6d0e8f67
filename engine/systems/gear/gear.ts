// Owns what the player has said that people are to wear, and the used gear that nobody is wearing.
import type { PersonId, SettlementId } from "../../core/ids.ts";
import { Records } from "../../core/records.ts";
import type { Owner, Stores } from "../../core/store.ts";

export interface GearOrder {
  readonly slot: string;
  /** With none, they go without. */
  readonly good?: string;
  /** It holds for each new one, as the last wears out. Otherwise it ends when they have fetched one. */
  readonly isStanding: boolean;
}

/** The stores hold only what is new, so what is taken off is kept apart, and does not wear meanwhile. */
export interface Spare {
  readonly good: string;
  readonly ticksLeft: number;
  readonly quality: number;
}

const NOTHING: readonly never[] = [];

export class Gear implements Owner {
  private readonly orders = new Records<readonly GearOrder[], PersonId>().naming({ good: "goods" });
  private readonly spares = new Records<readonly Spare[], SettlementId>().naming({ good: "goods" });
  readonly stores: Stores = { orders: this.orders, spares: this.spares };

  people(): PersonId[] {
    return this.orders.ids();
  }

  ordersFor(person: PersonId): readonly GearOrder[] {
    return this.orders.get(person) ?? NOTHING;
  }

  /** It takes the place of any for that slot. */
  order(person: PersonId, order: GearOrder): void {
    this.orders.set(person, [...this.ordersFor(person).filter(({ slot }) => slot !== order.slot), order]);
  }

  liftWhere(person: PersonId, isLifted: (order: GearOrder) => boolean): void {
    const left = this.ordersFor(person).filter((order) => !isLifted(order));
    if (left.length > 0) this.orders.set(person, left);
    else this.orders.delete(person);
  }

  sparesIn(settlement: SettlementId): readonly Spare[] {
    return this.spares.get(settlement) ?? NOTHING;
  }

  setSpares(settlement: SettlementId, spares: readonly Spare[]): void {
    if (spares.length > 0) this.spares.set(settlement, spares);
    else this.spares.delete(settlement);
  }
}
