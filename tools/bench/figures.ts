// Summing up measurements.

export function percentile(samples: readonly number[], share: number): number {
  const rising = samples.toSorted((first, second) => first - second);
  return toHundredths(rising[Math.min(rising.length - 1, Math.floor(share * rising.length))]);
}

export function toHundredths(value: number): number {
  return Math.round(value * 100) / 100;
}

export async function timed<Result>(
  work: () => Result | Promise<Result>,
): Promise<[result: Result, milliseconds: number]> {
  const started = performance.now();
  const result = await work();
  return [result, toHundredths(performance.now() - started)];
}
