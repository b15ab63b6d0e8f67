// The menu that a right click drops down.
import { clamp } from "../../core/geometry.ts";
import type { PropsOf } from "../../interface/widget-kinds.ts";
import { Box, type WidgetContext } from "./box.ts";
import { stepFocusIn } from "./focus.ts";
import { onKeys } from "./key-names.ts";
import { ScrollBox } from "./scroll.ts";

const MARGIN = 6;

export class MenuBox extends Box {
  private readonly items: ScrollBox;
  private readonly corner = this.context.menuPoint;
  private isNew = true;

  constructor(context: WidgetContext) {
    super(context);
    this.items = new ScrollBox(context);
    this.setChildren([this.items]);
    this.element.role = "menu";
    const step = (by: number) => () => stepFocusIn(this.element, by);
    const keys = { up: step(-1), down: step(1), tab: step(1), "shift+tab": step(-1) };
    // Before the scroll, which would take the arrows for itself.
    onKeys(this.items.rows.element, keys);
  }

  update({ label }: PropsOf<"panel">): void {
    const { size, theme } = this.context;
    this.style(
      { label, padding: 5, min_width: 160, max_width: 360, max_height: size.height - 4 * MARGIN },
      theme.backgrounds.parchment,
    );
    this.items.update({ gap: 1 });
  }

  protected override get holder(): Box {
    return this.items.rows;
  }

  protected override laidOut(): void {
    const { width, height } = this.context.size;
    this.view.position.set(
      Math.round(clamp(this.corner.x + 2, MARGIN, width - this.width - MARGIN)),
      Math.round(clamp(this.corner.y + 2, MARGIN, height - this.height - MARGIN)),
    );
    Object.assign(this.element.style, { left: `${this.view.x}px`, top: `${this.view.y}px` });
    if (this.isNew) this.context.enter(this);
    this.isNew = false;
  }
}
