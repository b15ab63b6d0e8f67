// The worker, in which the world and all Lua run.
import { messageOf } from "../../core/refusal.ts";
import type { Change, Launch } from "../../game/launcher-protocol.ts";
import type { Ruler } from "../../interface/typeface.ts";
import { Client } from "../../scripting/client.ts";
import { KeyedStorage } from "../../scripting/keyed-storage.ts";
import { ContentPacks } from "../../scripting/shelf/content-packs.ts";
import { browserStore } from "../database.ts";
import { launcher, launcherStorage, received } from "../launcher.ts";
import type { Start, ToPage, ToWorker } from "../messages.ts";
import { PageDialogs } from "./dialogs.ts";
import { loadRuler } from "./fonts.ts";
import { Keeping } from "./keeping.ts";
import { Loop } from "./loop.ts";
import { publishNotices } from "./notices.ts";
import { recoverTrails } from "./trails.ts";

function post(message: ToPage): void {
  self.postMessage(message);
}

let hasAskedToPersist = false;

/** Only the page can ask, and some browsers ask the player in turn. */
function askToPersist(): void {
  if (!hasAskedToPersist) post({ type: "persist" });
  hasAskedToPersist = true;
}

async function createClient(launch: Launch, dialogs: PageDialogs, isSafeMode: boolean, ruler?: Ruler): Promise<Client> {
  const database = launch.hasLauncher ? undefined : new KeyedStorage(browserStore(askToPersist));
  const warnings = [...(launch.warnings ?? [])];
  const installed = (await database?.installedAddons((problem) => warnings.push(problem))) ?? [];
  const client = await Client.create({
    content: new ContentPacks(received(launch.content)),
    packages: [
      ...launch.packages.map(received),
      ...installed.map((folder) => ({ ...folder, origin: "installed" as const })),
    ],
    storage: database ?? launcherStorage,
    dialogs,
    ruler,
    isDevelopment: launch.isDevelopment,
    isSafeMode: launch.isSafeMode || isSafeMode,
    language: launch.language,
    now: () => performance.now(),
    log: (line) => console.log(line),
  });
  for (const text of warnings) client.announce({ kind: "app.warned", record: { text } });
  return client;
}

function take(client: Client, change: Change): void {
  if ("package" in change) client.packages.update(received(change.package));
  else if ("content" in change) client.updateContent(received(change.content));
  else client.packages.remove(change.removed);
}

async function begin({ application }: Client, opening: Launch["opening"]): Promise<void> {
  if (!opening) application.showFrontEnd();
  else if ("genesis" in opening) application.startWorld(opening.genesis);
  else {
    await application.loadBytes(await launcher.opening(), opening.fileName, application.epoch, opening.dropsMissing);
    application.game?.chooseStorytelling(opening.storytelling);
  }
}

async function start({ isSafeMode, fonts = [], trails = [] }: Start): Promise<void> {
  const early: ToWorker[] = [];
  self.onmessage = ({ data }: MessageEvent<ToWorker>) => early.push(data);

  const [launch, ruler] = await Promise.all([launcher.launch(), loadRuler(fonts)]);
  const dialogs = new PageDialogs(post);
  const client = await createClient(launch, dialogs, isSafeMode, ruler);
  const keeping = new Keeping(client, post);
  const loop = new Loop(client, keeping, post);

  let isStopped = false;
  const stop = (reason: string) => {
    isStopped = true;
    void keeping.stop(reason);
  };
  const guarded = (work: () => void) => {
    try {
      if (!isStopped) work();
    } catch (error) {
      console.error(error);
      stop(messageOf(error));
    }
  };
  const receive = (message: ToWorker) =>
    guarded(() => {
      if (message.type === "file") dialogs.answer(message.file);
      else if (message.type === "presence") keeping.notice(message.presence);
      else if (message.type === "stop") stop(message.reason);
      else loop.receive(message);
    });
  early.splice(0).forEach(receive);
  // Safe mode is for when something stops the game, which may be a trail, or the very world that the launcher names.
  const hasRecovered = !client.packages.shelf.isSafeMode && (await recoverTrails(client, trails, post));
  await begin(client, isSafeMode || hasRecovered ? undefined : launch.opening);
  early.forEach(receive);
  self.onmessage = ({ data }: MessageEvent<ToWorker>) => receive(data);
  if (launch.hasLauncher) {
    launcher.watch(launch, (change) =>
      guarded(() => {
        take(client, change);
        loop.refresh();
      }),
    );
    publishNotices(client.application);
  }

  // A timer waits at least 4 ms, which a world that is behind cannot spare. A message to itself does not wait.
  const { port1, port2 } = new MessageChannel();
  const round = () =>
    guarded(() => {
      const wait = loop.round();
      if (wait > 0) setTimeout(round, wait);
      else port2.postMessage(undefined);
    });
  port1.onmessage = round;
  round();
}

self.onmessage = ({ data }: MessageEvent<Start>) => {
  start(data).catch((error: unknown) => post({ type: "stopped", reason: messageOf(error) }));
};
