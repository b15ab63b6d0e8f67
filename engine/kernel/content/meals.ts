// How much people eat.
import type { Catalog } from "../../catalog/catalog.ts";

/** The hunger that an ordinary meal takes off. */
export function mealSize({ wares }: Catalog): number {
  return wares.food.goods.at(0)?.nourishes ?? 1;
}

/** For someone of ordinary appetite. It is 0 where food serves no need. */
export function hungerPerDay({ servedBy }: Catalog): number {
  return servedBy.food.at(0)?.per_day.awake ?? 0;
}
