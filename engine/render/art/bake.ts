// Painting onto a canvas once, and keeping the result as a texture.
import { CanvasSource, type Sprite, Texture } from "pixi.js";
import type { Brush } from "./brush.ts";

/** The part of the painter's space that is kept. A sprite of it stands on the painter's origin. */
export interface Frame {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** Texels for each unit of art, so that it stays crisp when the camera comes close. */
const ART_RESOLUTION = 2.5;

/** It stays in main memory, from where an upload needs no wait for the graphics card. */
export function newBrush(width: number, height: number): Brush {
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.ceil(width));
  canvas.height = Math.max(1, Math.ceil(height));
  const brush = canvas.getContext("2d", { willReadFrequently: true });
  if (!brush) throw new Error("This browser gives no 2D canvas.");
  return brush;
}

export function bake(
  frame: Frame,
  paint: (brush: Brush) => void,
  resolution = ART_RESOLUTION,
  hasMipmaps = true,
): Texture {
  const brush = newBrush(frame.width * resolution, frame.height * resolution);
  brush.scale(resolution, resolution);
  brush.translate(-frame.left, -frame.top);
  brush.lineCap = "round";
  brush.lineJoin = "round";
  paint(brush);
  const source = new CanvasSource({
    resource: brush.canvas,
    resolution,
    autoGenerateMipmaps: hasMipmaps,
    mipmapFilter: "nearest",
  });
  return new Texture({ source, defaultAnchor: { x: -frame.left / source.width, y: -frame.top / source.height } });
}

/** For a texture that is the sprite's own, and in no gallery. */
export function discardTextureOf(sprite: Sprite): void {
  const { texture } = sprite;
  sprite.texture = Texture.EMPTY;
  if (texture !== Texture.EMPTY) texture.destroy(true);
}

/** The sprite then stands on the texture's own anchor. */
export function showTexture(sprite: Sprite, texture: Texture): void {
  if (sprite.texture === texture) return;
  sprite.texture = texture;
  sprite.anchor = texture.defaultAnchor ?? 0;
}

let edition = 0;

/** Counts the changes to packs' art, which any painted picture may have a part of. */
export function artEdition(): number {
  return edition;
}

export function outdateGalleries(): void {
  edition++;
}

/** Pictures that many things share, by a key that says all that they depend on. */
export class Gallery {
  private readonly textures = new Map<string, Texture>();
  private edition = edition;

  find(key: string): Texture | undefined {
    if (this.edition !== edition) {
      // Not destroyed, since a sprite may show one for a frame more.
      for (const { source } of this.textures.values()) source.unload();
      this.textures.clear();
      this.edition = edition;
    }
    return this.textures.get(key);
  }

  get(key: string, make: () => Texture): Texture {
    let texture = this.find(key);
    if (!texture) this.textures.set(key, (texture = make()));
    return texture;
  }
}
