// A picture from a package, on its way to the page.
import { Hasher } from "../core/hash.ts";

export class ImageFile {
  /** The same for the same bytes. */
  readonly key: string;

  constructor(
    readonly bytes: Uint8Array,
    readonly width: number,
    readonly height: number,
  ) {
    this.key = new Hasher().add(bytes).digest();
  }

  /** Screens are compared and printed as JSON, where the bytes would be a burden. */
  toJSON(): string {
    return this.key;
  }
}
