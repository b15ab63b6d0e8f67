// What time does to goods: springs fill, food goes bad, households use their own, and each day is written down.
import { distance } from "../../core/geometry.ts";
import type { SettlementId, SourceId } from "../../core/ids.ts";
import { purpose, streamFor } from "../../core/random.ts";
import type { Balance } from "../../world/goods/daybook.ts";
import type { World } from "../../world/world.ts";
import { leverIn } from "../common/levers.ts";
import { bringForth, useUp, useUpAny } from "../common/transfers.ts";

const SPOILING = purpose("spoiling");
const HOUSEKEEPING = purpose("housekeeping");
/** In frost, things keep this much better. */
const FROST = { below: 4, keeps: 0.4 };

const KEEPS_IN_A_DEPOT = 0.4;

/** A fraction of a unit is a chance of one, so that small stocks fare as large ones do. */
function wholeUnits(amount: number, roll: number): number {
  return Math.floor(amount + roll);
}

export function fillSprings(world: World, settlement: SettlementId): void {
  for (const building of world.buildings.standingIn(settlement)) {
    const { wells_up } = world.buildings.kind(building);
    for (const id in wells_up) bringForth(world, building, world.catalog.goods.get(id), wells_up[id], "welled");
  }
}

export function spoilGoods(world: World, settlement: SettlementId): void {
  const { buildings, goods, agenda } = world;
  const luck = streamFor(world.seed, SPOILING, settlement, agenda.tick);
  const cold = world.sky.at(agenda.tick).temperature < FROST.below ? FROST.keeps : 1;
  const rot = cold * leverIn(world, settlement, "spoilage");
  const perishable = world.catalog.goods.all.filter(({ spoils }) => spoils > 0);
  const depots = world.depots
    .of(settlement)
    .map(({ id }) => id)
    .filter((id) => goods.hands.hasAny(id));
  for (const holder of [...buildings.standingIn(settlement), ...depots]) {
    const keeps = buildings.has(holder) ? buildings.kind(holder).keeps : KEEPS_IN_A_DEPOT;
    for (const good of perishable) {
      const held = goods.held(holder, good);
      if (held > 0)
        useUp(world, holder, good, wholeUnits(held * good.spoils * keeps * rot, luck.fraction()), "spoiled");
    }
  }
}

/** Lodgers have no kitchen of their own to run short in. */
export function keepHouse(world: World, settlement: SettlementId): void {
  const luck = streamFor(world.seed, HOUSEKEEPING, settlement, world.agenda.tick);
  for (const id of world.households.in(settlement)) {
    const { home, isLodging } = world.households.get(id);
    const members = isLodging ? 0 : world.people.membersOf(id).length;
    const shortfalls = world.catalog.wares.amounts(world.buildings.kind(home).household).filter(({ ware, amount }) => {
      const wanted = wholeUnits(amount * members, luck.fraction());
      return useUpAny(world, home, ware, wanted, "used") < wanted;
    });
    world.households.amend(id, { isWanting: shortfalls.length > 0 });
  }
}

export function closeDay(world: World, settlement: SettlementId): void {
  const { ledger, daybook } = world.goods;
  const balances = world.catalog.goods.all.flatMap((good): [string, Balance][] => {
    const [gained, used] = [ledger.flow(settlement, "enters", good), ledger.flow(settlement, "leaves", good)];
    return gained === 0 ? [] : [[good.id, [gained - used, gained, used]]];
  });
  daybook.close(settlement, { tick: world.agenda.tick, goods: Object.fromEntries(balances) });
}

/** Sets how fast each source grows in this season. What bears nothing in it loses what it had. */
/** `plenty` is a factor for what else it depends on. */
export function growInSeason({ sources, agenda, sky }: World, source: SourceId, plenty = 1): void {
  const { growth, regrows_per_day } = sources.kind(source);
  const factor = growth[sky.at(agenda.tick).season.id] ?? 1;
  sources.setRate(source, agenda.tick, regrows_per_day * factor * plenty);
  if (factor === 0) sources.wither(source, agenda.tick);
}

/** What follows a beast does well while the settlement knows of this many near by. */
const BEASTS_ENOUGH = 8;
/** In tiles past its land. */
const HOME_REGIONS_WITHIN = 110;

export function turnSeason(world: World, settlement: SettlementId): void {
  const home = world.settlements.get(settlement);
  const near = world.charts
    .known(settlement)
    .filter((id) => distance(world.regions.find(id) ?? { x: Infinity, y: 0 }, home) < home.range + HOME_REGIONS_WITHIN);
  const countOf = (species: string) =>
    near.reduce((sum, id) => sum + (world.charts.sighting(settlement, id)?.beasts[species] ?? 0), 0);
  const harvest = leverIn(world, settlement, "harvest");
  for (const source of world.sources.in(settlement)) {
    const { follows, good } = world.sources.kind(source);
    const game = follows === undefined || near.length === 0 ? 1 : Math.min(1, countOf(follows) / BEASTS_ENOUGH);
    growInSeason(world, source, game * (world.catalog.goods.get(good).nourishes === undefined ? 1 : harvest));
  }
}
