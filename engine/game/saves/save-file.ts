// The bytes of a save. docs/saves.md gives the layout.
import { Hasher } from "../../core/hash.ts";
import { isRecord } from "../../core/plain.ts";
import { Refusal } from "../../core/refusal.ts";
import { FORMAT_VERSION, type SavedGame, type SaveSummary } from "./saved-game.ts";

const MAGIC = "STEADING";
const CHECKSUM_LENGTH = 16;
/** The checksum covers all that follows it. This much of the layout never changes. */
const CHECKED_FROM = MAGIC.length + CHECKSUM_LENGTH;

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

/** Compression runs off this thread, so the world goes on meanwhile. */
export async function encodeSave(
  { summary, ...body }: SavedGame,
  format = FORMAT_VERSION,
): Promise<Uint8Array<ArrayBuffer>> {
  const columns: Uint8Array<ArrayBuffer>[] = [];
  let offset = 0;
  const json = JSON.stringify(body, (_, value: unknown) => {
    if (!(value instanceof Int32Array || value instanceof Uint8Array)) return value;
    columns.push(new Uint8Array(value.slice().buffer));
    offset += value.byteLength;
    return { $column: value.BYTES_PER_ELEMENT, from: offset - value.byteLength, to: offset };
  });
  const directory = encoder.encode(json);
  const plain = new Blob([lengthOf(directory), directory, ...columns]);
  const compressed = await bytesOf(plain.stream().pipeThrough(new CompressionStream("gzip")));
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
  // The checksum vouches that this is what `encodeSave` wrote.
  const body = JSON.parse(decoder.decode(directory), (_, value: unknown) => {
    if (!isRecord(value) || !("$column" in value)) return value;
    const copy = columns.slice(Number(value.from), Number(value.to));
    return value.$column === 1 ? copy : new Int32Array(copy.buffer);
  }) as Omit<SavedGame, "summary">;
  return { summary, ...body };
}
