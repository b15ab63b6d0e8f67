// What every drawn widget is: a Yoga node for its layout, a Pixi container for its look, and an unseen element that
// stands for it before screen readers and tests.
import { Container, Rectangle } from "pixi.js";
import Yoga, { Display } from "yoga-layout";
import type { Point } from "../../core/geometry.ts";
import type { Background, Shade } from "../../interface/theme.ts";
import type { LayoutProps } from "../../interface/common-props.ts";
import { Backdrop } from "./backdrop.ts";
import type { ContextFor } from "./context.ts";
import { applyFlex, flexKey } from "./flex.ts";
import { Ground } from "./ground.ts";

export const DISABLED_ALPHA = 0.45;

export function setAttribute(element: HTMLElement, name: string, value: string | number | boolean | undefined): void {
  if (value === undefined) element.removeAttribute(name);
  else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
}

export type WidgetContext = ContextFor<Box>;

export class Box {
  readonly node = Yoga.Node.create();
  readonly view = new Container();
  readonly element: HTMLElement;
  /** The widget's id. The boxes that a widget is made of have none. */
  id = 0;
  children: readonly Box[] = [];
  /** "parent" runs the way that its parent does, and takes no room while empty. */
  direction: "row" | "column" | "parent" = "column";
  width = 0;
  height = 0;
  isHidden = false;
  /** Whether it takes any spare height, if it is or holds a scroll. */
  fillsRoom = false;
  /** Whether its parent runs from left to right. */
  isInRow = false;
  protected layout: LayoutProps = {};
  protected shade: Shade = "light";
  /** Whether it gives up width in a row. */
  protected isSqueezable = true;
  protected backdrop: Backdrop | undefined;
  private ground: Ground | undefined;
  private readonly tabStops = new Set<string>();
  private readonly area = new Rectangle();
  private appliedFlex = "";
  private parent: Box | undefined;
  /** Whether it, or anything inside it, has changed since it was last arranged. */
  private isStale = true;
  private handedDown = "";
  private canScroll = false;

  private placed = "";

  constructor(
    protected readonly context: WidgetContext,
    tag = "div",
  ) {
    this.element = document.createElement(tag);
  }

  /** The children that the widget was given, as against the boxes that it is made of. */
  get contents(): readonly Box[] {
    return this.holder.children;
  }

  setContents(contents: readonly Box[]): void {
    this.holder.setChildren(contents);
  }

  /** Whether there is anything of it to see, apart from what it holds. */
  get isPainted(): boolean {
    return this.backdrop !== undefined || this.view.children.length > this.children.length;
  }

  get tooltip(): string | undefined {
    return this.layout.tooltip;
  }

  style(layout: LayoutProps, background?: Background): this {
    this.layout = layout;
    this.markStale();
    setAttribute(this.element, "aria-label", layout.label);
    setAttribute(this.element, "aria-description", layout.tooltip);
    setAttribute(this.element, "aria-live", layout.live ? "polite" : undefined);
    // A bare element's label is not spoken.
    if (layout.label !== undefined && this.element.tagName === "DIV" && !this.element.role) this.element.role = "group";
    if (background !== this.backdrop?.background) {
      this.backdrop?.view.destroy();
      this.backdrop = background && new Backdrop(background);
      if (this.backdrop) this.view.addChildAt(this.backdrop.view, 0);
      this.backdrop?.resize(this.width, this.height);
      // A change within one panel then leaves the batches of the others alone.
      if (background?.raised) this.view.enableRenderGroup();
    }
    if (layout.tooltip !== undefined || background) this.catchPointer();
    return this;
  }

  /** The `background` that a view gave it, which lies over the one that its kind has. */
  setGround(name: string | undefined): void {
    const { theme } = this.context;
    if (name === this.ground?.name && (!this.ground || this.ground.theme === theme)) return;
    this.ground?.view.destroy();
    this.ground = name === undefined ? undefined : new Ground(name, theme);
    this.markStale();
    if (!this.ground) return;
    this.view.addChildAt(this.ground.view, this.backdrop ? 1 : 0);
    this.ground.resize(this.width, this.height);
    this.catchPointer();
  }

  /** Tab comes to it for as long as there is any reason. */
  setTabStop(reason: string, holds: boolean): void {
    if (holds === this.tabStops.has(reason)) return;
    if (holds) this.tabStops.add(reason);
    else this.tabStops.delete(reason);
    // With -1 it keeps the focus, if it has it.
    setAttribute(this.element, "tabindex", this.tabStops.size > 0 ? 0 : -1);
  }

  /** What its handlers get for a point of the box. */
  meaningOf(point: Point): Point {
    return point;
  }

