// Which part of the land a map shows, and how dragging and zooming change that.
import { clamp, type Point } from "../core/geometry.ts";
import { MAP_SPANS, type PropsOf } from "./widget-kinds.ts";

const NEAREST_SPAN = 32;
/** Two notches of the wheel double the span. */
const ZOOM_A_STEP = Math.SQRT2;

/** In tiles: its middle, and the length of its longer side. */
export interface MapFrame extends Point {
  readonly span: number;
}

/** The engine has filled in whatever of these a view left out. */
type MapProps = PropsOf<"map">;

export function frameOf({ x = 0, y = 0, span = 1 }: MapProps): MapFrame {
  return { x, y, span };
}

export function tilesPerPixel({ width = 1, height = 1 }: MapProps, { span }: MapFrame): number {
  return span / Math.max(1, width, height);
}

/** `point` is in pixels from its top left corner. */
export function tileAt(map: MapProps, frame: MapFrame, point: Point): Point {
  const { width = 1, height = 1 } = map;
  const scale = tilesPerPixel(map, frame);
  return { x: frame.x + (point.x - width / 2) * scale, y: frame.y + (point.y - height / 2) * scale };
}

function withinWorld(map: MapProps, frame: MapFrame): MapFrame {
  const { width = 1, height = 1, world_size = Infinity } = map;
  const within = (middle: number, side: number) => {
    const reach = Math.min(side * tilesPerPixel(map, frame), world_size) / 2;
    return clamp(middle, reach, world_size - reach);
  };
  return { x: within(frame.x, width), y: within(frame.y, height), span: frame.span };
}

/** The land goes along with a pointer that has moved so many pixels. */
export function dragged(map: MapProps, frame: MapFrame, by: Point): MapFrame {
  const scale = tilesPerPixel(map, frame);
  return withinWorld(map, { x: frame.x - by.x * scale, y: frame.y - by.y * scale, span: frame.span });
}

/** The tile that is at `about` stays there. */
export function zoomed(map: MapProps, frame: MapFrame, steps: number, about: Point): MapFrame {
  const { min_span = NEAREST_SPAN, max_span = map.world_size ?? Infinity } = map;
  // A map that a view has set beyond its limits does not jump to them.
  const [least, most] = [Math.min(min_span, frame.span), Math.max(Math.min(max_span, MAP_SPANS.most), frame.span)];
  // Rounding away from where it is lets a touchpad's smallest step count.
  const round = steps > 0 ? Math.ceil : Math.floor;
  const span = clamp(round(Number((frame.span * ZOOM_A_STEP ** steps).toFixed(6))), least, most);
  const [tile, share] = [tileAt(map, frame, about), span / frame.span];
  return withinWorld(map, { x: tile.x + (frame.x - tile.x) * share, y: tile.y + (frame.y - tile.y) * share, span });
}
