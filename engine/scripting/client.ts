// A game with its whole interface running, and no pixels. The browser's worker and the command line both drive one.
import { BASE_PACK } from "../catalog/load-catalog.ts";
import type { Folder } from "../core/files.ts";
import type { Plain } from "../core/plain.ts";
import { messageOf, Refusal } from "../core/refusal.ts";
import { Application } from "../game/application/application.ts";
import type { Game } from "../game/game.ts";
import type { RecentPast } from "../game/recent-past.ts";
import type { AddonData } from "../game/saved-state.ts";
import type { Profile, Storage } from "../game/saves/storage.ts";
import { Composer } from "../interface/composer.ts";
import { Keyboard } from "../interface/keys.ts";
import { Answers } from "../interface/reads.ts";
import type { Screen } from "../interface/screen.ts";
import { Slots } from "../interface/slots.ts";
import { defaultAmong, PARCHMENT, type Theme } from "../interface/theme.ts";
import { type Ruler, tableRuler } from "../interface/typeface.ts";
import { Viewpoint } from "../interface/viewpoint.ts";
import { Windows } from "../interface/windows.ts";
import { faultFrom } from "./calls/faults.ts";
import { KeyedStorage } from "./keyed-storage.ts";
import { PackageHost } from "./package-host.ts";
import type { Package } from "./packages/package.ts";
import { PlayerInput } from "./player-input.ts";
import { mergeKeptStates, mergePreferences } from "./profile-merge.ts";
import { ProfileWriter } from "./profile-writer.ts";
import { Rescue } from "./rescue.ts";
import type { Announcement, Environment, FileDialogs } from "./runtime/environment.ts";
import { EventQueue } from "./runtime/event-queue.ts";
import { KeptData } from "./runtime/kept-data.ts";
import { Preferences, PREFERENCES_ID } from "./runtime/preferences.ts";
import { Problems } from "./runtime/problems.ts";
import { RunningArtwork } from "./runtime/running-artwork.ts";
import type { Runtime } from "./runtime/runtime.ts";
import { select } from "./runtime/selection.ts";
import { ContentPacks } from "./shelf/content-packs.ts";
import { Shelf, type ShelfSetup } from "./shelf/shelf.ts";
import { refuseBrokenUpdate } from "./trial.ts";
import type { Exposer } from "./vm/javascript.ts";
import { WorldNews } from "./world-news.ts";

export interface ClientSetup extends ShelfSetup {
  readonly storage: Storage;
  /** Absent where there is no page to show them. */
  readonly dialogs?: FileDialogs;
  /** Absent where there is no canvas to measure words on. */
  readonly ruler?: Ruler;
  /** Real time, in milliseconds. */
  readonly now: () => number;
  /** Gets what packages print, and each new problem. */
  readonly log: (line: string) => void;
}

function refuseDialog(): never {
  throw new Refusal("Files can be chosen and offered only in a browser.");
}

export class Client implements Environment {
  readonly application: Application;
  readonly viewpoint = new Viewpoint();
  readonly keyboard: Keyboard;
  readonly slots = new Slots();
  readonly composer: Composer;
  readonly packages: PackageHost;
  readonly preferences: Preferences;
  readonly problems: Problems;
  readonly dialogs: FileDialogs;
  readonly kept: KeptData;
  readonly cues = new Set<string>();
  readonly artwork: RunningArtwork;
  readonly input = new PlayerInput(this, () => this.shown.modal);
  private readonly profiles: ProfileWriter;
  private readonly rescue = new Rescue(this);
  private readonly events = new EventQueue();
  private news: WorldNews | undefined;
  private spec: Runtime | undefined;
  private shown: Screen = { world: [], screen: [], windows: [], modal: [] };
  private requests = Promise.resolve();
  private ticksToStep = 0;

  /** It starts in the lifecycle's first state: open a world or the front end through `application`. */
  static async create(setup: ClientSetup): Promise<Client> {
    const expose = setup.isDevelopment ? (await import("./vm/javascript.ts")).expose : undefined;
    const client = new Client(setup, await setup.storage.readProfile(), expose);
    await client.application.saves.refresh();
    return client;
  }

