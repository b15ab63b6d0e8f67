// Owns the values of packages' fields. One that is at its default is not stored.
import type { SettingValue } from "../../api/settings.ts";
import { alreadyDone, type Incremental } from "../../core/incremental.ts";
import { rising } from "../../core/sorted-ids.ts";
import type { Owner, SavedStore, Store, Stores } from "../../core/store.ts";

/** By field and then by holder. Activities ask at every decision, and a Map is quickest to say that it has none. */
class ValuesByField extends Map<string, Map<number, SettingValue>> implements Store {
  save(): Incremental<SavedStore> {
    // An object keeps such keys in rising order, however they came.
    const texts = [...this.keys()]
      .sort()
      .map((name) => [`record ${name}`, JSON.stringify([name, Object.fromEntries(this.get(name) ?? [])])] as const);
    return alreadyDone(Object.fromEntries(texts));
  }

  load(saved: SavedStore): void {
    for (const text of Object.values(saved)) {
      // The save's checksum vouches that this is what `save` wrote.
      const [name, values] = JSON.parse(String(text)) as [string, Record<string, SettingValue>];
      this.set(name, new Map(Object.entries(values).map(([holder, value]) => [Number(holder), value])));
    }
  }
}

export class FieldValues implements Owner {
  private readonly byField = new ValuesByField();
  readonly stores: Stores = { fields: this.byField };

  /** Those that have any value, whether or not their package is here. */
  names(): string[] {
    return [...this.byField.keys()].sort();
  }

  /** In rising order. */
  holders(field: string): number[] {
    return [...(this.byField.get(field)?.keys() ?? [])].sort(rising);
  }

  get(field: string, holder: number): SettingValue | undefined {
    return this.byField.get(field)?.get(holder);
  }

  set(field: string, holder: number, value: SettingValue): void {
    const values = this.byField.get(field) ?? new Map<number, SettingValue>();
    this.byField.set(field, values.set(holder, value));
  }

  clear(field: string, holder: number): void {
    this.byField.get(field)?.delete(holder);
  }
}