  setChildren(children: readonly Box[]): this {
    const before = this.children;
    if (children.length === before.length && children.every((child, index) => child === before[index])) return this;
    this.children = children;
    this.markStale();
    for (const child of before) this.node.removeChild(child.node);
    for (const child of before.filter((each) => !children.includes(each))) {
      child.view.removeFromParent();
      child.element.remove();
    }
    children.forEach((child, index) => {
      child.parent = this;
      this.node.insertChild(child.node, index);
      this.view.addChild(child.view);
      // Moving an element takes the keyboard from it, so one that is in place is left alone.
      const occupant = this.element.children.item(index);
      if (occupant !== child.element) this.element.insertBefore(child.element, occupant);
    });
    return this;
  }

  /** Hands down what depends on ancestors. Returns whether it is or holds a scroll, and so can give up height. */
  arrange(isInRow: boolean, shade: Shade): boolean {
    const handedDown = `${isInRow} ${shade} ${this.fillsRoom}`;
    if (!this.isStale && handedDown === this.handedDown) return this.canScroll;
    const isRow = this.direction === "parent" ? isInRow : this.direction === "row";
    const beneath = this.backdrop?.background.shade ?? shade;
    this.tint(this.ground?.lieOn(beneath) ?? beneath);
    this.isInRow = isInRow;
    let canScroll = false;
    for (const child of this.children) {
      child.fillsRoom = !isRow && (this.passesRoomOn ?? this.fillsRoom);
      canScroll = child.arrange(isRow, this.shade) || canScroll;
    }
    const isEmpty = this.direction === "parent" && !this.layout.grow && this.children.every((child) => child.isHidden);
    if (isEmpty !== this.isHidden) this.node.setDisplay(isEmpty ? Display.None : Display.Flex);
    this.isHidden = isEmpty;

    const shrinks = isInRow ? this.isSqueezable && this.layout.width === undefined : canScroll || this.scrolls;
    const layout = this.fillsRoom && shrinks ? { grow: 1, ...this.layout, max_height: undefined } : this.layout;
    const key = flexKey(layout, { isRow, isInRow, shrinks });
    if (key !== this.appliedFlex) applyFlex(this.node, layout, { isRow, isInRow, shrinks });
    this.appliedFlex = key;
    this.handedDown = handedDown;
    this.isStale = false;
    return (this.canScroll = canScroll || this.scrolls);
  }

  /** Takes up the layout that Yoga has worked out, skipping whatever it left alone. */
  place(): void {
    if (!this.node.hasNewLayout()) return;
    this.node.markLayoutSeen();
    const { left, top, width, height } = this.node.getComputedLayout();
    const placed = `left:${left}px;top:${top}px;width:${width}px;height:${height}px`;
    const isResized = width !== this.width || height !== this.height;
    if (placed !== this.placed) {
      this.placed = this.element.style.cssText = placed;
      this.view.position.set(left, top);
      [this.width, this.height] = [width, height];
      this.area.set(0, 0, width, height);
      this.backdrop?.resize(width, height);
      this.ground?.resize(width, height);
    }
    for (const child of this.children) child.place();
    this.laidOut(isResized);
  }

  /** A box is otherwise invisible to the pointer, which then reaches whatever lies behind. */
  catchPointer(): void {
    if (this.view.hitArea) return;
    this.view.eventMode = "static";
    this.view.hitArea = this.area;
    this.view.on("pointerover", (event) => {
      if (this.tooltip === undefined) return;
      event.stopPropagation();
      this.context.pointAt(this);
    });
    this.element.addEventListener("focus", () => this.context.pointAt(this));
    this.element.addEventListener("blur", () => this.context.pointAt(undefined));
    this.view.on("pointerleave", () => this.tooltip !== undefined && this.context.pointAt(undefined));
  }

  /** With all that is inside it. */
  destroy(forget?: (id: number) => void): void {
    for (const child of this.children) child.destroy(forget);
    forget?.(this.id);
    this.node.free();
    this.view.destroy({ children: true });
    this.element.remove();
  }

  protected get holder(): Box {
    return this;
  }

  /** Whether its children fill spare height. Undefined leaves that to its own parent. */
  protected get passesRoomOn(): boolean | undefined {
    return undefined;
  }

  protected get scrolls(): boolean {
    return false;
  }

  protected tint(shade: Shade): void {
    this.shade = shade;
  }

  /** Its size and its children's places are now known. */
  protected laidOut(_isResized?: boolean): void {}

  protected markStale(): void {
    this.isStale = true;
    if (this.parent && !this.parent.isStale) this.parent.markStale();
  }
}
