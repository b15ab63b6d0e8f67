// Owns what each person remembers of sources and larders: how much was there, and when. It may be out of date.
import type { Catalog } from "../../catalog/catalog.ts";
import { NONE, type PersonId, type PlaceId } from "../../core/ids.ts";
import type { Owner, Stores } from "../../core/store.ts";
import { type Column, Table } from "../../core/table.ts";
import type { Good } from "../content/kinds.ts";

export const SIGHTINGS_KEPT = 24;

/** Sightings are read by their slot, from 0, so that going through them makes no objects. */
export class Knowledge implements Owner {
  private readonly table = new Table<PersonId>();
  private readonly places = this.table.column<PlaceId>("place", { slots: SIGHTINGS_KEPT });
  private readonly goods: Column;
  private readonly amounts = this.table.column("amount", { slots: SIGHTINGS_KEPT });
  private readonly ticks = this.table.column("tick", { slots: SIGHTINGS_KEPT });
  private readonly counts: Uint8Array;
  readonly stores: Stores = { sightings: this.table };

  constructor(private readonly catalog: Catalog) {
    this.goods = this.table.column("good", { slots: SIGHTINGS_KEPT, refers: catalog.goods });
    this.counts = new Uint8Array(catalog.goods.lastIndex + 1);
  }

  add(id: PersonId): void {
    this.table.add(id);
  }

  remove(id: PersonId): void {
    this.table.remove(id);
  }

  /** A larder is remembered with no good: its amount is of any food. */
  remember(id: PersonId, good: Good | undefined, place: PlaceId, amount: number, tick: number): void {
    const known = this.slotOf(id, place);
    const slot = known >= 0 ? known : this.slotToReuse(id);
    this.places.setAt(id, slot, place);
    this.goods.setAt(id, slot, good?.index ?? NONE);
    this.amounts.setAt(id, slot, amount);
    this.ticks.setAt(id, slot, tick);
  }

  /** -1 if they remember nothing of it. */
  slotOf(id: PersonId, place: PlaceId): number {
    return this.places.slotOf(id, place);
  }

  placeAt(id: PersonId, slot: number): PlaceId {
    return this.places.at(id, slot);
  }

  goodAt(id: PersonId, slot: number): Good | undefined {
    const index = this.goods.at(id, slot);
    return index === NONE ? undefined : this.catalog.goods.at(index);
  }

  amountAt(id: PersonId, slot: number): number {
    return this.amounts.at(id, slot);
  }

  tickAt(id: PersonId, slot: number): number {
    return this.ticks.at(id, slot);
  }

  /** The oldest sighting of the best-known good, so that many bushes never crowd out the one grove. */
  private slotToReuse(id: PersonId): number {
    const empty = this.places.slotOf(id, NONE);
    if (empty >= 0) return empty;
    const counts = this.counts.fill(0);
    let commonest = this.goods.at(id, 0);
    for (let slot = 0; slot < SIGHTINGS_KEPT; slot++) {
      const good = this.goods.at(id, slot);
      if (++counts[good] > counts[commonest]) commonest = good;
    }
    let oldest = this.goods.slotOf(id, commonest);
    for (let slot = oldest + 1; slot < SIGHTINGS_KEPT; slot++) {
      if (this.goods.at(id, slot) === commonest && this.ticks.at(id, slot) < this.ticks.at(id, oldest)) oldest = slot;
    }
    return oldest;
  }
}
