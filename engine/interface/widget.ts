// A widget as a view returns it. It never changes, so there is no handle to go stale.
import { Refusal } from "../core/refusal.ts";
import { Callback } from "./callback.ts";
import type { KindAndProps, WidgetKind } from "./widget-kinds.ts";

export const MOST_NODES = 10_000;
export const DEEPEST_TREE = 64;

export class Widget {
  readonly luaType = "widget";
  readonly look: KindAndProps;
  readonly handlers: Readonly<Record<string, Callback>>;
  readonly size: number = 1;
  readonly depth: number = 1;

  /** `props` have passed the schema of their kind. */
  constructor(
    kind: WidgetKind,
    props: Readonly<Record<string, unknown>>,
    readonly children: readonly Widget[] = [],
  ) {
    const plain: Record<string, unknown> = {};
    const handlers: Record<string, Callback> = {};
    for (const [name, value] of Object.entries(props)) {
      if (value instanceof Callback) handlers[name] = value;
      plain[name] = value instanceof Callback ? true : value;
    }
    this.look = { kind, props: plain } as KindAndProps;
    this.handlers = handlers;
    for (const child of children) {
      this.size += child.size;
      this.depth = Math.max(this.depth, child.depth + 1);
    }
    checkSize(this.size);
    if (this.depth > DEEPEST_TREE) throw new Refusal(`widgets may be nested at most ${DEEPEST_TREE} deep.`);
  }
}

export function checkSize(nodes: number): void {
  if (nodes > MOST_NODES) throw new Refusal(`a view may have at most ${MOST_NODES} widgets. Show a page at a time.`);
}
