// The worker, in which the world and all Lua run.
import { messageOf } from "../../core/refusal.ts";
import type { Change, Launch } from "../../game/launcher-protocol.ts";
import { Client } from "../../scripting/client.ts";
import { KeyedStorage } from "../../scripting/keyed-storage.ts";
import { ContentPacks } from "../../scripting/packages/content-packs.ts";
import type { ToPage, ToWorker } from "../messages.ts";
import { browserStore } from "./database.ts";
import { PageDialogs } from "./dialogs.ts";
import { launcher, launcherStorage, received } from "./launcher.ts";
import { Loop } from "./loop.ts";
import { publishNotices } from "./notices.ts";

function post(message: ToPage): void {
  self.postMessage(message);
}

async function createClient(launch: Launch, dialogs: PageDialogs, isSafeMode: boolean): Promise<Client> {
  const database = launch.hasLauncher ? undefined : new KeyedStorage(browserStore());
  const installed = (await database?.installedAddons()) ?? [];
  return Client.create({
    content: new ContentPacks(received(launch.content)),
    packages: [
      ...launch.packages.map(received),
      ...installed.map((folder) => ({ ...folder, origin: "installed" as const })),
    ],
    storage: database ?? launcherStorage,
    dialogs,
    isDevelopment: launch.isDevelopment,
    isSafeMode: launch.isSafeMode || isSafeMode,
    now: () => performance.now(),
    log: (line) => console.log(line),
  });
}

function take(client: Client, change: Change): void {
  if ("package" in change) client.packages.update(received(change.package));
  else if ("content" in change) client.updateContent(received(change.content));
  else client.packages.remove(change.removed);
}

async function start(isSafeMode: boolean): Promise<void> {
  const early: ToWorker[] = [];
  self.onmessage = ({ data }: MessageEvent<ToWorker>) => early.push(data);

  const launch = await launcher.launch();
  const { opening } = launch;
  const dialogs = new PageDialogs(post);
  const client = await createClient(launch, dialogs, isSafeMode);
  const loop = new Loop(client, post);
  const receive = (message: ToWorker) =>
    message.type === "file" ? dialogs.answer(message.file) : loop.receive(message);
  early.splice(0).forEach(receive);
  if (!opening) client.application.showFrontEnd();
  else if ("genesis" in opening) client.application.startWorld(opening.genesis);
  else await client.application.loadBytes(await launcher.opening(), opening.fileName);

  for (const text of launch.warnings ?? []) client.announce({ kind: "app.warned", record: { text } });
  early.forEach(receive);
  self.onmessage = ({ data }: MessageEvent<ToWorker>) => receive(data);
  if (launch.hasLauncher) {
    launcher.watch(launch, (change) => {
      take(client, change);
      loop.refresh();
    });
    publishNotices(client.application);
  }

  // A timer waits at least 4 ms, which a world that is behind cannot spare. A message to itself does not wait.
  const { port1, port2 } = new MessageChannel();
  const round = () => {
    const wait = loop.round();
    if (wait > 0) setTimeout(round, wait);
    else port2.postMessage(undefined);
  };
  port1.onmessage = round;
  round();
}

self.onmessage = ({ data }: MessageEvent<{ isSafeMode: boolean }>) => {
  start(data.isSafeMode).catch((error: unknown) => post({ type: "stopped", reason: messageOf(error) }));
};
