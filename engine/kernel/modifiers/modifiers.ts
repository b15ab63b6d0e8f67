// Owns the modifiers that have been put on people, buildings and settlements. Those that follow from other facts are derived.
import type { EventId, ModifiedId } from "../../core/ids.ts";
import type { Rename } from "../../core/mentions.ts";
import { Records } from "../../core/records.ts";
import type { Owner, Stores } from "../../core/store.ts";

/** A factor is stored in these parts of 1. */
export const PARTS = 1000;

export interface ModifierName {
  /** Absent from those that content lays. */
  readonly package?: string;
  readonly id: string;
}

export interface StoredModifier extends ModifierName {
  /** Such as `work_pace` or `need.hunger`. */
  readonly figure: string;
  /** In `PARTS`. */
  readonly factor: number;
  /** The id of a text. */
  readonly because: string;
  /** With none, it lasts as long as its holder. */
  readonly endsAt?: number;
  /** What it goes back to. */
  readonly event?: EventId;
}

function renamedFigure(figure: string, rename: Rename): string {
  return figure
    .replace(/(?<=^need\.).+/, (id) => rename("needs", id))
    .replace(/(?<=^price\.).+/, (id) => rename("wares", id));
}

const NO_MODIFIERS: readonly StoredModifier[] = [];

export function isNamed(modifier: ModifierName, name: ModifierName): boolean {
  return modifier.package === name.package && modifier.id === name.id;
}

export class Modifiers implements Owner {
  private readonly byHolder = new Records<readonly StoredModifier[], ModifiedId>().naming({
    figure: renamedFigure,
    because: "texts",
  });
  readonly stores: Stores = { modifiers: this.byHolder };

  holders(): ModifiedId[] {
    return this.byHolder.ids();
  }

  /** Oldest first. */
  on(holder: ModifiedId): readonly StoredModifier[] {
    return this.byHolder.get(holder) ?? NO_MODIFIERS;
  }

  /** It takes the place of one with the same name. */
  put(holder: ModifiedId, modifier: StoredModifier): void {
    this.byHolder.set(holder, [...this.on(holder).filter((other) => !isNamed(other, modifier)), modifier]);
  }

  removeWhere(holder: ModifiedId, isGoing: (modifier: StoredModifier) => boolean): void {
    const left = this.on(holder).filter((modifier) => !isGoing(modifier));
    if (left.length > 0) this.byHolder.set(holder, left);
    else this.byHolder.delete(holder);
  }
}
