// Owns the numbers by which books name packages, and knows on which package's behalf the world is being changed.
import { NONE } from "../../core/ids.ts";
import { NamedRecords } from "../../core/named-records.ts";
import type { Owner, Stores } from "../../core/store.ts";

export class Agency implements Owner {
  /** Between calls of a package's rules there is none, so this is not saved. */
  private acting: string | undefined = undefined;
  private readonly numbers = new NamedRecords<number>();
  readonly stores: Stores = { numbers: this.numbers };

  /** The id of the package whose rules are changing the world, if any are. */
  get package(): string | undefined {
    return this.acting;
  }

  onBehalfOf<Result>(id: string | undefined, work: () => Result): Result {
    const outer = this.acting;
    this.acting = id;
    try {
      return work();
    } finally {
      this.acting = outer;
    }
  }

  /** For a column that is being written. NONE while no package acts. */
  sign(): number {
    if (this.acting === undefined) return NONE;
    return this.numbers.get(this.acting) ?? this.numbers.set(this.acting, this.numbers.names().length + 1);
  }

  signerOf(number: number): string | undefined {
    return number === NONE ? undefined : this.numbers.names().find((id) => this.numbers.get(id) === number);
  }
}
