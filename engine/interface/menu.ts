// What drops down from a widget on a right click, as a view of its package.
import type { Point } from "../core/geometry.ts";
import type { Placed } from "./placed.ts";
import type { Contribution, Rendering } from "./provider.ts";
import { widgetsOf } from "./showing.ts";
import { DEEPEST_TREE, MOST_NODES, Widget } from "./widget.ts";

export function menuOf({ widget, contribution: { name, provider } }: Placed, { x, y }: Point): Contribution {
  function render(): Rendering {
    if (!("menu" in widget.handlers)) return { widgets: [], reads: [] };
    const rendering = provider.renderPart(widget.handlers.menu, { x, y }, "(menus)");
    const items = widgetsOf(rendering);
    const props = { is_menu: true, label: widget.look.props.label };
    // The menu itself must not take its items past the limits of a view.
    const fits =
      items.every(({ depth }) => depth < DEEPEST_TREE) && items.reduce((sum, { size }) => sum + size, 1) <= MOST_NODES;
    return { widgets: items.length > 0 && fits ? [new Widget("panel", props, items)] : [], reads: rendering.reads };
  }
  return { name, provider, slot: "windows", render };
}
