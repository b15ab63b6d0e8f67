// Runs the views that are showing and have reason to, and fills each slot with what they return.
import { Attention } from "./attention.ts";
import { menuOf } from "./menu.ts";
import type { Placed } from "./placed.ts";
import type { Contribution, Provider, SlotProps, SurfaceName } from "./provider.ts";
import type { Answers, Read } from "./reads.ts";
import { nodesIn, type Screen, type ScreenNode } from "./screen.ts";
import { Showing, widgetsOf, type Rows } from "./showing.ts";
import type { Slots } from "./slots.ts";
import type { KindAndProps, WindowPlace } from "./widget-kinds.ts";
import { DEEPEST_TREE, MOST_NODES, Widget } from "./widget.ts";
import { windowName, type Windows } from "./windows.ts";

/** Until the page has said how many fit. */
const FIRST_ROWS: Rows = { first: 1, count: 50 };
const MOST_ROWS = 200;
/** Through slots and lists, a package could otherwise put any number of trees on the screen. */
const MOST_NODES_SHOWN = 3 * MOST_NODES;
const DEEPEST_SHOWN = 2 * DEEPEST_TREE;

interface Spot {
  readonly showing: Showing;
  readonly path: string | number;
  readonly parent: number | undefined;
}

/** All of one provider's views that have been placed so far. */
interface Burden {
  nodes: number;
  depth: number;
}

/** What a view's fixed widgets came to, which holds until it runs again. */
interface Drawing {
  readonly nodes: ScreenNode[];
  readonly placed: readonly (readonly [number, Placed])[];
  readonly burden: Burden;
}

export class Composer {
  /** By id, as of the last whole screen. */
  placed = new Map<number, Placed>();
  readonly attention = new Attention(
    () => this.placed,
    (list, row) => this.showRow(list, row),
  );
  private placing = new Map<number, Placed>();
  /** By the path of each place. */
  private showings = new Map<string, Showing>();
  private previous = new Map<string, Showing>();
  /** In a hasty composing, those that are left as they are, whatever the world has done meanwhile. */
  private readonly spared = new Set<Showing>();
  /** By path. They outlast one composing, so that a trial that is undone costs no widget its identity. */
  private readonly ids = new Map<string, number>();
  private lastId = 0;
  private readonly scrolled = new Map<number, Rows>();
  private readonly enclosing = new Set<Contribution>();
  private readonly burdens = new Map<Provider, Burden>();
  /** The view of the open menu, which is new whenever its widget is. */
  private menu: { readonly owner: Widget; readonly number: number; readonly view: Contribution } | undefined;
  private readonly drawings = new WeakMap<Showing, Drawing>();

  constructor(
    private readonly slots: Slots,
    readonly windows: Windows,
    readonly answers: Answers,
  ) {}

  /** A hasty one runs no view merely because the world has moved on, and so answers the player sooner. */
  compose(isHasty = false): Screen {
    this.answers.beginRefresh();
    if (isHasty) this.spareTheUndisturbed();
    this.previous = this.showings;
    this.showings = new Map();
    this.placing = new Map();
    const fill = (surface: SurfaceName) => this.fill(undefined, undefined, surface, {});
    const screen = {
      world: fill("world"),
      screen: fill("screen"),
      windows: this.windows.arrange(fill("windows")),
      modal: fill("modal"),
    };
    screen.windows.push(...this.drawMenu());
    this.previous = new Map();
    this.placed = this.placing;
    this.burdens.clear();
    this.spared.clear();
    return screen;
  }

  scrollList(id: number, { first, count } = FIRST_ROWS): void {
    this.scrolled.set(id, { first, count: Math.min(count, MOST_ROWS) });
  }

  readonly rowsOf = (list: number): Rows => this.scrolled.get(list) ?? FIRST_ROWS;

  moveWindow(id: number, place: WindowPlace): void {
    const placed = this.placed.get(id);
    if (placed) this.windows.places.setPlace(windowName(placed.contribution.name, placed.widget.look.props.key), place);
  }

  /** Forgets the identities of widgets that no longer show. */
  prune(): void {
    for (const [path, id] of this.ids) {
      if (this.placed.has(id)) continue;
      this.ids.delete(path);
      this.scrolled.delete(id);
    }
  }

