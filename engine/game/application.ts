// The application around a world: starting, saving, loading and leaving it, each by the lifecycle's rules.
import { beginTimeAway } from "../api/commands/time-away.ts";
import type { Catalog } from "../catalog/catalog.ts";
import { clamp } from "../core/geometry.ts";
import { LAST_ID } from "../core/ids.ts";
import { messageOf, Refusal } from "../core/refusal.ts";
import type { Genesis } from "../generation/generate.ts";
import { Game } from "./game.ts";
import { Lifecycle } from "./lifecycle.ts";
import { Pace } from "./pace.ts";
import { decodeSave, encodeSave, readSummary } from "./saves/save-file.ts";
import { type AddonData, captureGame, captureInPlay, restoreGame, type SavedGame } from "./saves/saved-game.ts";
import { checkSaveName, type ListedSave, LONGEST_SAVE_NAME, type Storage } from "./saves/storage.ts";
import { WhatIf } from "./what-if.ts";

/** Whatever shows the world, and must start afresh with it. */
export interface Presenter {
  /** The game that was showing, if any, is gone. The new one may be the same world under other content. */
  present(game: Game | undefined, addonData: AddonData, isSameWorld: boolean): void;
  /** What packages want saved with the world. */
  addonData(): AddonData;
}

interface Candidate {
  readonly game: Game;
  readonly addonData: AddonData;
  readonly isSameWorld?: boolean;
  readonly whatIf?: WhatIf;
}

export class Application {
  readonly lifecycle = new Lifecycle();
  readonly pace = new Pace();
  whatIf: WhatIf | undefined;
  private active: Game | undefined;
  private listed: readonly ListedSave[] = [];
  private worldsBegunOrEnded = 0;

  /** `catalog` is what the next world is made with. One that is open keeps its own. */
  constructor(
    public catalog: Catalog,
    readonly storage: Storage,
    private readonly presenter: Presenter,
  ) {}

  get game(): Game | undefined {
    return this.active;
  }

  /** Changes whenever a world begins or ends. Input that bears an older one was meant for a world that has gone. */
  get epoch(): number {
    return this.worldsBegunOrEnded;
  }

  /** Newest first. */
  get saves(): readonly ListedSave[] {
    return this.listed;
  }

  async refreshSaves(): Promise<void> {
    const saves = await this.storage.listSaves();
    this.listed = saves.sort((first, second) => (second.summary?.savedAt ?? 0) - (first.summary?.savedAt ?? 0));
  }

  startWorld(genesis: Genesis): void {
    this.enter("a new world", () => ({ game: Game.start(this.catalog, genesis), addonData: {} }));
  }

  async loadSave(name: string): Promise<void> {
    const epoch = this.epoch;
    const bytes = await this.storage.readSave(name);
    await this.loadBytes(bytes, `The save "${name}"`, epoch);
  }

  async loadBytes(bytes: Uint8Array<ArrayBuffer>, name: string, epoch = this.epoch): Promise<void> {
    const saved = await decodeSave(bytes, name);
    if (epoch !== this.epoch) throw new Refusal(`${name} was not opened, because another world was chosen meanwhile.`);
    this.open(saved, name, Date.now());
  }

  /** `now` is in milliseconds since 1970. Unless it is given, no time has passed since the save. */
  open(saved: SavedGame, name: string, now = saved.summary.savedAt): void {
    this.enter(name, () => {
      const game = restoreGame(this.catalog, saved, name);
      // It is rejected, and nothing passes, where that is not chosen or the clock has been set back.
      const seconds = clamp(Math.floor((now - saved.summary.savedAt) / 1000), 0, LAST_ID);
      game.apply(beginTimeAway, { seconds });
      return { game, addonData: saved.addonData };
    });
  }

