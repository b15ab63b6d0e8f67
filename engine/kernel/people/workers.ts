// Owns what each living person brings to work: their skills and gear, and the orders that concern them alone.
import type { Catalog } from "../../catalog/catalog.ts";
import { type JobId, NONE, type PersonId } from "../../core/ids.ts";
import { Records } from "../../core/records.ts";
import type { Owner, Stores } from "../../core/store.ts";
import { type Column, Table } from "../../core/table.ts";
import { GEAR_SLOTS, ORDINARY } from "../content/goods-schema.ts";
import type { Good, Trade } from "../content/kinds.ts";

export const HIGHEST_SKILL = 10;

/** One piece of gear. */
export interface Piece {
  readonly slot: string;
  readonly good: string;
  readonly wornOutAt: number;
  readonly quality: number;
}

const COLUMN_SLOTS: readonly string[] = GEAR_SLOTS;
const NO_PIECES: readonly Piece[] = [];

export class Workers implements Owner {
  private readonly table = new Table<PersonId>();
  private readonly assignments = this.table.column<JobId>("assignment");
  private readonly unpaid = this.table.column("unpaidMinutes");
  private readonly wornOutAt = this.table.column("wornOutAt", { slots: GEAR_SLOTS.length });
  /** Above the ordinary, so that 0 is what a save without it means. */
  private readonly gearMerit = this.table.column("gearMerit", { slots: GEAR_SLOTS.length });
  private readonly gear: Column;
  private readonly practice: Column;
  private readonly forbidden: Column;
  /** What is worn in the slots that content has added. */
  private readonly accessories = new Records<readonly Piece[], PersonId>().naming({ good: "goods" });
  readonly stores: Stores = { workers: this.table, accessories: this.accessories };

  constructor(private readonly catalog: Catalog) {
    this.gear = this.table.column("gear", { slots: GEAR_SLOTS.length, refers: catalog.goods });
    this.practice = this.table.column("practice", { per: catalog.trades });
    this.forbidden = this.table.column("forbidden", { per: catalog.trades });
  }

  add(id: PersonId): void {
    this.table.add(id);
  }

  remove(id: PersonId): void {
    this.table.remove(id);
    this.accessories.delete(id);
  }

  /** From 0 to 10, with its fraction. */
  skill(id: PersonId, trade: Trade): number {
    const { minutes_to_first_rank } = this.catalog.tuning.people;
    return Math.min(HIGHEST_SKILL, Math.sqrt(this.practice.at(id, trade.index) / minutes_to_first_rank));
  }

  practise(id: PersonId, trade: Trade, minutes: number): void {
    if (this.skill(id, trade) < HIGHEST_SKILL)
      this.practice.setAt(id, trade.index, this.practice.at(id, trade.index) + Math.round(minutes));
  }

  /** Work for the settlement that has been neither paid for nor bartered away. */
  unpaidMinutes(id: PersonId): number {
    return this.unpaid.get(id);
  }

  addUnpaid(id: PersonId, minutes: number): void {
    this.unpaid.set(id, this.unpaid.get(id) + Math.round(minutes));
  }

  /** Undefined once it is worn out. */
  wearing(id: PersonId, slot: string, tick: number): Good | undefined {
    const position = COLUMN_SLOTS.indexOf(slot);
    if (position >= 0)
      return this.wornOutAt.at(id, position) > tick ? this.catalog.goods.at(this.gear.at(id, position)) : undefined;
    const piece = this.accessoriesOf(id, tick).find((each) => each.slot === slot);
    return piece && this.catalog.goods.get(piece.good);
  }

  /** What they wear in the slots that content has added. */
  accessoriesOf(id: PersonId, tick: number): readonly Piece[] {
    return this.accessories.get(id)?.filter(({ wornOutAt }) => wornOutAt > tick) ?? NO_PIECES;
  }

  /** All that they wear. */
  piecesOf(id: PersonId, tick: number): Piece[] {
    const usual = COLUMN_SLOTS.flatMap((slot, position) => {
      const good = this.wearing(id, slot, tick)?.id;
      const wornOutAt = this.wornOutAt.at(id, position);
      return good === undefined ? [] : { slot, good, wornOutAt, quality: this.gearQuality(id, slot) };
    });
    return [...usual, ...this.accessoriesOf(id, tick)];
  }

  /** Of what they last put on there. */
  gearQuality(id: PersonId, slot: string): number {
    const position = COLUMN_SLOTS.indexOf(slot);
    if (position >= 0) return ORDINARY + this.gearMerit.at(id, position);
    return this.accessories.get(id)?.find((piece) => piece.slot === slot)?.quality ?? ORDINARY;
  }

  equip(id: PersonId, slot: string, good: Good, until: number, quality = ORDINARY): void {
    const position = COLUMN_SLOTS.indexOf(slot);
    if (position < 0) {
      const others = (this.accessories.get(id) ?? NO_PIECES).filter((piece) => piece.slot !== slot);
      const piece = { slot, good: good.id, wornOutAt: until, quality };
      return this.accessories.set(id, until > 0 ? [...others, piece] : others);
    }
    this.gearMerit.setAt(id, position, quality - ORDINARY);
    this.gear.setAt(id, position, good.index);
    this.wornOutAt.setAt(id, position, until);
  }

  /** NONE if they have none. */
  assignment(id: PersonId): JobId {
    return this.assignments.get(id);
  }

  assign(id: PersonId, job: JobId = NONE): void {
    this.assignments.set(id, job);
  }

  isForbidden(id: PersonId, trade: Trade): boolean {
    return this.forbidden.at(id, trade.index) === 1;
  }

  setForbidden(id: PersonId, trade: Trade, isForbidden: boolean): void {
    this.forbidden.setAt(id, trade.index, Number(isForbidden));
  }
}
