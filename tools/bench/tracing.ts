// How long the page's frames really ran, from the browser's own trace.
import type { Browser, Page } from "playwright-core";

/** Times are in microseconds. `tdur` is the part of `dur` in which the thread really ran. */
interface TraceEvent {
  readonly name: string;
  readonly ts: number;
  readonly dur?: number;
  readonly tdur?: number;
}

/** By the processor's own count, which leaves out the time that the page spent waiting for a core. */
export async function processorTimes(browser: Browser, page: Page, seconds: number): Promise<number[]> {
  await browser.startTracing(page, { categories: ["devtools.timeline"] });
  await page.waitForTimeout(seconds * 1000);
  const { traceEvents } = JSON.parse(String(await browser.stopTracing())) as { traceEvents: TraceEvent[] };
  const marks = traceEvents.filter(({ name }) => name === "TimeStamp");
  return traceEvents
    .filter(
      ({ name, ts, dur = 0 }) =>
        name === "FireAnimationFrame" && marks.some((mark) => mark.ts >= ts && mark.ts <= ts + dur),
    )
    .map(({ tdur = 0 }) => tdur / 1000);
}
