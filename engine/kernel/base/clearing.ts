// What a world loses when it is opened without some of its content.
import type { Catalog, Kind } from "../../catalog/catalog.ts";
import { successorOf } from "../../catalog/succession.ts";

export interface Loss {
  readonly kind: Kind;
  readonly id: string;
  /** How many have gone, or how many people it was taken from. */
  readonly count: number;
  /** Its pack has retired it, so the player need not be asked. */
  readonly isForeseen: boolean;
}

/** The chores that clear things away report them here, so the list is of just what has gone. */
export class Clearing {
  private readonly counted = new Map<string, Loss>();

  /** `wasFormer` says whether the world had lost a definition before this opening. */
  constructor(
    private readonly catalog: Catalog,
    private readonly wasFormer: (kind: Kind, id: string) => boolean,
  ) {}

  /** Those that go at this opening, with nothing in their place. */
  gone(kind: Kind): { readonly id: string }[] {
    const former: readonly { readonly id: string }[] = this.catalog[kind].former;
    return former.filter(({ id }) => !this.wasFormer(kind, id) && !successorOf(this.catalog, kind, id));
  }

  successorOf<Entry>(
    among: { readonly kind: Kind; find(id: string): Entry | undefined },
    id: string,
  ): Entry | undefined {
    return among.find(successorOf(this.catalog, among.kind, id) ?? "");
  }

  lose(kind: Kind, id: string, count = 1): void {
    const earlier = this.counted.get(`${kind}/${id}`)?.count ?? 0;
    const isForeseen = successorOf(this.catalog, kind, id) !== undefined;
    if (count > 0) this.counted.set(`${kind}/${id}`, { kind, id, count: earlier + count, isForeseen });
  }

  /** For a kind that everyone has, such as a need. */
  loseEvery(kind: Kind): void {
    for (const { id } of this.gone(kind)) this.lose(kind, id);
  }

  /** Those of one kind are together. */
  get losses(): Loss[] {
    const losses = [...this.counted.values()];
    const kinds = losses.map(({ kind }) => kind);
    return losses.sort((first, second) => kinds.indexOf(first.kind) - kinds.indexOf(second.kind));
  }
}
