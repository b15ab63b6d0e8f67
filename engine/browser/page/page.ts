// The page: draws what the worker sends, and sends back what the player does.
import { Container, type FederatedPointerEvent, type Renderer } from "pixi.js";
import type { Point } from "../../core/geometry.ts";
import type { Steering } from "../../interface/viewpoint.ts";
import { packArt } from "../../render/art/pack-art.ts";
import { WidgetLayer } from "../../render/widgets/widget-layer.ts";
import { CameraRig } from "../../render/world/camera.ts";
import { Picture } from "../../render/world/picture.ts";
import type { Input, SceneUpdate, ToPage, ToWorker } from "../messages.ts";
import { Gestures } from "./gestures.ts";
import { listenToKeys } from "./keyboard.ts";
import { Sound } from "./sound.ts";
import { WorldClock } from "./world-clock.ts";

/** On a screen taller than this, everything is drawn larger. */
const COMFORTABLE_HEIGHT = 1080;
/** However large the player has asked for, the standard interface is left this much room. */
const SMALLEST_SCREEN = { width: 960, height: 540 };
const LONGEST_FRAME_SECONDS = 0.25;

export class Page {
  private readonly stage = new Container({ eventMode: "static" });
  private readonly rig: CameraRig;
  private readonly picture: Picture;
  private readonly widgets: WidgetLayer;
  private readonly clock = new WorldClock();
  private readonly reportDamaged = (key: string) => this.post({ type: "damaged", key });
  private readonly sound = new Sound(this.reportDamaged);
  private epoch = -1;
  private boundKeys: readonly string[] | "all" = [];
  private steering: Partial<Steering> = {};
  private chosenScale = 1;
  private readonly gestures: Gestures;
  private sentAim = "";
  /** Where the pointer is, while it is over the world. */
  private pointer: Point | undefined;
  private sentCamera = "";
  private lastFrame = 0;
  private hasUndrawnScene = false;

  constructor(
    private readonly renderer: Renderer,
    private readonly mirror: HTMLElement,
    private readonly post: (message: ToWorker) => void,
  ) {
    this.rig = new CameraRig(renderer.events, () => this.send({ type: "grab" }));
    this.picture = new Picture(this.rig);
    this.widgets = new WidgetLayer(mirror, (input) => this.send(input));
    this.gestures = new Gestures(
      this.rig,
      this.picture,
      () => this.steering.pick,
      (input) => this.send(input),
    );
    this.stage.addChild(this.picture.view, this.gestures.view, this.widgets.view);
    this.listenToPointer();
    listenToKeys({
      send: (input) => this.send(input),
      boundKeys: () => this.boundKeys,
      takesEscape: () => this.widgets.floaters.closeListUnless(),
      onLayout: (keycaps) => post({ type: "layout", keycaps }),
    });
    addEventListener("resize", () => this.resize());
    this.resize();
  }

  receive(message: Extract<ToPage, { type: "scene" | "display" | "interface" | "cue" | "artwork" }>): void {
    if (message.type === "cue") return this.sound.play(message.cue);
    if (message.type === "artwork") {
      this.sound.take(message.update);
      return void packArt.take(message.update, this.reportDamaged);
    }
    if (message.type === "display") {
      document.documentElement.lang = message.language;
      this.chosenScale = message.scale;
      this.sound.volumes = message.volumes;
      this.widgets.setDisplay(message.theme, message.language);
      return this.resize();
    }
    if (message.type === "scene") {
      this.sound.listen(message.scene, this.rig.camera);
      return this.showScene(message.scene);
    }
    const isNewWorld = message.epoch !== this.epoch;
    if (isNewWorld) this.picture.clear();
    this.epoch = message.epoch;
    this.boundKeys = message.boundKeys;
    this.steering = message.steering;

    this.picture.selection = message.steering.selection;
    this.rig.steer(message.steering, isNewWorld);
    this.widgets.apply(message.patch, message.acknowledged, message.summonses);
  }