  /** No time away passes in a branch, which is meant to begin just where the save was. */
  async branch(name: string, repeatsOrders: boolean): Promise<void> {
    const [title, epoch] = [`The save "${name}"`, this.epoch];
    const saved = await decodeSave(await this.storage.readSave(name), title);
    if (this.active) await this.save(this.freeName(`${this.active.world.settlements.players().name} before what if`));
    if (epoch !== this.epoch) throw new Refusal(`${title} was not opened, because another world was chosen meanwhile.`);
    this.enter(title, () => {
      const [game, twin] = [saved, structuredClone(saved)].map((copy) => restoreGame(this.catalog, copy, title));
      return {
        game,
        addonData: saved.addonData,
        whatIf: new WhatIf(name, game, twin, this.active, repeatsOrders),
      };
    });
    this.pace.speed = 0;
  }

  dropTwin(): void {
    this.whatIf?.end();
    this.whatIf = undefined;
  }

  capture(): SavedGame {
    return captureGame(this.gameToSave(), this.presenter.addonData());
  }

  /** Whether the content has changed since the open world was made. */
  get isBehindContent(): boolean {
    return this.active !== undefined && this.active.world.catalog !== this.catalog;
  }

  /** A save and a load in one. A pack may have gone, as long as nothing of it is in use. */
  carryOn(): void {
    const saved = { ...this.capture(), packs: [] };
    const game = restoreGame(this.catalog, saved, "Under the new content, this world");
    this.enter("new content", () => ({ game, addonData: saved.addonData, isSameWorld: true }));
  }

  /** Keeps a save from elsewhere, under a name that no other has. */
  async importSave(bytes: Uint8Array<ArrayBuffer>, fileName: string): Promise<void> {
    readSummary(bytes, fileName);
    await this.refreshSaves();
    await this.storage.writeSave(this.freeName(fileName.replace(/\.\w+$/, "").trim() || "Imported"), bytes);
    await this.refreshSaves();
  }

  async removeSave(name: string): Promise<void> {
    await this.storage.removeSave(name);
    await this.refreshSaves();
  }

  async save(name: string): Promise<void> {
    checkSaveName(name);
    await this.storage.writeSave(
      name,
      await encodeSave(await captureInPlay(this.gameToSave(), this.presenter.addonData())),
    );
    await this.refreshSaves();
  }

  /** From start-up, a world or a fault. */
  showFrontEnd(): void {
    if (this.lifecycle.state === "front_end") return;
    if (this.active) this.lifecycle.moveTo("leaving", "returning to the front end");
    this.lifecycle.moveTo("front_end", "no world is open");
    this.swapIn(undefined);
  }

  /** For a world that broke in the middle of a tick. It is dropped unsaved, since its state cannot be trusted. */
  fail(error: unknown): void {
    this.lifecycle.moveTo("leaving", "the world broke");
    this.lifecycle.moveTo("faulted", messageOf(error));
    this.swapIn(undefined);
  }

  private gameToSave(): Game {
    if (!this.active) throw new Refusal("There is no world to save.");
    return this.active;
  }

  private freeName(wanted: string): string {
    const stem = wanted.slice(0, LONGEST_SAVE_NAME - 6).trim();
    const isTaken = (name: string) => this.listed.some((save) => save.name.toLowerCase() === name.toLowerCase());
    let name = stem;
    for (let copy = 2; isTaken(name); copy++) name = `${stem} (${copy})`;
    return name;
  }

  /** The new world is built whole before the old one is touched, so a failure leaves the old one running. */
  private enter(reason: string, build: () => Candidate): void {
    const candidate = build();
    if (this.active) this.lifecycle.moveTo("leaving", `making way for ${reason}`);
    else if (this.lifecycle.state === "faulted") this.lifecycle.moveTo("front_end", "recovering");
    this.lifecycle.moveTo("loading", reason);
    this.lifecycle.moveTo("active", reason);
    this.swapIn(candidate);
  }

  private swapIn(candidate: Candidate | undefined): void {
    this.active = candidate?.game;
    this.whatIf = candidate?.whatIf;
    this.worldsBegunOrEnded++;
    if (!candidate?.isSameWorld) this.pace.speed = 1;
    this.presenter.present(candidate?.game, candidate?.addonData ?? {}, candidate?.isSameWorld ?? false);
  }
}
