// A picture from a package.
import { Sprite, Texture } from "pixi.js";
import type { PropsOf } from "../../interface/widget-kinds.ts";
import { Box, setAttribute } from "./box.ts";

type File = NonNullable<PropsOf<"image">["file"]>;

/** By key, for as long as any widget shows it. */
const decoded = new Map<string, { users: number; texture: Promise<Texture> }>();

function borrow({ key, bytes }: File): Promise<Texture> {
  const entry = decoded.get(key) ?? {
    users: 0,
    texture: createImageBitmap(new Blob([new Uint8Array(bytes)])).then(
      (bitmap) => Texture.from({ resource: bitmap, autoGenerateMipmaps: true }, true),
      // Only its header was checked. A picture whose body is damaged shows as a gap.
      () => Texture.EMPTY,
    ),
  };
  decoded.set(key, entry);
  entry.users++;
  return entry.texture;
}

function giveBack(key: string | undefined): void {
  const entry = decoded.get(key ?? "");
  if (!entry || --entry.users > 0) return;
  decoded.delete(key ?? "");
  void entry.texture.then((texture) => texture !== Texture.EMPTY && texture.destroy(true));
}

export class ImageBox extends Box {
  protected override isSqueezable = false;
  private readonly sprite = this.view.addChild(new Sprite({ anchor: 0.5, roundPixels: true }));
  private file: File | undefined;

  update({ file, width, height, ...layout }: PropsOf<"image">): void {
    if (!file) return;
    const shape = file.width / Math.max(1, file.height);
    this.style({
      ...layout,
      width: width ?? (height ?? file.height) * shape,
      height: height ?? (width ?? file.width) / shape,
    });
    setAttribute(this.element, "role", layout.label === undefined ? "presentation" : "img");
    if (file.key === this.file?.key) return;
    this.sprite.texture = Texture.EMPTY;
    giveBack(this.file?.key);
    this.file = file;
    void borrow(file).then((texture) => {
      if (this.file !== file) return;
      this.sprite.texture = texture;
      this.laidOut();
    });
  }

  override destroy(forget?: (id: number) => void): void {
    giveBack(this.file?.key);
    this.file = undefined;
    super.destroy(forget);
  }

  protected override laidOut(): void {
    const { width, height } = this.sprite.texture;
    this.sprite.scale = Math.min(this.width / width, this.height / height);
    this.sprite.position.set(this.width / 2, this.height / 2);
  }
}