  drawFrame(now: number): void {
    const elapsed = Math.min((now - this.lastFrame) / 1000, LONGEST_FRAME_SECONDS);
    this.lastFrame = now;
    this.picture.draw(this.renderer, this.clock.advance(now, elapsed));
    this.gestures.showHold(now);
    this.widgets.update(now, this.picture, this.steering);
    this.renderer.render(this.stage);
    this.report();
  }

  private showScene(scene: SceneUpdate): void {
    const { tick, ticksPerMillisecond, season, weather, people, beasts, places, ground } = scene;
    this.clock.set(tick, ticksPerMillisecond, performance.now());
    for (const [key, chunk] of ground) this.picture.setGround(key, chunk);
    if (places) this.picture.setPlaces(places, season);
    this.picture.setMovers({ people, beasts });
    if (scene.isRestyled) this.picture.repaint();
    this.picture.ambience = scene.ambience;
    this.picture.weather = weather;
    this.hasUndrawnScene = true;
  }

  private report(): void {
    const { camera } = this.rig;
    if (JSON.stringify(camera) !== this.sentCamera) this.send({ type: "camera", camera });
    this.sentCamera = JSON.stringify(camera);
    // People walk out from under a pointer that is still.
    const hovered = this.pointer && this.picture.pick(this.pointer);
    if (hovered !== this.picture.hovered) this.send({ type: "hover", id: hovered });
    this.picture.hovered = hovered;
    this.rig.viewport.cursor = this.steering.pick ? "crosshair" : hovered === undefined ? "default" : "pointer";
    // With no pointer over the world, the middle of the screen is what Enter would pick.
    const aim = this.steering.pick && {
      tile: this.pointer ? this.picture.tileAt(this.pointer) : { x: Math.round(camera.x), y: Math.round(camera.y) },
      id: hovered,
    };
    if (aim && JSON.stringify(aim) !== this.sentAim) this.send({ type: "aim", ...aim });
    this.sentAim = JSON.stringify(aim);
    if (this.hasUndrawnScene) this.post({ type: "drawn" });
    this.hasUndrawnScene = false;
  }

  private send(input: Input): void {
    this.post({ ...input, epoch: this.epoch });
  }

  private listenToPointer(): void {
    const { viewport } = this.rig;
    const point = ({ target, global }: FederatedPointerEvent) =>
      (this.pointer = target === viewport ? global.clone() : undefined);
    // A finger arrives without moving.
    viewport.on("pointermove", point).on("pointerdown", point);
    viewport.on("pointerleave", () => (this.pointer = undefined));
    // The camera listens to the canvas itself, after Pixi has, so it would also take a turn meant for a widget.
    this.stage.on("wheelcapture", ({ target, nativeEvent }) => {
      if (target !== viewport && nativeEvent instanceof WheelEvent) nativeEvent.stopImmediatePropagation();
    });
    this.stage.on("pointerdowncapture", (event) => {
      this.widgets.floaters.closeListUnless(event.target);
      // The click that puts a menu away gives no order and selects nothing.
      if (this.widgets.closeMenuUnless(event.target) && event.target === viewport) event.stopPropagation();
      // A finger that stays down is asking for the tooltip.
      if (event.pointerType === "mouse") this.widgets.pointAt(undefined);
      if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    });
    this.renderer.canvas.addEventListener?.("contextmenu", (event) => event.preventDefault());
  }

  private resize(): void {
    const wanted = this.chosenScale * Math.max(1, Math.floor((innerHeight / COMFORTABLE_HEIGHT) * 4) / 4);
    const scale = Math.min(wanted, innerWidth / SMALLEST_SCREEN.width, innerHeight / SMALLEST_SCREEN.height);
    const size = { width: Math.ceil(innerWidth / scale), height: Math.ceil(innerHeight / scale) };
    this.renderer.resize(size.width, size.height, devicePixelRatio * scale);
    this.mirror.style.transform = `scale(${scale})`;
    this.rig.resize(size.width, size.height);
    this.widgets.resize(size.width, size.height, devicePixelRatio * scale);
    this.post({ type: "resize", size });
  }
}
