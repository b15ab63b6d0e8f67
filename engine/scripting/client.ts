// A game with its whole interface running, and no pixels. The browser's worker and the command line both drive one.
import { eventSnapshot } from "../api/queries/history.ts";
import type { Catalog } from "../catalog/catalog.ts";
import type { Plain } from "../core/plain.ts";
import { messageOf, Refusal } from "../core/refusal.ts";
import { Application } from "../game/application.ts";
import type { Game } from "../game/game.ts";
import type { AddonData } from "../game/saves/saved-game.ts";
import type { Storage } from "../game/saves/storage.ts";
import { Composer } from "../interface/composer.ts";
import { Keyboard } from "../interface/keys.ts";
import type { Provider } from "../interface/provider.ts";
import { Recovery } from "../interface/recovery.ts";
import type { Screen } from "../interface/screen.ts";
import { Slots } from "../interface/slots.ts";
import { Viewpoint } from "../interface/viewpoint.ts";
import { EventQueue } from "./event-queue.ts";
import { select } from "./modules/view.ts";
import { PackageHost } from "./package-host.ts";
import type { PackageSource } from "./packages/package.ts";
import type { Environment } from "./runtime/environment.ts";
import { KeptData } from "./runtime/kept-data.ts";
import { Problems } from "./runtime/problems.ts";
import type { Exposer } from "./vm/javascript.ts";

export interface ClientSetup {
  readonly catalog: Catalog;
  readonly storage: Storage;
  readonly packages: readonly PackageSource[];
  readonly isDevelopment: boolean;
  /** Real time, in milliseconds. */
  readonly now: () => number;
  /** Gets what packages print, and each new problem. */
  readonly log: (line: string) => void;
}

export class Client {
  readonly application: Application;
  readonly viewpoint = new Viewpoint();
  readonly keyboard = new Keyboard();
  readonly packages: PackageHost;
  readonly environment: Environment;
  private readonly slots = new Slots();
  private readonly composer = new Composer(this.slots);
  private readonly events = new EventQueue();
  private shown: Screen = { world: [], screen: [], windows: [], modal: [] };
  private recovery: { faults: string; provider: Recovery } | undefined;
  private requests = Promise.resolve();
  private ticksToStep = 0;

  /** It starts in the lifecycle's first state: open a world or the front end through `application`. */
  static async create(setup: ClientSetup): Promise<Client> {
    const expose = setup.isDevelopment ? (await import("./vm/javascript.ts")).expose : undefined;
    const client = new Client(setup, new KeptData(await setup.storage.readProfile()), expose);
    await client.application.refreshSaves();
    return client;
  }

  private constructor(
    private readonly setup: ClientSetup,
    private readonly kept: KeptData,
    expose: Exposer | undefined,
  ) {
    this.application = new Application(setup.catalog, setup.storage, {
      present: (game, addonData) => this.present(game, addonData),
      addonData: () => {
        kept.collect(this.packages.running, ["save"]);
        return kept.forSave;
      },
    });
    this.environment = this.createEnvironment(expose);
    this.packages = new PackageHost(setup.packages, this.environment, kept, {
      packagesChanged: () => this.slots.setProviders([...this.packages.running, ...this.recoveryScreen()]),
      rehearse: () => this.composer.compose(),
    });
  }

  /** Fires the timers that are due and delivers the events that are waiting. Call it between ticks. */
  attend(): void {
    this.application.game?.step(this.ticksToStep);
    this.ticksToStep = 0;
    for (const runtime of this.packages.running) runtime.timers.fire(this.setup.now());
    this.events.deliver(() => this.packages.running);
  }

  /** Runs the views that have reason to. */
  refresh(): Screen {
    this.attend();
    const providers = this.slots.all;
    this.shown = this.composer.compose();
    // A package that was suspended meanwhile has left its widgets on that screen.
    if (providers !== this.slots.all) this.shown = this.composer.compose();
    this.composer.prune();
    return this.shown;
  }

