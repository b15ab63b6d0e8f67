// Owns the named things that are handed down, by who has them now.
import type { PersonId } from "../../core/ids.ts";
import { Records } from "../../core/records.ts";
import type { Owner, Stores } from "../../core/store.ts";

const OWNERS_REMEMBERED = 8;

export interface Heirloom {
  /** The id of its kind. */
  readonly kind: string;
  /** It is known by their name. */
  readonly first: PersonId;
  /** The latest of those who have had it before, oldest first. */
  readonly former: readonly PersonId[];
}

export class Heirlooms implements Owner {
  private readonly records = new Records<readonly Heirloom[], PersonId>().naming({ kind: "heirlooms" });

  readonly stores: Stores = { heirlooms: this.records };

  get holders(): PersonId[] {
    return this.records.ids();
  }

  of(id: PersonId): readonly Heirloom[] {
    return this.records.get(id) ?? [];
  }

  create(id: PersonId, kind: string): void {
    this.records.set(id, [...this.of(id), { kind, first: id, former: [] }]);
  }

  handDown(from: PersonId, to: PersonId): void {
    const passed = this.of(from).map((each) => ({ ...each, former: [...each.former, from].slice(-OWNERS_REMEMBERED) }));
    if (passed.length > 0) this.records.set(to, [...this.of(to), ...passed]);
    this.remove(from);
  }

  /** The latest of a kind that they came by, while they live. */
  pass(from: PersonId, to: PersonId, kind: string): void {
    const passed = this.of(from).findLast((each) => each.kind === kind);
    if (!passed) return;
    this.records.set(
      from,
      this.of(from).filter((each) => each !== passed),
    );
    this.records.set(to, [...this.of(to), passed]);
  }

  discard(id: PersonId, heirloom: Heirloom): void {
    this.records.set(
      id,
      this.of(id).filter((each) => each !== heirloom),
    );
  }

  remove(id: PersonId): void {
    this.records.delete(id);
  }
}