  /** Returns whether the list must hold other rows for it. */
  private showRow(list: number, row: number): boolean {
    const look = this.placed.get(list)?.widget.look;
    if (look?.kind !== "list") return false;
    const { first, count } = this.rowsOf(list);
    const wanted = Math.min(row, look.props.count);
    if (wanted < 1 || (wanted >= first && wanted < first + count)) return false;
    this.scrollList(list, { first: Math.max(1, Math.min(wanted, look.props.count - count + 1)), count });
    return true;
  }

  /** It closes if its widget has gone, or if it has nothing in it. */
  private drawMenu(): ScreenNode[] {
    const open = this.attention.menu;
    const owner = open && this.placing.get(open.owner);
    if (open && owner && (this.menu?.owner !== owner.widget || this.menu.number !== open.number))
      this.menu = { owner: owner.widget, number: open.number, view: menuOf(owner, open.at) };
    const path = `menu ${open?.number}`;
    const showing = owner && this.menu && this.showingOf(this.menu.view, path, {}, "");
    const nodes = showing ? (this.drawnBefore(showing) ?? this.draw({ showing, path, parent: undefined })) : [];
    if (nodes.length === 0) this.menu = this.attention.menu = undefined;
    return nodes;
  }

  /** `autofocus` and `scroll_to` act when they first appear, and the second whenever it changes. */
  private heed(id: number, look: KindAndProps): void {
    const before = this.placed.get(id)?.widget.look;
    if (look.props.autofocus && !before) this.attention.summon({ widget: id });
    const [row, rowBefore] = [look, before].map((each) =>
      each?.kind === "list" || each?.kind === "scroll" ? each.props.scroll_to : undefined,
    );
    if (row !== undefined && row !== rowBefore) this.attention.summon({ widget: id, row });
  }

  /** A view that runs sees the world as it is now, so those around it must too: they hand it its props. */
  private spareTheUndisturbed(): void {
    const holds = (read: Read) => read.question.isOfWorld || this.answers.stillHolds(read);
    for (const showing of this.showings.values()) this.spared.add(showing);
    for (const showing of this.showings.values()) {
      if (showing.isCurrent(holds, this.rowsOf)) continue;
      for (let each: Showing | undefined = showing; each; each = each.outer) this.spared.delete(each);
    }
  }

  private fill(
    outer: Showing | undefined,
    parent: number | undefined,
    slot: string,
    props: SlotProps,
    only?: string,
  ): ScreenNode[] {
    const shown = this.slots.shownIn(slot, only).filter((contribution) => !this.enclosing.has(contribution));
    const propsText = JSON.stringify(props);
    const spots = shown.map((contribution): Spot => {
      const path = `${parent ?? slot}>${contribution.name}`;
      const showing = this.showingOf(contribution, path, props, propsText);
      showing.outer = outer;
      return { showing, path, parent };
    });
    const failed = spots.find(({ showing }) => showing.rendering.fault && showing.contribution.replaces);
    if (failed) {
      this.slots.markFailed(failed.showing.contribution);
      return this.fill(outer, parent, slot, props, only);
    }
    return spots.flatMap((spot) => this.drawnBefore(spot.showing) ?? this.draw(spot));
  }

  private draw(spot: Spot): ScreenNode[] {
    const { contribution, widgets } = spot.showing;
    // A view that places the slot that it is in would otherwise never end.
    this.enclosing.add(contribution);
    const nodes = this.nodesOf(widgets, spot, contribution.name);
    this.enclosing.delete(contribution);
    if (widgets.every((widget) => widget.isFixed)) {
      const placed = nodesIn(nodes).flatMap(({ id }) => {
        const each = this.placing.get(id);
        return each ? [[id, each] as const] : [];
      });
      const burden = {
        nodes: widgets.reduce((sum, { size }) => sum + size, 0),
        depth: widgets.reduce((deepest, { depth }) => Math.max(deepest, depth), 0),
      };
      this.drawings.set(spot.showing, { nodes, placed, burden });
    }
    return nodes;
  }

