// The bytes of a save. docs/saves.md gives the layout.
import { engineSays } from "../../core/engine-words.ts";
import { Hasher } from "../../core/hash.ts";
import { type Incremental, runToEnd } from "../../core/incremental.ts";
import { isRecord } from "../../core/plain.ts";
import { Refusal } from "../../core/refusal.ts";
import type { SavedPart } from "../../core/store.ts";
import type { SavedGame, SaveSummary } from "./saved-game.ts";
import { TimeSlicer } from "./time-slicer.ts";

export const FORMAT_VERSION = 2;

const MAGIC = "STEADING";
const CHECKSUM_LENGTH = 16;
/** The checksum covers all that follows it. This much of the layout never changes. */
const CHECKED_FROM = MAGIC.length + CHECKSUM_LENGTH;

const LENGTH_BYTES = 4;
const BYTES_AT_A_TIME = 128 * 1024;

const encoder = new TextEncoder();
const decoder = new TextDecoder();

interface Header {
  readonly format: number;
  readonly summary: SaveSummary;
}

/** Records are among them, since JSON would have to escape every quotation mark in their text. */
function isColumn(key: string, value: unknown): value is SavedPart {
  if (typeof value === "string") return key.startsWith("records ");
  return value instanceof Int32Array || value instanceof Uint8Array;
}

function lengthOf(bytes: Uint8Array): Uint8Array<ArrayBuffer> {
  const length = new Uint8Array(LENGTH_BYTES);
  new DataView(length.buffer).setUint32(0, bytes.length, true);
  return length;
}

/** Splits off a piece that `lengthOf` leads. */
function split(bytes: Uint8Array<ArrayBuffer>): [piece: Uint8Array<ArrayBuffer>, rest: Uint8Array<ArrayBuffer>] {
  const end = LENGTH_BYTES + new DataView(bytes.buffer, bytes.byteOffset).getUint32(0, true);
  return [bytes.subarray(LENGTH_BYTES, end), bytes.subarray(end)];
}

function* checksumOf(bytes: Uint8Array): Incremental<string> {
  const hasher = new Hasher();
  for (let from = 0; from < bytes.length; from += BYTES_AT_A_TIME) {
    hasher.add(bytes.subarray(from, from + BYTES_AT_A_TIME));
    yield;
  }
  return hasher.digest();
}

/** A browser compresses on the thread that asks, so it is given a little at a time. Each part is led by its length. */
async function compress(parts: readonly SavedPart[], slicer: TimeSlicer): Promise<Uint8Array[]> {
  const { readable, writable } = new CompressionStream("gzip");
  // Joining them all in one go, as a Response would, holds up a large world.
  const chunks: Uint8Array[] = [];
  const collecting = readable.pipeTo(new WritableStream<Uint8Array>({ write: (chunk) => void chunks.push(chunk) }));
  const writer = writable.getWriter();
  for (const part of parts) {
    const bytes =
      typeof part === "string" ? encoder.encode(part) : new Uint8Array(part.buffer, part.byteOffset, part.byteLength);
    await writer.write(lengthOf(bytes));
    for (let from = 0; from < bytes.length; from += BYTES_AT_A_TIME) {
      await writer.write(bytes.subarray(from, from + BYTES_AT_A_TIME));
      await slicer.pause();
    }
  }
  await writer.close();
  await collecting;
  return chunks;
}

/** The world goes on meanwhile. */
export async function encodeSave(
  { summary, ...body }: SavedGame,
  format = FORMAT_VERSION,
): Promise<Uint8Array<ArrayBuffer>> {
  const slicer = new TimeSlicer();
  const columns: SavedPart[] = [];
  const json = JSON.stringify(body, (key, value: unknown) => {
    if (!isColumn(key, value)) return value;
    columns.push(value);
    return { $column: typeof value === "string" ? "text" : value.BYTES_PER_ELEMENT };
  });
  const compressed = await compress([json, ...columns], slicer);
  const header = encoder.encode(JSON.stringify({ format, summary }));
  const chunks = [lengthOf(header), header, ...compressed];
  const file = new Uint8Array(chunks.reduce((sum, { length }) => sum + length, CHECKED_FROM));
  let written = CHECKED_FROM;
  for (const chunk of chunks) {
    file.set(chunk, written);
    written += chunk.length;
    await slicer.pause();
  }
  encoder.encodeInto(MAGIC + (await slicer.through(checksumOf(file.subarray(CHECKED_FROM)))), file);
  return file;
}

