// Widgets' layout props, in Yoga's terms.
import { Align, Edge, FlexDirection, Gutter, Justify, Wrap, type Node } from "yoga-layout";
import type { LayoutProps } from "../../interface/common-props.ts";

const ALIGNS = { start: Align.FlexStart, center: Align.Center, end: Align.FlexEnd, stretch: Align.Stretch };
const JUSTIFIES = {
  start: Justify.FlexStart,
  center: Justify.Center,
  end: Justify.FlexEnd,
  between: Justify.SpaceBetween,
  around: Justify.SpaceAround,
};

const EAGERLY = 1000;

/** Where a widget stands, which decides how it gives way. */
export interface Placement {
  readonly isRow: boolean;
  readonly isInRow: boolean;
  readonly shrinks: boolean;
}

/** Equal for any two that `applyFlex` treats alike, so that calls into Yoga can be skipped. */
export function flexKey(props: LayoutProps, { isRow, isInRow, shrinks }: Placement): string {
  const { width, height, min_width, max_width, min_height, max_height, grow, gap, padding, padding_x, padding_y } =
    props;
  const sizes = [width, height, min_width, max_width, min_height, max_height, grow, gap, padding, padding_x, padding_y];
  return [...sizes, props.align, props.justify, props.wrap, isRow, isInRow, shrinks].join();
}

export function applyFlex(node: Node, props: LayoutProps, { isRow, isInRow, shrinks }: Placement): void {
  node.setFlexDirection(isRow ? FlexDirection.Row : FlexDirection.Column);
  node.setWidth(props.width ?? "auto");
  node.setHeight(props.height ?? "auto");
  node.setMinWidth(props.min_width);
  node.setMaxWidth(props.max_width);
  node.setMinHeight(props.min_height);
  node.setMaxHeight(props.max_height);
  node.setFlexGrow(props.grow ?? 0);
  // In a column, what has a height limit of its own keeps its room for as long as its neighbours can give theirs.
  node.setFlexShrink(Number(shrinks) * (isInRow || props.max_height !== undefined ? 1 : EAGERLY));
  // Those that grow in a row share all of it, whatever they hold.
  node.setFlexBasis(props.grow && isInRow && props.width === undefined ? 0 : "auto");
  node.setGap(Gutter.All, props.gap ?? 0);
  node.setPadding(Edge.Horizontal, props.padding_x ?? props.padding ?? 0);
  node.setPadding(Edge.Vertical, props.padding_y ?? props.padding ?? 0);
  node.setAlignItems(ALIGNS[props.align ?? (isRow ? "center" : "stretch")]);
  node.setJustifyContent(JUSTIFIES[props.justify ?? "start"]);
  node.setFlexWrap(props.wrap ? Wrap.Wrap : Wrap.NoWrap);
}
