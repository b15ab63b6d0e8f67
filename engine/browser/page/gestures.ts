// What a press and its release on the world come to: a click, a right click, a box that selects, or an area.
import { type FederatedPointerEvent, Graphics } from "pixi.js";
import { boxBetween, type Point, widened } from "../../core/geometry.ts";
import type { PickKind } from "../../interface/picking.ts";
import { LONG_PRESS, Press } from "../../interface/press.ts";
import { sampleOf } from "../../render/widgets/pointing.ts";
import type { CameraRig } from "../../render/world/camera.ts";
import type { Picture } from "../../render/world/picture.ts";
import type { Input } from "../messages.ts";

const Button = { left: 0, right: 2 } as const;
const MARQUEE = 0xffd870;
/** It closes round a finger that rests, wide enough to show past it. A tap is over before it appears. */
const RING = { radius: 34, appearsAt: 0.3 };

interface Gesture {
  readonly press: Press;
  readonly tile: Point;
  /** What was pressed on, which may walk off during a long press. */
  readonly id: number | undefined;
  /** Whether the first corner of an area has been sent. */
  hasCorner: boolean;
}

export class Gestures {
  readonly view = new Graphics({ eventMode: "none" });
  private gesture: Gesture | undefined;

  constructor(
    private readonly rig: CameraRig,
    private readonly picture: Picture,
    private readonly asked: () => PickKind | undefined,
    private readonly send: (input: Input) => void,
  ) {
    // Capturing comes before the camera, which must know whether the drag is its own.
    rig.viewport
      .on("pointerdowncapture", this.begin)
      .on("pointermovecapture", this.drag)
      .on("globalpointermove", this.drag)
      .on("pointerup", this.end)
      .on("pointerupoutside", this.end);
    // The system takes a touch back, such as a palm's, and Pixi does not pass that on.
    addEventListener("pointercancel", () => this.forget());
  }

  /** Call on every frame. */
  showHold(now: number): void {
    const press = this.gesture?.press;
    if (!press?.isFinger || press.isDragged) return;
    const share = Math.min(1, (now - press.start.time) / LONG_PRESS);
    if (share < RING.appearsAt) return;
    this.view
      .clear()
      .arc(press.from.x, press.from.y, RING.radius, -Math.PI / 2, (share * 2 - 0.5) * Math.PI)
      .stroke({ color: MARQUEE, width: share < 1 ? 3 : 6, alpha: share });
  }

  private readonly begin = (event: FederatedPointerEvent): void => {
    // A second finger makes a pinch.
    if (!event.isPrimary) return this.gesture?.hasCorner ? undefined : this.forget();
    const press = new Press(sampleOf(event));
    const [tile, id] = [this.picture.tileAt(press.from), this.picture.pick(press.from)];
    this.gesture = { press, tile, id, hasCorner: false };
    const isMarking = event.button === Button.left && this.asked() === "area";
    this.rig.isDraggable = !isMarking;
    // A finger may yet turn out to be a pinch or a long press.
    if (isMarking && !press.isFinger) this.markCorner(this.gesture);
  };

  private readonly drag = (event: FederatedPointerEvent): void => {
    const { gesture } = this;
    if (!gesture?.press.follow(sampleOf(event)) || !gesture.press.isDragged) return;
    const { press } = gesture;
    this.view.clear();
    if (press.isFinger && this.asked() === "area") this.markCorner(gesture);
    if (!this.isSweeping(press)) return;
    this.rig.isDraggable = false;
    const { left, top, right, bottom } = boxBetween(press.from, event.global);
    this.view
      .rect(left, top, right - left, bottom - top)
      .fill({ color: MARQUEE, alpha: 0.12 })
      .stroke({ color: MARQUEE, width: 1.5 });
  };

  private readonly end = (event: FederatedPointerEvent): void => {
    const { gesture } = this;
    if (!gesture?.press.follow(sampleOf(event))) return;
    const { press } = gesture;
    const { button } = press.start;
    // Firefox opens its own menu on a right click with Shift, and lets no page prevent that. So Alt does the same.
    const held = {
      shift: event.shiftKey || (event.altKey && button === Button.right),
      ctrl: event.ctrlKey || event.metaKey,
    };
    const here = { tile: this.picture.tileAt(event.global), id: this.picture.pick(event.global), held };
    if (this.isSweeping(press)) {
      // People are drawn above their feet.
      this.send({ type: "sweep", box: widened(boxBetween(gesture.tile, here.tile), 0.75), held });
    } else if (press.isHeld && !press.isDragged) {
      this.send({ type: "right_click", tile: gesture.tile, id: gesture.id, held });
    } else if (button === Button.left && this.asked() === "area") {
      this.markCorner(gesture);
      this.send({ type: "pick", ...here });
    } else if (!press.isDragged && (button === Button.left || button === Button.right)) {
      this.send({ type: button === Button.left ? "pick" : "right_click", ...here });
    }
    this.forget();
  };

  /** A finger that drags moves the camera instead, unless it rested first. */
  private isSweeping({ start, isFinger, isHeld, isDragged }: Press): boolean {
    return start.button === Button.left && (isHeld || !isFinger) && isDragged && !this.asked();
  }

  private markCorner(gesture: Gesture): void {
    if (!gesture.hasCorner) this.send({ type: "pick", tile: gesture.tile, id: gesture.id, held: {} });
    gesture.hasCorner = true;
  }

  private forget(): void {
    this.gesture = undefined;
    this.rig.isDraggable = true;
    this.view.clear();
  }
}
