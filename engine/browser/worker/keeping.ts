// Seeing that nothing of the player's is lost: autosaves, profiles, and what happens when they leave the tab.
import { engineSays } from "../../core/engine-words.ts";
import { messageOf } from "../../core/refusal.ts";
import { Autosaver } from "../../game/application/autosaver.ts";
import type { Client } from "../../scripting/client.ts";
import type { Presence, ToPage } from "../messages.ts";
import { watchOtherTabs } from "./tabs.ts";
import { TrailSender } from "./trails.ts";

const MILLISECONDS_BETWEEN_PROFILE_WRITES = 1000;

export class Keeping {
  private readonly autosaver: Autosaver;
  private readonly trails: TrailSender;
  private readonly askOtherTabs: () => void;
  private presence: Presence = "here";
  private nextProfiles = 0;
  private world: string | undefined;
  private sentUnsaved = false;

  constructor(
    private readonly client: Client,
    private readonly post: (message: ToPage) => void,
  ) {
    const { application } = client;
    this.autosaver = new Autosaver(application);
    this.trails = new TrailSender(client, post);
    this.askOtherTabs = watchOtherTabs(
      () => application.game?.lineage.world,
      () => client.announce({ kind: "app.warned", record: { text: application.says("save.open_elsewhere") } }),
    );
  }

  /** Whether the world waits for the player to come back, whatever its speed. */
  get holdsWorld(): boolean {
    return this.presence === "closing" || (this.presence === "hidden" && !this.client.preferences.display.runs_hidden);
  }

  /** Call it every round, between ticks. */
  attend(now: number): void {
    const world = this.client.application.game?.lineage.world;
    if (world !== this.world) this.askOtherTabs();
    this.world = world;
    void this.announce(this.autosaver.saveIfDue(now));
    // A closing tab does not wait for a choice, so that does not wait either.
    if (now < this.nextProfiles && !this.client.preferences.hasUnwritten) return;
    this.nextProfiles = now + MILLISECONDS_BETWEEN_PROFILE_WRITES;
    void this.client.writeProfiles();
    // The interface of a hidden tab is not refreshed, though its world may play on.
    this.tellIfUnsaved();
  }

  /** The page must know beforehand, since it cannot wait for an answer when the tab is closed. */
  tellIfUnsaved(): void {
    const isUnsaved = this.client.application.hasUnsavedPlay;
    if (isUnsaved !== this.sentUnsaved) this.post({ type: "unsaved", isUnsaved });
    this.sentUnsaved = isUnsaved;
    this.trails.send(isUnsaved);
  }

  notice(presence: Presence): void {
    this.presence = presence;
    // Storage that is out of reach is told of when something is to be saved.
    if (presence === "here") this.client.catchUpWithStorage().catch(() => undefined);
    else if (presence === "unfocused") void this.client.writeProfiles();
    else void this.saveEverything();
  }

  /** Gives the reason, if the world could not be saved. */
  async saveEverything(): Promise<string | undefined> {
    const saving = this.autosaver.saveNow(performance.now());
    await Promise.all([this.announce(saving), this.client.writeProfiles()]);
    this.tellIfUnsaved();
    return saving.then(() => undefined, messageOf);
  }

  /** A world that broke in a tick has been dropped already, so one that is still open is worth saving. */
  async stop(reason: string): Promise<void> {
    const problem = await this.saveEverything().catch(messageOf);
    this.post({
      type: "stopped",
      reason: problem ? engineSays("stop.unsaved", { what: reason, reason: problem }) : reason,
    });
  }

  private async announce(saving: Promise<string | undefined>): Promise<void> {
    const record = await saving.then(
      (name) => name !== undefined && { name },
      (error: unknown) => ({ problem: this.client.application.language.retell(messageOf(error)) }),
    );
    if (record) this.client.announce({ kind: "app.autosaved", record });
  }
}
