// The composed interface as plain data: every shown widget, with slots filled in.
import type { SurfaceName } from "./provider.ts";
import type { KindAndProps } from "./widget-kinds.ts";

export type ScreenNode = KindAndProps & {
  /** The same from one refresh to the next, and over a reload, for as long as the widget keeps its place or key. */
  readonly id: number;
  /** The full name of the contribution whose view returned it, on the outermost widgets of each view. */
  readonly from?: string;
  readonly children: readonly ScreenNode[];
};

export type Screen = Readonly<Record<SurfaceName, readonly ScreenNode[]>>;

/** These and all that they hold, in tree order. */
export function nodesIn(roots: readonly ScreenNode[]): ScreenNode[] {
  const found: ScreenNode[] = [];
  const visit = (node: ScreenNode): void => {
    found.push(node);
    node.children.forEach(visit);
  };
  roots.forEach(visit);
  return found;
}

/** With a name, the outermost widgets of every shown instance of that contribution. Without, those of all surfaces. */
export function rootsOf(screen: Screen, contribution?: string): ScreenNode[] {
  const roots = Object.values(screen).flat();
  return contribution === undefined ? roots : nodesIn(roots).filter((node) => node.from === contribution);
}

/** The words that a widget itself shows. */
export function wordsOf({ kind, props }: KindAndProps): string {
  switch (kind) {
    case "text":
      return props.parts?.map((part) => part.text).join("") ?? String(props.text ?? "");
    case "button":
      return String(props.text ?? "");
    case "window":
      return props.title;
    case "canvas":
    case "shapes":
      return props.shapes.flatMap((shape) => (shape.kind === "text" ? shape.text : [])).join("\n");
    case "checkbox":
      return String(props.text ?? props.label ?? "");
    case "slider":
      return props.label ?? "";
    case "input":
      return props.value ?? "";
    case "select":
      return props.options.find((option) => option.value === props.value)?.text ?? "";
    default:
      return "";
  }
}

/** Texts, titles, input values and tooltips in tree order, one to a line. */
export function textOf(roots: readonly ScreenNode[]): string {
  const lines = nodesIn(roots).flatMap((node) => [wordsOf(node), node.props.tooltip ?? ""]);
  return lines.filter((line) => line !== "").join("\n");
}
