// What owners are made of. Saving, loading and hashing see nothing else.
import type { Rename } from "./mentions.ts";
import type { Incremental } from "./incremental.ts";
import { Refusal } from "./refusal.ts";

export type SavedPart = Int32Array<ArrayBuffer> | Uint8Array<ArrayBuffer> | string;

/** A copy of a store's state, in id order, that shares no memory with it. */
export type SavedStore = Record<string, SavedPart>;

/** What the definitions that a save names have become. */
export interface Carryover {
  /** The present index of the definition that had this one, for a column with a slot for each. */
  slot(kind: string, savedIndex: number): number;
  /** The same, or that of its replacement, for a column that refers to one. */
  referent(kind: string, savedIndex: number): number;
  /** To a new name or a replacement. Absent if the content has neither. */
  readonly rename?: Rename;
  /** To a new name alone, since the past is not replaced. */
  readonly renamePast?: Rename;
}

export interface Store {
  /** The store as it is at this call, however it changes before the last piece is done. The call itself is quick. */
  save(): Incremental<SavedStore>;
  /** Fills an empty store. */
  load(saved: SavedStore, carryover: Carryover): void;
}

/** An owner declares its `stores` and `indexes` as these, so that others can only save, load and rebuild them. */
export type Stores = Readonly<Record<string, Store>>;
export type Indexes = Readonly<Record<string, DerivedIndex>>;

/** The only writer of some facts. Its stores are its whole state: all else that it holds is derived from them. */
export interface Owner {
  readonly stores: Stores;
  /** Derived indexes, which a load rebuilds and an audit compares with a rebuild. */
  readonly indexes?: Indexes;
}

export interface DerivedIndex {
  rebuild(): void;
  equalsRebuild(): boolean;
}

export function savedIntegers(saved: SavedStore, name: string): Int32Array {
  const part = saved[name];
  if (!(part instanceof Int32Array)) throw new TypeError(`the column "${name}" is missing`);
  return part;
}

export function savedBytes(saved: SavedStore, name: string): Uint8Array {
  const part = saved[name];
  if (!(part instanceof Uint8Array)) throw new TypeError(`the bytes "${name}" are missing`);
  return part;
}

/** Whatever a save holds and nothing reads would be lost at the next save. */
export function refuseUnknown(saved: object, known: readonly string[]): void {
  const unknown = Object.keys(saved).find((name) => !known.includes(name));
  if (unknown !== undefined) throw newerSave(unknown);
}

export function newerSave(part: string): Refusal {
  return new Refusal(`its "${part}" was saved by a newer Steading. Update the game to open it.`);
}
