// All the widgets on the page: applying patches, laying them out and painting what has changed.
import { Container } from "pixi.js";
import type { Point } from "../../core/geometry.ts";
import type { Plain } from "../../core/plain.ts";
import type { Patch } from "../../interface/patches.ts";
import { SURFACE_NAMES, type SurfaceName } from "../../interface/provider.ts";
import type { Surface } from "../../interface/theme.ts";
import type { CommonProps, PropsOf } from "../../interface/widget-kinds.ts";
import { Box, setAttribute } from "./box.ts";
import { AnchorBox, overlay } from "./containers.ts";
import type { WidgetContext } from "./context.ts";
import { FieldBox } from "./field.ts";
import { Floaters } from "./floaters.ts";
import { draw, type Drawn } from "./kinds.ts";
import { WordAtlas } from "./word-atlas.ts";

/** How each surface holds each of its views. */
const HOLDERS: Record<SurfaceName, CommonProps> = {
  world: { align: "start" },
  screen: {},
  windows: { align: "center", justify: "center", padding: 8 },
  modal: { align: "center", justify: "center", padding: 16 },
};
const VEIL: Surface = { fill: "#140c06a0", border: "#00000000", radius: 0 };

export class WidgetLayer implements WidgetContext {
  readonly view = new Container({ isRenderGroup: true });
  readonly floaters = new Floaters(this);
  atlas = new WordAtlas(1);
  size = { width: 0, height: 0 };
  acknowledged = 0;
  private readonly root = new Box(this);
  private readonly drawn = new Map<number, Drawn & { props: Parameters<Drawn["update"]>[0] }>();
  /** By the id of the widget that each holds. */
  private readonly holders = new Map<number, Box>();
  private readonly anchors = new Set<AnchorBox>();
  private inputs = 0;
  private needsLayout = true;
  private readonly unset = new Set<Box & { set(): void }>();

  constructor(
    mirror: HTMLElement,
    private readonly post: (widget: number, event: string, value: Plain, number: number) => void,
  ) {
    this.view.addChild(this.root.view, this.floaters.view);
    mirror.append(this.root.element, this.floaters.element);
  }

  send(widget: number, event: string, value?: Plain): number {
    this.post(widget, event, value, ++this.inputs);
    return this.inputs;
  }

  get resolution(): number {
    return this.atlas.resolution;
  }

  setLater(text: Box & { set(): void }): void {
    this.unset.add(text);
  }

  relayout(): void {
    this.needsLayout = true;
  }

  pointAt(box: Box | undefined): void {
    this.floaters.pointAt(box);
  }

  dropDown(list: Box | undefined, at?: Point): void {
    this.floaters.dropDown(list, at);
  }

  resize(width: number, height: number, resolution: number): void {
    this.size = { width, height };

    this.root.style({ width, height });
    if (resolution !== this.resolution) this.startNewAtlas(resolution);
    this.relayout();
  }

  apply(patch: Patch | undefined, acknowledged: number): void {
    this.acknowledged = acknowledged;
    if (patch) this.applyPatch(patch);
    for (const { box } of this.drawn.values()) if (box instanceof FieldBox) box.catchUp();
  }

  /** Call on every frame. `locate` gives the point of the screen that an anchor stands on. */
  update(now: number, locate: (target: PropsOf<"anchor">) => Point | undefined): void {
    if (this.atlas.isFull) this.startNewAtlas(this.resolution);
    if (this.needsLayout) {
      this.needsLayout = false;
      this.root.arrange(false, "light");
      this.root.node.calculateLayout(this.size.width, this.size.height);
      this.root.place();
    }
    for (const anchor of this.anchors) anchor.follow(locate(anchor.target));
    this.floaters.showTooltip(now);

    for (const text of this.unset) if (!text.view.destroyed) text.set();
    this.unset.clear();
    this.atlas.upload();
  }

  private startNewAtlas(resolution: number): void {
    this.floaters.dropDown(undefined);
    this.floaters.pointAt(undefined);
    this.atlas.destroy();
    this.atlas = new WordAtlas(resolution);
    for (const widget of this.drawn.values()) widget.update(widget.props);
  }

  private applyPatch({ nodes, surfaces }: Patch): void {
    for (const node of nodes) {
      const widget = this.drawn.get(node.id) ?? { ...draw(this, node), props: node.props };
      this.drawn.set(node.id, widget);
      widget.box.id = node.id;
      widget.update((widget.props = node.props));
      setAttribute(widget.box.element, "data-from", node.from);
      if (widget.box instanceof AnchorBox) this.anchors.add(widget.box);
    }
    for (const { id, children } of nodes) {
      const parent = this.boxOf(id);
      // A field or a select is made of boxes, none of which is a widget.
      const holdsWidgets = children.length > 0 || parent.contents.some((child) => child.id !== 0);
      if (holdsWidgets)
        this.adopt(
          parent,
          children.map((child) => this.boxOf(child)),
        );
    }
    this.adopt(
      this.root,
      SURFACE_NAMES.flatMap((surface) => surfaces[surface].map((id) => this.holderOf(id, surface))),
    );
    this.relayout();
  }

  private adopt(parent: Box, children: Box[]): void {
    const gone = parent.contents.filter((child) => !children.includes(child));
    parent.setContents(children);
    for (const box of gone) {
      box.destroy((id) => {
        const forgotten = this.drawn.get(id)?.box;
        if (forgotten instanceof AnchorBox) this.anchors.delete(forgotten);
        this.drawn.delete(id);
        this.holders.delete(id);
      });
    }
  }

  private boxOf(id: number): Box {
    const widget = this.drawn.get(id);
    if (!widget) throw new Error(`A patch names the widget ${id}, which the page was never sent.`);
    return widget.box;
  }

  private holderOf(id: number, surface: SurfaceName): Box {
    let holder = this.holders.get(id);
    if (!holder) {
      holder = new Box(this)
        .style(HOLDERS[surface], surface === "modal" ? VEIL : undefined)
        .setChildren([this.boxOf(id)]);
      overlay(holder);
      this.holders.set(id, holder);
    }
    return holder;
  }
}
