// All the widgets on the page: applying patches, laying them out and painting what has changed.
import { Container } from "pixi.js";
import { distance, type Point } from "../../core/geometry.ts";
import type { Plain } from "../../core/plain.ts";
import type { Patch } from "../../interface/patches.ts";
import { SURFACE_NAMES, type SurfaceName } from "../../interface/provider.ts";
import type { Rows } from "../../interface/showing.ts";
import { PARCHMENT, type Theme } from "../../interface/theme.ts";
import type { Steering } from "../../interface/viewpoint.ts";
import type { CommonProps, WindowPlace } from "../../interface/widget-kinds.ts";
import { Box, setAttribute, type WidgetContext } from "./box.ts";
import { isRightToLeftLanguage } from "../../interface/direction.ts";
import { FieldBox } from "./field.ts";
import { Floaters } from "./floaters.ts";
import { Focus } from "./focus.ts";
import { Inspecting } from "./inspecting.ts";
import { draw, type Drawn } from "./kinds.ts";
import { MapBox } from "./map.ts";
import { overlay, WorldBox, type WorldView } from "./overlays.ts";
import { screenTaps } from "./pointing.ts";
import { WindowBox } from "./window.ts";
import { WordAtlas } from "./word-atlas.ts";

/** How each surface holds each of its views. */
const HOLDERS: Record<SurfaceName, CommonProps> = {
  world: { align: "start" },
  screen: {},
  windows: { align: "center", justify: "center", padding: 8 },
  modal: { align: "center", justify: "center", padding: 16 },
};
/** Each surface lies over the one before, however often its windows have been raised. */
const HEIGHT_OF_SURFACE = 1e9;

/** What the player does to widgets, on its way to the worker. */
export type WidgetInput =
  | {
      readonly type: "widget";
      readonly widget: number;
      readonly event: string;
      readonly values: readonly Plain[];
      readonly number: number;
    }
  | { readonly type: "rows"; readonly widget: number; readonly rows: Rows }
  | { readonly type: "window"; readonly widget: number; readonly place: WindowPlace }
  | { readonly type: "inspect"; readonly widget: number | undefined; readonly isFinal: boolean };

export class WidgetLayer implements WidgetContext {
  readonly view = new Container({ isRenderGroup: true });
  readonly floaters = new Floaters(this);
  atlas = new WordAtlas(1);
  size = { width: 0, height: 0 };
  theme = PARCHMENT;
  isRightToLeft = false;
  acknowledged = 0;
  private readonly root = new Box(this);
  private readonly drawn = new Map<number, Drawn & { props: Parameters<Drawn["update"]>[0] }>();
  /** By the id of the widget that each holds. */
  private readonly holders = new Map<number, { box: Box; surface: SurfaceName }>();
  private readonly followers = new Set<WorldBox | MapBox>();
  private readonly focus: Focus;
  private readonly inspecting: Inspecting;
  private raisings = 0;
  private modal: Box | undefined;
  private inputs = 0;
  private needsLayout = true;
  private readonly unpainted = new Set<Box & { paint(): void }>();

  constructor(
    mirror: HTMLElement,
    private readonly post: (input: WidgetInput) => void,
  ) {
    this.focus = new Focus(mirror);
    this.inspecting = new Inspecting(this.root, mirror, (widget, isFinal) =>
      post({ type: "inspect", widget, isFinal }),
    );
    this.view.addChild(this.root.view, this.floaters.view, this.inspecting.view);
    screenTaps(this.view, this.floaters);
    mirror.append(this.root.element, this.floaters.element);
  }

  send(widget: number, event: string, ...values: Plain[]): number {
    this.post({ type: "widget", widget, event, values, number: ++this.inputs });
    return this.inputs;
  }

  showRows(widget: number, rows: Rows): void {
    this.post({ type: "rows", widget, rows });
  }

  placeWindow(widget: number, place: WindowPlace): void {
    this.post({ type: "window", widget, place });
  }

  hasWindowAt(corner: Point, except: Box): boolean {
    return [...this.holders].some(
      ([id, { surface }]) => surface === "windows" && id !== except.id && distance(this.boxOf(id).view, corner) < 1,
    );
  }

  raise(window: Box, hasOpened = false): void {
    const holder = this.holders.get(window.id);
    if (holder) holder.box.view.zIndex = SURFACE_NAMES.indexOf(holder.surface) * HEIGHT_OF_SURFACE + ++this.raisings;
    if (hasOpened) this.focus.enter(window.element);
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

  apply(patch: Patch | undefined, acknowledged: number): void {
    this.acknowledged = acknowledged;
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
    for (const follower of this.followers) follower.follow(world);
    this.inspecting.show(isInspecting ?? false, this.drawn.get(inspected)?.box);
    this.floaters.showTooltip(now);

    for (const box of this.unpainted) if (!box.view.destroyed) box.paint();
    this.unpainted.clear();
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
      widget.props = node.props;
      widget.update(node.props);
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
    this.keepToModal(this.holders.get(surfaces.modal.at(-1) ?? 0)?.box);
    this.relayout();
  }

  /** While a modal shows, neither the keyboard nor a screen reader reaches what lies beneath. */
  private keepToModal(modal: Box | undefined): void {
    const isNew = modal !== undefined && modal !== this.modal;
    this.modal = modal;
    if (isNew) this.focus.enter(modal.element);
    for (const holder of this.root.children)
      setAttribute(holder.element, "inert", modal && holder !== modal ? "" : undefined);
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