  /** Its real clock stands still, and it touches nothing of the player's. */
  static scratch(this: void, shelf: ShelfSetup, log: (line: string) => void = () => undefined): Promise<Client> {
    return Client.create({ ...shelf, storage: new KeyedStorage(), now: () => 0, log });
  }

  private constructor(
    private readonly setup: ClientSetup,
    profile: Profile,
    readonly expose: Exposer | undefined,
  ) {
    const preferences = (this.preferences = new Preferences(profile.get(PREFERENCES_ID), setup.language));
    const shelf = new Shelf(setup, preferences);
    this.kept = new KeptData(profile);
    this.problems = new Problems((problem) => setup.log(problem.text));
    this.artwork = new RunningArtwork(this.problems);
    this.profiles = new ProfileWriter(profile, setup.storage, this.problems, (id, texts) =>
      id === PREFERENCES_ID
        ? mergePreferences(texts)
        : mergeKeptStates(texts, this.kept.profileDefaults.get(id) ?? new Map()),
    );
    this.dialogs = setup.dialogs ?? { choose: refuseDialog, offer: refuseDialog };
    this.keyboard = new Keyboard((action) => preferences.get("keys", action));
    const windows = new Windows(preferences, () => this.viewpoint.size);
    this.composer = new Composer(this.slots, windows, new Answers(() => this.worldMoment));
    this.application = new Application(shelf.lineup().catalog, setup.storage, {
      present: (game, addonData, isSameWorld) => this.present(game, addonData, isSameWorld),
      addonData: (isHasty) => {
        if (isHasty) this.kept.collectChanged(this.packages.running, "save");
        else this.kept.collect(this.packages.running, ["save"]);
        return this.kept.forSave;
      },
    });
    this.packages = new PackageHost(shelf, this, this.kept, {
      packagesChanged: () => this.packagesChanged(),
      rehearse: () => this.composer.compose(),
    });
    this.reportPreferences();
  }

  get runtimes(): readonly Runtime[] {
    return this.spec ? [...this.packages.running, this.spec] : this.packages.running;
  }

  /** Differs after every tick and every command, and in every world and language. */
  get worldMoment(): string {
    const { epoch, game, language } = this.application;
    return `${epoch} ${language.serial} ${game?.world.effort.changes}`;
  }

  get ruler(): Ruler {
    return this.setup.ruler ?? tableRuler;
  }

  get past(): RecentPast | undefined {
    return this.news?.past;
  }

  get theme(): Theme {
    const offered = this.slots.all.flatMap(({ themes }) => themes);
    const { display, declinedTheme } = this.preferences;
    return (
      offered.find(({ name }) => name === display.theme) ??
      defaultAmong(offered.filter(({ name }) => name !== declinedTheme)) ??
      PARCHMENT
    );
  }

  /** Lets a spec hear events, keep timers and show views beside the packages. */
  admit(spec: Runtime): void {
    this.spec = spec;
    this.packagesChanged();
  }

  /** Fires the timers that are due and delivers the events that are waiting. Call it between ticks. */
  attend(): void {
    this.application.game?.step(this.ticksToStep);
    this.ticksToStep = 0;
    this.news?.catchUp();
    for (const runtime of this.runtimes) {
      runtime.cost.stepsThisTurn = 0;
      runtime.timers.fire(this.now());
    }
    this.events.deliver(() => this.runtimes);
  }

  /** Runs the views that have reason to. In haste, the world's having moved on is no reason. */
  refresh(isHasty = false): Screen {
    this.attend();
    const providers = this.slots.all;
    this.shown = this.composer.compose(isHasty);
    const isStale = this.composer.attention.settle((id, text) => this.log(id, text));
    // A package that was suspended meanwhile has left its widgets on that screen.
    if (isStale || providers !== this.slots.all) this.shown = this.composer.compose();
    this.composer.prune();
    return this.shown;
  }

  /** Resolves once every request that packages have made, such as to save, is done. */
  async finishRequests(): Promise<void> {
    let awaited;
    while (awaited !== this.requests) {
      awaited = this.requests;
      await awaited;
    }
  }

  /** Input for a widget that has gone is dropped. */
  send(widget: number, event: string, ...values: Plain[]): void {
    this.composer.attention.send(widget, event, values);
  }

  /** For where there is no keyboard, and so no physical key. `keys` is normalised. Returns whether anything took it. */
  press(keys: string): boolean {
    return this.input.press(keys, keys);
  }

