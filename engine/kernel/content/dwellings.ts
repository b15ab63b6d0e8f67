// Whether a kind of home is one family's, or a block that many share.

interface Dwelling {
  readonly beds?: number | undefined;
  readonly households?: number | undefined;
}

/** A home with more beds than this is a block, unless it says how many households it takes. */
export const MOST_FAMILY_BEDS = 8;

/** 0 for what is no home. */
export function mostHouseholds({ beds = 0, households }: Dwelling): number {
  return Math.min(beds, households ?? (beds > MOST_FAMILY_BEDS ? beds : 1));
}

export function isBlock(kind: Dwelling): boolean {
  return mostHouseholds(kind) > 1;
}

/** Beds that one more household could have. An empty home takes a household of any size. */
export function bedsLeft(kind: Dwelling, households: number, sleepers: number): number {
  if (households >= mostHouseholds(kind)) return 0;
  return households === 0 ? Infinity : Math.max(0, (kind.beds ?? 0) - sleepers);
}
