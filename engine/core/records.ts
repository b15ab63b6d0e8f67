// Plain JSON values keyed by id, for facts that are few or irregular. They name content by its id.
import { ById, type Keyed } from "./by-id.ts";
import { rising } from "./sorted-ids.ts";
import type { SavedStore, Store } from "./store.ts";

export class Records<Value> implements Store {
  /** Ids that are not lasting ones need a Map. */
  constructor(private readonly values: Keyed<Value> = new ById()) {}

  get(id: number): Value | undefined {
    return this.values.get(id);
  }

  /** For an id that the caller knows to be here. */
  require(id: number): Value {
    const value = this.values.get(id);
    if (value === undefined) throw new RangeError(`There is no record ${id}.`);
    return value;
  }

  set(id: number, value: Value): void {
    this.values.set(id, value);
  }

  delete(id: number): void {
    this.values.delete(id);
  }

  /** In rising order. Sorts on every call, so rules use an index instead. */
  ids(): number[] {
    return [...this.values.keys()].sort(rising);
  }

  save(): SavedStore {
    return { records: JSON.stringify(this.ids().map((id) => [id, this.values.get(id)])) };
  }

  load(saved: SavedStore): void {
    // The save's checksum vouches that this is what `save` wrote.
    const entries = JSON.parse(String(saved.records)) as [number, Value][];
    for (const [id, value] of entries) this.values.set(id, value);
  }
}
