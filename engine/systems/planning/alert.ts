// One thing that is wrong in a settlement.

export interface Alert {
  /** It stays the same while the alert lasts. */
  readonly key: string;
  readonly text: string;
  /** 1 can wait, 2 should not, and 3 cannot. */
  readonly level: 1 | 2 | 3;
  /** Whom or what it afflicts. */
  readonly about: readonly number[];
  readonly count: number;
  readonly ware?: string;
}

/** Nothing, unless it afflicts someone or something. */
export function alert(key: string, level: Alert["level"], about: readonly number[], count = about.length): Alert[] {
  return about.length > 0 ? [{ key, text: `alert.${key}`, level, about, count }] : [];
}
