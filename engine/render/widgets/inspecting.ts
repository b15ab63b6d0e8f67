// Choosing a widget by pointing at it, and outlining the one that is chosen.
import { Container, Graphics } from "pixi.js";
import type { Point } from "../../core/geometry.ts";
import type { Box } from "./box.ts";

/** The id of the innermost, topmost widget at a point of the screen. */
function widgetAt(box: Box, point: Point): number | undefined {
  if (box.isHidden || !box.view.visible) return undefined;
  const { x, y } = box.view.toLocal(point);
  const isInside = x >= 0 && y >= 0 && x < box.width && y < box.height;
  if (!isInside && box.element.className === "clips") return undefined;
  for (const child of box.children.toSorted((first, second) => first.view.zIndex - second.view.zIndex).reverse()) {
    const found = widgetAt(child, point);
    if (found !== undefined) return found;
  }
  // A bare row or column that fills the screen would hide everything beneath it.
  return isInside && box.id !== 0 && box.isPainted ? box.id : undefined;
}

export class Inspecting {
  readonly view = new Container();
  private readonly sheet = this.view.addChild(
    new Container({ eventMode: "static", cursor: "crosshair", visible: false }),
  );
  private readonly outline = this.view.addChild(new Graphics({ eventMode: "none" }));
  private pointed: number | undefined;
  private outlined = "";

  constructor(
    root: Box,
    mirror: HTMLElement,
    private readonly choose: (widget: number | undefined, isFinal: boolean) => void,
  ) {
    this.sheet.hitArea = { contains: () => true };
    this.sheet.on("pointermove", ({ global }) => this.point(widgetAt(root, global)));
    this.sheet.on("pointertap", ({ global }) => choose(widgetAt(root, global), true));
    mirror.addEventListener("focusin", ({ target }) => {
      const id = target instanceof Element ? target.closest("[data-widget]")?.getAttribute("data-widget") : undefined;
      if (this.sheet.visible && id) this.point(Number(id));
    });
    const finish = (event: KeyboardEvent) => {
      if (!this.sheet.visible || (event.key !== "Escape" && event.key !== "Enter")) return;
      event.preventDefault();
      event.stopPropagation();
      choose(this.pointed, true);
    };
    addEventListener("keydown", finish, { capture: true });
  }

  show(isChoosing: boolean, chosen: Box | undefined): void {
    this.sheet.visible = isChoosing;
    const { x = 0, y = 0 } = chosen?.view.getGlobalPosition() ?? {};
    const outlined = chosen ? [x, y, chosen.width, chosen.height].join() : "";
    if (outlined === this.outlined) return;
    this.outlined = outlined;
    this.outline.clear();
    if (chosen)
      this.outline
        .rect(x, y, chosen.width, chosen.height)
        .fill({ color: 0x3c9bff, alpha: 0.2 })
        .stroke({ color: 0x1c6fe0, width: 2 });
  }

  private point(widget: number | undefined): void {
    if (widget !== this.pointed) this.choose(widget, false);
    this.pointed = widget;
  }
}
