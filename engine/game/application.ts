// The application around a world: starting, saving, loading and leaving it, each by the lifecycle's rules.
import type { Catalog } from "../catalog/catalog.ts";
import { messageOf, Refusal } from "../core/refusal.ts";
import type { Genesis } from "../generation/generate.ts";
import { Game } from "./game.ts";
import { Lifecycle } from "./lifecycle.ts";
import { Pace } from "./pace.ts";
import { decodeSave, encodeSave } from "./saves/save-file.ts";
import { captureGame, restoreGame, type AddonData } from "./saves/saved-game.ts";
import { checkSaveName, type ListedSave, type Storage } from "./saves/storage.ts";

/** Whatever shows the world, and must start afresh with it. */
export interface Presenter {
  /** The world that was showing, if any, is gone. */
  present(game: Game | undefined, addonData: AddonData): void;
  /** What packages want saved with the world. */
  addonData(): AddonData;
}

interface Candidate {
  readonly game: Game;
  readonly addonData: AddonData;
}

export class Application {
  readonly lifecycle = new Lifecycle();
  readonly pace = new Pace();
  private active: Game | undefined;
  private listed: readonly ListedSave[] = [];
  private worldsBegunOrEnded = 0;

  constructor(
    readonly catalog: Catalog,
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
    this.enter(name, () => ({ game: restoreGame(this.catalog, saved, name), addonData: saved.addonData }));
  }

  async save(name: string): Promise<void> {
    checkSaveName(name);
    if (!this.active) throw new Refusal("There is no world to save.");
    const saved = captureGame(this.active, this.presenter.addonData());
    await this.storage.writeSave(name, await encodeSave(saved));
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

  shutDown(): void {
    if (this.active) this.lifecycle.moveTo("leaving", "quitting");
    this.lifecycle.moveTo("shutting_down", "quitting");
    this.active = undefined;
    this.worldsBegunOrEnded++;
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
    this.worldsBegunOrEnded++;
    this.pace.speed = 1;
    this.presenter.present(candidate?.game, candidate?.addonData ?? {});
  }
}