  select(ids: readonly number[]): void {
    select(this, ids);
  }

  /** Takes the base content's new files, unless they are wrong. */
  updateContent(folder: Folder): void {
    this.problems.clear((problem) => problem.package === BASE_PACK.id);
    try {
      const content = new ContentPacks(folder);
      content.catalogOf([]);
      this.packages.shelf.content = content;
      this.packages.reload();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.problems.report("reload", faultFrom(BASE_PACK.id, error.message));
    }
  }

  writeProfiles(): Promise<void> {
    return this.profiles.write(this.takeChangedProfiles());
  }

  /** Takes up the saves, choices and profiles that another tab has stored. */
  async catchUpWithStorage(): Promise<void> {
    await this.profiles.catchUp(
      () => this.takeChangedProfiles(),
      (id, text) => this.adoptProfile(id, text),
    );
    await this.application.saves.refresh();
  }

  refuseBrokenUpdate(arriving: Package): Promise<void> {
    const { sources } = this.packages.shelf;
    // Catalogs of its own, since the trial would put those of the running game into English.
    const content = new ContentPacks(this.packages.shelf.content.folder);
    return refuseBrokenUpdate(arriving, { packages: sources, content, isDevelopment: false }, Client.scratch);
  }

  now(): number {
    return this.setup.now();
  }

  log(packageId: string, text: string): void {
    this.setup.log(`[${packageId}] ${text}`);
  }

  announce(announcement: Announcement): boolean {
    return this.events.add(announcement);
  }

  stepSoon(ticks: number): void {
    this.ticksToStep = ticks;
  }

  later(work: () => Promise<void> | void, done: (problem: string | undefined) => void): void {
    const { epoch } = this.application;
    this.requests = this.requests.then(async () => {
      // It was asked of a world that has been left since.
      if (epoch !== this.application.epoch) return;
      const finished = Promise.resolve().then(work);
      done(
        await finished.then(
          () => undefined,
          (error: unknown) => this.application.language.retell(messageOf(error)),
        ),
      );
    });
  }

  private present(game: Game | undefined, addonData: AddonData, isSameWorld: boolean): void {
    this.packages.stopAll();
    this.keyboard.releaseAll();
    this.keyboard.capture = undefined;
    this.events.dropAllButWarnings();
    this.ticksToStep = 0;
    const settlement = game?.world.settlements.players();
    if (isSameWorld) this.viewpoint.lookAt(this.viewpoint.camera);
    else {
      this.kept.beginWorld(addonData);
      this.viewpoint.reset(settlement ?? { x: 0, y: 0 });
    }
    this.news = game && new WorldNews(game, this);
    this.packages.startAll();
    this.news?.reportSuspensions();
  }

  private takeChangedProfiles(): Map<string, string> {
    this.kept.collectChanged(this.packages.running, "profile");
    const changed = new Map(this.kept.takeUnwritten());
    const preferences = this.preferences.takeUnwritten();
    if (preferences) changed.set(PREFERENCES_ID, preferences);
    return changed;
  }

  /** Returns false for a package that cannot be reloaded, and so runs on with the data that it had. */
  private adoptProfile(id: string, text: string): boolean {
    const old = this.packages.running.find((runtime) => runtime.id === id);
    if (id === PREFERENCES_ID) this.adoptPreferences(text);
    else this.kept.adoptProfile(id, text, () => old && this.packages.reload(id));
    return !old || !this.packages.running.includes(old);
  }

  private adoptPreferences(text: string): void {
    const { language } = this.preferences.display;
    this.preferences.read(new TextEncoder().encode(text));
    this.reportPreferences();
    this.packages.reload();
    if (this.preferences.display.language !== language) this.packages.reloadAll();
  }

  private reportPreferences(): void {
    const { problem } = this.preferences;
    this.problems.clear((each) => each.kind === "storage" && each.package === PREFERENCES_ID);
    if (problem)
      this.problems.report("storage", {
        package: PREFERENCES_ID,
        message: `${problem} Until then, no choice is kept.`,
      });
  }

  private packagesChanged(): void {
    const recovery = this.rescue.screen();
    this.slots.setProviders(recovery ? [...this.runtimes, recovery] : this.runtimes);
  }
}
