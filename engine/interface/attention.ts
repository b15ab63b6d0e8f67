// Which widgets the player is attending to: the one with the focus, those under the pointer, and one whose menu is open.
import type { Point } from "../core/geometry.ts";
import type { Plain } from "../core/plain.ts";
import type { Callback } from "./callback.ts";
import { lineageOf, type PlacedById } from "./placed.ts";

const MOST_WISHES = 32;

/** What the page is to do with a widget: scroll it to a row, or with none give it the focus. */
export interface Summons {
  readonly widget: number;
  readonly row?: number;
}

/** The same, as a handler asks for it. The widget may not exist until the views have run. */
interface Wish {
  readonly package: string;
  readonly name: string;
  readonly row?: number;
}

export class Attention {
  focused: number | undefined;
  /** `number` tells one opening from the next. */
  menu: { readonly owner: number; readonly at: Point; readonly number: number } | undefined;
  private openings = 0;
  /** By widget. Each is owed a call with false, even if its widget goes. */
  private readonly owed = { on_hover: new Map<number, Callback>(), on_focus: new Map<number, Callback>() };
  private wishes: Wish[] = [];
  private unheeded: Summons[] = [];
  /** By widget, those that the page has not been sent. */
  private readonly unsent = new Map<string, Summons>();
  private closing: number[] = [];

  constructor(
    private readonly placed: () => PlacedById,
    /** Returns whether that changes the rows that the list holds. */
    private readonly showRow: (list: number, row: number) => boolean,
  ) {}

  get hovered(): number[] {
    return [...this.owed.on_hover.keys()];
  }

  /** Input for a widget that has gone is dropped. */
  send(widget: number, event: string, values: readonly Plain[]): void {
    const handlers = this.placed().get(widget)?.widget.handlers;
    if (!handlers) return;
    const handler = Object.hasOwn(handlers, event) ? handlers[event] : undefined;
    if (event === "on_hover" && handler && values[0]) this.owed.on_hover.set(widget, handler);
    else if (event === "on_hover") this.owed.on_hover.delete(widget);
    else if (event === "on_right_click" && "menu" in handlers)
      this.menu = { owner: widget, at: { x: Number(values[0]), y: Number(values[1]) }, number: ++this.openings };
    else if ((event === "on_click" || event === "on_link") && this.isInMenu(widget)) this.menu = undefined;
    handler?.handle(...values);
  }

  /** Returns whether one was open. */
  closeMenu(): boolean {
    const { menu } = this;
    this.menu = undefined;
    return menu !== undefined;
  }

  /** Returns whether any handler heard of it. */
  focus(widget: number | undefined): boolean {
    this.focused = widget;
    const owed = this.owed.on_focus;
    const around = lineageOf(this.placed(), widget).filter(([, { widget }]) => "on_focus" in widget.handlers);
    const hasLeft = this.release(owed, (id) => !around.some(([other]) => other === id));
    const entered = around.filter(([id]) => !owed.has(id));
    for (const [id, { widget }] of entered) {
      owed.set(id, widget.handlers.on_focus);
      widget.handlers.on_focus.handle(true);
    }
    return hasLeft || entered.length > 0;
  }

  wish(wish: Wish): void {
    // Only the last counts, of each sort.
    const isReplaced = (old: Wish) =>
      wish.row === undefined ? old.row === undefined : old.name === wish.name && old.row !== undefined;
    this.wishes = [...this.wishes.filter((old) => !isReplaced(old)).slice(-MOST_WISHES), wish];
  }

  summon(summons: Summons): void {
    this.unheeded.push(summons);
  }

  /** No Lua may run inside another's call, so the window's `on_close` waits for `settle`. */
  askToClose(window: number): void {
    if (!this.closing.includes(window)) this.closing.push(window);
  }

  /** Call once the views have run. Returns whether they must run again. `warn` hears of wishes that name nothing. */
  settle(warn: (packageId: string, text: string) => void): boolean {
    const placed = this.placed();
    const closing = this.closing.splice(0);
    for (const window of closing) this.send(window, "on_close", []);
    let isStale = this.release(this.owed.on_hover, (id) => !placed.has(id)) || closing.length > 0;
    if (this.focused !== undefined && !placed.has(this.focused)) isStale = this.focus(undefined) || isStale;
    for (const wish of this.wishes.splice(0)) {
      const widget = this.find(wish);
      if (widget === undefined)
        warn(
          wish.package,
          `it shows no ${wish.row === undefined ? "widget" : "list"} whose key or label is "${wish.name}".`,
        );
      else this.summon({ widget, row: wish.row });
    }
    for (const summons of this.unheeded.splice(0).filter(({ widget }) => placed.has(widget))) {
      const { widget, row } = summons;
      this.unsent.set(row === undefined ? "focus" : String(widget), summons);
      isStale = (row === undefined ? this.focus(widget) : this.showRow(widget, row)) || isStale;
    }
    for (const [key, { widget }] of this.unsent) if (!placed.has(widget)) this.unsent.delete(key);
    return isStale;
  }

  takeSummonses(): Summons[] {
    const summonses = [...this.unsent.values()];
    this.unsent.clear();
    return summonses;
  }

  private isInMenu(widget: number): boolean {
    return lineageOf(this.placed(), widget).some(([, { widget }]) => "is_menu" in widget.look.props);
  }

  private find({ package: owner, name, row }: Wish): number | undefined {
    for (const [id, { widget, contribution }] of this.placed()) {
      const { kind, props } = widget.look;
      const isFit = row === undefined || kind === "list" || kind === "scroll";
      if (isFit && contribution.provider.id === owner && (props.key === name || props.label === name)) return id;
    }
    return undefined;
  }

  /** Returns whether there were any. */
  private release(owed: Map<number, Callback>, isOver: (id: number) => boolean): boolean {
    const over = [...owed].filter(([id]) => isOver(id));
    for (const [id, before] of over) {
      owed.delete(id);
      // The view may have been reloaded since.
      const event = owed === this.owed.on_hover ? "on_hover" : "on_focus";
      (this.placed().get(id)?.widget.handlers[event] ?? before).handle(false);
    }
    return over.length > 0;
  }
}
