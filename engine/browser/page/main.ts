// Starts the page and its worker.
// Despite its name, this is what lets Pixi run on a page that forbids eval.
import { WebGLRenderer } from "pixi.js";
import "pixi.js/unsafe-eval";
import { engineSays } from "../../core/engine-words.ts";
import { messageOf, Refusal } from "../../core/refusal.ts";
import { keepPageWords, pageSays, recallPageWords, retoldOnPage } from "../../render/widgets/page-words.ts";
import type { Start, ToPage, ToWorker } from "../messages.ts";
import { chooseFile, offerFile } from "./files.ts";
import { fontSources, loadFonts } from "./fonts.ts";
import { drawWhenReady } from "./frame-pacing.ts";
import { Page } from "./page.ts";
import { watchPresence } from "./presence.ts";
import { SAFE_MODE, stopScreen } from "./stop-screen.ts";
import { type TrailMessage, trailsLeft, TrailStore } from "./trails.ts";

type ForFrame = Exclude<ToPage, { type: "stopped" | "unsaved" | "persist" | TrailMessage["type"] }>;

function elementOf(id: string): HTMLElement {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}.`);
  return element;
}

/** A worker that is lost gives no sign of it. One that is making a large world is as silent, so this only warns. */
const SILENT_MILLISECONDS = 10_000;

/** What covers the game. */
let cover: "splash" | "silence" | "stopped" | undefined = "splash";

function setCover(next: typeof cover, ...content: Node[]): void {
  if (cover === "stopped" || cover === next) return;
  cover = next;
  elementOf("notice").replaceChildren(...content);
  elementOf("notice").hidden = next === undefined;
  elementOf("mirror").inert = next !== undefined;
}

function showStopped(reason: string): void {
  if (cover !== "stopped") setCover("stopped", stopScreen(pageSays("stop.title"), retoldOnPage(reason)));
}

/** Safe mode is for one start, so it is taken out of the address. */
function takeSafeMode(): boolean {
  const address = new URL(location.href);
  const isAsked = address.searchParams.has(SAFE_MODE);
  address.searchParams.delete(SAFE_MODE);
  if (isAsked) history.replaceState(null, "", address);
  return isAsked;
}

/** Pixi would fall back on WebGL 1, which the ground's shader and the pacing of frames cannot use. */
function checkWebGl(): void {
  const trial = document.createElement("canvas").getContext("webgl2");
  if (!trial) throw new Refusal(engineSays("stop.no_webgl"));
  trial.getExtension("WEBGL_lose_context")?.loseContext();
}

async function openRenderer(): Promise<WebGLRenderer> {
  checkWebGl();
  const canvas = document.body.insertBefore(document.createElement("canvas"), elementOf("mirror"));
  const renderer = new WebGLRenderer();
  await renderer.init({ canvas, background: "#4c7a3c" });
  // Without a graphics card, every texture that the sprite shader could read slows every pixel.
  renderer.limits.maxBatchableTextures = Math.min(renderer.limits.maxBatchableTextures, 8);
  return renderer;
}

/** Acts on what cannot wait for a frame, of which a hidden page has none, and gives the list of the rest. */
function listenTo(worker: Worker, send: (message: ToWorker) => void): ForFrame[] {
  // Messages wait for the next frame: nothing shows sooner, and without a graphics card the processor is busy until then.
  const waiting: ForFrame[] = [];
  let isUnsaved = false;
  const trails = new TrailStore();
  worker.onmessage = ({ data }: MessageEvent<ToPage>) => {
    if (data.type === "display") keepPageWords(data.engineWords);
    if (data.type === "stopped") showStopped(data.reason);
    else if (data.type === "unsaved") isUnsaved = data.isUnsaved;
    else if (data.type === "trail" || data.type === "trail_data" || data.type === "trail_spent") trails.receive(data);
    // Without this a browser may clear a site's data when its disk is short. Plain http has no way to ask.
    else if (data.type === "persist") void (isSecureContext && navigator.storage.persist());
    else waiting.push(data);
  };
  worker.onerror = (event) => showStopped(event.message || engineSays("stop.not_fetched"));
  watchPresence(
    (presence) => send({ type: "presence", presence }),
    () => isUnsaved && cover !== "stopped",
  );
  return waiting;
}

async function play(waiting: ForFrame[], send: (message: ToWorker) => void): Promise<void> {
  await loadFonts();
  const renderer = await openRenderer();
  const page = new Page(renderer, elementOf("mirror"), send);
  const receive = (message: ForFrame) => {
    if (message.type === "offer_file") return offerFile(message.file);
    if (message.type === "choose_file")
      return void chooseFile(message.extension).then((file) => send({ type: "file", file }));
    if (message.type === "scene" || message.type === "interface") setCover(undefined);
    page.receive(message);
  };
  // Only time in which frames were drawn counts, since a hidden page asks for nothing.
  let [silence, lastFrame] = [0, performance.now()];
  await drawWhenReady(renderer.gl, (now) => {
    silence = waiting.length > 0 ? 0 : silence + Math.min(now - lastFrame, 1000);
    lastFrame = now;
    if (silence > SILENT_MILLISECONDS && (cover === undefined || cover === "splash"))
      setCover("silence", stopScreen(pageSays("stop.silent"), pageSays("stop.silent_advice")));
    waiting.splice(0).forEach(receive);
    page.drawFrame(now);
  });
}

recallPageWords();
const start: Start = { isSafeMode: takeSafeMode(), fonts: fontSources(), trails: await trailsLeft() };
const worker = new Worker(new URL("../worker/main.ts", import.meta.url), { type: "module" });
const send = (message: ToWorker) => worker.postMessage(message);
worker.postMessage(start);
// The worker saves first, so that the screen lists that save too. It may be lost itself, and is given only a moment.
play(listenTo(worker, send), send).catch((error: unknown) => {
  console.error(error);
  send({ type: "stop", reason: messageOf(error) });
  setTimeout(() => showStopped(messageOf(error)), 3000);
});
