// Whether a file will do as an icon or a sprite: a whole PNG, or an SVG that only draws.
import crc32 from "crc-32";
import { imageSize } from "image-size";
import { decodeText } from "../../core/files.ts";
import { Refusal } from "../../core/refusal.ts";

export interface Picture {
  readonly type: string;
  readonly width: number;
  readonly height: number;
}

const PNG_SIGNATURE = "\x89PNG\r\n\x1a\n";
/** A chunk's length, name and checksum. */
const CHUNK_OVERHEAD = 12;
const MOST_SVG_BYTES = 1024 * 1024;

/** The page shows an SVG as an image, where a browser allows none of these. They are refused so that the author knows. */
const FORBIDDEN: readonly (readonly [RegExp, string])[] = [
  [/<(\w+:)?script\b|\son[a-z]+\s*=\s*["']/i, "has a script"],
  [/<(\w+:)?foreignObject\b/i, "has HTML in it"],
  [/<!ENTITY/i, "defines entities"],
  [/href\s*=\s*["'](?!#|data:image\/)|url\((?![\s"']*(#|data:))|@import|<\?xml-stylesheet/i, "refers to another file"],
];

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

function closesEveryTag(svg: string): boolean {
  const open: string[] = [];
  for (const [, closing, name, rest] of svg.matchAll(/<(\/?)([\w:.-]+)(?![\w:.-])((?:"[^"<]*"|'[^'<]*'|[^<>"'])*)>/g)) {
    if (closing && open.pop() !== name) return false;
    if (!closing && !rest.endsWith("/")) open.push(name);
  }
  return open.length === 0;
}

/** Without its comments, in which anything may be written. */
function withoutComments(svg: string): string {
  const [first, ...rest] = svg.split("<!--");
  return first + rest.map((part) => part.slice(part.indexOf("-->") + 1)).join("");
}

/** Gives its root tag, which holds its size. */
function checkSvg(name: string, bytes: Uint8Array): Uint8Array {
  if (bytes.length > MOST_SVG_BYTES)
    throw new Refusal(`${name} is larger than 1 MB, the most for an SVG. Simplify it, or save it as a PNG.`);
  const svg = withoutComments(decodeText(bytes, name));
  const fault = FORBIDDEN.find(([pattern]) => pattern.test(svg))?.[1];
  if (fault) throw new Refusal(`${name} ${fault}, and an SVG may only draw. Save it as plain SVG, or as a PNG.`);
  const root = /<svg\s[^<>]*>/.exec(svg)?.[0];
  if (!closesEveryTag(svg)) throw new Refusal(`${name} is damaged: its tags do not pair up. Save it again.`);
  if (!root || !/\sxmlns\s*=/.test(root))
    throw new Refusal(`${name} lacks xmlns="http://www.w3.org/2000/svg" in its first tag. Add it.`);
  return new TextEncoder().encode(root);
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
