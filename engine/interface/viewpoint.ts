// What the player is looking at: camera, selection and pointer. None of it is part of the world.
import { type Box, clamp, type Point } from "../core/geometry.ts";
import { Picking, type PickKind } from "./picking.ts";

/** At a zoom of 1. */
const PIXELS_PER_TILE = 32;
export const FURTHEST_ZOOM = 0.12;
export const NEAREST_ZOOM = 4;

export type Camera = { readonly x: number; readonly y: number; readonly zoom: number };
export type ScreenSize = { readonly width: number; readonly height: number };

/** What the page has to act on. */
export interface Steering {
  readonly selection: readonly number[];
  readonly following: number | undefined;
  /** The direction in which the camera is being held moving. */
  readonly panning: Point;
  /** Where to glide to. The number tells a new request from the last. */
  readonly goal: Partial<Camera> & { readonly number: number };
  /** What a click on the world gives, while it does not select. */
  readonly pick: PickKind | undefined;
  /** Whether the pointer chooses a widget to inspect, in place of working it. */
  readonly isInspecting: boolean;
  readonly inspected: number | undefined;
}

export class Viewpoint {
  readonly picking = new Picking();
  isInspecting = false;
  /** The id of the widget that was last pointed at while inspecting. */
  inspected: number | undefined;
  size: ScreenSize = { width: 1920, height: 1080 };
  camera: Camera = { x: 0, y: 0, zoom: 1 };
  hovered: number | undefined;
  selection: readonly number[] = [];
  following: number | undefined;
  panning: Point = { x: 0, y: 0 };
  goal: Steering["goal"] = { number: 0 };

  /** For a world that is beginning or ending. Nothing that was held or chosen in the last one carries over. */
  reset(middle: Point): void {
    this.hovered = undefined;
    this.isInspecting = false;
    this.selection = [];
    this.panning = { x: 0, y: 0 };
    this.lookAt({ x: middle.x, y: middle.y, zoom: clamp(this.size.height / 1080, 0.75, 2) });
  }

  /** Whatever is not given stays as it is. Moving ends any following. */
  lookAt({ x, y, zoom }: Partial<Camera>): void {
    if (x !== undefined || y !== undefined) this.following = undefined;
    const allowedZoom = zoom === undefined ? undefined : clamp(zoom, FURTHEST_ZOOM, NEAREST_ZOOM);
    this.camera = { x: x ?? this.camera.x, y: y ?? this.camera.y, zoom: allowedZoom ?? this.camera.zoom };
    this.goal = { x, y, zoom: allowedZoom, number: this.goal.number + 1 };
  }

  /** The tiles on screen. */
  get box(): Box {
    const { x, y, zoom } = this.camera;
    const across = this.size.width / 2 / zoom / PIXELS_PER_TILE;
    const down = this.size.height / 2 / zoom / PIXELS_PER_TILE;
    return { left: x - across, top: y - down, right: x + across, bottom: y + down };
  }

  get steering(): Steering {
    const { selection, following, panning, goal, isInspecting, inspected } = this;
    return { selection, following, panning, goal, isInspecting, inspected, pick: this.picking.kind };
  }
}
