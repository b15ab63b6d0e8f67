// Owns the stall of the pedlar who is in each settlement, and when the next is due.
import type { EventId, PersonId, SettlementId } from "../../core/ids.ts";
import { keyedBy } from "../../core/mentions.ts";
import { Records } from "../../core/records.ts";
import type { Owner, Stores } from "../../core/store.ts";

export interface Stall {
  readonly pedlar: PersonId;
  /** That of its opening. */
  readonly event: EventId;
  /** By good, how many are left to buy. They enter the world as they are bought. */
  readonly pack: Readonly<Record<string, number>>;
  /** By good, how many the pedlar has taken. */
  readonly taken: Readonly<Record<string, number>>;
  /** When the village will deal by itself. Absent once it has, or the player has dealt or declined. */
  readonly dealsAt?: number;
}

export class Stalls implements Owner {
  private readonly open = new Records<Stall, SettlementId>().naming({
    pack: keyedBy("goods"),
    taken: keyedBy("goods"),
  });
  private readonly due = new Records<number, SettlementId>();
  readonly stores: Stores = { stalls: this.open, due: this.due };

  settlements(): SettlementId[] {
    return this.open.ids();
  }

  in(settlement: SettlementId): Stall | undefined {
    return this.open.get(settlement);
  }

  set(settlement: SettlementId, stall: Stall): void {
    this.open.set(settlement, stall);
  }

  amend(settlement: SettlementId, changes: Partial<Stall>): void {
    this.open.set(settlement, { ...this.open.require(settlement), ...changes });
  }

  close(settlement: SettlementId): void {
    this.open.delete(settlement);
  }

  /** A tick. Undefined where no pedlar calls. */
  dueAt(settlement: SettlementId): number | undefined {
    return this.due.get(settlement);
  }

  expect(settlement: SettlementId, tick: number): void {
    this.due.set(settlement, tick);
  }
}
