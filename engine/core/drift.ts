// Values that change steadily between wake-ups, kept as a level, a rate and a start tick. Reading one writes nothing.
import { clamp } from "./geometry.ts";
import type { Column, ContentKind, Table } from "./table.ts";
import { TICKS_PER_DAY } from "./time.ts";

/** Levels are millionths. Rates are for a whole day, since a rate for one tick would round to nothing. */
export const FULL = 1_000_000;

export function millionths(fraction: number): number {
  return Math.round(fraction * FULL);
}

export class Drift {
  private readonly level: Column;
  private readonly rate: Column;
  private readonly since: Column;

  constructor(table: Table, name: string, per?: ContentKind) {
    this.level = table.column(`${name}Level`, { per });
    this.rate = table.column(`${name}Rate`, { per });
    this.since = table.column(`${name}Since`, { per });
  }

  at(id: number, slot: number, tick: number): number {
    const drifted = (this.rate.at(id, slot) * (tick - this.since.at(id, slot))) / TICKS_PER_DAY;
    return clamp(this.level.at(id, slot) + Math.trunc(drifted), 0, FULL);
  }

  setLevel(id: number, slot: number, tick: number, level: number): void {
    this.level.setAt(id, slot, clamp(level, 0, FULL));
    this.since.setAt(id, slot, tick);
  }

  /** Returns whether the rate changed. */
  setRate(id: number, slot: number, tick: number, perDay: number): boolean {
    if (perDay === this.rate.at(id, slot)) return false;
    this.setLevel(id, slot, tick, this.at(id, slot, tick));
    this.rate.setAt(id, slot, perDay);
    return true;
  }

  /** The first tick after `tick` at which the value has come to `target`, or Infinity if it is not heading there. */
  reaches(id: number, slot: number, tick: number, target: number): number {
    const rate = this.rate.at(id, slot);
    if ((target - this.at(id, slot, tick)) * rate <= 0) return Infinity;
    return this.since.at(id, slot) + Math.ceil(((target - this.level.at(id, slot)) * TICKS_PER_DAY) / rate);
  }
}
