// What a pointer and the focus do to widgets, for where there is no page. Widgets go by the words on them.
import { nearestTile, type Point, shifted } from "../core/geometry.ts";
import { Refusal, suggestion } from "../core/refusal.ts";
import { takesDropOf } from "../interface/common-props.ts";
import { dragged, frameOf, type MapFrame, tileAt, zoomed } from "../interface/map-frame.ts";
import { lineageOf } from "../interface/placed.ts";
import { nodesIn, type ScreenNode, wordsOf } from "../interface/screen.ts";
import { ARROW_KEYS, ARROW_STEP, WHEEL_KEYS } from "../interface/widget-keys.ts";
import type { KindAndProps } from "../interface/widget-kinds.ts";
import type { Client } from "./client.ts";

const CONTROLS: readonly ScreenNode["kind"][] = ["button", "checkbox", "slider", "select", "input"];
const FOCUSING = ["on_click", "on_drag", "on_move", "on_right_click", "menu", "on_hover", "on_wheel", "on_key", "drag"];

type Found = KindAndProps & { readonly id: number };
type Test = (look: KindAndProps) => boolean;

function having(...names: string[]): Test {
  return ({ props }) => names.some((name) => name in props);
}

function middleOf({ props: { width = 0, height = 0 } }: KindAndProps): Point {
  return { x: width / 2, y: height / 2 };
}

/** What its handlers get for a point that is in pixels. */
function meaningOf(look: KindAndProps, point = middleOf(look)): [x: number, y: number] {
  const { x, y } = nearestTile(look.kind === "map" ? tileAt(look.props, frameOf(look.props), point) : point);
  return [x, y];
}

/** Every point is in pixels from a widget's top left corner, and is its middle unless given. */
export class Pointer {
  /** `reachable` gives the outermost widgets of all that the player could reach. */
  constructor(
    private readonly client: Client,
    private readonly reachable: () => ScreenNode[],
  ) {}

  /** For a canvas or a map. */
  clickAt(name: string, at: Point): void {
    const found = this.find(name, "can be clicked at a point", (look) =>
      "shapes" in look.props || look.kind === "map" ? "on_click" in look.props : false,
    );
    this.pressOn(found.id);
    this.client.send(found.id, "on_click", ...meaningOf(found, at));
  }

  rightClick(name: string, at?: Point): void {
    const found = this.find(name, "takes a right click", having("on_right_click", "menu"));
    this.pressOn(found.id);
    this.client.send(found.id, "on_right_click", ...meaningOf(found, at));
  }

  /** With no name, the pointer leaves every widget. */
  hover(name?: string, at?: Point): void {
    const hears = having("on_hover");
    const under =
      name === undefined ? [] : this.lineageOf(this.find(name, "hears the pointer", hears).id).filter(hears);
    const before = this.client.composer.attention.hovered;
    for (const id of before) if (!under.some((each) => each.id === id)) this.client.send(id, "on_hover", false);
    under.forEach((found, index) => {
      const hearsMoves = found.kind === "canvas" || found.kind === "map";
      if (hearsMoves || !before.includes(found.id))
        this.client.send(found.id, "on_hover", true, ...meaningOf(found, index === 0 ? at : undefined));
    });
  }

  wheel(name: string, steps: number, at?: Point): void {
    this.turn(this.find(name, "takes the wheel", having("on_wheel", "on_move")), steps, at);
  }

  /** Onto another widget. `isAfter` is for its later half. */
  dragOnto(name: string, targetName: string, isAfter = false): void {
    const source = this.find(name, "can be dragged", having("drag"));
    const cargo = source.props.drag;
    if (!cargo) return;
    const takes: Test = ({ props }) => props !== source.props && takesDropOf(props, cargo);
    const target = this.find(targetName, `accepts the kind "${cargo.kind}"`, takes);
    const [x, y] = meaningOf(target);
    this.pressOn(source.id);
    this.client.send(target.id, "on_drop", cargo.value, { kind: cargo.kind, x, y, is_after: isAfter });
  }

  /** Across a canvas or a map. */
  dragBy(name: string, by: Point, from?: Point): void {
    const found = this.find(name, "can be dragged across", having("on_drag", "on_move"));
    this.pressOn(found.id);
    this.slide(found, by, from);
  }

