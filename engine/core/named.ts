// Plain JSON values keyed by the id of some content, such as a flag or a character.
import { type Incremental, alreadyDone } from "./incremental.ts";
import { type Mentions, renamed } from "./mentions.ts";
import type { Carryover, SavedStore, Store } from "./store.ts";

export class Named<Value> implements Store {
  private values = new Map<string, Value>();

  /** `mentions` says where its names and its values name content. */
  constructor(private readonly mentions?: Mentions<Record<string, Value>>) {}

  get(name: string): Value | undefined {
    return this.values.get(name);
  }

  set(name: string, value: Value): void {
    this.values.set(name, value);
  }

  delete(name: string): void {
    this.values.delete(name);
  }

  names(): string[] {
    return [...this.values.keys()].sort();
  }

  save(): Incremental<SavedStore> {
    return alreadyDone({ named: JSON.stringify(this.names().map((name) => [name, this.values.get(name)])) });
  }

  load(saved: SavedStore, { rename }: Carryover): void {
    // The save's checksum vouches that this is what `save` wrote.
    const values = Object.fromEntries(JSON.parse(String(saved.named)) as [string, Value][]);
    this.values = new Map(Object.entries(rename ? (renamed(values, this.mentions, rename) as typeof values) : values));
  }
}
