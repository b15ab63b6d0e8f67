// What the benchmarks plant in the page to time its frames, its clicks and its reloads.
export interface Probe {
  frames: number[];
  clicks: number[];
  isReading: boolean;
  /** Everything is still sent to be drawn, and no pixel is filled. With no graphics card, filling them takes every core. */
  isDiscardingPixels?: boolean;
  /** From the page's beginning to the first picture of the world, and the latest tick that it has been told of. */
  startedAt?: number;
  tick: number;
  /** When a patch that holds each marker arrived, and when the frame after it had been drawn. */
  reloads: { patched: number; drawn?: number }[];
}

declare const window: Window & { probe: Probe };

/** Runs in the page. A frame's time is all that its callback does, which includes taking in the worker's messages. */
export function installProbe(marker: string): void {
  const probe: Probe = (window.probe = { frames: [], clicks: [], reloads: [], isReading: false, tick: 0 });
  let spent = 0;
  let clickedAt: number | undefined;
  let acknowledged = 0;
  const request = window.requestAnimationFrame.bind(window);
  // The page skips its turn while the graphics card is busy. Only a turn that clears the canvas counts as a frame.
  let hasDrawn = false;
  const { prototype } = WebGL2RenderingContext;
  prototype.clear = new Proxy(Reflect.get(prototype, "clear"), {
    apply(clear, gl: WebGL2RenderingContext, values) {
      if (probe.isDiscardingPixels) gl.enable(gl.RASTERIZER_DISCARD);
      hasDrawn = true;
      Reflect.apply(clear, gl, values);
    },
  });
  window.requestAnimationFrame = (callback) =>
    request((stamp) => {
      const started = performance.now();
      callback(stamp);
      spent += performance.now() - started;
      if (!hasDrawn) return;
      probe.frames.push(spent);
      console.timeStamp("drawn");
      [spent, hasDrawn] = [0, false];
      for (const reload of probe.reloads) reload.drawn ??= Date.now();
    });
  addEventListener("pointerup", () => (clickedAt = performance.now()), true);

  Object.defineProperty(Worker.prototype, "onmessage", {
    set(this: Worker & { handler?: (event: MessageEvent) => void }, handler: (event: MessageEvent) => void) {
      if (!this.handler) {
        this.addEventListener(
          "message",
          (event: MessageEvent<{ acknowledged?: number; patch?: object; scene?: { tick: number } }>) => {
            if (probe.startedAt === undefined && event.data.scene) probe.startedAt = performance.now();
            this.handler?.(event);
            // Reading a message unpacks it, which belongs to the frame's time.
            if (!probe.isReading) return;
            probe.tick = event.data.scene?.tick ?? probe.tick;
            if (clickedAt !== undefined && (event.data.acknowledged ?? 0) > acknowledged)
              probe.clicks.push(performance.now() - clickedAt);
            acknowledged = event.data.acknowledged ?? acknowledged;
            if (JSON.stringify(event.data.patch ?? "").includes(`${marker} ${probe.reloads.length}`))
              probe.reloads.push({ patched: Date.now() });
          },
        );
      }
      this.handler = handler;
    },
  });
}
