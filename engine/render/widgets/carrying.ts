// Drag and drop: picking a widget's `drag` up, showing where it can go, and dropping it, by pointer or by keys.
import { type Container, type FederatedPointerEvent, Graphics } from "pixi.js";
import { nearestTile, type Point } from "../../core/geometry.ts";
import { type Cargo, type ReactionProps, takesDropOf } from "../../interface/common-props.ts";
import { keysOf } from "../../interface/keystrokes.ts";
import { Press } from "../../interface/press.ts";
import { resolveColor } from "../../interface/theme.ts";
import type { Box, WidgetContext } from "./box.ts";
import type { Floaters } from "./floaters.ts";
import { takeFocus } from "./focus.ts";
import { isTyping } from "./key-names.ts";
import { sampleOf } from "./pointing.ts";
import { ScrollBox } from "./scroll.ts";

/** From the pointer to the tag that it carries. */
const TAG_OFFSET = { x: 14, y: 14 };
const STEP_KEYS: Partial<Record<string, number>> = { up: -1, left: -1, "shift+tab": -1, down: 1, right: 1, tab: 1 };
const DROP_KEYS = ["enter", "space", "ctrl+v"];

/** A widget as the layer holds it. */
export interface Held {
  readonly box: Box;
  readonly props: ReactionProps;
}

/** Where it would fall. `point` is in the target's own pixels. */
interface Aim {
  readonly target: Held;
  readonly point: Point;
}

interface Load {
  readonly source: Held;
  readonly cargo: Cargo;
  aim?: Aim;
  /** Absent while the keyboard carries it. `over` is what Pixi found there. */
  pointer?: { readonly at: Point; readonly over: Container };
}

function isAfter({ target: { box }, point }: Aim): boolean {
  return box.isInRow ? point.x > box.width / 2 : point.y > box.height / 2;
}

function inPageOrder({ box: first }: Held, { box: second }: Held): number {
  return first.element.compareDocumentPosition(second.element) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1;
}

export class Carrying {
  private load: Load | undefined;
  /** A press on something that can be dragged, before it has moved. */
  private pressed: { readonly press: Press; readonly source: Held } | undefined;
  private readonly marks = new Map<Box, { view: Graphics; look: string }>();

  constructor(
    private readonly context: WidgetContext,
    private readonly floaters: Floaters,
    private readonly widgets: () => Held[],
    layer: Container,
  ) {
    layer.on("pointerdowncapture", (event) => {
      this.cancel();
      const source = event.button === 0 ? this.around(event.target).find(({ props }) => props.drag) : undefined;
      const isOwn = source && !this.isDraggedItself(event.target, source);
      this.pressed = isOwn ? { press: new Press(sampleOf(event)), source } : undefined;
    });
    layer.on("globalpointermove", (event) => this.follow(event));
    layer.on("pointerupcapture", (event) => {
      this.follow(event);
      if (this.load?.pointer) this.drop();
      this.pressed = undefined;
    });
    layer.on("pointerupoutside", () => this.cancel());
    addEventListener("pointercancel", () => this.cancel());
    addEventListener("blur", () => this.cancel());
    addEventListener("keydown", (event) => this.takeKey(event), { capture: true });
  }

  get isUnderWay(): boolean {
    return this.load !== undefined;
  }

  cancel(): void {
    const { load } = this;
    this.load = this.pressed = undefined;
    if (!load) return;
    this.floaters.carry(undefined);
    for (const { view } of this.marks.values()) if (!view.destroyed) view.destroy();
    this.marks.clear();
    if (!load.pointer && !load.source.box.view.destroyed) takeFocus(load.source.box.element);
  }

  /** Call on every frame, after layout. */
  update(): void {
    const { load } = this;
    if (!load) return;
    if (load.aim?.target.box.view.destroyed) load.aim = undefined;
    for (const target of this.targets(load)) this.mark(target, load.aim?.target === target ? load.aim : undefined);
    const { box } = load.aim?.target ?? load.source;
    const at =
      load.pointer?.at ?? (box.view.destroyed ? undefined : box.view.toGlobal({ x: box.width / 2, y: box.height / 2 }));
    if (at) this.floaters.carry(load.cargo, { x: at.x + TAG_OFFSET.x, y: at.y + TAG_OFFSET.y });
    if (!load.pointer || load.pointer.over.destroyed) return;
    const { over } = load.pointer;
    // A window's own body scrolls too, and is no widget.
    ScrollBox.around(over)?.creepToward(load.pointer.at);
  }

  /** The widgets that a part of the picture lies in, innermost first. */
  private around(part: Container | null): Held[] {
    const byView = new Map(this.widgets().map((widget) => [widget.box.view, widget]));
    const found: Held[] = [];
    for (let view = part; view; view = view.parent) {
      const widget = byView.get(view);
      if (widget) found.push(widget);
    }
    return found;
  }

