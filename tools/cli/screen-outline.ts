// Widgets as indented lines of text, for `steading screen`.
import { nodesIn, wordsOf, type ScreenNode } from "../../engine/interface/screen.ts";

function plainWords(node: ScreenNode): string {
  const words = wordsOf(node) || node.props.label;
  switch (node.kind) {
    case "button":
      return `${node.props.selected ? "*" : ""}[${words ?? ""}${node.props.disabled ? ", disabled" : ""}]`;
    case "checkbox":
      return `[${node.props.value ? "x" : " "}] ${words}`;
    case "input":
    case "select":
      return `${node.props.label ?? ""}: <${wordsOf(node)}>`;
    case "window":
      return node.props.depth ? `${words} (behind ${node.props.depth})` : wordsOf(node);
    case "panel":
      return node.props.is_menu ? "(menu)" : "";
    case "progress":
      return `(${Math.round(node.props.value * 100)}%)`;
    case "slider":
      return `${words ?? ""}: <${node.props.value}>`;
    default:
      return wordsOf(node);
  }
}

/** A short row goes on one line. Each view is led by its name. */
export function outline(node: ScreenNode, indent: string, focused?: number): string[] {
  const ownWords = (each: ScreenNode) =>
    each.id === focused ? `${plainWords(each) || (each.props.label ?? "")} (focus)` : plainWords(each);
  const nodes = nodesIn([node]);
  const inline = nodes
    .map(ownWords)
    .filter((words) => words !== "")
    .join("  ");
  if (inline === "") return [];
  const inner = node.from ? `${indent}  ` : indent;
  const heading = node.from ? [`${indent}# ${node.from}`] : [];
  const fitsOneLine =
    ["row", "button"].includes(node.kind) && !nodes.slice(1).some((each) => each.from) && inline.length <= 200;
  if (fitsOneLine) return [...heading, inner + inline];
  const own = ownWords(node);
  return [
    ...heading,
    ...(own ? [inner + own] : []),
    ...node.children.flatMap((child) => outline(child, inner, focused)),
  ];
}
