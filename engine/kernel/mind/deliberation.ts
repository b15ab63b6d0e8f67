// Gathering the options of one decision.
import type { Catalog } from "../../catalog/catalog.ts";
import { type LocationId, NONE, type PersonId, type PlaceId } from "../../core/ids.ts";
import type { Motive } from "../content/kinds.ts";
import { byRelief, type Relief, RELIEFS } from "../content/people-schema.ts";
import type { World as Below } from "../perception/world.ts";
import type { Action, Options, Planner, Situation } from "./action.ts";
import { Option } from "./option.ts";
import { Pressure } from "./pressure.ts";
import { UNFELT } from "./unfelt.ts";

/** An option, with the action that offered it and the way to turn it into steps. */
export class OfferedOption extends Option {
  constructor(
    public action: Action,
    motive: Motive,
    public planner: Planner,
  ) {
    super(motive);
  }
}

/** Room to decide in. Every decision uses the same options and pressures, and none of it is state. */
export class Deliberation implements Options {
  /** The first `count` are this decision's. */
  readonly options: OfferedOption[] = [];
  count = 0;
  /** A source that would have been offered, but for their dread of it. */
  shunned: LocationId = NONE;
  readonly pressures: Record<Relief, Pressure>;
  readonly everyPressure: readonly Pressure[];
  /** The kinds of relief that serve more than one need. */
  private readonly shared: readonly Relief[];
  /** By position: the quiet needs, which nobody heeds but in their free time. */
  private readonly forFreeTime: readonly boolean[];
  private offering: Action;

  constructor(
    private readonly catalog: Catalog,
    actions: readonly Action[],
  ) {
    this.offering = actions[0];
    this.everyPressure = catalog.needs.all.map((need) => new Pressure(need));
    this.pressures = byRelief(
      (relief) => this.everyPressure.find(({ need }) => need.served_by === relief) ?? new Pressure(UNFELT),
    );
    this.forFreeTime = this.everyPressure.map(
      ({ need }) => !catalog.urgentNeeds.includes(need) && !catalog.changingNeeds.includes(need),
    );
    this.shared = RELIEFS.filter((relief) => catalog.servedBy[relief].length > 1);
  }

  feel(world: Below, person: PersonId, isFree: boolean): void {
    for (let position = 0; position < this.everyPressure.length; position++) {
      const pressure = this.everyPressure[position];
      if (isFree || !this.forFreeTime[position]) pressure.feel(world, person);
      else if (pressure.level > 0) pressure.evaluate(0, 1);
    }
    for (const relief of this.shared) {
      let hardest = this.pressures[relief];
      for (const need of this.catalog.servedBy[relief]) {
        const other = this.everyPressure[need.index - 1];
        if (need === this.catalog.servedBy[relief][0] || other.band + other.score > hardest.band + hardest.score)
          hardest = other;
      }
      this.pressures[relief] = hardest;
    }
  }

  gather<Own extends Below>(situation: Situation<Own>, actions: readonly Action<Own>[]): void {
    this.count = 0;
    this.shunned = NONE;
    for (const action of actions) {
      // An option's action is only ever given the world in which it was offered.
      this.offering = action as Action;
      if ((!situation.isAfield || action.worksAfield) && (!situation.isVisitor || action.suitsVisitors))
        action.offer(situation, this);
    }
  }

  add<Own extends Below, Place extends PlaceId>(motiveId: string, ownPlanner: Planner<Own, Place>): Option<Place> {
    // It will be given the very situation in which it was offered, and the place that the option is then given.
    const planner = ownPlanner as Planner;
    const motive = this.catalog.motives.get(motiveId);
    if (this.count === this.options.length) this.options.push(new OfferedOption(this.offering, motive, planner));
    const option = this.options[this.count++];
    option.action = this.offering;
    option.planner = planner;
    return option.become(motive) as Option<Place>;
  }
}
