// Ticks, and the hours and days that they make.

export const TICKS_PER_MINUTE = 20;
export const TICKS_PER_HOUR = 60 * TICKS_PER_MINUTE;
export const TICKS_PER_DAY = 24 * TICKS_PER_HOUR;

/** Every world begins on a morning. */
const TIME_OF_FIRST_TICK = 7 * TICKS_PER_HOUR;

export function minutes(count: number): number {
  return Math.round(count * TICKS_PER_MINUTE);
}

export function hours(count: number): number {
  return Math.round(count * TICKS_PER_HOUR);
}

/** Ticks since midnight. */
export function timeOfDay(tick: number): number {
  return (tick + TIME_OF_FIRST_TICK) % TICKS_PER_DAY;
}

/** From 0 up to 24, with its fraction. */
export function hourOfDay(tick: number): number {
  return timeOfDay(tick) / TICKS_PER_HOUR;
}

/** Midnights since the world began. */
export function daysPassed(tick: number): number {
  return Math.floor((tick + TIME_OF_FIRST_TICK) / TICKS_PER_DAY);
}

/** Ticks from `tick` until the clock next shows `hour`: at least one, and at most a day. */
export function ticksUntilHour(tick: number, hour: number): number {
  return ((hours(hour) - timeOfDay(tick) - 1 + 2 * TICKS_PER_DAY) % TICKS_PER_DAY) + 1;
}

/** They may run past midnight. */
export function isWithinHours(
  { from, until }: { readonly from: number; readonly until: number },
  tick: number,
): boolean {
  const hour = hourOfDay(tick);
  return from <= until ? hour >= from && hour < until : hour >= from || hour < until;
}
