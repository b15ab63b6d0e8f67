// All that passes between the page and its worker.
import type { EngineWords } from "../core/engine-words.ts";
import type { Box, Point } from "../core/geometry.ts";
import type { AddonData } from "../game/saved-state.ts";
import type { Trail } from "../game/saves/trail.ts";
import type { Summons } from "../interface/attention.ts";
import type { Keycaps } from "../interface/keyboard-layout.ts";
import type { Patch } from "../interface/patches.ts";
import type { Held } from "../interface/picking.ts";
import type { Volumes } from "../interface/sounds.ts";
import type { Theme } from "../interface/theme.ts";
import type { Camera, ScreenSize, Steering } from "../interface/viewpoint.ts";
import type { WidgetInput } from "../render/widgets/outbox.ts";
import type { ArtworkUpdate } from "../scene/art-shapes.ts";
import type { GroundChunk, Scene, SeenBeast, SeenPerson, SeenPlaces } from "../scene/shapes.ts";

export type Input =
  | WidgetInput
  | { readonly type: "key_down"; readonly keys: string; readonly physicalKey: string }
  /** With no key named, all of them. */
  | { readonly type: "key_up"; readonly physicalKey?: string }
  | {
      readonly type: "pick" | "right_click";
      readonly tile: Point;
      readonly id: number | undefined;
      readonly held: Held;
    }
  | { readonly type: "sweep"; readonly box: Box; readonly held: Held }
  /** Where the pointer is, while a package is asking for a pick. */
  | { readonly type: "aim"; readonly tile: Point; readonly id: number | undefined }
  | { readonly type: "hover"; readonly id: number | undefined }
  | { readonly type: "camera"; readonly camera: Camera }
  | { readonly type: "grab" };

/** Whether the player has the tab before them. While it is "closing", the browser may be asking if they mean it. */
export type Presence = "here" | "unfocused" | "hidden" | "closing";

/** One file of one font. */
export interface FontSource {
  readonly family: string;
  readonly url: string;
  readonly style: string;
  readonly weight: string;
  readonly unicodeRange: string;
}

/** The page's first message, which is apart from the rest. */
export interface Start {
  /** Whether the page's address asks for it. */
  readonly isSafeMode: boolean;
  readonly fonts?: readonly FontSource[];
  /** What closed tabs have left, as JSON. */
  readonly trails?: readonly (readonly [key: string, text: string])[];
}

export type ToWorker =
  | { readonly type: "file"; readonly file: File | undefined }
  | { readonly type: "resize"; readonly size: ScreenSize }
  | { readonly type: "layout"; readonly keycaps: Keycaps }
  | { readonly type: "presence"; readonly presence: Presence }
  /** The page cannot go on. The worker saves, and answers "stopped". */
  | { readonly type: "stop"; readonly reason: string }
  /** The browser cannot decode the pack's file that has this key. */
  | { readonly type: "damaged"; readonly key: string }
  /** The page has drawn what it was last sent, and can take more. */
  | { readonly type: "drawn" }
  /** It is dropped if the world that it was meant for has gone. */
  | (Input & { readonly epoch: number });

export interface SceneUpdate {
  readonly tick: number;
  readonly ticksPerMillisecond: number;
  readonly season: Scene["season"];
  readonly weather: Scene["weather"];
  readonly ambience: Scene["ambience"];
  /** It is of the village behind the front end. */
  readonly isBackdrop: boolean;
  /** The content has new looks, so whatever has been painted is out of date. */
  readonly isRestyled: boolean;
  readonly people: readonly SeenPerson[];
  readonly beasts: readonly SeenBeast[];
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
      readonly summonses: readonly Summons[];
      readonly acknowledged: number;
      readonly steering: Steering;
      readonly boundKeys: readonly string[] | "all";
    }
  | {
      readonly type: "display";
      readonly theme: Theme;
      readonly scale: number;
      readonly language: string;
      readonly engineWords: EngineWords;
      readonly volumes: Volumes;
    }
  | { readonly type: "cue"; readonly cue: string }
  | { readonly type: "artwork"; readonly update: ArtworkUpdate }
  | { readonly type: "choose_file"; readonly extension: string }
  | { readonly type: "offer_file"; readonly file: File }
  | { readonly type: "scene"; readonly scene: SceneUpdate }
  /** Whether closing the tab would lose anything. */
  | { readonly type: "unsaved"; readonly isUnsaved: boolean }
  /** What the page is to store if it is closed now. */
  | { readonly type: "trail"; readonly trail: Trail | undefined }
  /** The part of that which may be large, and so is sent only when it changes. */
  | { readonly type: "trail_data"; readonly addonData: AddonData }
  /** One of those that closed tabs left is no longer needed. */
  | { readonly type: "trail_spent"; readonly key: string }
  /** The browser's database has a save in it, and should be kept for good. */
  | { readonly type: "persist" }
  | { readonly type: "stopped"; readonly reason: string };
