// Whether a file will do as an icon or a sprite: a whole PNG, or an SVG that only draws.
import crc32 from "crc-32";
import { imageSize } from "image-size";
import { Refusal } from "../../core/refusal.ts";
import { checkSvg } from "./svg.ts";

export interface Picture {
  readonly type: string;
  readonly width: number;
  readonly height: number;
}

const PNG_SIGNATURE = "\x89PNG\r\n\x1a\n";
/** A chunk's length, name and checksum. */
const CHUNK_OVERHEAD = 12;

export function lettersAt(bytes: Uint8Array, at: number, count: number): string {
  return String.fromCharCode(...bytes.subarray(at, at + count));
}

function isWholePng(bytes: Uint8Array): boolean {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let hasPixels = false;
  for (let at = PNG_SIGNATURE.length; at + CHUNK_OVERHEAD <= bytes.length;) {
    const end = at + CHUNK_OVERHEAD + view.getUint32(at);
    if (end > bytes.length || crc32.buf(bytes.subarray(at + 4, end - 4)) !== view.getInt32(end - 4)) return false;
    const name = lettersAt(bytes, at + 4, 4);
    if (name === "IEND") return hasPixels;
    hasPixels ||= name === "IDAT";
    at = end;
  }
  return false;
}

function sizeOf(header: Uint8Array): { width: number; height: number } | undefined {
  try {
    const { width, height } = imageSize(header);
    return width >= 1 && height >= 1 ? { width, height } : undefined;
  } catch {
    return undefined;
  }
}

/** Throws a Refusal that names the file. */
export function checkPicture(name: string, bytes: Uint8Array): Picture {
  if (lettersAt(bytes, 0, PNG_SIGNATURE.length) === PNG_SIGNATURE) {
    const size = isWholePng(bytes) && sizeOf(bytes);
    if (!size) throw new Refusal(`${name} is damaged. Save it again.`);
    return { type: "image/png", ...size };
  }
  if (!/^(\xef\xbb\xbf)?\s*<(\?xml|!--|!DOCTYPE svg|svg)/.test(lettersAt(bytes, 0, 256)))
    throw new Refusal(`${name} is not a PNG or SVG picture. Save it as one.`);
  const size = sizeOf(checkSvg(name, bytes));
  if (!size) throw new Refusal(`${name} has no size. Give it a viewBox, or a width and a height.`);
  return { type: "image/svg+xml", ...size };
}
