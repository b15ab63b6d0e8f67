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
import { unpainted } from "./text.ts";

/** How each surface holds each of its views. */
const HOLDERS: Record<SurfaceName, CommonProps> = {
  world: { align: "start" },
  screen: {},
  windows: { align: "center", justify: "center", padding: 8 },
  modal: { align: "center", justify: "center", padding: 16 },
};
const VEIL: Surface = { fill: "#140c06a0", border: "#00000000", radius: 0 };

/** Texts that only drift may wait a frame once this much has gone on painting. An answer to the player never waits. */
const PAINTING_MILLISECONDS = 1.5;
const LONGEST_WAIT_MILLISECONDS = 250;

export class WidgetLayer implements WidgetContext {
  readonly view = new Container({ isRenderGroup: true });
  readonly floaters = new Floaters(this);
  resolution = 1;
  size = { width: 0, height: 0 };
  acknowledged = 0;
  private readonly root = new Box(this);
  private readonly drawn = new Map<number, Drawn & { props: Parameters<Drawn["update"]>[0] }>();
  /** By the id of the widget that each holds. */
  private readonly holders = new Map<number, Box>();
  private readonly anchors = new Set<AnchorBox>();
  private inputs = 0;
  private needsLayout = true;
  private paintAllBy = 0;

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
    const isSharper = resolution !== this.resolution;
    this.size = { width, height };
    this.resolution = resolution;
    this.root.style({ width, height });
    if (isSharper) for (const widget of this.drawn.values()) widget.update(widget.props);
    this.relayout();
  }

  apply(patch: Patch | undefined, acknowledged: number): void {
    if (acknowledged !== this.acknowledged) this.paintAllBy = 0;
    this.acknowledged = acknowledged;
    if (patch) this.applyPatch(patch);
    for (const { box } of this.drawn.values()) if (box instanceof FieldBox) box.catchUp();
  }

  /** Call on every frame. `locate` gives the point of the screen that an anchor stands on. */
  update(now: number, locate: (target: PropsOf<"anchor">) => Point | undefined): void {
    if (this.needsLayout) {
      this.needsLayout = false;
      this.root.arrange(false, "light");
      this.root.node.calculateLayout(this.size.width, this.size.height);
      this.root.place();
    }
    for (const anchor of this.anchors) anchor.follow(locate(anchor.target));
    this.floaters.showTooltip(now);

    const deadline = now >= this.paintAllBy ? Infinity : performance.now() + PAINTING_MILLISECONDS;
    for (const text of unpainted) if (performance.now() < deadline) text.paint();
    if (unpainted.size === 0) this.paintAllBy = now + LONGEST_WAIT_MILLISECONDS;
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
    for (const node of nodes)
      this.adopt(
        this.boxOf(node.id),
        node.children.map((id) => this.boxOf(id)),
      );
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
