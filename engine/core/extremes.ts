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

export function leastBy<Item>(items: readonly Item[], valueOf: (item: Item) => number): Item | undefined {
  return greatestBy(items, (item) => -valueOf(item));
}
