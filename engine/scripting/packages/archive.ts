// A package as a zip file.
import crc32 from "crc-32";
import { inflateSync, zipSync } from "fflate";
import PizZip from "pizzip";
import { engineSays } from "../../core/engine-words.ts";
import type { Folder } from "../../core/files.ts";
import { messageOf, Refusal } from "../../core/refusal.ts";
import { MANIFEST_FILE } from "./manifest.ts";
import { isClutter, MOST_BYTES, MOST_FILES, tooLarge } from "./package.ts";

/** A zip of files that do not shrink is a little larger than they are. */
export const LARGEST_ZIP = MOST_BYTES * 1.25;

/** Fixed, so that the same files always make the same zip. */
const STAMP = new Date(2000, 0, 1, 12);

const FILE_TYPE = 0o170000;
const LINK = 0o120000;
const STORED = "\0\0";

/**
 * A name that is not UTF-8 is in the code page of the computer that packed it, and the zip does not say which. These are
 * the letters on which the Western ones, 437 and 850, agree. Any other byte cannot be read.
 */
const WESTERN_LETTERS = new Map([
  ...Array.from("ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ", (letter, index) => [0x80 + index, letter] as const),
  ...Array.from("áíóúñÑ", (letter, index) => [0xa0 + index, letter] as const),
  [0xe1, "ß"],
]);
/** Added to a byte that cannot be read, it gives a private character, so that two such names stay apart. */
const UNREAD = 0xf700;
const UNREAD_BYTES = /[\uf780-\uf7ff]/g;

declare module "pizzip" {
  interface ZipObject {
    /** A file as it is packed. PizZip's own unpacking has no bound, so it is used only to list them. */
    readonly _data: {
      readonly compressionMethod: string;
      readonly compressedSize: number;
      readonly uncompressedSize: number;
      readonly crc32: number;
      getCompressedContent(): Uint8Array;
    };
  }
}

export function packFolder({ files }: Folder): Uint8Array<ArrayBuffer> {
  const sorted = Object.entries(files).sort(([first], [second]) => (first < second ? -1 : 1));
  return new Uint8Array(zipSync(Object.fromEntries(sorted), { mtime: STAMP, level: 9 }));
}

/** Many programs write UTF-8 without marking it, and hardly any name in a code page is also valid UTF-8. */
function decodeFileName(name: Uint8Array | number[]): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(Uint8Array.from(name));
  } catch {
    const letterOf = (byte: number) =>
      WESTERN_LETTERS.get(byte) ?? String.fromCharCode(byte < 128 ? byte : UNREAD + byte);
    return Array.from(name, letterOf).join("");
  }
}

function entriesOf(bytes: Uint8Array, location: string): PizZip.ZipObject[] {
  try {
    return Object.values(new PizZip(bytes, { decodeFileName }).files);
  } catch (error) {
    const cause = messageOf(error);
    if (cause.startsWith("Encrypted")) throw new Refusal(engineSays("package.locked", { name: location }));
    if (/compression .* unknown/.test(cause)) throw new Refusal(engineSays("package.compressed", { name: location }));
    throw new Refusal(engineSays("package.damaged", { name: location }));
  }
}

/** Undefined for a folder, and for clutter. */
function pathOf({ name, dir, unixPermissions }: PizZip.ZipObject, location: string): string | undefined {
  const quoted = JSON.stringify(name);
  const steps = name
    .normalize()
    .split(/[/\\]/)
    .filter((step, index) => step !== "." && (step !== "" || index === 0));
  if (steps.some((step) => step === ".." || step === "" || step.includes(":")))
    throw new Refusal(engineSays("package.path_outside", { name: location, path: quoted }));
  if ((Number(unixPermissions) & FILE_TYPE) === LINK)
    throw new Refusal(engineSays("package.link", { name: location, path: quoted }));
  if (dir || name.endsWith("\\") || steps.some(isClutter)) return undefined;
  if (/\p{Cc}/u.test(name)) throw new Refusal(engineSays("package.path_unprintable", { name: location, path: quoted }));
  return steps.join("/");
}

/** It never gives more than the entry says that it holds. */
function unpack({ name, _data: packed }: PizZip.ZipObject): Uint8Array {
  const content = packed.getCompressedContent();
  const isPlain = packed.compressionMethod === STORED || packed.uncompressedSize === 0;
  const bytes = isPlain
    ? new Uint8Array(content.subarray(0, packed.uncompressedSize))
    : inflateSync(content, { out: new Uint8Array(packed.uncompressedSize) });
  if (crc32.buf(bytes) !== packed.crc32) throw new Error(`${name} does not match its checksum`);
  return bytes;
}

function unzip(bytes: Uint8Array, location: string): Map<string, Uint8Array> {
  const wanted = entriesOf(bytes, location).flatMap((entry) => {
    const path = pathOf(entry, location);
    return path === undefined ? [] : { path, entry };
  });
  // PizZip reads sizes as signed.
  const sizes = wanted.map(({ entry: { _data } }) =>
    Math.max(_data.uncompressedSize >>> 0, _data.compressedSize >>> 0),
  );
  if (wanted.length > MOST_FILES || sizes.reduce((sum, size) => sum + size, 0) > MOST_BYTES) throw tooLarge(location);
  return new Map(wanted.map(({ path, entry }) => [path, unpack(entry)]));
}

function checkRead(path: string, location: string): string {
  const shown = path.replace(UNREAD_BYTES, "?");
  if (shown === path) return path;
  throw new Refusal(engineSays("package.code_page", { name: location, path: JSON.stringify(shown) }));
}

/** Throws a Refusal that names the cause. A folder that wraps the package is taken off. */
export function unpackFolder(bytes: Uint8Array, location: string): Folder {
  let files: Map<string, Uint8Array>;
  try {
    files = unzip(bytes, location);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(engineSays("package.unreadable", { name: location, reason: messageOf(error) }));
  }
  const depthOf = (path: string) => path.split("/").length;
  const manifests = [...files.keys()].filter((path) => `/${path}`.endsWith(`/${MANIFEST_FILE}`));
  const outermost = manifests.filter((path) => manifests.every((other) => depthOf(other) >= depthOf(path)));
  if (outermost.length === 0)
    throw new Refusal(engineSays("package.no_manifest", { name: location, file: MANIFEST_FILE }));
  if (outermost.length > 1)
    throw new Refusal(engineSays("package.several", { name: location, count: outermost.length }));
  const wrapping = outermost[0].slice(0, -MANIFEST_FILE.length);
  const inside = [...files]
    .filter(([path]) => path.startsWith(wrapping))
    .map(([path, data]) => [checkRead(path.slice(wrapping.length), location), data] as const);
  return { location, files: Object.fromEntries(inside) };
}
