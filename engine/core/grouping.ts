// A derived index from a key to the ids that have it, such as a settlement's residents.
import { NONE } from "./ids.ts";
import { insertSorted, removeSorted } from "./sorted-ids.ts";
import type { DerivedIndex } from "./store.ts";

const NOBODY: readonly number[] = [];

export class Grouping implements DerivedIndex {
  private groups = new Map<number, number[]>();

  /** An id whose key is NONE is in no group. */
  constructor(
    private readonly allIds: () => readonly number[],
    private readonly keyOf: (id: number) => number,
  ) {}

  /** In rising order. The list is live: copy it before changing the group while walking it. */
  of(key: number): readonly number[] {
    return this.groups.get(key) ?? NOBODY;
  }

  /** Call after the key is written. */
  add(id: number): void {
    this.addTo(this.groups, id);
  }

  /** Call before the key is changed. */
  remove(id: number): void {
    const key = this.keyOf(id);
    const group = this.groups.get(key);
    if (!group) return;
    removeSorted(group, id);
    if (group.length === 0) this.groups.delete(key);
  }

  rebuild(): void {
    this.groups = this.build();
  }

  equalsRebuild(): boolean {
    const rebuilt = this.build();
    return rebuilt.size === this.groups.size && [...rebuilt].every(([key, ids]) => ids.join() === this.of(key).join());
  }

  private build(): Map<number, number[]> {
    const groups = new Map<number, number[]>();
    for (const id of this.allIds()) this.addTo(groups, id);
    return groups;
  }

  private addTo(groups: Map<number, number[]>, id: number): void {
    const key = this.keyOf(id);
    if (key === NONE) return;
    const group = groups.get(key);
    if (group) insertSorted(group, id);
    else groups.set(key, [id]);
  }
}
