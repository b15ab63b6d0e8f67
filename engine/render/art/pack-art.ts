// The icons, sprites and poses that packs supply, decoded. Painters ask here before they draw their own.
import type { Fixture } from "../../kernel/content/art-schema.ts";
import type { Icon, PoseKind } from "../../kernel/content/kinds.ts";
import type { ArtworkUpdate, MediaFile, SpriteArt } from "../../scene/art-shapes.ts";
import { outdateGalleries } from "./bake.ts";

export interface Decoded {
  readonly image: ImageBitmap | HTMLImageElement;
  readonly width: number;
  readonly height: number;
}

/** A browser runs no script in an SVG that is an image, and fetches nothing for it. */
async function decode({ bytes, type, width, height }: MediaFile): Promise<Decoded> {
  const blob = new Blob([new Uint8Array(bytes)], { type });
  if (type === "image/png") return { image: await createImageBitmap(blob), width, height };
  const image = new Image();
  image.src = URL.createObjectURL(blob);
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  return { image, width, height };
}

class PackArt {
  /** Each is called when the art has changed. */
  readonly watchers = new Set<() => void>();
  private pictures = new Map<string, Decoded>();
  private icons = new Map<string, Icon>();
  private sprites = new Map<string, SpriteArt>();
  private fixtures = new Map<Fixture, SpriteArt>();
  private poses = new Map<string, PoseKind>();
  private taking: Promise<unknown> = Promise.resolve();

  /** The old art stays until all the new is ready. `onDamaged` gets the key of each file that cannot be decoded. */
  take(update: ArtworkUpdate, onDamaged: (key: string) => void): Promise<unknown> {
    return (this.taking = this.taking.then(() => this.adopt(update, onDamaged)));
  }

  picture(key: string): Decoded | undefined {
    return this.pictures.get(key);
  }

  icon(id: string): Icon | undefined {
    return this.icons.get(id);
  }

  sprite(id: string | undefined): SpriteArt | undefined {
    return id === undefined ? undefined : this.sprites.get(id);
  }

  /** The sprite that `replaces` it. Any other name has none. */
  fixture(name: string): SpriteArt | undefined {
    const fixtures: ReadonlyMap<string, SpriteArt> = this.fixtures;
    return fixtures.get(name);
  }

  pose(id: string): PoseKind | undefined {
    return this.poses.get(id);
  }

  private async adopt({ artwork, keys, files }: ArtworkUpdate, onDamaged: (key: string) => void): Promise<void> {
    const pictures = new Map([...this.pictures].filter(([key]) => keys.includes(key)));
    const decoding = files
      .filter(({ type }) => type.startsWith("image/"))
      .map((file) =>
        decode(file).then(
          (decoded) => pictures.set(file.key, decoded),
          () => onDamaged(file.key),
        ),
      );
    await Promise.all(decoding);
    const isUsable = ({ file }: { file: string }) => pictures.has(file);
    const byId = <Each extends { id: string }>(all: readonly Each[]) => new Map(all.map((each) => [each.id, each]));
    const sprites = artwork.sprites
      .filter(({ strips }) => isUsable(strips[0]))
      .map((sprite) => ({ ...sprite, strips: sprite.strips.filter(isUsable) }));
    this.pictures = pictures;
    this.icons = byId(artwork.icons.filter(isUsable));
    this.sprites = byId(sprites);
    this.fixtures = new Map(sprites.flatMap((sprite) => sprite.replaces.map((name) => [name, sprite] as const)));
    this.poses = byId(artwork.poses);
    outdateGalleries();
    for (const watcher of this.watchers) watcher();
  }
}

/** A page has one set of packs, as it has one set of fonts. */
export const packArt = new PackArt();
