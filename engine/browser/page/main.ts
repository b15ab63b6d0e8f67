// Starts the page and its worker.
// Despite its name, this is what lets Pixi run on a page that forbids eval.
import "pixi.js/unsafe-eval";
import { WebGLRenderer } from "pixi.js";
import { messageOf } from "../../core/refusal.ts";
import type { ToPage } from "../messages.ts";
import { chooseFile, offerFile } from "./files.ts";
import { loadFonts } from "./fonts.ts";
import { drawWhenReady } from "./frame-pacing.ts";
import { Page } from "./page.ts";

function elementOf(id: string): HTMLElement {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}.`);
  return element;
}

/** A worker that is lost gives no sign of it. One that is making a large world is as silent, so this only warns. */
const SILENCE = {
  milliseconds: 10_000,
  warning:
    "The world is not answering.\nA large one takes a while to make or load. Otherwise, reload the page to carry on from a save.",
};

function show(text: string): void {
  const notice = elementOf("notice");
  notice.textContent = text;
  notice.hidden = false;
}

function showStopped(reason: string): void {
  show(`Steading has stopped.\n${reason}\nReload the page to carry on from a save.`);
}

async function start(): Promise<void> {
  const worker = new Worker(new URL("../worker/main.ts", import.meta.url), { type: "module" });
  worker.postMessage({ isSafeMode: new URLSearchParams(location.search).has("safe-mode") });
  // Messages wait for the next frame: nothing shows sooner, and without a graphics card the processor is busy until then.
  const waiting: MessageEvent<ToPage>[] = [];
  worker.onmessage = (event: MessageEvent<ToPage>) => waiting.push(event);
  worker.onerror = (event) => showStopped(event.message);

  await loadFonts();
  const canvas = document.body.insertBefore(document.createElement("canvas"), elementOf("mirror"));
  const renderer = new WebGLRenderer();
  await renderer.init({ canvas, background: "#4c7a3c" });
  // Without a graphics card, every texture that the sprite shader could read slows every pixel.
  renderer.limits.maxBatchableTextures = Math.min(renderer.limits.maxBatchableTextures, 8);
  const page = new Page(renderer, elementOf("mirror"), (message) => worker.postMessage(message));

  const receive = ({ data }: MessageEvent<ToPage>) => {
    if (data.type === "stopped") return showStopped(data.reason);
    if (data.type === "offer_file") return offerFile(data.file);
    if (data.type === "choose_file")
      return void chooseFile(data.extension).then((file) => worker.postMessage({ type: "file", file }));
    if (data.type === "scene") elementOf("notice").hidden = true;
    page.receive(data);
  };
  // Only time in which frames were drawn counts, since a hidden page asks for nothing.
  let [silence, lastFrame] = [0, 0];
  drawWhenReady(renderer.gl, (now) => {
    silence = waiting.length > 0 ? 0 : silence + Math.min(now - lastFrame, 1000);
    lastFrame = now;
    if (silence > SILENCE.milliseconds && elementOf("notice").hidden) show(SILENCE.warning);
    waiting.splice(0).forEach(receive);
    page.drawFrame(now);
  });
}

start().catch((error: unknown) => showStopped(messageOf(error)));
