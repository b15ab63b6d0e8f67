// What the page is told of packs' pictures and sound. It is plain data, and has been checked.
import type { SpriteWhen } from "../kernel/content/art-schema.ts";
import type { Icon, PoseKind, Sound, Sprite, Tune } from "../kernel/content/kinds.ts";

export interface MediaFile {
  /** The same for the same bytes. */
  readonly key: string;
  /** Its media type, such as image/png. */
  readonly type: string;
  readonly bytes: Uint8Array;
  /** In pixels. A sound has none. */
  readonly width: number;
  readonly height: number;
}

/** One frame, as it lies in its picture. */
export interface Cell {
  readonly x: number;
  readonly y: number;
  /** When it is upright. */
  readonly width: number;
  readonly height: number;
  /** It was turned a quarter clockwise to be packed. */
  readonly isRotated: boolean;
  /** The empty margins that were trimmed off it. */
  readonly left: number;
  readonly top: number;
  readonly seconds: number;
}

/** The frames of a sprite, or of one of its variants. */
export interface Strip {
  readonly file: string;
  readonly when: SpriteWhen;
  /** Of a frame before it was trimmed. */
  readonly width: number;
  readonly height: number;
  readonly cells: readonly Cell[];
}

export type SpriteArt = Omit<Sprite, "file" | "sheet" | "frames" | "frames_per_second" | "variants"> & {
  /** Its own comes first. */
  readonly strips: readonly Strip[];
};

/** Each `file` in it is the key of a MediaFile. Whatever cannot be used is left out. */
export interface Artwork {
  readonly icons: readonly Icon[];
  readonly sprites: readonly SpriteArt[];
  readonly poses: readonly PoseKind[];
  readonly sounds: readonly Sound[];
  readonly music: readonly Tune[];
}

export const NO_ARTWORK: Artwork = { icons: [], sprites: [], poses: [], sounds: [], music: [] };

export interface ArtworkUpdate {
  readonly artwork: Artwork;
  /** The keys of all the files that it uses. */
  readonly keys: readonly string[];
  /** Those of them that the last update did not use. */
  readonly files: readonly MediaFile[];
}
