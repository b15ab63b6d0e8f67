// What a press and its release on the world come to: a click, a right click, a box that selects, or an area.
import type { Viewport } from "pixi-viewport";
import { type FederatedPointerEvent, Graphics } from "pixi.js";
import { boxBetween, distance, type Point, widened } from "../../core/geometry.ts";
import type { PickKind } from "../../interface/picking.ts";
import type { Picture } from "../../render/world/picture.ts";
import type { Input } from "../messages.ts";

/** In pixels. A pointer that has moved further than this was dragged. */
const SLIP = 6;
const Button = { left: 0, right: 2 } as const;
const MARQUEE = 0xffd870;

export class Gestures {
  readonly view = new Graphics({ eventMode: "none" });
  private press: { screen: Point; tile: Point; button: number } | undefined;

  constructor(
    viewport: Viewport,
    private readonly picture: Picture,
    private readonly asked: () => PickKind | undefined,
    private readonly send: (input: Input) => void,
  ) {
    viewport
      .on("pointerdown", this.begin)
      .on("globalpointermove", this.drag)
      .on("pointerup", this.end)
      .on("pointerupoutside", this.end);
  }

  private readonly begin = (event: FederatedPointerEvent): void => {
    this.press = { screen: event.global.clone(), tile: this.picture.tileAt(event.global), button: event.button };
    if (event.button === Button.left && this.asked() === "area") this.click("pick", event);
  };

  private readonly drag = (event: FederatedPointerEvent): void => {
    if (!this.press || !this.isSweeping(event)) return;
    const { left, top, right, bottom } = boxBetween(this.press.screen, event.global);
    this.view
      .clear()
      .rect(left, top, right - left, bottom - top)
      .fill({ color: MARQUEE, alpha: 0.12 })
      .stroke({ color: MARQUEE, width: 1.5 });
  };

  private readonly end = (event: FederatedPointerEvent): void => {
    const { press } = this;
    if (!press) return;
    const isStill = distance(press.screen, event.global) <= SLIP;
    // People are drawn above their feet.
    if (this.isSweeping(event))
      this.send({
        type: "sweep",
        box: widened(boxBetween(press.tile, this.picture.tileAt(event.global)), 0.75),
        held: { shift: event.shiftKey },
      });
    else if (press.button === Button.left && (isStill || this.asked() === "area")) this.click("pick", event);
    else if (press.button === Button.right && isStill) this.click("right_click", event);
    this.press = undefined;
    this.view.clear();
  };

  /** A finger that drags moves the camera instead. */
  private isSweeping({ global, pointerType }: FederatedPointerEvent): boolean {
    return (
      this.press?.button === Button.left &&
      pointerType === "mouse" &&
      !this.asked() &&
      distance(this.press.screen, global) > SLIP
    );
  }

  private click(type: "pick" | "right_click", { global, shiftKey, ctrlKey, metaKey }: FederatedPointerEvent): void {
    this.send({
      type,
      tile: this.picture.tileAt(global),
      id: this.picture.pick(global),
      held: { shift: shiftKey, ctrl: ctrlKey || metaKey },
    });
  }
}
