// The worker, in which the world and all Lua run.
import { loadCatalog } from "../../catalog/load-catalog.ts";
import { messageOf } from "../../core/refusal.ts";
import { Client } from "../../scripting/client.ts";
import type { ToPage, ToWorker } from "../messages.ts";
import { launcher, launcherStorage, received } from "./launcher.ts";
import { Loop } from "./loop.ts";

function post(message: ToPage): void {
  self.postMessage(message);
}

async function start(): Promise<void> {
  const early: ToWorker[] = [];
  self.onmessage = ({ data }: MessageEvent<ToWorker>) => early.push(data);

  const { packs, packages, isDevelopment, opening } = await launcher.launch();
  const client = await Client.create({
    catalog: loadCatalog(packs.map((pack) => ({ ...pack, folder: received(pack.folder) }))),
    storage: launcherStorage,
    packages: packages.map(received),
    isDevelopment,
    now: () => performance.now(),
    log: (line) => console.log(line),
  });
  const loop = new Loop(client, post);
  for (const message of early) loop.receive(message);
  if (!opening) client.application.showFrontEnd();
  else if ("genesis" in opening) client.application.startWorld(opening.genesis);
  else await client.application.loadBytes(await launcher.opening(), opening.fileName);

  self.onmessage = ({ data }: MessageEvent<ToWorker>) => loop.receive(data);
  launcher.watch(packages, (source) => {
    client.packages.update(source);
    loop.refresh();
  });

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

start().catch((error: unknown) => post({ type: "stopped", reason: messageOf(error) }));
