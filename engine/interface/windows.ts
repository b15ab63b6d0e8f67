// The windows that are open, whoever's they are: which is in front, and where each lies.
import type { ScreenNode } from "./screen.ts";
import type { ScreenSize } from "./viewpoint.ts";
import type { PropsOf, WindowPlace } from "./widget-kinds.ts";
import {
  cascaded,
  covers,
  freeSpot,
  onScreen,
  type Rect,
  rowOf,
  type Wanted,
  WINDOW_MARGIN,
} from "./window-placing.ts";

/** For a window that gives no size, until the page has laid it out. */
const GUESSED_SIZE = { width: 320, height: 240 };
/** A view could return thousands. Any beyond the first of these lie in the middle, and only the second are kept clear of. */
const MOST_MANAGED = 100;
const MOST_FITTED = 16;

/** Where the player has left each window, by its name. */
export interface WindowPlaces {
  placeOf(window: string): WindowPlace | undefined;
  setPlace(window: string, place: WindowPlace | undefined): void;
}

export interface OpenWindow {
  readonly id: number;
  readonly name: string;
  props: PropsOf<"window">;
  measured?: ScreenSize;
  /** Where it has been put, while it has no place of its own. */
  spot?: Rect;
  /** Whether that is a compromise, to be given up when another window closes. */
  isCrowded?: boolean;
}

/** It holds for the window of that name whether or not it is open. */
export function windowName(contribution: string, key: string | number | undefined): string {
  return key === undefined ? contribution : `${contribution}/${key}`;
}

export class Windows {
  /** In the order in which they opened. */
  private readonly open = new Map<number, OpenWindow>();
  private stacked: OpenWindow[] = [];
  private placedFor = "";

  constructor(
    readonly places: WindowPlaces,
    private readonly screen: () => ScreenSize,
  ) {}

  get frontToBack(): readonly OpenWindow[] {
    return this.stacked;
  }

  raise(id: number): void {
    const window = this.open.get(id);
    if (window) this.stacked = [window, ...this.stacked.filter((other) => other !== window)];
  }

  /** The page has laid it out. Only the first time moves it, so that none jumps about as its contents change. */
  measure(id: number, size: ScreenSize): void {
    const window = this.open.get(id);
    if (!window) return;
    const isGuessed = !window.measured && (window.props.width === undefined || window.props.height === undefined);
    window.measured = size;
    if (isGuessed) this.unsettle((other) => other === window || other.isCrowded);
  }

  rectOf(window: OpenWindow): Rect {
    const { width, height } = this.wantedBy(window);
    const corner = window.props.place ?? window.spot ?? { x: 0, y: 0 };
    // One that has grown or shrunk since it was placed has kept its middle.
    const y = window.spot ? corner.y + (window.spot.height - height) / 2 : corner.y;
    return onScreen({ x: corner.x, y, width: this.narrowedWidthOf(window) ?? width, height }, this.screen());
  }

  isCovered(window: OpenWindow): boolean {
    const inFront = this.stacked.slice(0, this.stacked.indexOf(window));
    return inFront.some((other) => covers(this.rectOf(other), this.rectOf(window)));
  }

  /** Takes what the `windows` surface holds, and gives it back with each window told where it goes. */
  arrange(nodes: readonly ScreenNode[]): ScreenNode[] {
    this.takeStock(nodes);
    for (const window of this.open.values()) if (!window.spot && !window.props.place) this.findRoomFor(window);
    return nodes.map((node) => {
      const window = this.open.get(node.id);
      if (node.kind !== "window" || !window) return node;
      const { spot } = window;
      const middle = spot && {
        x: spot.x + spot.width / 2,
        y: spot.y + spot.height / 2,
        width: this.narrowedWidthOf(window),
      };
      return { ...node, props: { ...node.props, spot: middle, depth: this.stacked.indexOf(window) } };
    });
  }

  private takeStock(nodes: readonly ScreenNode[]): void {
    const shown = nodes.filter((node) => node.kind === "window").slice(0, MOST_MANAGED);
    const gone = this.stacked.filter(({ id }) => !shown.some((node) => node.id === id));
    for (const { id } of gone) this.open.delete(id);
    if (gone.length > 0) this.unsettle(({ isCrowded }) => isCrowded);
    this.stacked = this.stacked.filter((window) => !gone.includes(window));
    for (const { id, from = "", props } of shown) {
      const window = this.open.get(id) ?? { id, name: windowName(from, props.key), props };
      if (!this.open.has(id)) this.stacked.unshift(window);
      this.open.set(id, window);
      if (props.place || props.width !== window.props.width) window.spot = undefined;
      window.props = props;
    }
    const screen = JSON.stringify(this.screen());
    if (screen !== this.placedFor) this.unsettle(() => true);
    this.placedFor = screen;
  }

  private unsettle(isMoved: (window: OpenWindow) => boolean | undefined): void {
    for (const window of this.open.values()) if (isMoved(window)) window.spot = undefined;
  }

  private findRoomFor(window: OpenWindow): void {
    const screen = this.screen();
    const settled = [...this.open.values()].filter(({ spot, props }) => spot ?? props.place).slice(-MOST_FITTED);
    const taken = settled.map((other) => this.rectOf(other));
    window.spot = freeSpot(this.wantedBy(window), taken, screen);
    window.isCrowded = !window.spot;
    if (window.spot) return;

    const movable = [...settled.filter(({ spot }) => spot), window];
    const fixed = taken.filter((_, index) => !settled[index].spot);
    const row = rowOf(
      movable.map((each) => this.wantedBy(each)),
      screen,
    );
    if (row?.every((spot) => !fixed.some((other) => covers(spot, other))))
      movable.forEach((each, index) => Object.assign(each, { spot: row[index], isCrowded: true }));
    else window.spot = cascaded(this.wantedBy(window), taken, screen);
  }

  private wantedBy({ props, measured = GUESSED_SIZE }: OpenWindow): Wanted {
    const { resizable = true } = props;
    const [screen, chosen] = [this.screen(), resizable ? props.place : undefined];
    return {
      width: Math.min(chosen?.width ?? props.width ?? measured.width, screen.width - 2 * WINDOW_MARGIN),
      height: Math.min(chosen?.height ?? props.height ?? measured.height, screen.height - 2 * WINDOW_MARGIN),
      canNarrow: resizable && props.width !== undefined && props.min_width === undefined,
    };
  }

  private narrowedWidthOf(window: OpenWindow): number | undefined {
    const { width, canNarrow } = this.wantedBy(window);
    return canNarrow && window.spot && window.spot.width < width ? window.spot.width : undefined;
  }
}
