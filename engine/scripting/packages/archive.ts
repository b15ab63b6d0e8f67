// A package as a zip file.
import crc32 from "crc-32";
import { unzipSync, zipSync } from "fflate";
import type { Folder } from "../../core/files.ts";
import { messageOf, Refusal } from "../../core/refusal.ts";
import { MANIFEST_FILE } from "./manifest.ts";
import { isClutter, MOST_BYTES, MOST_FILES, tooLarge } from "./package.ts";

/** A zip of files that do not shrink is a little larger than they are. */
export const LARGEST_ZIP = MOST_BYTES * 1.25;

/** Fixed, so that the same files always make the same zip. */
const STAMP = new Date(2000, 0, 1, 12);

const END_OF_DIRECTORY = 0x06054b50;
const DIRECTORY_ENTRY = 0x02014b50;
const FILE_TYPE = 0o170000;
const LINK = 0o120000;
const ENCRYPTED = 1;

export function packFolder({ files }: Folder): Uint8Array<ArrayBuffer> {
  const sorted = Object.entries(files).sort(([first], [second]) => (first < second ? -1 : 1));
  return new Uint8Array(zipSync(Object.fromEntries(sorted), { mtime: STAMP, level: 9 }));
}

/** What fflate does not tell of each entry, in the order in which it lists them. */
function directoryOf(bytes: Uint8Array): { isLink: boolean; isEncrypted: boolean; checksum: number }[] {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let end = bytes.length - 22;
  while (view.getUint32(end, true) !== END_OF_DIRECTORY) end--;
  const entries = [];
  for (let at = view.getUint32(end + 16, true); view.getUint32(at, true) === DIRECTORY_ENTRY;) {
    entries.push({
      isLink: (view.getUint16(at + 40, true) & FILE_TYPE) === LINK,
      isEncrypted: (view.getUint16(at + 8, true) & ENCRYPTED) !== 0,
      checksum: view.getInt32(at + 16, true),
    });
    at += 46 + view.getUint16(at + 28, true) + view.getUint16(at + 30, true) + view.getUint16(at + 32, true);
  }
  return entries;
}

function stepsOf(name: string, location: string): string[] {
  const steps = name
    .normalize()
    .split(/[/\\]/)
    .filter((step, index) => step !== "." && (step !== "" || index === 0));
  if (steps.some((step) => step === ".." || step === "" || /[:\p{Cc}]/u.test(step))) {
    throw new Refusal(
      `${location} has the path ${JSON.stringify(name)}, which leads outside it. Ask its author for a clean zip.`,
    );
  }
  return steps;
}

function unzip(bytes: Uint8Array, location: string): Map<string, Uint8Array> {
  const directory = directoryOf(bytes).values();
  const wanted = new Map<string, { path: string; checksum: number | undefined }>();
  let [size, count] = [0, 0];
  // Each entry is judged before it is unpacked, and fflate never unpacks more than an entry says that it holds.
  const unpacked = unzipSync(bytes, {
    filter({ name, originalSize, size: packedSize }) {
      const entry = directory.next().value;
      const steps = stepsOf(name, location);
      if (entry?.isLink)
        throw new Refusal(
          `${location} holds a link, ${JSON.stringify(name)}. Ask its author for a zip of plain files.`,
        );
      if (entry?.isEncrypted) throw new Refusal(`${location} needs a password. Unpack it, and install the folder.`);
      if (/[/\\]$/.test(name) || steps.some(isClutter)) return false;
      size += Math.max(originalSize, packedSize);
      if (++count > MOST_FILES || size > MOST_BYTES) throw tooLarge(location);
      wanted.set(name, { path: steps.join("/"), checksum: entry?.checksum });
      return true;
    },
  });
  const files = [...wanted].map(([name, { path, checksum }]): [string, Uint8Array] => {
    if (crc32.buf(unpacked[name]) !== checksum) throw new Error(`${name} does not match its checksum`);
    return [path, unpacked[name]];
  });
  return new Map(files);
}

/** Throws a Refusal that names the cause. A folder that wraps the package is taken off. */
export function unpackFolder(bytes: Uint8Array, location: string): Folder {
  let files: Map<string, Uint8Array>;
  try {
    files = unzip(bytes, location);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    const cause = error instanceof RangeError ? "" : ` (${messageOf(error)})`;
    throw new Refusal(`${location} is not a zip file, or is damaged${cause}. Download or pack it again.`);
  }
  const depthOf = (path: string) => path.split("/").length;
  const manifests = [...files.keys()].filter((path) => `/${path}`.endsWith(`/${MANIFEST_FILE}`));
  const outermost = manifests.filter((path) => manifests.every((other) => depthOf(other) >= depthOf(path)));
  if (outermost.length === 0)
    throw new Refusal(`${location} holds no ${MANIFEST_FILE}, so it is not a package. Choose another file.`);
  if (outermost.length > 1)
    throw new Refusal(`${location} holds ${outermost.length} packages. Unpack it, and install each folder.`);
  const wrapping = outermost[0].slice(0, -MANIFEST_FILE.length);
  const inside = [...files].filter(([path]) => path.startsWith(wrapping));
  return { location, files: Object.fromEntries(inside.map(([path, data]) => [path.slice(wrapping.length), data])) };
}
