// Integer columns keyed by public id, for facts that grow with the population.
import { grownToHold } from "./growth.ts";
import { NONE, type Vouched } from "./ids.ts";
import type { Incremental } from "./incremental.ts";
import { type Kept, Originals } from "./originals.ts";
import { insertSorted, removeSorted } from "./sorted-ids.ts";
import { refuseUnknown, type Carryover, savedIntegers, type SavedStore, type Store } from "./store.ts";

/** A kind of content, as far as a column needs to know it. Indexes run from 1 to `lastIndex`. */
export interface ContentKind {
  readonly kind: string;
  readonly lastIndex: number;
}

interface ColumnShape {
  /** How many values each id has. */
  slots?: number;
  /** One slot for each definition of this kind, at the definition's index. */
  per?: ContentKind;
  /** The values are indexes of definitions of this kind. */
  refers?: ContentKind;
}

const CELLS_A_SLICE = 200_000;

/** One array for the whole table, a row after a row, so that all of one person's values are fetched together. */
class Cells {
  values = new Int32Array(0);
  /** By id, where its row begins. Row 0 stays empty, so an unknown id reads as zeros. */
  starts = new Int32Array(64);
  rowLength = 0;
  readonly originals = new Originals((id) => (this.startOf(id) > 0 ? this.row(id).slice() : undefined));

  // These and the column's readers are kept tiny, which is what makes V8 inline them everywhere.
  // An id that has once lain in an array beside a fraction is boxed, and one of those would slow every later read.
  startOf(id: number): number {
    return this.starts[id | 0] ?? 0;
  }

  read(id: number, offset: number): number {
    return this.values[this.startOf(id) + offset];
  }

  row(id: number): Int32Array {
    return this.values.subarray(this.startOf(id), this.startOf(id) + this.rowLength);
  }
}

function refuseWrite(id: number): never {
  throw new RangeError(`Id ${id} has no row in this table.`);
}

/** `Value` is the kind of id that it holds, if it holds ids. */
export class Column<Value extends number = number> {
  readonly width: number;
  private readonly offset: number;

  constructor(
    private readonly cells: Cells,
    private readonly shape: ColumnShape,
  ) {
    this.width = shape.per ? shape.per.lastIndex + 1 : (shape.slots ?? 1);
    this.offset = cells.rowLength;
    cells.rowLength += this.width;
    cells.values = new Int32Array(cells.rowLength);
  }

  get(id: number): Value {
    // A cell holds what `set` or `setAt` was given, or NONE.
    return this.cells.read(id, this.offset) as Value;
  }

  at(id: number, slot: number): Value {
    return this.cells.read(id, this.offset + slot) as Value;
  }

  set(id: number, value: Value): void {
    this.setAt(id, 0, value);
  }

  setAt(id: number, slot: number, value: Value): void {
    const start = this.cells.startOf(id);
    if (start === 0) refuseWrite(id);
    this.cells.originals.keep(id);
    this.cells.values[start + this.offset + slot] = value;
  }

  /** The first slot from `from` on that holds `value`, or -1. */
  slotOf(id: number, value: number, from = 0): number {
    const { values } = this.cells;
    const start = this.cells.startOf(id) + this.offset;
    for (let slot = from; slot < this.width; slot++) {
      if (values[start + slot] === value) return slot;
    }
    return -1;
  }

  /** Copies its part of a row to that row's position in the saved column. */
  copy(row: Int32Array, saved: Int32Array, position: number): void {
    for (let slot = 0; slot < this.width; slot++) saved[position * this.width + slot] = row[this.offset + slot];
  }

  fill(this: Column, ids: readonly number[], saved: Int32Array, carryover: Carryover): void {
    const { per, refers } = this.shape;
    const savedWidth = saved.length / ids.length;
    ids.forEach((id, position) => {
      for (let slot = 0; slot < savedWidth; slot++) {
        const value = saved[position * savedWidth + slot];
        if (value === NONE) continue;
        this.setAt(
          id,
          per ? carryover.slot(per.kind, slot) : slot,
          refers ? carryover.referent(refers.kind, value) : value,
        );
      }
    });
  }
}

export class Table<Key extends number = number> implements Store {
  /** Where the rows of removed ids begin. Which row an id has depends on history, so that never leaves this file. */
  private readonly spareStarts: number[] = [];
  private readonly cells = new Cells();
  private readonly columns = new Map<string, Column>();
  private readonly sortedIds: Key[] = [];

  /** Declares a column, before any id is added. The name is its key in saves. */
  column<Value extends number = number>(name: string, shape: ColumnShape = {}): Column<Value> {
    const column = new Column<Value>(this.cells, shape);
    this.columns.set(name, column);
    return column;
  }

  /** In rising order. */
  get ids(): readonly Key[] {
    return this.sortedIds;
  }

  has(id: number): id is Vouched<Key> {
    return this.cells.startOf(id) > 0;
  }

  add(id: Key): void {
    const { cells } = this;
    cells.originals.keep(id);
    const start = this.spareStarts.pop() ?? (this.sortedIds.length + 1) * cells.rowLength;
    cells.starts = grownToHold(cells.starts, id + 1);
    cells.starts[id] = start;
    cells.values = grownToHold(cells.values, start + cells.rowLength);
    // A recycled row still has its old values.
    cells.values.fill(0, start, start + cells.rowLength);
    insertSorted(this.sortedIds, id);
  }

  remove(id: Key): void {
    if (!this.has(id)) return;
    this.cells.originals.keep(id);
    this.spareStarts.push(this.cells.startOf(id));
    this.cells.starts[id] = 0;
    removeSorted(this.sortedIds, id);
  }

  save(): Incremental<SavedStore> {
    const ids = [...this.sortedIds];
    return this.cells.originals.during((kept) => this.writeOut(ids, kept));
  }

  private *writeOut(ids: readonly number[], kept: Kept<Int32Array>): Incremental<SavedStore> {
    const parts = [...this.columns].map(([name, column]) => ({
      name,
      column,
      saved: new Int32Array(ids.length * column.width),
    }));
    const rowsASlice = Math.ceil(CELLS_A_SLICE / (this.cells.rowLength + 1));
    for (const [position, id] of ids.entries()) {
      const row = kept.get(id) ?? this.cells.row(id);
      for (const { column, saved } of parts) column.copy(row, saved, position);
      if (position % rowsASlice === 0) yield;
    }
    return { ids: Int32Array.from(ids), ...Object.fromEntries(parts.map(({ name, saved }) => [name, saved])) };
  }

  load(saved: SavedStore, carryover: Carryover): void {
    refuseUnknown(saved, ["ids", ...this.columns.keys()]);
    // These are the ids that `add` was given in the world that was saved.
    for (const id of savedIntegers(saved, "ids")) this.add(id as Key);
    // A column that is newer than the save starts at 0.
    for (const [name, column] of this.columns)
      if (name in saved) column.fill(this.sortedIds, savedIntegers(saved, name), carryover);
  }
}
