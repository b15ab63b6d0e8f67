// What any widget can answer to: a right click, the pointer's coming and going, the wheel, and keys.
import type { FederatedPointerEvent, FederatedWheelEvent } from "pixi.js";
import { nearestTile, type Point } from "../../core/geometry.ts";
import type { ReactionProps } from "../../interface/common-props.ts";
import { keysOf, namesOf } from "../../interface/keystrokes.ts";
import { Press } from "../../interface/press.ts";
import { WHEEL_KEYS } from "../../interface/widget-keys.ts";
import type { Box, WidgetContext } from "./box.ts";
import { ClippedBox } from "./drawings.ts";
import { isTyping } from "./key-names.ts";
import { sampleOf, stepsOf } from "./pointing.ts";

const RIGHT_BUTTON = 2;
const MENU_KEYS = ["contextmenu", "shift+f10"];

export function hasReactions(props: ReactionProps): boolean {
  return Boolean(props.on_right_click ?? props.menu ?? props.on_hover ?? props.on_wheel ?? props.on_key ?? props.drag);
}

export class Reactions {
  private props: ReactionProps = {};
  private press: Press | undefined;
  private isHovered = false;
  private steps = 0;

  constructor(
    private readonly box: Box,
    private readonly context: WidgetContext,
  ) {
    const { view, element } = box;
    const pointOf = (event: FederatedPointerEvent | FederatedWheelEvent) => event.getLocalPosition(view);
    box.catchPointer();
    view.on("pointerdown", (event) => (this.press = new Press(sampleOf(event))));
    view.on("pointertap", (event) => {
      if (event.button === RIGHT_BUTTON && this.rightClick(pointOf(event))) event.stopPropagation();
      else if (this.props.on_key && element.tabIndex >= 0) element.focus({ preventScroll: true });
    });
    view.on("pointerup", (event) => {
      const { press } = this;
      const isLong = press?.follow(sampleOf(event)) && press.isHeld && !press.isDragged;
      // One inside it may have taken the same press already.
      if (isLong && (this.props.on_right_click ?? this.props.menu) && context.spendPress())
        this.rightClick(pointOf(event));
    });
    view.on("pointerenter", (event) => this.hover(pointOf(event)));
    view.on("pointermove", (event) => {
      this.press?.follow(sampleOf(event));
      if (box instanceof ClippedBox) this.hover(pointOf(event));
    });
    view.on("pointerleave", () => this.hover(undefined));
    view.on("wheel", (event) => this.turn(stepsOf(event), pointOf(event)) && event.stopPropagation());
    element.addEventListener("focusin", ({ target }) => {
      if (target instanceof Element && target.matches(":focus-visible") && !this.isHovered) this.hover(this.middle);
    });
    element.addEventListener("focusout", () => this.hover(undefined));
    element.addEventListener("keydown", (event) => {
      if (!event.defaultPrevented && !isTyping(event) && this.takeKey(event)) event.preventDefault();
    });
    // Windows opens its own menu when the Menu key comes up.
    element.addEventListener("contextmenu", (event) => isTyping(event) || event.preventDefault());
  }

  update(props: ReactionProps, hasOwnStop: boolean): void {
    this.props = props;
    this.box.setTabStop("reactions", !hasOwnStop && hasReactions(props));
  }

  private get middle(): Point {
    return { x: this.box.width / 2, y: this.box.height / 2 };
  }

  private valuesAt(point: Point): number[] {
    const { x, y } = nearestTile(this.box.meaningOf(point));
    return [x, y];
  }

  /** These return whether the widget had a use for it. */
  private rightClick(point: Point): boolean {
    if (!this.props.on_right_click && !this.props.menu) return false;
    this.context.menuPoint = this.box.view.toGlobal(point);
    this.context.pointAt(undefined);
    this.context.send(this.box.id, "on_right_click", ...this.valuesAt(point));
    return true;
  }

  private turn(steps: number, point: Point): boolean {
    if (!this.props.on_wheel) return false;
    const at = this.valuesAt(point);
    this.steps += steps;
    this.context.outbox.stream(this.box.id, "on_wheel", () => {
      const turned = this.steps;
      this.steps = 0;
      return [turned, ...at];
    });
    return true;
  }

  private takeKey(event: KeyboardEvent): boolean {
    const own = this.props.on_key && namesOf(event).find((name) => this.props.keys?.includes(name));
    if (own) return this.context.send(this.box.id, "on_key", own) > 0;
    const keys = keysOf(event);
    if (MENU_KEYS.includes(keys)) return this.rightClick(this.middle);
    const steps = WHEEL_KEYS[keys];
    return steps !== undefined && this.turn(steps, this.middle);
  }

  /** Undefined when the pointer has left. */
  private hover(point: Point | undefined): void {
    if (!this.props.on_hover || (!point && !this.isHovered)) return;
    this.isHovered = point !== undefined;
    const values = point ? [true, ...this.valuesAt(point)] : [false];
    this.context.outbox.stream(this.box.id, "on_hover", () => values);
  }
}