  /** Resolves once every request that packages have made, such as to save, is done. */
  async finishRequests(): Promise<void> {
    for (let awaited; awaited !== this.requests;) await (awaited = this.requests);
  }

  /** Input for a widget that has gone is dropped. */
  send(widget: number, event: string, value?: Plain): void {
    this.composer.handlerOf(widget, event)?.handle(...(value === undefined ? [] : [value]));
  }

  /** `keys` is normalised. Returns whether an action took it. */
  press(keys: string, physicalKey = keys): boolean {
    const modalOwners = this.shown.modal.map((node) => node.from?.split("/")[0]);
    const listening = this.slots.all.filter(({ id }) => modalOwners.length === 0 || modalOwners.includes(id));
    return this.keyboard.press(listening, keys, physicalKey);
  }

  get boundKeys(): string[] {
    return this.slots.all.flatMap(({ actions }) => actions.flatMap((action) => action.keys));
  }

  select(ids: readonly number[]): void {
    select(this.environment, ids);
  }

  async writeProfiles(): Promise<void> {
    this.kept.collect(this.packages.running, ["profile"]);
    for (const [id, text] of this.kept.takeUnwritten()) {
      await this.setup.storage.writeProfile(id, text).catch((error: unknown) => {
        this.environment.problems.report("call", { package: id, message: messageOf(error) });
      });
    }
  }

  private present(game: Game | undefined, addonData: AddonData): void {
    this.packages.stopAll();
    this.keyboard.releaseAll();
    this.events.clear();
    this.ticksToStep = 0;
    this.kept.beginWorld(addonData);
    const settlement = game?.world.settlements.players();
    this.viewpoint.reset(settlement ?? { x: 0, y: 0 });
    if (game) {
      game.onEvent = (event) => {
        if (event.settlement === settlement?.id)
          this.events.add({ kind: event.kind, record: eventSnapshot(game.world, event) });
      };
    }
    this.packages.startAll();
  }

  private recoveryScreen(): Provider[] {
    const faults = this.packages.standardFaults;
    if (faults.length === 0) return [];
    const restart = (keep?: (source: PackageSource) => boolean) => {
      this.recovery = undefined;
      this.packages.stopAll();
      this.packages.startAll(keep);
    };
    const save = () => this.application.save("Recovered").then(() => 'Saved as "Recovered".', messageOf);
    const remedies = {
      save: this.application.game && save,
      reload: () => restart(),
      safeMode: () => restart(({ isStandard }) => isStandard),
    };
    const key = JSON.stringify([faults, this.application.epoch]);
    if (this.recovery?.faults !== key) this.recovery = { faults: key, provider: new Recovery(faults, remedies) };
    return [this.recovery.provider];
  }

  private createEnvironment(expose: Exposer | undefined): Environment {
    const { application, viewpoint, slots, setup } = this;
    return {
      application,
      viewpoint,
      slots,
      expose,
      answers: this.composer.answers,
      problems: new Problems((problem) => setup.log(problem.text)),
      now: setup.now,
      log: (id, text) => setup.log(`[${id}] ${text}`),
      findPackage: (id) => this.packages.find(id),
      ownerOfSlot: (slot) => this.packages.running.find((runtime) => runtime.declaredSlots.has(slot))?.id,
      slotsOf: (ids) =>
        this.packages.running.flatMap(({ id, declaredSlots }) => (ids.includes(id) ? [...declaredSlots.keys()] : [])),
      reports: () => this.packages.reports(),
      reload: (id) => this.packages.reload(id),
      suspend: (fault) => this.packages.suspend(fault),
      stepSoon: (ticks) => (this.ticksToStep += ticks),
      announce: (announcement) => {
        if (!this.events.add(announcement)) throw new Refusal("too many events are waiting. Send fewer at a time.");
      },
      later: (work, done) => {
        const { epoch } = application;
        this.requests = this.requests.then(async () => {
          // It was asked of a world that has been left since.
          if (epoch !== application.epoch) return;
          done(
            await Promise.resolve()
              .then(work)
              .then(() => undefined, messageOf),
          );
        });
      },
    };
  }
}
