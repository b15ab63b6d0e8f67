// What each kind of building takes and holds, with the goods looked up once instead of at every decision.
import type { BuildingKind, Definitions, Good } from "./catalog.ts";

export interface Amount {
  readonly good: Good;
  readonly amount: number;
}

export interface Holdings {
  readonly materials: readonly Amount[];
  readonly stores: readonly Amount[];
  /** Its stores and its hearth's fuel. */
  readonly capacities: readonly Amount[];
}

/** A good that the content lacks is left out here, and reported by the cross-check. */
export function holdingsOf({ materials, stores = {}, hearth }: BuildingKind, goods: Definitions<Good>): Holdings {
  const amounts = (byId: Record<string, number>) =>
    goods.all.filter((good) => Object.hasOwn(byId, good.id)).map((good) => ({ good, amount: byId[good.id] }));
  const fuel = hearth ? { [hearth.fuel]: hearth.capacity } : {};
  return { materials: amounts(materials), stores: amounts(stores), capacities: amounts({ ...stores, ...fuel }) };
}

export function amountOf(amounts: readonly Amount[], good: Good): number {
  for (const each of amounts) {
    if (each.good === good) return each.amount;
  }
  return 0;
}
