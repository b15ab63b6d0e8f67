// Plain JSON values keyed by id, for facts that are few or irregular. They name content by its id.
import { ById, type Keyed } from "./by-id.ts";
import { type Kept, keysThen, Originals } from "./originals.ts";
import type { Incremental } from "./incremental.ts";
import { rising } from "./sorted-ids.ts";
import { type Mentions, renamed } from "./mentions.ts";
import type { Carryover, SavedStore, Store } from "./store.ts";

/** They are saved as many texts, each of which is quick to write and to compress. */
const CHARACTERS_A_TEXT = 200_000;

export class Records<Value, Key extends number = number> implements Store {
  private readonly originals = new Originals((id) => this.textOf(id));

  private mentions: { readonly of: Mentions<Value>; readonly by: "rename" | "renamePast" } | undefined;

  /** Ids that are not lasting ones need a Map. */
  constructor(private readonly values: Keyed<Value> = new ById()) {}

  /** Declares where its values name content. */
  naming(mentions: Mentions<Value>): this {
    this.mentions = { of: mentions, by: "rename" };
    return this;
  }

  /** The same for a record of the past, which follows a new name and never a replacement. */
  recalling(mentions: Mentions<Value>): this {
    this.mentions = { of: mentions, by: "renamePast" };
    return this;
  }

  get(id: number): Value | undefined {
    return this.values.get(id);
  }

  /** For an id that the caller knows to be here. */
  require(id: number): Value {
    const value = this.values.get(id);
    if (value === undefined) throw new RangeError(`There is no record ${id}.`);
    return value;
  }

  set(id: Key, value: Value): void {
    this.originals.keep(id);
    this.values.set(id, value);
  }

  /** For changing a value in place, of which a save that is under way must first be told. */
  toChange(id: number): Value | undefined {
    this.originals.keep(id);
    return this.values.get(id);
  }

  /** In place, so that whoever holds the value sees the change. */
  amend(this: Records<Value & object, Key>, id: number, changes: Partial<Value>): void {
    this.originals.keep(id);
    Object.assign(this.require(id), changes);
  }

  delete(id: number): void {
    this.originals.keep(id);
    this.values.delete(id);
  }

  /** In rising order. Sorts on every call, so rules use an index instead. */
  ids(): Key[] {
    // Only `set` adds a key, here or in the world that was saved.
    return [...this.values.keys()].sort(rising) as Key[];
  }

  save(): Incremental<SavedStore> {
    return this.originals.during((kept) => this.writeOut(kept));
  }

  load(saved: SavedStore, carryover?: Carryover): void {
    const rename = this.mentions && carryover?.[this.mentions.by];
    for (const text of Object.values(saved)) {
      // The save's checksum vouches that this is what `save` wrote.
      for (const [id, value] of JSON.parse(String(text)) as [number, Value][])
        this.values.set(id, rename ? (renamed(value, this.mentions?.of, rename) as Value) : value);
    }
  }

  private textOf(id: number): string | undefined {
    const value = this.values.get(id);
    return value === undefined ? undefined : JSON.stringify(value);
  }

  private *writeOut(kept: Kept<string>): Incremental<SavedStore> {
    const ids = yield* keysThen(this.values.keys(), kept);
    const saved: SavedStore = {};
    for (let next = 0, number = 0; next < ids.length; number++) {
      const entries: string[] = [];
      for (let length = 0; next < ids.length && length < CHARACTERS_A_TEXT; next++) {
        const entry = `[${ids[next]},${kept.get(ids[next]) ?? this.textOf(ids[next])}]`;
        entries.push(entry);
        length += entry.length;
      }
      saved[`records ${number}`] = `[${entries.join()}]`;
      yield;
    }
    return saved;
  }
}
