// Owns what each living person is doing, and the options that their latest decision weighed.
import type { Catalog } from "../../catalog/catalog.ts";
import { FULL, millionths } from "../../core/drift.ts";
import { type EventId, type LocationId, NONE, type PersonId, type PlaceId } from "../../core/ids.ts";
import { Records } from "../../core/records.ts";
import type { Owner, Stores } from "../../core/store.ts";
import { type Column, Table } from "../../core/table.ts";
import type { Good, Motive, Need } from "../content/kinds.ts";
import type { Plan, Step } from "./plan.ts";

const OPTIONS_KEPT = 6;

export interface WeighedOption {
  readonly motive: Motive;
  readonly place: PlaceId;
  readonly subject: number;
  readonly good: Good | undefined;
  /** From 0 to 1. */
  readonly score: number;
  readonly need: Need | undefined;
  /** A position in BANDS: how pressing the need was then. */
  readonly band: number;
  /** Another need that pulled toward the same place. */
  readonly secondNeed: Need | undefined;
}

export class Minds implements Owner {
  private readonly table = new Table<PersonId>();
  private readonly plans = new Records<Plan, PersonId>().naming({
    motive: "motives",
    good: "goods",
    steps: { motive: "motives", shownAs: "poses" },
  });
  private readonly decisionTicks = this.table.column("decidedAt");
  private readonly places = this.table.column<PlaceId>("place", { slots: OPTIONS_KEPT });
  private readonly shunnedPlaces = this.table.column<LocationId>("shunned");
  private readonly swayingEvents = this.table.column<EventId>("swayedBy");
  private readonly subjects = this.table.column("subject", { slots: OPTIONS_KEPT });
  private readonly scores = this.table.column("score", { slots: OPTIONS_KEPT });
  private readonly bands = this.table.column("band", { slots: OPTIONS_KEPT });
  private readonly motives: Column;
  private readonly goods: Column;
  private readonly needs: Column;
  private readonly secondNeeds: Column;
  readonly stores: Stores = { decisions: this.table, plans: this.plans };

  constructor(private readonly catalog: Catalog) {
    this.motives = this.table.column("motive", { slots: OPTIONS_KEPT, refers: catalog.motives });
    this.goods = this.table.column("good", { slots: OPTIONS_KEPT, refers: catalog.goods });
    this.needs = this.table.column("need", { slots: OPTIONS_KEPT, refers: catalog.needs });
    this.secondNeeds = this.table.column("secondNeed", { slots: OPTIONS_KEPT, refers: catalog.needs });
  }

  add(id: PersonId): void {
    this.table.add(id);
  }

  remove(id: PersonId): void {
    this.table.remove(id);
    this.plans.delete(id);
  }

  /** `options` fall by score from `chosen`, which `plan` carries out, up to `end`. */
  decide(id: PersonId, tick: number, plan: Plan, options: readonly WeighedOption[], chosen: number, end: number): void {
    this.plans.set(id, plan);
    this.decisionTicks.set(id, tick);
    for (let slot = 0; slot < OPTIONS_KEPT; slot++) {
      const option = chosen + slot < end ? options[chosen + slot] : undefined;
      this.motives.setAt(id, slot, option?.motive.index ?? NONE);
      this.places.setAt(id, slot, option?.place ?? NONE);
      this.subjects.setAt(id, slot, option?.subject ?? NONE);
      this.goods.setAt(id, slot, option?.good?.index ?? NONE);
      this.scores.setAt(id, slot, millionths(option?.score ?? 0));
      this.bands.setAt(id, slot, option?.band ?? 0);
      this.needs.setAt(id, slot, option?.need?.index ?? NONE);
      this.secondNeeds.setAt(id, slot, option?.secondNeed?.index ?? NONE);
    }
  }

  /** A place that dread kept them from, and the event whose memory lay behind what they chose. Either may be NONE. */
  noteSways(id: PersonId, shunned: LocationId, swayedBy: EventId): void {
    this.shunnedPlaces.set(id, shunned);
    this.swayingEvents.set(id, swayedBy);
  }

  sways(id: PersonId): { shunned: LocationId; swayedBy: EventId } {
    return { shunned: this.shunnedPlaces.get(id), swayedBy: this.swayingEvents.get(id) };
  }

  replaceSteps(id: PersonId, steps: readonly Step[]): void {
    this.plans.set(id, { ...this.plans.require(id), steps, step: 0 });
  }

  nextStep(id: PersonId): void {
    this.plans.amend(id, { step: this.plans.require(id).step + 1 });
  }

  plan(id: PersonId): Readonly<Plan> | undefined {
    return this.plans.get(id);
  }

  step(id: PersonId): Step | undefined {
    const plan = this.plans.get(id);
    return plan && plan.step < plan.steps.length ? plan.steps[plan.step] : undefined;
  }

  decidedAt(id: PersonId): number {
    return this.decisionTicks.get(id);
  }

  options(id: PersonId): WeighedOption[] {
    const needAt = (index: number) => (index === NONE ? undefined : this.catalog.needs.at(index));
    const options: WeighedOption[] = [];
    for (let slot = 0; slot < OPTIONS_KEPT && this.motives.at(id, slot) !== NONE; slot++) {
      options.push({
        motive: this.catalog.motives.at(this.motives.at(id, slot)),
        place: this.places.at(id, slot),
        good: this.goods.at(id, slot) === NONE ? undefined : this.catalog.goods.at(this.goods.at(id, slot)),
        subject: this.subjects.at(id, slot),
        score: this.scores.at(id, slot) / FULL,
        need: needAt(this.needs.at(id, slot)),
        band: this.bands.at(id, slot),
        secondNeed: needAt(this.secondNeeds.at(id, slot)),
      });
    }
    return options;
  }
}
