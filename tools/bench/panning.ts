// What panning over country that has never been drawn costs, and whether memory levels off.
import type { Browser, CDPSession, Page } from "playwright-core";
import { toHundredths } from "../../engine/core/plain.ts";
import { percentile } from "./figures.ts";
import { processorTimes } from "./tracing.ts";

declare const window: Window & { textures: number };

/** A widening spiral, so that no ground is crossed twice. */
const LEGS = ["Right", "Down", "Left", "Left", "Up", "Up", "Right", "Right", "Right", "Down", "Down", "Down"];
const LEGS_A_READING = 2;

/** Runs in the page. */
export function countTextures(): void {
  window.textures = 0;
  const { prototype } = WebGL2RenderingContext;
  const counting = (by: number): ProxyHandler<() => WebGLTexture> => ({
    apply(method, gl, values) {
      window.textures += by;
      return Reflect.apply(method, gl, values) as WebGLTexture;
    },
  });
  Reflect.set(prototype, "createTexture", new Proxy(Reflect.get(prototype, "createTexture"), counting(1)));
  Reflect.set(prototype, "deleteTexture", new Proxy(Reflect.get(prototype, "deleteTexture"), counting(-1)));
}

interface Heap {
  readonly usedSize: number;
  readonly backingStorageSize: number;
}

function megabytes({ usedSize, backingStorageSize }: Heap): number {
  return toHundredths((usedSize + backingStorageSize) / 1e6);
}

/** Playwright opens no session to a worker, so its messages go through the page's. */
async function workerHeap(session: CDPSession): Promise<Heap> {
  const { targetInfos } = await session.send("Target.getTargets");
  const [{ targetId }] = targetInfos.filter(({ type }) => type === "worker");
  const { sessionId } = await session.send("Target.attachToTarget", { targetId, flatten: false });
  const ask = (method: string) =>
    new Promise<Heap>((resolve) => {
      // The worker's console speaks on the same line.
      const listen = ({ message }: { message: string }) => {
        const { result } = JSON.parse(message) as { result?: Heap };
        if (!result) return;
        session.off("Target.receivedMessageFromTarget", listen);
        resolve(result);
      };
      session.on("Target.receivedMessageFromTarget", listen);
      void session.send("Target.sendMessageToTarget", { sessionId, message: JSON.stringify({ id: 1, method }) });
    });
  await ask("HeapProfiler.collectGarbage");
  return ask("Runtime.getHeapUsage");
}

/** The world is paused, so that only panning can make anything grow. */
export async function measurePanning(browser: Browser, page: Page, seconds: number) {
  const session = await page.context().newCDPSession(page);
  const readings: { page: number; worker: number; textures: number }[] = [];
  const times: number[] = [];
  await page.keyboard.press("Space");
  for (const [number, leg] of LEGS.entries()) {
    await page.keyboard.down(`Arrow${leg}`);
    times.push(...(await processorTimes(browser, page, seconds)));
    await page.keyboard.up(`Arrow${leg}`);
    if ((number + 1) % LEGS_A_READING > 0) continue;
    await session.send("HeapProfiler.collectGarbage");
    readings.push({
      page: megabytes(await session.send("Runtime.getHeapUsage")),
      worker: megabytes(await workerHeap(session)),
      textures: await page.evaluate(() => window.textures),
    });
  }
  return {
    pan_frames: times.length,
    pan_processor_ms_median: percentile(times, 0.5),
    pan_processor_ms_most: percentile(times, 1),
    pan_page_mb: readings.map((reading) => reading.page).join(" "),
    pan_worker_mb: readings.map(({ worker }) => worker).join(" "),
    pan_textures: readings.map(({ textures }) => textures).join(" "),
  };
}
