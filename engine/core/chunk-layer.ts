// One byte for each tile, kept only for the chunks that have been written to.
import { rising } from "./sorted-ids.ts";
import { savedBytes, savedIntegers, type SavedStore, type Store } from "./store.ts";

export const CHUNK_SIZE = 32;
export const CHUNK_AREA = CHUNK_SIZE * CHUNK_SIZE;
const CHUNK_SHIFT = 5;
/** No chunk has this key, and it is a small integer as theirs are. */
const NO_CHUNK = -0x4000_0000;

/** Keys stay small integers for worlds up to a million tiles across. */
export function chunkKey(x: number, y: number): number {
  return ((y >> CHUNK_SHIFT) << 15) + (x >> CHUNK_SHIFT);
}

export function tileInChunk(x: number, y: number): number {
  return ((y & (CHUNK_SIZE - 1)) << CHUNK_SHIFT) | (x & (CHUNK_SIZE - 1));
}

export class ChunkLayer implements Store {
  private readonly chunks = new Map<number, Uint8Array>();
  // Nearly every access is beside the one before.
  private recentKey = NO_CHUNK;
  private recent: Uint8Array | undefined;

  get(x: number, y: number): number {
    return this.chunkAt(x, y)?.[tileInChunk(x, y)] ?? 0;
  }

  set(x: number, y: number, value: number): void {
    let chunk = this.chunkAt(x, y);
    if (!chunk) {
      chunk = this.recent = new Uint8Array(CHUNK_AREA);
      this.chunks.set(chunkKey(x, y), chunk);
    }
    chunk[tileInChunk(x, y)] = value;
  }

  /** The chunk that holds this tile, if anything was ever written to it. */
  chunkAt(x: number, y: number): Uint8Array | undefined {
    const key = chunkKey(x, y);
    if (key !== this.recentKey) {
      this.recentKey = key;
      this.recent = this.chunks.get(key);
    }
    return this.recent;
  }

  save(): SavedStore {
    const entries = [...this.chunks].sort(([first], [second]) => rising(first, second));
    const tiles = new Uint8Array(entries.length * CHUNK_AREA);
    entries.forEach(([, chunk], position) => tiles.set(chunk, position * CHUNK_AREA));
    return { keys: Int32Array.from(entries, ([key]) => key), tiles };
  }

  load(saved: SavedStore): void {
    const tiles = savedBytes(saved, "tiles");
    savedIntegers(saved, "keys").forEach((key, position) => {
      this.chunks.set(key, tiles.slice(position * CHUNK_AREA, (position + 1) * CHUNK_AREA));
    });
    this.recentKey = NO_CHUNK;
  }
}
