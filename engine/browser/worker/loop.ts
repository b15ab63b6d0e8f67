// The worker's round: step the world in short slices, and between them serve the interface and the page.

import { Pace } from "../../game/application/pace.ts";
import type { Game } from "../../game/game.ts";
import { Patcher } from "../../interface/patches.ts";
import type { Client } from "../../scripting/client.ts";
import type { Input, ToPage, ToWorker } from "../messages.ts";
import { Backdrop } from "./backdrop.ts";
import type { Keeping } from "./keeping.ts";
import { SceneFeed } from "./scene-feed.ts";

// All in milliseconds.
const SLICE = 6;
const BETWEEN_ROUNDS = 8;
const BETWEEN_REFRESHES = 100;
const BETWEEN_SCENES = 33;
/** Refreshes are spaced so that the interface takes at most this share of the worker's time. */
const INTERFACE_SHARE = 0.25;

export class Loop {
  private readonly patcher = new Patcher();
  private readonly feed = new SceneFeed();
  private readonly backdropPace = new Pace();
  private readonly backdrop = new Backdrop();
  private shownBehind: Game | undefined;
  private readonly next = { refresh: 0, scene: 0 };
  private lastRound = performance.now();
  private acknowledged = 0;
  private sentInterface = "";
  private sentDisplay = "";
  private sentEpoch = -1;
  private isPageReady = true;

  constructor(
    private readonly client: Client,
    private readonly keeping: Keeping,
    private readonly post: (message: ToPage) => void,
  ) {}

  /** Returns how long to wait before the next round. */
  round(): number {
    const now = performance.now();
    const { application } = this.client;
    const game = application.game ?? this.showBackdrop();
    const pace = application.game ? application.pace : this.backdropPace;
    const isSound = this.survives(() => {
      pace.run(game, this.keeping.holdsWorld ? 0 : now - this.lastRound, () => performance.now() < now + SLICE);
      this.client.attend();
    });
    if (!isSound) return 0;
    this.lastRound = now;
    // A page that draws slowly is sent less, and not a queue that grows.
    if ((now >= this.next.refresh && this.isPageReady) || application.epoch !== this.sentEpoch) this.refresh();
    if (now >= this.next.scene && this.isPageReady) {
      const { box, following } = this.client.viewpoint;
      const scene = this.feed.update(game.world, box, following, pace.ticksPerMillisecond);
      this.post({ type: "scene", scene: { ...scene, isBackdrop: !application.game } });
      this.next.scene = now + BETWEEN_SCENES;
      this.isPageReady = false;
    }
    this.keeping.attend(now);
    return pace.isBehind ? 0 : BETWEEN_ROUNDS;
  }

  receive(message: Exclude<ToWorker, { type: "file" | "presence" | "stop" }>): void {
    if (message.type === "drawn") this.isPageReady = true;
    else if (message.type === "damaged") this.client.artwork.reportDamaged(message.key);
    else if (message.type === "resize") this.client.viewpoint.size = message.size;
    else if (message.type === "layout") this.client.keyboard.layout.keycaps = message.keycaps;
    else {
      if (message.type === "widget") this.acknowledged = message.number;
      const moment = this.client.worldMoment;
      if (message.epoch === this.client.application.epoch) this.take(message);
      if (message.type === "camera" || !this.survives(() => this.client.attend())) return;
      // The player's own input shows at once. Unless it gave a command, news of the world can wait for its turn.
      this.refresh(this.client.worldMoment === moment);
    }
  }

  refresh(isHasty = false): void {
    const started = performance.now();
    const { client } = this;
    const patch = this.patcher.patchFor(client.refresh(isHasty));
    const { scale } = client.preferences.display;
    const { tag, engineWords } = client.application.language;
    const display = {
      type: "display",
      theme: client.theme,
      scale,
      language: tag,
      engineWords,
      volumes: client.preferences.volumes,
    } as const;
    if (JSON.stringify(display) !== this.sentDisplay) this.post(display);
    this.sentDisplay = JSON.stringify(display);
    const update = client.artwork.takeUpdate();
    if (update) this.post({ type: "artwork", update });
    for (const cue of client.cues) this.post({ type: "cue", cue });
    client.cues.clear();
    const rest = {
      epoch: client.application.epoch,
      acknowledged: this.acknowledged,
      steering: client.viewpoint.steering,
      boundKeys: client.input.boundKeys,
    };
    const summonses = client.composer.attention.takeSummonses();
    if (patch || summonses.length > 0 || JSON.stringify(rest) !== this.sentInterface)
      this.post({ type: "interface", patch, summonses, ...rest });
    this.sentInterface = JSON.stringify(rest);
    this.sentEpoch = rest.epoch;
    this.keeping.tellIfUnsaved();
    if (isHasty) return;
    this.next.refresh = started + Math.max(BETWEEN_REFRESHES, (performance.now() - started) / INTERFACE_SHARE);
  }

  /** For whatever may step the world. One that breaks in a tick is dropped, and the player is told. */
  private survives(stepping: () => void): boolean {
    const { application } = this.client;
    try {
      stepping();
      return true;
    } catch (error) {
      if (!application.game) throw error;
      application.fail(error);
      return false;
    }
  }

  private take(input: Input): void {
    const { client } = this;
    switch (input.type) {
      case "widget":
        return client.send(input.widget, input.event, ...input.values);
      case "rows":
        return client.composer.scrollList(input.widget, input.rows);
      case "window":
        return client.composer.moveWindow(input.widget, input.place);
      case "window_size":
        return client.composer.windows.measure(input.widget, input.size);
      case "raise":
        return client.composer.windows.raise(input.widget);
      case "focus":
        return void client.composer.attention.focus(input.widget);
      case "close_menu":
        return void client.composer.attention.closeMenu();
      case "inspect":
        return void Object.assign(client.viewpoint, { inspected: input.widget, isInspecting: !input.isFinal });
      case "key_down":
        return void client.input.press(input.keys, input.physicalKey);
      case "key_up":
        return input.physicalKey === undefined
          ? client.keyboard.releaseAll()
          : client.keyboard.release(input.physicalKey);
      case "pick":
        return void client.input.pickAt(input.tile, input.id, input.held);
      case "sweep":
        return client.input.sweep(input.box, input.held);
      case "aim":
        return client.viewpoint.picking.pointAt(input.tile, input.id);
      case "right_click":
        return client.input.rightClickAt(input.tile, input.id, input.held);
      case "hover":
        return void (client.viewpoint.hovered = client.application.game && input.id);
      case "camera":
        return void (client.viewpoint.camera = input.camera);
      case "grab":
        return void (client.viewpoint.following = undefined);
    }
  }

  private showBackdrop(): Game {
    const { application, packages, viewpoint } = this.client;
    const game = this.backdrop.of(application.catalog, () => packages.shelf.content.catalogOf([]));
    game.restyle(application.catalog);
    const { x, y } = game.world.settlements.players();
    // Leaving a world puts the camera at zero.
    if (viewpoint.goal.x === 0 || game !== this.shownBehind) viewpoint.lookAt({ x, y, zoom: viewpoint.goal.zoom });
    this.shownBehind = game;
    return game;
  }
}