  /** Undefined if it must be drawn, as it must to be found past a limit. */
  private drawnBefore(showing: Showing): ScreenNode[] | undefined {
    const drawing = this.drawings.get(showing);
    if (!drawing) return undefined;
    const burden = this.burdenOf(showing.contribution.provider);
    if (burden.nodes + drawing.burden.nodes > MOST_NODES_SHOWN) return undefined;
    if (burden.depth + drawing.burden.depth > DEEPEST_SHOWN) return undefined;
    burden.nodes += drawing.burden.nodes;
    for (const [id, placed] of drawing.placed) this.placing.set(id, placed);
    return drawing.nodes;
  }

  private burdenOf(provider: Provider): Burden {
    let burden = this.burdens.get(provider);
    if (!burden) this.burdens.set(provider, (burden = { nodes: 0, depth: 0 }));
    return burden;
  }

  private showingOf(contribution: Contribution, path: string, props: SlotProps, propsText: string): Showing {
    let showing = this.showings.get(path) ?? this.previous.get(path);
    if (!showing?.isOf(contribution, propsText) || this.isDue(showing))
      showing = new Showing(contribution, props, propsText);
    this.showings.set(path, showing);
    return showing;
  }

  private isDue(showing: Showing): boolean {
    return !this.spared.has(showing) && !showing.isCurrent(this.answers.stillHolds, this.rowsOf);
  }

  private nodesOf(widgets: readonly Widget[], spot: Spot, from?: string): ScreenNode[] {
    if (widgets.length === 0) return [];
    const { provider } = spot.showing.contribution;
    const burden = this.burdenOf(provider);
    for (const widget of widgets) burden.nodes += widget.ownSize;
    if (burden.nodes > MOST_NODES_SHOWN || burden.depth >= DEEPEST_SHOWN) {
      provider.stopPastLimit(`its views together show more than 30,000 widgets, or nest them ${DEEPEST_SHOWN} deep.`);
      return [];
    }
    burden.depth++;
    const seen = new Map<string, number>();
    const nodes = widgets.map((widget) => {
      const { look } = widget;
      // Counting within a kind and a name keeps a field's identity when a line of text appears above it.
      const kind = look.kind === "input" && look.props.multiline ? "lines" : look.kind;
      const name = `${kind}:${look.props.key ?? (look.kind === "slot" ? look.props.name : (look.props.label ?? ""))}`;
      const count = (seen.get(name) ?? 0) + 1;
      seen.set(name, count);
      return this.nodeOf(widget, this.idOf(`${spot.path}/${count}${name}`), spot, from);
    });
    burden.depth--;
    return nodes;
  }

  private nodeOf(widget: Widget, id: number, { showing, parent }: Spot, from: string | undefined): ScreenNode {
    const { look } = widget;
    const { contribution } = showing;
    const inside = { showing, path: id, parent: id };
    this.placing.set(id, { widget, contribution, parent });
    if (look.props.autofocus || look.kind === "list" || look.kind === "scroll") this.heed(id, look);
    // Spreading `look` into the node would take a tenth of a refresh.
    const node = (props: KindAndProps["props"], children: ScreenNode[]) =>
      ({ kind: look.kind, props, id, from, children }) as ScreenNode;
    switch (look.kind) {
      case "slot":
        return node(look.props, this.fill(showing, id, look.props.name, look.props.props ?? {}, look.props.only));
      case "window": {
        const place = this.windows.places.placeOf(windowName(contribution.name, look.props.key)) ?? look.props.at;
        return node({ ...look.props, place }, this.nodesOf(widget.children, inside));
      }
      case "list": {
        const rows = this.rowsOf(id);
        // A list that has shrunk shows its last rows, and not a blank.
        const first = rows.first > look.props.count ? Math.max(1, look.props.count - rows.count + 1) : rows.first;
        const last = Math.min(look.props.count, first + rows.count - 1);
        const holders = showing
          .rowsIn(id, rows, first, last, widget.handlers.row)
          .map((rendering, offset) => new Widget("column", { key: first + offset }, widgetsOf(rendering)));
        return node({ ...look.props, first }, this.nodesOf(holders, inside));
      }
      default:
        return node(look.props, this.nodesOf(widget.children, inside));
    }
  }

  private idOf(path: string): number {
    let id = this.ids.get(path);
    if (id === undefined) this.ids.set(path, (id = ++this.lastId));
    return id;
  }
}
