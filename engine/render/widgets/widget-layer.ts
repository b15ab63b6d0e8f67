// All the widgets on the page: applying patches, laying them out and painting what has changed.
import { Container } from "pixi.js";
import type { Point } from "../../core/geometry.ts";
import type { Plain } from "../../core/plain.ts";
import type { Patch } from "../../interface/patches.ts";
import { SURFACE_NAMES, type SurfaceName } from "../../interface/provider.ts";
import type { Summons } from "../../interface/attention.ts";
import { PARCHMENT, type Theme } from "../../interface/theme.ts";
import type { Steering } from "../../interface/viewpoint.ts";
import type { LayoutProps } from "../../interface/common-props.ts";
import { Box, setAttribute, type WidgetContext } from "./box.ts";
import { isRightToLeftLanguage } from "../../interface/direction.ts";
import { Carrying } from "./carrying.ts";
import { SelectBox } from "./controls.ts";
import { FieldBox } from "./field.ts";
import { Floaters } from "./floaters.ts";
import { Focus, takeFocus } from "./focus.ts";
import { Inspecting } from "./inspecting.ts";
import { draw, type Drawn } from "./kinds.ts";
import { MapBox } from "./map.ts";
import { MenuBox } from "./menu.ts";
import { Outbox, type WidgetInput } from "./outbox.ts";
import { overlay, WorldBox, type WorldView } from "./overlays.ts";
import { screenTaps } from "./pointing.ts";
import { hasReactions, Reactions } from "./reactions.ts";
import { ScrollBox } from "./scroll.ts";
import { SliderBox } from "./slider.ts";
import { WindowBox } from "./window.ts";
import { WordAtlas } from "./word-atlas.ts";

/** How each surface holds each of its views. */
const HOLDERS: Record<SurfaceName, LayoutProps> = {
  world: { align: "start" },
  screen: {},
  windows: { align: "center", justify: "center", padding: 8 },
  modal: { align: "center", justify: "center", padding: 16 },
};
/** Each surface lies over the one before, however many windows it holds. A menu lies over them all. */
const HEIGHT_OF_SURFACE = 1e6;

interface Shown extends Drawn {
  props: Parameters<Drawn["update"]>[0];
  reactions?: Reactions;
}

export class WidgetLayer implements WidgetContext {
  readonly view = new Container({ isRenderGroup: true });
  readonly floaters = new Floaters(this);
  atlas = new WordAtlas(1);
  size = { width: 0, height: 0 };
  theme = PARCHMENT;
  isRightToLeft = false;
  menuPoint: Point = { x: 0, y: 0 };
  readonly outbox: Outbox;
  readonly spendPress: () => boolean;
  private readonly root = new Box(this);
  private readonly drawn = new Map<number, Shown>();
  /** By the id of the widget that each holds. */
  private readonly holders = new Map<number, { box: Box; surface: SurfaceName }>();
  private readonly followers = new Set<WorldBox | MapBox>();
  private readonly focus: Focus;
  private readonly inspecting: Inspecting;
  private readonly carrying: Carrying;
  private summonses: Summons[] = [];
  private menu: Box | undefined;
  private modal: Box | undefined;

  private needsLayout = true;
  private readonly unpainted = new Set<Box & { paint(): void }>();

  constructor(mirror: HTMLElement, post: (input: WidgetInput) => void) {
    this.outbox = new Outbox(post);
    this.focus = new Focus(mirror);
    this.inspecting = new Inspecting(this.root, mirror, (widget, isFinal) =>
      post({ type: "inspect", widget, isFinal }),
    );
    this.view.addChild(this.root.view, this.floaters.view, this.inspecting.view);
    this.spendPress = screenTaps(this.view, this.floaters);
    this.carrying = new Carrying(this, this.floaters, () => [...this.drawn.values()], this.view);
    mirror.append(this.root.element, this.floaters.element);
  }

  send(widget: number, event: string, ...values: Plain[]): number {
    return this.outbox.send(widget, event, values);
  }

  get acknowledged(): number {
    return this.outbox.acknowledged;
  }

  get isCarrying(): boolean {
    return this.carrying.isUnderWay;
  }

  enter(opened: Box): void {
    this.focus.enter(opened.element);
  }

  /** Closes the menu, unless `target` is part of it. Returns whether it did. */
  closeMenuUnless(target: Container): boolean {
    let inside: Container | null = target;
    while (inside && inside !== this.menu?.view) inside = inside.parent;
    if (!this.menu || inside) return false;
    this.outbox.post({ type: "close_menu" });
    return true;
  }

  setDisplay(theme: Theme, language: string): void {
    this.isRightToLeft = isRightToLeftLanguage(language);
    this.theme = theme;
    for (const { box, surface } of this.holders.values()) this.styleHolder(box, surface);
    this.startNewAtlas(this.resolution);
    this.relayout();
  }

  get resolution(): number {
    return this.atlas.resolution;
  }

  paintLater(box: Box & { paint(): void }): void {
    this.unpainted.add(box);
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
    for (const widget of this.drawn.values()) if (widget.box instanceof WindowBox) widget.update(widget.props);
    this.relayout();
  }

