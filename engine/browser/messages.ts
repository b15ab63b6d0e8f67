// All that passes between the page and its worker.
import type { Plain } from "../core/plain.ts";
import type { Patch } from "../interface/patches.ts";
import type { Camera, ScreenSize, Steering } from "../interface/viewpoint.ts";
import type { GroundChunk, Scene, SeenPerson, SeenPlaces } from "../scene/shapes.ts";

export type Input =
  | {
      readonly type: "widget";
      readonly widget: number;
      readonly event: string;
      readonly value: Plain;
      readonly number: number;
    }
  | { readonly type: "key_down"; readonly keys: string; readonly physicalKey: string }
  /** With no key named, all of them. */
  | { readonly type: "key_up"; readonly physicalKey?: string }
  | { readonly type: "pick"; readonly id: number | undefined }
  | { readonly type: "hover"; readonly id: number | undefined }
  | { readonly type: "camera"; readonly camera: Camera }
  | { readonly type: "grab" };

export type ToWorker =
  | { readonly type: "resize"; readonly size: ScreenSize }
  /** The page has drawn what it was last sent, and can take more. */
  | { readonly type: "drawn" }
  /** It is dropped if the world that it was meant for has gone. */
  | (Input & { readonly epoch: number });

export interface SceneUpdate {
  readonly tick: number;
  readonly ticksPerMillisecond: number;
  readonly season: Scene["season"];
  readonly people: readonly SeenPerson[];
  /** Only when they have changed. */
  readonly places: SeenPlaces | undefined;
  /** By key, the chunks that are new or changed. Undefined takes one away. */
  readonly ground: readonly (readonly [string, GroundChunk | undefined])[];
}

export type ToPage =
  | {
      readonly type: "interface";
      readonly epoch: number;
      readonly patch: Patch | undefined;
      readonly acknowledged: number;
      readonly steering: Steering;
      readonly boundKeys: readonly string[];
    }
  | { readonly type: "scene"; readonly scene: SceneUpdate }
  | { readonly type: "stopped"; readonly reason: string };
