// Runs the views that are showing and have reason to, and fills each slot with what they return.
import type { Callback } from "./callback.ts";
import {
  describeFault,
  type Contribution,
  type Fault,
  type Rendering,
  type SlotProps,
  type SurfaceName,
} from "./provider.ts";
import { Answers } from "./reads.ts";
import type { Screen, ScreenNode } from "./screen.ts";
import type { Slots } from "./slots.ts";
import { Widget } from "./widget.ts";

/** One contribution in one place. */
interface Instance {
  readonly contribution: Contribution;
  readonly propsText: string;
  readonly revision: number;
  readonly rendering: Rendering;
  readonly widgets: readonly Widget[];
}

function errorCard(fault: Fault): Widget {
  return new Widget("panel", { style: "error", max_width: 420, padding: 8, gap: 2 }, [
    new Widget("text", { text: `${fault.package} could not show this`, style: "strong", color: "bad" }),
    new Widget("text", { text: describeFault(fault), style: "small", lines: 4 }),
  ]);
}

export class Composer {
  readonly answers = new Answers();
  private instances = new Map<string, Instance>();
  private previous = new Map<string, Instance>();
  private handlers = new Map<number, Readonly<Record<string, Callback>>>();
  /** By path. They outlast one composing, so that a trial that is undone costs no widget its identity. */
  private readonly ids = new Map<string, number>();
  private lastId = 0;
  private readonly enclosing = new Set<Contribution>();

  constructor(private readonly slots: Slots) {}

  compose(): Screen {
    this.answers.clear();
    this.previous = this.instances;
    this.instances = new Map();
    this.handlers = new Map();
    const fill = (surface: SurfaceName) => this.fill(surface, surface, {});
    const screen = { world: fill("world"), screen: fill("screen"), windows: fill("windows"), modal: fill("modal") };
    this.previous = new Map();
    return screen;
  }

  /** Undefined if the widget has gone since it was drawn. */
  handlerOf(id: number, event: string): Callback | undefined {
    const handlers = this.handlers.get(id);
    return handlers && Object.hasOwn(handlers, event) ? handlers[event] : undefined;
  }

  /** Forgets the identities of widgets that no longer show. */
  prune(): void {
    for (const [path, id] of this.ids) {
      if (!this.handlers.has(id)) this.ids.delete(path);
    }
  }

  private fill(parent: string | number, slot: string, props: SlotProps, only?: string): ScreenNode[] {
    const shown = this.slots.shownIn(slot, only).filter((contribution) => !this.enclosing.has(contribution));
    const instances = shown.map((contribution) =>
      this.instanceOf(contribution, `${parent}>${contribution.name}`, props),
    );
    const failed = instances.find(({ contribution, rendering }) => rendering.fault && contribution.replaces);
    if (failed) {
      this.slots.markFailed(failed.contribution);
      return this.fill(parent, slot, props, only);
    }
    return instances.flatMap(({ contribution, widgets }) => {
      // A view that places the slot that it is in would otherwise never end.
      this.enclosing.add(contribution);
      const nodes = this.nodesOf(widgets, `${parent}>${contribution.name}`, contribution.name);
      this.enclosing.delete(contribution);
      return nodes;
    });
  }

  private instanceOf(contribution: Contribution, path: string, props: SlotProps): Instance {
    const propsText = JSON.stringify(props);
    const { revision } = contribution.provider;
    let instance = this.instances.get(path) ?? this.previous.get(path);
    const isSame =
      instance?.contribution === contribution && instance.propsText === propsText && instance.revision === revision;
    if (!instance || !isSame || (!instance.rendering.fault && this.answers.differFrom(instance.rendering.reads))) {
      const rendering = contribution.render(props);
      const widgets = rendering.fault ? [errorCard(rendering.fault)] : rendering.widgets;
      instance = { contribution, propsText, revision, rendering, widgets };
    }
    this.instances.set(path, instance);
    return instance;
  }

  private nodesOf(widgets: readonly Widget[], parent: string | number, from?: string): ScreenNode[] {
    const seen = new Map<string, number>();
    return widgets.map(({ look, handlers, children }) => {
      // Counting within a kind and a name keeps a field's identity when a line of text appears above it.
      const name = `${look.kind}:${look.props.key ?? (look.kind === "slot" ? look.props.name : (look.props.label ?? ""))}`;
      const count = (seen.get(name) ?? 0) + 1;
      seen.set(name, count);
      const id = this.idOf(`${parent}/${count}${name}`);
      this.handlers.set(id, handlers);
      const inside =
        look.kind === "slot"
          ? this.fill(id, look.props.name, look.props.props ?? {}, look.props.only)
          : this.nodesOf(children, id);
      return { ...look, id, from, children: inside };
    });
  }

  private idOf(path: string): number {
    let id = this.ids.get(path);
    if (id === undefined) this.ids.set(path, (id = ++this.lastId));
    return id;
  }
}
