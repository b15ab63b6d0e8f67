// The item with the most or the least of something. Of those that are level, it is the first.

export function greatestBy<Item>(items: readonly Item[], valueOf: (item: Item) => number): Item | undefined {
  let greatest: Item | undefined;
  let most = -Infinity;
  for (const item of items) {
    const value = valueOf(item);
    if (greatest !== undefined && value <= most) continue;
    greatest = item;
    most = value;
  }
  return greatest;
}

/** For a list that is never empty, such as the catalog's professions. */
export function bestBy<Item>(items: readonly Item[], valueOf: (item: Item) => number): Item {
  const best = greatestBy(items, valueOf);
  if (best === undefined) throw new Error("There is nothing to choose from.");
  return best;
}

export function leastBy<Item>(items: readonly Item[], valueOf: (item: Item) => number): Item | undefined {
  return greatestBy(items, (item) => -valueOf(item));
}
