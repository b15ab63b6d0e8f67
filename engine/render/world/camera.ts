// The camera: dragged and zoomed by the pointer, and steered by packages.
import { Viewport } from "pixi-viewport";
import type { EventSystem } from "pixi.js";
import type { Box, Point } from "../../core/geometry.ts";
import { slipOf } from "../../interface/press.ts";
import { type Camera, FURTHEST_ZOOM, NEAREST_ZOOM, type Steering } from "../../interface/viewpoint.ts";
import { TILE } from "../art/brush.ts";

const PAN_PIXELS_PER_SECOND = 800;
/** The share of the way to a goal that is left after a second. */
const GLIDE = 0.0004;
/** Further than this, in tiles, it jumps. */
const LONGEST_GLIDE = 200;

export class CameraRig {
  readonly viewport: Viewport;
  private goal: Partial<Camera> = {};
  private goalNumber = -1;
  private panning: Point = { x: 0, y: 0 };
  private following: number | undefined;

  /** `onGrabbed` is called when the player takes the camera in hand. */
  constructor(events: EventSystem, onGrabbed: () => void) {
    this.viewport = new Viewport({ events, passiveWheel: false, noTicker: true });
    this.viewport.isRenderGroup = true;
    this.viewport.interactiveChildren = false;
    // What is too slight to be a drag leaves the camera alone.
    this.viewport.on("pointerdown", ({ pointerType }) => (this.viewport.threshold = slipOf(pointerType)));
    // The left button selects.
    this.viewport
      .drag({ mouseButtons: "middle-right" })
      .pinch()
      .wheel({ percent: 0.25, smooth: 5 })
      .decelerate({ friction: 0.88 });
    this.viewport.clampZoom({ minScale: FURTHEST_ZOOM, maxScale: NEAREST_ZOOM });
    this.viewport.on("drag-start", () => {
      this.goal = {};
      this.following = undefined;
      onGrabbed();
    });
    this.viewport.on("wheel-start", () => (this.goal = { ...this.goal, zoom: undefined }));
  }

  get camera(): Camera {
    const { center, scale } = this.viewport;
    return { x: center.x / TILE, y: center.y / TILE, zoom: scale.x };
  }

  /** False while a finger is drawing a box or an area. */
  set isDraggable(isDraggable: boolean) {
    if (isDraggable) this.viewport.plugins.resume("drag");
    else this.viewport.plugins.pause("drag");
  }

  /** The tiles on screen. */
  get box(): Box {
    const { left, top, right, bottom } = this.viewport;
    return { left: left / TILE, top: top / TILE, right: right / TILE, bottom: bottom / TILE };
  }

  resize(width: number, height: number): void {
    const { center } = this.viewport;
    this.viewport.resize(width, height);
    this.viewport.moveCenter(center);
  }

  steer({ goal, panning, following }: Steering, isSudden: boolean): void {
    this.panning = panning;
    this.following = following;
    if (goal.number === this.goalNumber) return;
    this.goalNumber = goal.number;
    this.goal = { x: goal.x ?? this.goal.x, y: goal.y ?? this.goal.y, zoom: goal.zoom ?? this.goal.zoom };
    const { x, y } = this.camera;
    if (isSudden || Math.hypot((goal.x ?? x) - x, (goal.y ?? y) - y) > LONGEST_GLIDE) this.approach(this.goal, 1);
  }

  /** `locate` gives where something is, in tiles. */
  move(elapsed: number, locate: (id: number) => Point | undefined): void {
    const { viewport, panning } = this;
    viewport.update(elapsed * 1000);
    if (panning.x !== 0 || panning.y !== 0) {
      const stride = (PAN_PIXELS_PER_SECOND * elapsed) / viewport.scale.x;
      this.goal = { zoom: this.goal.zoom };
      viewport.moveCenter(viewport.center.x + panning.x * stride, viewport.center.y + panning.y * stride);
    }
    const followed = this.following === undefined ? undefined : locate(this.following);
    this.approach({ ...this.goal, ...followed }, 1 - Math.pow(GLIDE, elapsed));
    // The world begins at zero.
    if (viewport.left < 0) viewport.left = 0;
    if (viewport.top < 0) viewport.top = 0;
  }

  private approach(goal: Partial<Camera>, share: number): void {
    const now = this.camera;
    const { x = now.x, y = now.y, zoom = now.zoom } = goal;
    const isThere = Math.hypot(x - now.x, y - now.y) < 0.01 && Math.abs(zoom / now.zoom - 1) < 0.002;
    if (isThere) return void (this.goal = {});
    this.viewport.setZoom(now.zoom * Math.pow(zoom / now.zoom, share));
    this.viewport.moveCenter((now.x + (x - now.x) * share) * TILE, (now.y + (y - now.y) * share) * TILE);
  }
}
