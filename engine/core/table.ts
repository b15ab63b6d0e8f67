// Integer columns keyed by public id, for facts that grow with the population.
import { addEntity, createWorld, removeEntity } from "bitecs";
import { grownToHold } from "./growth.ts";
import { NONE } from "./ids.ts";
import { insertSorted, removeSorted } from "./sorted-ids.ts";
import { savedIntegers, type Renumber, type SavedStore, type Store } from "./store.ts";

/** A kind of content, as far as a column needs to know it. Indexes run from 1 to `count`. */
export interface ContentKind {
  readonly kind: string;
  readonly count: number;
}

interface ColumnShape {
  /** How many values each id has. */
  slots?: number;
  /** One slot for each definition of this kind, at the definition's index. */
  per?: ContentKind;
  /** The values are indexes of definitions of this kind. */
  refers?: ContentKind;
}

/** Where each id's values lie. Row 0 stays empty, so an unknown id reads as zeros. */
class RowsById {
  rows = new Int32Array(64);

  of(id: number): number {
    return id < this.rows.length ? this.rows[id] : 0;
  }
}

export class Column {
  readonly width: number;
  private values = new Int32Array(0);

  constructor(
    private readonly rows: RowsById,
    private readonly shape: ColumnShape,
  ) {
    this.width = shape.per ? shape.per.count + 1 : (shape.slots ?? 1);
    this.clearRow(0);
  }

  get(id: number, slot = 0): number {
    return this.values[this.rows.of(id) * this.width + slot];
  }

  set(id: number, value: number): void {
    this.setAt(id, 0, value);
  }

  setAt(id: number, slot: number, value: number): void {
    const row = this.rows.of(id);
    if (row === 0) throw new RangeError(`Id ${id} has no row in this table.`);
    this.values[row * this.width + slot] = value;
  }

  /** The first slot that holds `value`, or -1. */
  slotOf(id: number, value: number): number {
    const start = this.rows.of(id) * this.width;
    for (let slot = 0; slot < this.width; slot++) {
      if (this.values[start + slot] === value) return slot;
    }
    return -1;
  }

  /** bitecs recycles rows with their old values in place. */
  clearRow(row: number): void {
    this.values = grownToHold(this.values, (row + 1) * this.width);
    this.values.fill(0, row * this.width, (row + 1) * this.width);
  }

  copy(ids: readonly number[]): Int32Array {
    const copy = new Int32Array(ids.length * this.width);
    let next = 0;
    for (const id of ids) {
      const start = this.rows.of(id) * this.width;
      for (let slot = 0; slot < this.width; slot++) copy[next++] = this.values[start + slot];
    }
    return copy;
  }

  fill(ids: readonly number[], saved: Int32Array, renumber: Renumber): void {
    const { per, refers } = this.shape;
    const savedWidth = saved.length / ids.length;
    ids.forEach((id, position) => {
      for (let slot = 0; slot < savedWidth; slot++) {
        const value = saved[position * savedWidth + slot];
        if (value === NONE) continue;
        this.setAt(id, per ? renumber(per.kind, slot) : slot, refers ? renumber(refers.kind, value) : value);
      }
    });
  }
}

export class Table implements Store {
  // bitecs hands out rows. Its own ids are recycled and its order depends on history, so neither leaves this file.
  private readonly entities = createWorld();
  private readonly rows = new RowsById();
  private readonly columns = new Map<string, Column>();
  private readonly sortedIds: number[] = [];

  /** Declares a column. The name is its key in saves. */
  column(name: string, shape: ColumnShape = {}): Column {
    const column = new Column(this.rows, shape);
    this.columns.set(name, column);
    return column;
  }

  /** In rising order. */
  get ids(): readonly number[] {
    return this.sortedIds;
  }

  has(id: number): boolean {
    return this.rows.of(id) > 0;
  }

  add(id: number): void {
    const row = addEntity(this.entities);
    this.rows.rows = grownToHold(this.rows.rows, id + 1);
    this.rows.rows[id] = row;
    for (const column of this.columns.values()) column.clearRow(row);
    insertSorted(this.sortedIds, id);
  }

  remove(id: number): void {
    if (!this.has(id)) return;
    removeEntity(this.entities, this.rows.of(id));
    this.rows.rows[id] = 0;
    removeSorted(this.sortedIds, id);
  }

  save(): SavedStore {
    const saved: SavedStore = { ids: Int32Array.from(this.sortedIds) };
    for (const [name, column] of this.columns) saved[name] = column.copy(this.sortedIds);
    return saved;
  }

  load(saved: SavedStore, renumber: Renumber): void {
    for (const id of savedIntegers(saved, "ids")) this.add(id);
    for (const [name, column] of this.columns) column.fill(this.sortedIds, savedIntegers(saved, name), renumber);
  }
}
