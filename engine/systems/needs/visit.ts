// Spending free time at a building that is made for it: a tavern, a shrine, a school.
import { bestBy, greatestBy } from "../../core/extremes.ts";
import type { BuildingId, PersonId } from "../../core/ids.ts";
import { minutes } from "../../core/time.ts";
import type { BuildingKind, Trade } from "../../kernel/content/kinds.ts";
import { settleUp } from "../../kernel/goods/payments.ts";
import { savour, useUp } from "../../kernel/goods/transfers.ts";
import { type Action, nearness, type Options, type Planner, type Situation } from "../../kernel/mind/action.ts";
import { relieve, relieveAll } from "../../kernel/mind/body.ts";
import { pastime } from "../../kernel/mind/pastime.ts";
import { Band } from "../../kernel/mind/pressure.ts";
import { doing, goTo } from "../../kernel/people/plan.ts";
import { practise } from "../work/effort.ts";
import { payCost, storeToPay } from "../work/suppliers.ts";
import type { World } from "./world.ts";

const stayAWhile: Planner<World> = (situation, { place }) => [
  goTo(place),
  pastime(situation, "sit", { task: "enjoy" }),
];

const sitAndStudy: Planner<World, BuildingId> = ({ world }, { place }) => [
  goTo(place),
  doing("sit", minutes(world.buildings.kind(place).study?.minutes ?? 1), "learn", { indoors: true }),
];

/** Of the trades that they like, the one that they have most to learn of for their liking. */
function subjectOf(world: World, person: PersonId): Trade {
  const { trades } = world.people.profession(person);
  const interest = (trade: Trade) => (trades[trade.id] ?? 0) / (1 + world.workers.skill(person, trade));
  return bestBy(world.catalog.trades.all, interest);
}

function offerVisit(
  situation: Situation<World>,
  options: Options,
  place: BuildingId,
  { relieves, serves, motive }: NonNullable<BuildingKind["visit"]>,
): void {
  const { world, isFree } = situation;
  const pressing = world.deliberation.everyPressure.filter(
    ({ need, band }) => band > (isFree ? Band.nominal : Band.elevated) && relieves[need.id],
  );
  const pressure = greatestBy(pressing, ({ score }) => score);
  const { visits } = world.catalog.tuning.needs;
  if (pressure && (serves === undefined || world.goods.held(place, world.catalog.goods.get(serves)) > 0))
    options
      .add(motive, stayAWhile)
      .worth(pressure.authority, Math.min(1, pressure.score + visits.added_appeal) * nearness(situation, place))
      .at(place)
      .serving(pressure);
}

export const visit: Action<World> = {
  id: "visit",
  suitsVisitors: true,

  offer(situation, options) {
    const { world, isFree, neighbourhood } = situation;
    const curiosity = situation.pressures.wandering;
    const { added_study_appeal } = world.catalog.tuning.needs.visits;
    for (const place of neighbourhood.pastimes) {
      const kind = world.buildings.kind(place);
      if (kind.visit) offerVisit(situation, options, place, kind.visit);
      if (
        kind.study &&
        !situation.isVisitor &&
        isFree &&
        curiosity.band > Band.nominal &&
        storeToPay(world, place, kind.study.costs) !== undefined
      ) {
        options
          .add("study.lesson", sitAndStudy)
          .worth(curiosity.authority, (curiosity.score + added_study_appeal) * nearness(situation, place))
          .at(place)
          .serving(curiosity);
      }
    }
  },

  tasks: {
    enjoy(world, person, { place }) {
      if (!world.buildings.has(place)) return false;
      const { relieves = {}, serves } = world.buildings.kind(place).visit ?? {};
      const served = serves === undefined ? undefined : world.catalog.goods.get(serves);
      if (served) savour(world, person, place, served);
      if (served && useUp(world, place, served, 1, "used") === 0) return false;
      if (served) settleUp(world, person, place, served);
      for (const [need, amount] of Object.entries(relieves))
        relieve(world, person, world.catalog.needs.get(need), amount);
      return true;
    },
    learn(world, person, { place }) {
      if (!world.buildings.has(place)) return false;
      const { study } = world.buildings.kind(place);
      if (!study || !payCost(world, place, study.costs)) return false;
      practise(world, person, subjectOf(world, person), study.minutes * world.catalog.tuning.needs.visits.study_worth);
      relieveAll(world, person, "wandering", 1);
      return true;
    },
  },
};
