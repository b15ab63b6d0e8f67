// Owns what each person remembers of stores and sources: how much was there, and when. It may be out of date.
import type { Catalog, Good } from "../../catalog/catalog.ts";
import { NONE, type PersonId, type PlaceId } from "../../core/ids.ts";
import type { Owner } from "../../core/store.ts";
import { Table, type Column } from "../../core/table.ts";

export const SIGHTINGS_KEPT = 20;

export interface Sighting {
  readonly place: PlaceId;
  readonly amount: number;
  readonly tick: number;
}

export class Knowledge implements Owner {
  private readonly table = new Table();
  private readonly places = this.table.column("place", { slots: SIGHTINGS_KEPT });
  private readonly amounts = this.table.column("amount", { slots: SIGHTINGS_KEPT });
  private readonly ticks = this.table.column("tick", { slots: SIGHTINGS_KEPT });
  private readonly goods: Column;
  readonly stores = { sightings: this.table };

  constructor(private readonly catalog: Catalog) {
    this.goods = this.table.column("good", { slots: SIGHTINGS_KEPT, refers: catalog.goods });
  }

  add(id: PersonId): void {
    this.table.add(id);
  }

  remove(id: PersonId): void {
    this.table.remove(id);
  }

  remember(id: PersonId, good: Good, place: PlaceId, amount: number, tick: number): void {
    const known = this.slotOf(id, place, good);
    const slot = known >= 0 ? known : this.slotToReuse(id);
    this.places.setAt(id, slot, place);
    this.goods.setAt(id, slot, good.index);
    this.amounts.setAt(id, slot, amount);
    this.ticks.setAt(id, slot, tick);
  }

  recall(id: PersonId, place: PlaceId, good: Good): Sighting | undefined {
    const slot = this.slotOf(id, place, good);
    return slot < 0 ? undefined : this.sightingAt(id, slot);
  }

  /** Everywhere that they have seen this good, or seen it run out. */
  sightingsOf(id: PersonId, good: Good): Sighting[] {
    const sightings: Sighting[] = [];
    for (let slot = 0; slot < SIGHTINGS_KEPT; slot++) {
      if (this.goods.at(id, slot) === good.index) sightings.push(this.sightingAt(id, slot));
    }
    return sightings;
  }

  private sightingAt(id: PersonId, slot: number): Sighting {
    return { place: this.places.at(id, slot), amount: this.amounts.at(id, slot), tick: this.ticks.at(id, slot) };
  }

  private slotOf(id: PersonId, place: PlaceId, good: Good): number {
    let slot = this.places.slotOf(id, place);
    while (slot >= 0 && this.goods.at(id, slot) !== good.index) slot = this.places.slotOf(id, place, slot + 1);
    return slot;
  }

  /** The oldest sighting of the best-known good, so that many bushes never crowd out the one grove. */
  private slotToReuse(id: PersonId): number {
    const empty = this.places.slotOf(id, NONE);
    if (empty >= 0) return empty;
    const counts = new Array<number>(this.catalog.goods.count + 1).fill(0);
    let commonest = NONE;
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
