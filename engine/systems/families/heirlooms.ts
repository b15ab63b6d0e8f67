// Owns the named things that are handed down, by who has them now.
import type { EventId, PersonId } from "../../core/ids.ts";
import { Records } from "../../core/records.ts";
import type { Owner, Stores } from "../../core/store.ts";

const OWNERS_REMEMBERED = 8;

/** What makes an heirloom a masterwork. */
export interface Work {
  /** The id of the gear that it is, and those of the goods or groups that it was made of. */
  readonly good: string;
  readonly materials: readonly string[];
  readonly madeAt: number;
  readonly event: EventId;
  readonly daysWorn: number;
  /** By kind of event, how many it has had a part in. */
  readonly uses: Readonly<Record<string, number>>;
}

export interface Heirloom {
  /** The id of its kind. */
  readonly kind: string;
  /** A keepsake is known by their name, and a masterwork was made by them. */
  readonly first: PersonId;
  /** The latest of those who have had it before, oldest first. */
  readonly former: readonly PersonId[];
  readonly work?: Work;
}

function passedOn(heirloom: Heirloom, from: PersonId): Heirloom {
  return { ...heirloom, former: [...heirloom.former, from].slice(-OWNERS_REMEMBERED) };
}

export class Heirlooms implements Owner {
  private readonly records = new Records<readonly Heirloom[], PersonId>().naming({
    kind: "heirlooms",
    work: { good: "goods", materials: "wares" },
  });

  readonly stores: Stores = { heirlooms: this.records };

  get holders(): PersonId[] {
    return this.records.ids();
  }

  of(id: PersonId): readonly Heirloom[] {
    return this.records.get(id) ?? [];
  }

  create(id: PersonId, kind: string, work?: Work): Heirloom {
    const heirloom = { kind, first: id, former: [], ...(work && { work }) };
    this.records.set(id, [...this.of(id), heirloom]);
    return heirloom;
  }

  amendWork(id: PersonId, heirloom: Heirloom, change: (work: Work) => Partial<Work>): void {
    const { work } = heirloom;
    const amended = work ? { ...heirloom, work: { ...work, ...change(work) } } : heirloom;
    this.records.set(
      id,
      this.of(id).map((each) => (each === heirloom ? amended : each)),
    );
  }

  /** For good, so that the giver is remembered. */
  give(from: PersonId, heirloom: Heirloom, to: PersonId): void {
    this.discard(from, heirloom);
    this.records.set(to, [...this.of(to), passedOn(heirloom, from)]);
  }

  handDown(from: PersonId, to: PersonId): void {
    const passed = this.of(from).map((each) => passedOn(each, from));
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
