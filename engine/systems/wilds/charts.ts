// Owns what each settlement knows of the country beyond it. It may be long out of date.
import { CHUNK_SIZE, chunkKey } from "../../core/chunk-layer.ts";
import type { Box } from "../../core/geometry.ts";
import type { SettlementId } from "../../core/ids.ts";
import { keyedBy } from "../../core/mentions.ts";
import { Records } from "../../core/records.ts";
import type { Owner, Stores } from "../../core/store.ts";

/** Of a region or a site. */
export interface Sighting {
  readonly tick: number;
  /** If not, it is hearsay. */
  readonly isSeen: boolean;
  /** Of a region: how many of each kind of beast. */
  readonly beasts: Readonly<Record<string, number>>;
  readonly isCleared: boolean;
}

export class Charts implements Owner {
  private changes = 0;
  /** By settlement, then by chunk: when it was last seen. */
  private readonly ground = new Records<Record<number, number>>();
  private readonly sightings = new Records<Record<number, Sighting>>().naming({
    $values: { beasts: keyedBy("beasts") },
  });

  readonly stores: Stores = { ground: this.ground, sightings: this.sightings };

  seeGround(settlement: SettlementId, { left, top, right, bottom }: Box, tick: number): void {
    const ground = this.ground.toChange(settlement) ?? {};
    for (let y = Math.max(0, top) & -CHUNK_SIZE; y <= bottom; y += CHUNK_SIZE) {
      for (let x = Math.max(0, left) & -CHUNK_SIZE; x <= right; x += CHUNK_SIZE) {
        if (!(chunkKey(x, y) in ground)) this.changes++;
        ground[chunkKey(x, y)] = tick;
      }
    }
    this.ground.set(settlement, ground);
  }

  note(settlement: SettlementId, id: number, sighting: Sighting): void {
    const sightings = this.sightings.toChange(settlement) ?? {};
    if (!(id in sightings)) this.changes++;
    sightings[id] = sighting;
    this.sightings.set(settlement, sightings);
  }

  groundSeenAt(settlement: SettlementId, x: number, y: number): number | undefined {
    return this.ground.get(settlement)?.[chunkKey(x, y)];
  }

  sighting(settlement: SettlementId, id: number): Sighting | undefined {
    return this.sightings.get(settlement)?.[id];
  }

  /** In rising order. */
  known(settlement: SettlementId): number[] {
    return Object.keys(this.sightings.get(settlement) ?? {}).map(Number);
  }

  /** Rises whenever new ground is seen. It is not saved, and only caches may read it. */
  get revision(): number {
    return this.changes;
  }
}
