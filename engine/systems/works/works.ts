// Owns whether large works are left to the player, and the upkeep and the story of each.
import type { BuildingId, EventId, PersonId } from "../../core/ids.ts";
import { keyedBy } from "../../core/mentions.ts";
import { Named } from "../../core/named.ts";
import { Records } from "../../core/records.ts";
import type { Owner, Stores } from "../../core/store.ts";

export interface Account {
  readonly proposer?: PersonId;
  /** How many of its stages have been told of. */
  readonly stagesTold: number;
  /** The latest event of its building. */
  readonly event?: EventId;
  /** By good or group, what is left to pay of this season's upkeep. */
  readonly owed: Readonly<Record<string, number>>;
  /** The first day of the last season for which its upkeep fell due, or in which it was finished. */
  readonly chargedFor?: number;
  /** While the stores cannot meet it: since when, and the event that warned of it. */
  readonly arrears?: { readonly since: number; readonly event: EventId };
  /** For want of upkeep, and so it opens by itself when that is paid. */
  readonly isShut: boolean;
}

const NEW_ACCOUNT: Account = { stagesTold: 0, owed: {}, isShut: false };

export class Works implements Owner {
  private readonly dates = new Named<number>();
  private readonly accounts = new Records<Account, BuildingId>(new Map()).naming({ owed: keyedBy("wares") });
  /** By the id of a work, how often it has been begun, and finished. */
  private readonly begun = new Named<number>(keyedBy("works"));
  private readonly finished = new Named<number>(keyedBy("works"));
  readonly stores: Stores = { dates: this.dates, accounts: this.accounts, begun: this.begun, finished: this.finished };

  /** Undefined in a world whose planner builds them as it does the rest. */
  get nextProposalsAt(): number | undefined {
    return this.dates.get("proposals");
  }

  expectProposals(tick: number): void {
    this.dates.set("proposals", tick);
  }

  buildings(): BuildingId[] {
    return this.accounts.ids();
  }

  of(building: BuildingId): Account {
    return this.accounts.get(building) ?? NEW_ACCOUNT;
  }

  amend(building: BuildingId, changes: Partial<Account>): void {
    this.accounts.set(building, { ...this.of(building), ...changes });
  }

  remove(building: BuildingId): void {
    this.accounts.delete(building);
  }

  /** Returns whether it is the first of its kind to get so far. */
  count(step: "begun" | "finished", work: string): boolean {
    const before = this[step].get(work) ?? 0;
    this[step].set(work, before + 1);
    return before === 0;
  }
}
