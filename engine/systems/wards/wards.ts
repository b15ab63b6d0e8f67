// Owns the wards of each town: what strains them, what links them, and who holds them.
import type { Point } from "../../core/geometry.ts";
import type { EventId, SettlementId, Vouched } from "../../core/ids.ts";
import { keyedBy } from "../../core/mentions.ts";
import { Records } from "../../core/records.ts";
import { Register } from "../../core/register.ts";
import type { Indexes, Owner, Stores } from "../../core/store.ts";
import type { Strain } from "../towns/strains.ts";
import type { TransferType } from "./schema.ts";

/** Stored points are in thousandths. */
export const POINT = 1000;

/** What will fade within a day or two, within a week or so, and over seasons. */
export type Layers = readonly [short: number, medium: number, lasting: number];

export interface Link {
  readonly to: number;
  readonly type: TransferType;
  /** In thousandths. */
  readonly strength: number;
  readonly capacity: number;
}

/** One of the things that last moved a measure. */
export interface Pull {
  readonly strain: Strain;
  /** The last piece of the text `ward.cause.<piece>`. */
  readonly cause: string;
  readonly points: number;
  /** The linked ward or the civic event that it came from, or NONE. */
  readonly from: number;
}

export interface Ward extends Point {
  readonly id: number;
  readonly town: SettlementId;
  /** The id of its definition, or for one that was drawn by rule, "". */
  readonly kind: string;
  readonly links: readonly Link[];
  readonly layers: Readonly<Record<Strain, Layers>>;
  /** What people have done since it was last stepped. */
  readonly shocks: readonly Pull[];
  readonly influences: readonly Pull[];
  /** For each strain that is high, the event that told so. */
  readonly strained: Readonly<Partial<Record<Strain, EventId>>>;
  /** By faction, thousandths of the whole. */
  readonly control: Readonly<Record<string, number>>;
  /** The id of the faction that was last told to hold it, or "". */
  readonly holder: string;
  /** Coins lately squeezed or stolen out of it. */
  readonly extraction: number;
  /** By "column,row", for the blocks that have lately seen trouble: from 1 to 100. */
  readonly blocks: Readonly<Record<string, number>>;
}

/** Whole points of each measure, in the order of MEASURES, after the tick. */
export type Reading = readonly number[];
export const READINGS_KEPT = 56;

export class Wards implements Owner {
  /** By town. */
  private readonly register = new Register<Ward>(({ town }) => town).naming({
    kind: "wards",
    control: keyedBy("factions"),
    holder: "factions",
  });
  private readonly readings = new Records<readonly Reading[]>();
  readonly stores: Stores = { wards: this.register, readings: this.readings };
  readonly indexes: Indexes = { byTown: this.register };

  add(ward: Ward): void {
    this.register.add(ward);
  }

  amend(id: number, changes: Partial<Omit<Ward, "id" | "town" | "kind">>): void {
    this.register.amend(id, changes);
  }

  find(id: number): Ward | undefined {
    return this.register.find(id);
  }

  get(id: number): Ward {
    return this.register.get(id);
  }

  get all(): Ward[] {
    return this.register.all;
  }

  hasAnyIn(town: number): town is Vouched<SettlementId> {
    return this.register.idsOf(town).length > 0;
  }

  in(town: SettlementId): Ward[] {
    return this.register.of(town);
  }

  takeReading(id: number, reading: Reading): void {
    this.readings.set(id, [...this.readingsOf(id), reading].slice(-READINGS_KEPT));
  }

  /** Oldest first. */
  readingsOf(id: number): readonly Reading[] {
    return this.readings.get(id) ?? [];
  }

  remove(id: number): void {
    this.register.remove(id);
    this.readings.delete(id);
  }
}