  apply(patch: Patch | undefined, acknowledged: number, summonses: readonly Summons[]): void {
    this.outbox.acknowledged = acknowledged;
    this.summonses.push(...summonses);
    if (patch) {
      const restoreFocus = this.focus.hold();
      this.applyPatch(patch);
      restoreFocus();
    }
    for (const { box } of this.drawn.values()) if (box instanceof FieldBox) box.catchUp();
  }

  /** Call on every frame. */
  update(now: number, world: WorldView, { isInspecting, inspected = 0 }: Partial<Steering>): void {
    if (this.atlas.isFull) this.startNewAtlas(this.resolution);
    if (this.needsLayout) {
      this.needsLayout = false;
      this.root.arrange(false, "light");
      this.root.node.calculateLayout(this.size.width, this.size.height);
      this.root.place();
    }
    for (const summons of this.summonses.splice(0)) this.heed(summons);
    this.focus.watch((widget) => this.outbox.post({ type: "focus", widget }));
    this.carrying.update();
    this.outbox.update();
    for (const follower of this.followers) follower.follow(world);
    this.inspecting.show(isInspecting ?? false, this.drawn.get(inspected)?.box);
    this.floaters.showTooltip(now);

    for (const box of this.unpainted) if (!box.view.destroyed) box.paint();
    this.unpainted.clear();
    this.atlas.upload();
  }

  private heed({ widget, row }: Summons): void {
    const box = this.drawn.get(widget)?.box;
    if (box && row === undefined) takeFocus(box.element);
    else if (box instanceof ScrollBox && row !== undefined) box.showRow(row);
  }

  private show(widget: Shown): void {
    const { box, props } = widget;
    widget.update(props);
    box.setGround(props.background);
    if (props.on_drop) box.catchPointer();
    if (hasReactions(props)) widget.reactions ??= new Reactions(box, this);
    const hasOwnStop = () =>
      box.element.tagName === "BUTTON" || [FieldBox, SelectBox, SliderBox].some((kind) => box instanceof kind);
    widget.reactions?.update(props, hasOwnStop());
  }

  private startNewAtlas(resolution: number): void {
    this.floaters.carry(undefined);
    this.floaters.dropDown(undefined);
    this.floaters.pointAt(undefined);
    this.atlas.destroy();
    this.atlas = new WordAtlas(resolution);
    for (const widget of this.drawn.values()) this.show(widget);
  }

  private applyPatch({ nodes, surfaces }: Patch): void {
    for (const node of nodes) {
      const widget = this.drawn.get(node.id) ?? { ...draw(this, node), props: node.props };
      // A window that opens may cover or move what is pointed at, while the pointer keeps still.
      if (widget.box instanceof WindowBox && !this.drawn.has(node.id)) this.floaters.pointAt(undefined);
      this.drawn.set(node.id, widget);
      widget.box.id = node.id;
      widget.props = node.props;
      this.show(widget);
      setAttribute(widget.box.element, "data-from", node.from);
      setAttribute(widget.box.element, "data-widget", node.id);
      if (widget.box instanceof WorldBox || widget.box instanceof MapBox) this.followers.add(widget.box);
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
    this.stack(surfaces.windows.map((id) => this.boxOf(id)));
    this.keepToModal(this.holders.get(surfaces.modal.at(-1) ?? 0)?.box);
    this.relayout();
  }

  /** Takes what the `windows` surface holds. */
  private stack(floating: readonly Box[]): void {
    this.menu = floating.find((box) => box instanceof MenuBox);
    for (const box of floating) {
      const { view } = this.holderOf(box.id, "windows");
      if (box instanceof WindowBox)
        view.zIndex = (SURFACE_NAMES.indexOf("windows") + 0.5) * HEIGHT_OF_SURFACE - box.depth;
      else if (box === this.menu) view.zIndex = SURFACE_NAMES.length * HEIGHT_OF_SURFACE;
    }
  }

  /** While a modal shows, neither the keyboard nor a screen reader reaches what lies beneath. */
  private keepToModal(modal: Box | undefined): void {
    const isNew = modal !== undefined && modal !== this.modal;
    this.modal = modal;
    if (isNew) this.focus.enter(modal.element);
    for (const holder of this.root.children)
      setAttribute(
        holder.element,
        "inert",
        modal && holder !== modal && holder.children[0] !== this.menu ? "" : undefined,
      );
  }

  private adopt(parent: Box, children: Box[]): void {
    const gone = parent.contents.filter((child) => !children.includes(child));
    parent.setContents(children);
    for (const box of gone) {
      box.destroy((id) => {
        const forgotten = this.drawn.get(id)?.box;
        if (forgotten instanceof WorldBox || forgotten instanceof MapBox) this.followers.delete(forgotten);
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
    let box = this.holders.get(id)?.box;
    if (!box) {
      box = this.styleHolder(new Box(this), surface).setChildren([this.boxOf(id)]);
      box.view.zIndex = SURFACE_NAMES.indexOf(surface) * HEIGHT_OF_SURFACE;
      if (surface === "modal") Object.assign(box.element, { role: "dialog", ariaModal: "true" });
      overlay(box);
      this.holders.set(id, { box, surface });
    }
    return box;
  }

  private styleHolder(box: Box, surface: SurfaceName): Box {
    return box.style(HOLDERS[surface], surface === "modal" ? this.theme.backgrounds.veil : undefined);
  }
}
