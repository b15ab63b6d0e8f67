// Owns what each living person brings to work: their skills and gear, and the orders that concern them alone.
import type { Catalog } from "../../catalog/catalog.ts";
import { type JobId, NONE, type PersonId } from "../../core/ids.ts";
import type { Owner, Stores } from "../../core/store.ts";
import { type Column, Table } from "../../core/table.ts";
import { GEAR_SLOTS, type GearSlot } from "../content/goods-schema.ts";
import type { Good, Trade } from "../content/kinds.ts";
import { ORDINARY } from "../goods/merits.ts";

export const HIGHEST_SKILL = 10;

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
  readonly stores: Stores = { workers: this.table };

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
  wearing(id: PersonId, slot: GearSlot, tick: number): Good | undefined {
    const position = GEAR_SLOTS.indexOf(slot);
    return this.wornOutAt.at(id, position) > tick ? this.catalog.goods.at(this.gear.at(id, position)) : undefined;
  }

  /** Of what they last put on there. */
  gearQuality(id: PersonId, slot: GearSlot): number {
    return ORDINARY + this.gearMerit.at(id, GEAR_SLOTS.indexOf(slot));
  }

  equip(id: PersonId, slot: GearSlot, good: Good, until: number, quality = ORDINARY): void {
    this.gearMerit.setAt(id, GEAR_SLOTS.indexOf(slot), quality - ORDINARY);
    this.gear.setAt(id, GEAR_SLOTS.indexOf(slot), good.index);
    this.wornOutAt.setAt(id, GEAR_SLOTS.indexOf(slot), until);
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
