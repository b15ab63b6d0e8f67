// Values by lasting id. Those ids lie close together, so an array finds one in a single step where a Map takes several.

/** What records and groupings keep their values in. A Map suits keys that are scattered, or that grow without end. */
export interface Keyed<Value> {
  get(key: number): Value | undefined;
  set(key: number, value: Value): void;
  delete(key: number): void;
  clear(): void;
  keys(): Iterable<number>;
}

export class ById<Value> implements Keyed<Value> {
  private values: (Value | undefined)[] = [];

  get(id: number): Value | undefined {
    return this.values[id];
  }

  set(id: number, value: Value): void {
    // Writing far past its end would turn the array into a slow dictionary.
    while (this.values.length < id) this.values.push(undefined);
    this.values[id] = value;
  }

  delete(id: number): void {
    if (id < this.values.length) this.values[id] = undefined;
  }

  clear(): void {
    this.values = [];
  }

  keys(): number[] {
    const ids: number[] = [];
    this.values.forEach((value, id) => value !== undefined && ids.push(id));
    return ids;
  }
}
