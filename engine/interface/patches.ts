// The difference between one screen and the next, which is all that the page is sent.
import { SURFACE_NAMES, type SurfaceName } from "./provider.ts";
import { nodesIn, rootsOf, type Screen, type ScreenNode } from "./screen.ts";
import type { KindAndProps } from "./widget-kinds.ts";

/** A widget that is new or has changed. One that has gone is simply missing from its parent's children. */
export type NodePatch = KindAndProps & {
  readonly id: number;
  readonly from?: string;
  readonly children: readonly number[];
};

export interface Patch {
  readonly nodes: readonly NodePatch[];
  readonly surfaces: Readonly<Record<SurfaceName, readonly number[]>>;
}

function idsOf(nodes: readonly ScreenNode[]): number[] {
  return nodes.map((node) => node.id);
}

function isSame(before: ScreenNode, after: ScreenNode): boolean {
  if (before.children.length !== after.children.length) return false;
  if (before.children.some((child, index) => child.id !== after.children[index].id)) return false;
  return before.props === after.props || JSON.stringify(before.props) === JSON.stringify(after.props);
}

export class Patcher {
  private sent = new Map<number, ScreenNode>();
  private sentSurfaces = "";

  /** Undefined if nothing differs from the last screen given. */
  patchFor(screen: Screen): Patch | undefined {
    const shown = new Map<number, ScreenNode>();
    const nodes: NodePatch[] = [];
    for (const node of nodesIn(rootsOf(screen))) {
      shown.set(node.id, node);
      const before = this.sent.get(node.id);
      if (!before || !isSame(before, node)) nodes.push({ ...node, children: idsOf(node.children) });
    }
    const [world, fullScreen, windows, modal] = SURFACE_NAMES.map((name) => idsOf(screen[name]));
    const surfaces = { world, screen: fullScreen, windows, modal };
    const isChanged = nodes.length > 0 || JSON.stringify(surfaces) !== this.sentSurfaces;
    this.sent = shown;
    this.sentSurfaces = JSON.stringify(surfaces);
    return isChanged ? { nodes, surfaces } : undefined;
  }
}
