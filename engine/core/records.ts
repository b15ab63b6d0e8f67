// Plain JSON values keyed by id, for facts that are few or irregular. They name content by its id.
import { ById, type Keyed } from "./by-id.ts";
import { type Pieces, ready } from "./pieces.ts";
import { rising } from "./sorted-ids.ts";
import type { SavedStore, Store } from "./store.ts";

const RECORDS_A_PIECE = 1000;

/** The `copyOf` of values that are replaced, and never changed. */
export function itself<Value>(value: Value): Value {
  return value;
}

function* writeOut(ids: readonly number[], values: readonly unknown[]): Pieces<SavedStore> {
  const order = ids.map((_, position) => position).sort((first, second) => ids[first] - ids[second]);
  const texts: string[] = [];
  for (let from = 0; from < order.length; from += RECORDS_A_PIECE) {
    yield;
    const entries = order.slice(from, from + RECORDS_A_PIECE).map((position) => [ids[position], values[position]]);
    texts.push(JSON.stringify(entries).slice(1, -1));
  }
  return { records: `[${texts.join(",")}]` };
}

export class Records<Value> implements Store {
  /** Ids that are not lasting ones need a Map. `copyOf` is for many values, and gives one that later changes cannot reach. */
  constructor(
    private readonly values: Keyed<Value> = new ById(),
    private readonly copyOf?: (value: Value) => Value,
  ) {}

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

  hold(): Pieces<SavedStore> {
    const { copyOf } = this;
    if (!copyOf) return ready(this.save());
    const ids = [...this.values.keys()];
    return writeOut(
      ids,
      ids.map((id) => copyOf(this.require(id))),
    );
  }

  load(saved: SavedStore): void {
    // The save's checksum vouches that this is what `save` wrote.
    const entries = JSON.parse(String(saved.records)) as [number, Value][];
    for (const [id, value] of entries) this.values.set(id, value);
  }
}