  /** With no name, nothing has the focus. */
  focus(name?: string): void {
    const takesFocus: Test = (look) => CONTROLS.includes(look.kind) || having(...FOCUSING)(look);
    const id = name === undefined ? undefined : this.find(name, "takes the focus", takesFocus).id;
    if (id !== undefined) this.raiseAround(id);
    this.client.composer.attention.focus(id);
  }

  /** Clicks a window's title bar. */
  raise(title: string): void {
    this.pressOn(this.find(title, "is a window", ({ kind }) => kind === "window").id);
  }

  /** What any press does, before the widget hears of it. */
  pressOn(id: number): void {
    const { attention } = this.client.composer;
    if (!this.lineageOf(id).some(having("is_menu"))) attention.closeMenu();
    attention.focus(undefined);
    this.raiseAround(id);
  }

  /** Offers a key to the widget that has the focus, and to those that hold it. Returns whether one took it. */
  takeKey(keys: string): boolean {
    const [steps, arrow] = [WHEEL_KEYS[keys], ARROW_KEYS[keys]];
    for (const found of this.lineageOf(this.client.composer.attention.focused)) {
      const { id, props } = found;
      if (props.on_key && props.keys?.includes(keys)) this.client.send(id, "on_key", keys);
      else if (found.kind === "input") return false;
      else if (found.kind === "button" && (keys === "enter" || keys === "space")) {
        if (!found.props.disabled) this.client.send(id, "on_click");
      } else if (keys === "shift+f10" && (props.on_right_click ?? props.menu))
        this.client.send(id, "on_right_click", ...meaningOf(found));
      else if (steps !== undefined && having("on_wheel", "on_move")(found)) this.turn(found, steps);
      else if (arrow && having("on_drag", "on_move")(found)) {
        // A map's arrow shows what lies that way, so the land goes the other.
        const step = "on_move" in props ? -ARROW_STEP : ARROW_STEP;
        this.slide(found, { x: arrow.x * step, y: arrow.y * step });
      } else continue;
      return true;
    }
    return false;
  }

  private turn(found: Found, steps: number, at = middleOf(found)): void {
    if (found.kind === "map" && found.props.on_move)
      this.move(found.id, zoomed(found.props, frameOf(found.props), steps, at));
    this.client.send(found.id, "on_wheel", steps, ...meaningOf(found, at));
  }

  private slide(found: Found, by: Point, from = middleOf(found)): void {
    if (found.kind === "map" && found.props.on_move)
      return this.move(found.id, dragged(found.props, frameOf(found.props), by));
    const [[left, top], [x, y]] = [meaningOf(found, from), meaningOf(found, shifted(from, by))];
    this.client.send(found.id, "on_drag", { x, y, dx: x - left, dy: y - top, is_done: true });
  }

  private move(map: number, { x, y, span }: MapFrame): void {
    this.client.send(map, "on_move", x, y, span);
  }

  private raiseAround(id: number): void {
    this.client.composer.windows.raise(this.lineageOf(id).at(-1)?.id ?? id);
  }

  private lineageOf(id: number | undefined): Found[] {
    return lineageOf(this.client.composer.placed, id).map(([each, { widget }]) => ({ ...widget.look, id: each }));
  }

  /** The one that passes, of those that have the name or hold something that has. Its own name counts before another's. */
  private find(name: string, what: string, passes: Test): Found {
    const namesOf = (node: ScreenNode) => [node.props.label ?? "", node.kind === "input" ? "" : wordsOf(node)];
    const nodes = nodesIn(this.reachable());
    const holderOf = (node: ScreenNode) => this.lineageOf(node.id).find(passes) ?? [];
    const named = nodes.filter((node) => name !== "" && namesOf(node).includes(name));
    const own = named.filter((node) => this.lineageOf(node.id).slice(0, 1).some(passes));
    const matches = [
      ...new Map((own.length > 0 ? own : named).flatMap(holderOf).map((found) => [found.id, found])).values(),
    ];
    if (matches.length > 1)
      throw new Refusal(`${matches.length} things on screen are called "${name}". Give each its own label.`);
    if (matches.length === 1) return matches[0];
    const others = nodes.filter((node) => this.lineageOf(node.id).some(passes)).flatMap(namesOf);
    throw new Refusal(`Nothing on screen that ${what} is called "${name}".${suggestion(name, others.filter(Boolean))}`);
  }
}
