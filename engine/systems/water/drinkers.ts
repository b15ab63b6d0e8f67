// Owns where each person's water last came from, and how long it will last them.
import type { PersonId, PlaceId } from "../../core/ids.ts";
import type { Owner, Stores } from "../../core/store.ts";
import { Table } from "../../core/table.ts";

export class Drinkers implements Owner {
  private readonly table = new Table<PersonId>();
  private readonly untils = this.table.column("wateredUntil");
  private readonly origins = this.table.column<PlaceId>("origin");
  private readonly boiledUntils = this.table.column("boiledUntil");
  readonly stores: Stores = { drinkers: this.table };

  get ids(): readonly PersonId[] {
    return this.table.ids;
  }

  hasWater(person: PersonId, tick: number): boolean {
    return this.untils.get(person) > tick;
  }

  /** A well or a watering place. NONE for a spring or a stream that the world does not keep track of. */
  origin(person: PersonId): PlaceId {
    return this.origins.get(person);
  }

  drinksBoiled(person: PersonId, tick: number): boolean {
    return this.boiledUntils.get(person) > tick;
  }

  supply(person: PersonId, origin: PlaceId, until: number): void {
    if (!this.table.has(person)) this.table.add(person);
    this.untils.set(person, until);
    this.origins.set(person, origin);
  }

  boilFor(person: PersonId, until: number): void {
    if (!this.table.has(person)) this.table.add(person);
    this.boiledUntils.set(person, until);
  }

  remove(person: PersonId): void {
    if (this.table.has(person)) this.table.remove(person);
  }
}
