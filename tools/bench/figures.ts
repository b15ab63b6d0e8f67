// Summing up measurements.
import { toHundredths } from "../../engine/core/plain.ts";

export function percentile(samples: readonly number[], share: number): number {
  const rising = samples.toSorted((first, second) => first - second);
  return toHundredths(rising[Math.min(rising.length - 1, Math.floor(share * rising.length))]);
}

export async function timed<Result>(
  work: () => Result | Promise<Result>,
): Promise<[result: Result, milliseconds: number]> {
  const started = performance.now();
  const result = await work();
  return [result, toHundredths(performance.now() - started)];
}
