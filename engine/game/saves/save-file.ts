// The bytes of a save. docs/saves.md gives the layout.
import { Hasher } from "../../core/hash.ts";
import { isRecord } from "../../core/plain.ts";
import { Refusal } from "../../core/refusal.ts";
import type { SavedPart } from "../../core/store.ts";
import { Breathing } from "./breathing.ts";
import { FORMAT_VERSION, type SavedGame, type SaveSummary } from "./saved-game.ts";

const MAGIC = "STEADING";
const CHECKSUM_LENGTH = 16;
/** The checksum covers all that follows it. This much of the layout never changes. */
const CHECKED_FROM = MAGIC.length + CHECKSUM_LENGTH;

const BYTES_AT_A_TIME = 128 * 1024;

const encoder = new TextEncoder();
const decoder = new TextDecoder();

interface Header {
  readonly format: number;
  readonly summary: SaveSummary;
}

function lengthOf(bytes: Uint8Array): Uint8Array<ArrayBuffer> {
  const length = new Uint8Array(4);
  new DataView(length.buffer).setUint32(0, bytes.length, true);
  return length;
}

/** Splits off a piece that `lengthOf` leads. */
function split(bytes: Uint8Array<ArrayBuffer>): [piece: Uint8Array<ArrayBuffer>, rest: Uint8Array<ArrayBuffer>] {
  const end = 4 + new DataView(bytes.buffer, bytes.byteOffset).getUint32(0, true);
  return [bytes.subarray(4, end), bytes.subarray(end)];
}

async function bytesOf(data: Blob | ReadableStream): Promise<Uint8Array<ArrayBuffer>> {
  return new Uint8Array(await new Response(data).arrayBuffer());
}

/** A browser compresses on the thread that asks, so it is given a little at a time. */
async function compress(
  parts: readonly Uint8Array<ArrayBuffer>[],
  breathing: Breathing,
): Promise<Uint8Array<ArrayBuffer>> {
  const { readable, writable } = new CompressionStream("gzip");
  const [compressed, writer] = [bytesOf(readable), writable.getWriter()];
  for (const part of parts) {
    for (let from = 0; from < part.length; from += BYTES_AT_A_TIME) {
      await writer.write(part.subarray(from, from + BYTES_AT_A_TIME));
      await breathing.pause();
    }
  }
  await writer.close();
  return compressed;
}

/** The world goes on meanwhile. */
export async function encodeSave(
  { summary, ...body }: SavedGame,
  format = FORMAT_VERSION,
): Promise<Uint8Array<ArrayBuffer>> {
  const breathing = new Breathing();
  const columns: SavedPart[] = [];
  // JSON would have to escape every quotation mark in the text of a store's records.
  const json = JSON.stringify(body, (key, value: unknown) => {
    if (!(
      value instanceof Int32Array ||
      value instanceof Uint8Array ||
      (key === "records" && typeof value === "string")
    ))
      return value;
    columns.push(value);
    return { $column: typeof value === "string" ? "text" : value.BYTES_PER_ELEMENT };
  });
  const parts = [encoder.encode(json)];
  for (const column of columns) {
    await breathing.pause();
    parts.push(typeof column === "string" ? encoder.encode(column) : new Uint8Array(column.slice().buffer));
  }
  const compressed = await compress(
    parts.flatMap((part) => [lengthOf(part), part]),
    breathing,
  );
  const header = encoder.encode(JSON.stringify({ format, summary }));
  const checked = await bytesOf(new Blob([lengthOf(header), header, compressed]));
  return bytesOf(new Blob([MAGIC, new Hasher().add(checked).digest(), checked]));
}

function open(bytes: Uint8Array<ArrayBuffer>, name: string): [Header, Uint8Array<ArrayBuffer>] {
  if (decoder.decode(bytes.subarray(0, MAGIC.length)) !== MAGIC) {
    throw new Refusal(`${name} is not a Steading save, or its start is damaged. Choose another file.`);
  }
  const checked = bytes.subarray(CHECKED_FROM);
  if (decoder.decode(bytes.subarray(MAGIC.length, CHECKED_FROM)) !== new Hasher().add(checked).digest()) {
    throw new Refusal(`${name} is damaged: it was cut short or changed. Load an earlier save or an autosave.`);
  }
  const [headerBytes, body] = split(checked);
  const header = JSON.parse(decoder.decode(headerBytes)) as Header;
  if (header.format > FORMAT_VERSION) {
    throw new Refusal(
      `${name} was saved by a newer Steading (format ${header.format}; this one reads up to ${FORMAT_VERSION}). ` +
        "Update the game to open it.",
    );
  }
  return [header, body];
}

export function readSummary(bytes: Uint8Array<ArrayBuffer>, name: string): SaveSummary {
  return open(bytes, name)[0].summary;
}

export async function decodeSave(bytes: Uint8Array<ArrayBuffer>, name: string): Promise<SavedGame> {
  const [{ summary }, compressed] = open(bytes, name);
  const plain = await bytesOf(new Blob([compressed]).stream().pipeThrough(new DecompressionStream("gzip")));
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
