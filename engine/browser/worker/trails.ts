// The worker's side of trails: keeping the page supplied with the open world's, and making saves of those that closed tabs left.
import { engineSays } from "../../core/engine-words.ts";
import { messageOf } from "../../core/refusal.ts";
import type { AddonData } from "../../game/saved-state.ts";
import { recoverTrail, type Recovery } from "../../game/saves/trail.ts";
import type { Client } from "../../scripting/client.ts";
import type { Start, ToPage } from "../messages.ts";

/** Collecting packages' saved state is spaced so that it takes at most this share of the worker's time. */
const COLLECTING_SHARE = 0.02;

function isSameData(first: AddonData, second: AddonData): boolean {
  return [...Object.keys(first), ...Object.keys(second)].every((id) => first[id] === second[id]);
}

export class TrailSender {
  private hasSent = false;
  private sentData: AddonData = {};
  private nextCollection = 0;

  constructor(
    private readonly client: Client,
    private readonly post: (message: ToPage) => void,
  ) {}

  send(isUnsaved: boolean): void {
    const trail = isUnsaved ? this.client.application.trail : undefined;
    if (trail) this.sendData();
    if (trail || this.hasSent) this.post({ type: "trail", trail });
    this.hasSent = trail !== undefined;
  }

  private sendData(): void {
    const { kept, packages } = this.client;
    const began = performance.now();
    if (began >= this.nextCollection) {
      kept.collectChanged(packages.running, "save");
      this.nextCollection = began + (performance.now() - began) / COLLECTING_SHARE;
    }
    const addonData = kept.forSave;
    if (!isSameData(this.sentData, addonData)) this.post({ type: "trail_data", addonData });
    this.sentData = addonData;
  }
}

/** Resolves to whether any has become a save. */
export async function recoverTrails(
  client: Client,
  trails: Required<Start>["trails"],
  post: (message: ToPage) => void,
): Promise<boolean> {
  const { catalog, storage, saves } = client.application;
  let hasRecovered = false;
  for (const [key, trail] of trails) {
    const { isSpent, name, problem } = await recoverTrail(trail, catalog, storage).catch(
      (error: unknown): Recovery => ({
        isSpent: false,
        problem: `${messageOf(error)} The game will try again when it next starts.`,
      }),
    );
    if (isSpent) post({ type: "trail_spent", key });
    const text = problem && client.application.language.retell(engineSays("save.trail_lost", { reason: problem }));
    if (text) client.announce({ kind: "app.warned", record: { text } });
    hasRecovered ||= name !== undefined;
  }
  if (hasRecovered) await saves.refresh();
  return hasRecovered;
}