function* open(bytes: Uint8Array<ArrayBuffer>, name: string): Incremental<[Header, Uint8Array<ArrayBuffer>]> {
  if (decoder.decode(bytes.subarray(0, MAGIC.length)) !== MAGIC) {
    throw new Refusal(engineSays("save.foreign", { what: name }));
  }
  const checked = bytes.subarray(CHECKED_FROM);
  if (decoder.decode(bytes.subarray(MAGIC.length, CHECKED_FROM)) !== (yield* checksumOf(checked))) {
    throw new Refusal(engineSays("save.damaged", { what: name }));
  }
  const [headerBytes, body] = split(checked);
  const header = JSON.parse(decoder.decode(headerBytes)) as Header;
  if (header.format > FORMAT_VERSION) {
    throw new Refusal(engineSays("save.newer", { what: name, format: header.format, most: FORMAT_VERSION }));
  }
  return [header, body];
}

/** Differs for any two saves, and takes no reading through. */
export function stampOf(bytes: Uint8Array): string {
  return `${bytes.length} ${decoder.decode(bytes.subarray(MAGIC.length, CHECKED_FROM))}`;
}

export function readSummary(bytes: Uint8Array<ArrayBuffer>, name: string): SaveSummary {
  return runToEnd(open(bytes, name))[0].summary;
}

/** The same, for the thread that runs the world. */
export async function readSummaryInPlay(bytes: Uint8Array<ArrayBuffer>, name: string): Promise<SaveSummary> {
  return (await new TimeSlicer().through(open(bytes, name)))[0].summary;
}

/** For a save whose summary does not list them. It unpacks no more than the first part of the body. */
export async function readPacks(bytes: Uint8Array<ArrayBuffer>, name: string): Promise<SavedGame["packs"]> {
  const [, compressed] = await new TimeSlicer().through(open(bytes, name));
  const reader = unpacking(compressed).getReader();
  let plain = new Uint8Array(0);
  while (plain.length < LENGTH_BYTES || plain.length < LENGTH_BYTES + new DataView(plain.buffer).getUint32(0, true)) {
    const { value, done } = await reader.read();
    if (done) break;
    plain = new Uint8Array(await new Blob([plain, value]).arrayBuffer());
  }
  await reader.cancel();
  // The checksum vouches that this is what `encodeSave` wrote.
  return (JSON.parse(decoder.decode(split(plain)[0])) as SavedGame).packs;
}

function unpacking(compressed: Uint8Array<ArrayBuffer>): ReadableStream<Uint8Array<ArrayBuffer>> {
  return new Blob([compressed]).stream().pipeThrough(new DecompressionStream("gzip"));
}

export async function decodeSave(bytes: Uint8Array<ArrayBuffer>, name: string): Promise<SavedGame> {
  const [{ summary }, compressed] = runToEnd(open(bytes, name));
  const plain = new Uint8Array(await new Response(unpacking(compressed)).arrayBuffer());
  const [directory, columns] = split(plain);
  let rest = columns;
  // The checksum vouches that this is what `encodeSave` wrote.
  const body = JSON.parse(decoder.decode(directory), (_, value: unknown) => {
    if (!isRecord(value) || !("$column" in value)) return value;
    const [column, after] = split(rest);
    rest = after;
    if (value.$column === "text") return decoder.decode(column);
    return value.$column === 1 ? column.slice() : new Int32Array(column.slice().buffer);
  }) as Omit<SavedGame, "summary">;
  return { summary, ...body };
}
