// Whether an SVG only draws, and not too much.
import { decodeText } from "../../core/files.ts";
import { Refusal } from "../../core/refusal.ts";

const MOST_BYTES = 1024 * 1024;
const MOST_SHAPES = 100_000;
/** A step of a filter goes over every pixel. */
const SHAPES_A_FILTER_STEP = 100;
const DEEPEST = 200;

/** The page shows an SVG as an image, where a browser allows none of these. They are refused so that the author knows. */
const FORBIDDEN: readonly (readonly [RegExp, string])[] = [
  [/<(\w+:)?script\b|\son[a-z]+\s*=\s*["']/i, "has a script"],
  [/<(\w+:)?foreignObject\b/i, "has HTML in it"],
  [/<!ENTITY/i, "defines entities"],
  [/href\s*=\s*["'](?!#|data:image\/)|url\((?![\s"']*(#|data:))|@import|<\?xml-stylesheet/i, "refers to another file"],
];

interface Element {
  readonly name: string;
  readonly id: string | undefined;
  /** The ids of those that it draws again, or is painted or filtered with. */
  readonly uses: readonly string[];
  readonly children: Element[];
}

/** The root comes first. Undefined if the tags do not pair up. */
function elementsOf(svg: string): Element[] | undefined {
  const [all, open]: Element[][] = [[], []];
  for (const [, closing, name, rest] of svg.matchAll(/<(\/?)([\w:.-]+)(?![\w:.-])((?:"[^"<]*"|'[^'<]*'|[^<>"'])*)>/g)) {
    if (closing && open.pop()?.name !== name) return undefined;
    if (closing) continue;
    const uses = [...rest.matchAll(/(?:href\s*=\s*["']|url\([\s"']*)#([^"')\s]+)/g)].map(([, id]) => id);
    const element = { name, id: /\sid\s*=\s*["']([^"']*)/.exec(rest)?.[1], uses, children: [] };
    all.push(element);
    open.at(-1)?.children.push(element);
    if (!rest.endsWith("/")) open.push(element);
  }
  return open.length === 0 ? all : undefined;
}

/** Each as often as it is used. A few lines that use one another can come to millions, which would hang the page. */
function countShapes(elements: readonly Element[]): number {
  const byId = new Map(elements.toReversed().map((element) => [element.id, element]));
  const counts = new Map<Element, number>();
  const count = (element: Element, depth: number): number => {
    const known = depth > DEEPEST ? Infinity : counts.get(element);
    if (known !== undefined) return known;
    const parts = [...element.children, ...element.uses.flatMap((id) => byId.get(id) ?? [])];
    // One that uses itself is not drawn again.
    counts.set(element, 0);
    const own = /^(\w+:)?fe[A-Z]/.test(element.name) ? SHAPES_A_FILTER_STEP : 1;
    const total = parts.reduce((sum, part) => sum + count(part, depth + 1), own);
    counts.set(element, total);
    return total;
  };
  return count(elements[0], 0);
}

/** Without its comments, in which anything may be written. */
function withoutComments(svg: string): string {
  const [first, ...rest] = svg.split("<!--");
  return first + rest.map((part) => part.slice(part.indexOf("-->") + 1)).join("");
}

/** Gives its root tag, which holds its size. */
export function checkSvg(name: string, bytes: Uint8Array): Uint8Array {
  if (bytes.length > MOST_BYTES)
    throw new Refusal(`${name} is larger than 1 MB, the most for an SVG. Simplify it, or save it as a PNG.`);
  const svg = withoutComments(decodeText(bytes, name));
  const fault = FORBIDDEN.find(([pattern]) => pattern.test(svg))?.[1];
  if (fault) throw new Refusal(`${name} ${fault}, and an SVG may only draw. Save it as plain SVG, or as a PNG.`);
  const root = /<svg\s[^<>]*>/.exec(svg)?.[0];
  const elements = elementsOf(svg);
  if (!elements) throw new Refusal(`${name} is damaged: its tags do not pair up. Save it again.`);
  if (!root || !/\sxmlns\s*=/.test(root))
    throw new Refusal(`${name} lacks xmlns="http://www.w3.org/2000/svg" in its first tag. Add it.`);
  if (elements.length > 0 && countShapes(elements) > MOST_SHAPES)
    throw new Refusal(
      `${name} draws more than 100,000 shapes, with those that it repeats. Simplify it, or save it as a PNG.`,
    );
  return new TextEncoder().encode(root);
}
