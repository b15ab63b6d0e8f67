// One byte for each tile, worked out a chunk at a time when it is first asked for.
import { CHUNK_AREA, CHUNK_SIZE, chunkKey, tileInChunk } from "../../core/chunk-layer.ts";
import { type Box, forEachTile } from "../../core/geometry.ts";

/** A kilobyte each, and a world of 30,000 uses 24,000 in its first days. */
const MOST_CHUNKS_KEPT = 80_000;

export class ChunkCache {
  private readonly chunks = new Map<number, Uint8Array>();

  /** `survey` is given a chunk's tiles, and gives what tells the byte of each. */
  constructor(private readonly survey: (chunk: Box) => (x: number, y: number) => number) {}

  get(x: number, y: number): number {
    return (this.chunks.get(chunkKey(x, y)) ?? this.generate(x & -CHUNK_SIZE, y & -CHUNK_SIZE))[tileInChunk(x, y)];
  }

  private generate(left: number, top: number): Uint8Array {
    const box = { left, top, right: left + CHUNK_SIZE - 1, bottom: top + CHUNK_SIZE - 1 };
    const valueAt = this.survey(box);
    const chunk = new Uint8Array(CHUNK_AREA);
    forEachTile(box, (x, y) => {
      chunk[tileInChunk(x, y)] = valueAt(x, y);
    });
    if (this.chunks.size >= MOST_CHUNKS_KEPT) this.chunks.clear();
    this.chunks.set(chunkKey(left, top), chunk);
    return chunk;
  }
}
