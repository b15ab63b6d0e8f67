// Records that each belong to a settlement or some other holder, with the index that finds them by it.
import { Grouping } from "./grouping.ts";
import type { Incremental } from "./incremental.ts";
import { Records } from "./records.ts";
import type { Mentions } from "./mentions.ts";
import type { Carryover, DerivedIndex, Indexes, Owner, SavedStore, Store, Stores } from "./store.ts";

const EVERY = 1;

/** It is both a store and an index, so its owner lists it among both. */
export class Register<Entry extends { readonly id: number }> implements Store, DerivedIndex {
  private readonly records = new Records<Entry, Entry["id"]>(new Map());
  private readonly index: Grouping<Entry["id"]>;

  /** With no `keyOf`, all are in one group. */
  constructor(keyOf: (entry: Entry) => number = () => EVERY) {
    this.index = new Grouping(
      () => this.records.ids(),
      (id) => keyOf(this.get(id)),
      new Map(),
    );
  }

  /** Declares where its entries name content. */
  naming(mentions: Mentions<Entry>): this {
    this.records.naming(mentions);
    return this;
  }

  add(entry: Entry): Entry {
    this.records.set(entry.id, entry);
    this.index.add(entry.id);
    return entry;
  }

  amend(id: Entry["id"], changes: Partial<Entry>): Entry {
    this.index.remove(id);
    return this.add({ ...this.get(id), ...changes });
  }

  remove(id: Entry["id"]): void {
    if (!this.find(id)) return;
    this.index.remove(id);
    this.records.delete(id);
  }

  find(id: number): Entry | undefined {
    return this.records.get(id);
  }

  get(id: Entry["id"]): Entry {
    return this.records.require(id);
  }

  /** In rising order. The list is live: copy it before changing the group while walking it. */
  idsOf(key: number): readonly Entry["id"][] {
    return this.index.of(key);
  }

  /** In the order of their ids. It is a copy, so they may be changed on the way through. */
  of(key = EVERY): Entry[] {
    return this.idsOf(key).map((id) => this.get(id));
  }

  get all(): Entry[] {
    return this.records.ids().map((id) => this.get(id));
  }

  save(): Incremental<SavedStore> {
    return this.records.save();
  }

  load(saved: SavedStore, carryover: Carryover): void {
    this.records.load(saved, carryover);
  }

  rebuild(): void {
    this.index.rebuild();
  }

  equalsRebuild(): boolean {
    return this.index.equalsRebuild();
  }
}

/** An owner whose whole state is one register. */
export class RegisterOwner<Entry extends { readonly id: number }> implements Owner {
  private readonly register: Register<Entry>;
  readonly stores: Stores;
  readonly indexes: Indexes;

  constructor(keyOf?: (entry: Entry) => number, mentions?: Mentions<Entry>) {
    this.register = new Register(keyOf);
    if (mentions) this.register.naming(mentions);
    this.stores = { records: this.register };
    this.indexes = { byKey: this.register };
  }

  add(entry: Entry): Entry {
    return this.register.add(entry);
  }

  amend(id: Entry["id"], changes: Partial<Entry>): Entry {
    return this.register.amend(id, changes);
  }

  remove(id: Entry["id"]): void {
    this.register.remove(id);
  }

  find(id: number): Entry | undefined {
    return this.register.find(id);
  }

  get(id: Entry["id"]): Entry {
    return this.register.get(id);
  }

  idsOf(key: number): readonly Entry["id"][] {
    return this.register.idsOf(key);
  }

  of(key?: number): Entry[] {
    return this.register.of(key);
  }

  get all(): Entry[] {
    return this.register.all;
  }
}