  /** A slider or a field inside the source keeps its own presses. */
  private isDraggedItself(part: Container, source: Held): boolean {
    const widgets = this.around(part);
    const inner = widgets.slice(0, widgets.indexOf(source));
    return inner.some(({ box }) => box.element.matches("[role='slider'], :has(> input, > textarea)"));
  }

  private targets({ source, cargo }: Load): Held[] {
    return this.widgets().filter(
      (widget) => widget !== source && takesDropOf(widget.props, cargo) && !widget.box.element.closest("[inert]"),
    );
  }

  private pickUp(source: Held): Load | undefined {
    const { drag } = source.props;
    if (!drag || source.box.view.destroyed) return undefined;
    const { ariaLabel, textContent } = source.box.element;
    this.context.pointAt(undefined);
    return (this.load = { source, cargo: { ...drag, text: drag.text ?? ariaLabel ?? textContent ?? "" } });
  }

  private follow(event: FederatedPointerEvent): void {
    const { pressed } = this;
    if (!pressed?.press.follow(sampleOf(event)) || !pressed.press.isDragged) return;
    // A finger that sets off at once is scrolling.
    if (pressed.press.isFinger && !pressed.press.isHeld) return;
    const load = this.load ?? this.pickUp(pressed.source);
    if (!load) return;
    this.context.spendPress();
    load.pointer = { at: event.global.clone(), over: event.target };
    const targets = this.targets(load);
    const target = this.around(event.target).find((widget) => targets.includes(widget));
    load.aim = target && { target, point: event.getLocalPosition(target.box.view) };
  }

  private takeKey(event: KeyboardEvent): void {
    const [keys, { load }] = [keysOf(event), this];
    const step = STEP_KEYS[keys];
    if (!load) {
      const isAsked = keys === "ctrl+x" && !isTyping(event);
      const sources = isAsked
        ? this.widgets().filter(({ box, props }) => props.drag && box.element.contains(document.activeElement))
        : [];
      const source = sources.sort(inPageOrder).at(-1);
      if (!source || !this.pickUp(source)) return;
    } else if (keys === "escape") this.cancel();
    else if (load.pointer) return;
    else if (step !== undefined) this.step(load, step);
    else if (DROP_KEYS.includes(keys)) this.drop();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  /** From the source, it goes first to the nearest in that direction. It passes over where it already is. */
  private step(load: Load, step: number): void {
    const aims = this.targets(load)
      .filter(({ box }) => !box.element.contains(load.source.box.element))
      .sort(inPageOrder)
      .map((target): Aim => {
        // It goes past each in turn: after one that follows the source, and before one that leads it.
        const share = !target.props.inserts ? 0.5 : inPageOrder(load.source, target) < 0 ? 0.75 : 0.25;
        return { target, point: { x: target.box.width * share, y: target.box.height * share } };
      });
    const current = aims.findIndex(({ target }) => target === load.aim?.target);
    const leading = aims.filter(({ target }) => inPageOrder(target, load.source) < 0).length;
    const next = current >= 0 ? current + step : leading - Number(step < 0);
    load.aim = aims.at(next % aims.length);
    if (load.aim) takeFocus(load.aim.target.box.element);
  }

  private drop(): void {
    const { aim, cargo } = this.load ?? {};
    if (aim && cargo && !aim.target.box.view.destroyed) {
      const { box } = aim.target;
      const { x, y } = nearestTile(box.meaningOf(aim.point));
      this.context.send(box.id, "on_drop", cargo.value, { kind: cargo.kind, x, y, is_after: isAfter(aim) });
    }
    this.cancel();
  }

  /** The mark is part of the target's own picture, so that a scroll clips it. */
  private mark({ box, props }: Held, aim: Aim | undefined): void {
    const { width, height } = box;
    const look = [width, height, aim && isAfter(aim)].join();
    const mark = this.marks.get(box) ?? { view: box.view.addChild(new Graphics({ eventMode: "none" })), look: "" };
    this.marks.set(box, mark);
    if (mark.look === look) return;
    mark.look = look;
    const color = resolveColor(this.context.theme, "accent", "dark");
    const outline = mark.view.clear().roundRect(1, 1, width - 2, height - 2, 5);
    if (aim && !props.inserts) outline.fill({ color, alpha: 0.3 });
    outline.stroke({ color, width: 2, alpha: aim && !props.inserts ? 1 : 0.55 });
    if (!aim || !props.inserts) return;
    const edge = Number(isAfter(aim)) * ((box.isInRow ? width : height) - 4);
    if (box.isInRow) mark.view.rect(edge, 0, 4, height);
    else mark.view.rect(0, edge, width, 4);
    mark.view.fill(resolveColor(this.context.theme, "accent", "light"));
  }
}
