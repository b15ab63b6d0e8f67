// What time does to goods: springs fill, food goes bad, households use their own, and each day is written down.
import { distance } from "../../core/geometry.ts";
import type { SettlementId, SourceId } from "../../core/ids.ts";
import { purpose, streamFor } from "../../core/random.ts";
import type { Balance } from "../../world/goods/daybook.ts";
import type { World } from "../../world/world.ts";
import { bringForth, useUp, useUpAny } from "../common/transfers.ts";

const SPOILING = purpose("spoiling");
const HOUSEKEEPING = purpose("housekeeping");
/** In frost, things keep this much better. */
const FROST = { below: 4, keeps: 0.4 };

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
  const perishable = world.catalog.goods.all.filter(({ spoils }) => spoils > 0);
  for (const building of buildings.standingIn(settlement)) {
    for (const good of perishable) {
      const held = goods.held(building, good);
      if (held > 0)
        useUp(
          world,
          building,
          good,
          wholeUnits(held * good.spoils * buildings.kind(building).keeps * cold, luck.fraction()),
          "spoiled",
        );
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
  for (const source of world.sources.in(settlement)) {
    const { follows } = world.sources.kind(source);
    growInSeason(
      world,
      source,
      follows === undefined || near.length === 0 ? 1 : Math.min(1, countOf(follows) / BEASTS_ENOUGH),
    );
  }
}
