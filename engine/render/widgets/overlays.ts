// Widgets that lie over something else: stacks, and anchors in the world.
import { Edge, PositionType } from "yoga-layout";
import type { Point } from "../../core/geometry.ts";
import type { PropsOf } from "../../interface/widget-kinds.ts";
import type { Extra } from "../world/entities.ts";
import { Box } from "./box.ts";

/** How the world lies on the screen in this frame. */
export interface WorldView {
  /** The point of the screen just above a thing or a tile. Undefined if it is not in the scene. */
  above(target: PropsOf<"anchor">): Point | undefined;
  readonly pixelsPerTile: number;
  /** Shows it in the next frame. */
  standSprite(extra: Extra): void;
}

/** A widget that is put in its place on every frame. */
export abstract class WorldBox extends Box {
  abstract follow(world: WorldView): void;
}

/** Takes a box out of its parent's flow, to lie over all of it. */
export function overlay(box: Box, isOverlaid = true): void {
  box.node.setPositionType(isOverlaid ? PositionType.Absolute : PositionType.Relative);
  box.node.setPosition(Edge.All, isOverlaid ? 0 : undefined);
}

export class StackBox extends Box {
  override setChildren(children: readonly Box[]): this {
    children.forEach((child, index) => overlay(child, index > 0));
    return super.setChildren(children);
  }
}

export class AnchorBox extends WorldBox {
  private target: PropsOf<"anchor"> = {};

  update(props: PropsOf<"anchor">): void {
    this.target = props;
    this.node.setPositionType(PositionType.Absolute);
    this.style({ align: "center", ...props });
  }

  follow(world: WorldView): void {
    const point = world.above(this.target);
    this.view.visible = point !== undefined;
    if (!point || !this.view.parent) return;
    const { x, y } = this.view.parent.toLocal(point);
    this.view.position.set(Math.round(x - this.width / 2), Math.round(y - this.height));
    // Moving an element costs a layout of the page, so only one that the keyboard is in goes along.
    if (this.element.contains(document.activeElement))
      Object.assign(this.element.style, { left: `${this.view.x}px`, top: `${this.view.y}px` });
  }
}
