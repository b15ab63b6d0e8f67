// One ware's stock, carried forward a day at a time. It only reasons.
import type { Catalog } from "../../catalog/catalog.ts";
import type { SettlementId } from "../../core/ids.ts";
import { TICKS_PER_DAY } from "../../core/time.ts";
import type { Ware } from "../../kernel/content/wares.ts";
import type { DayAhead, DaysAhead } from "./days-ahead.ts";
import { flowOfWells, harvestsOf, WildSupply, type Worth, worthAs, yieldOfHerds } from "./gains.ts";

import { usedByPeople, usedToBoil } from "./hooks.ts";
import { burntInHearths, mealsEaten, shareSpoiling, usedAtHome } from "./uses.ts";
import type { World } from "./world.ts";

export const PROVISIONS = ["food", "fuel", "water"] as const;
export type Provision = (typeof PROVISIONS)[number];

export const GAINS = ["standing_crops", "unsown_crops", "herds", "wells", "gathering"] as const;
export const USES = ["meals", "hearths", "homes", "boiling", "spoilage"] as const;
export type Flow = (typeof GAINS)[number] | (typeof USES)[number];

export interface ProjectedDay {
  readonly day: DayAhead;
  /** None is negative. Uses are what is needed, whether or not it can be had. */
  readonly flows: Readonly<Record<Flow, number>>;
  /** What is needed and cannot be had. */
  readonly lacking: number;
  /** At its end. */
  readonly stock: number;
}

export interface Projection {
  readonly ware: Ware;
  readonly stock: number;
  /** What the workshops can make of what is in store, as bread of grain. */
  readonly unmade: number;
  readonly days: readonly ProjectedDay[];
  readonly shortfall: number;
  readonly runsOutAt: number | undefined;
}

/** Undefined where the content has no such thing. */
export function wareOf({ wares, buildings, water }: Catalog, provision: Provision): Ware | undefined {
  if (provision === "food") return wares.food.goods.length > 0 ? wares.food : undefined;
  if (provision === "water") return water && wares.of(water);
  return wares.find(buildings.all.find(({ hearth }) => hearth)?.hearth?.fuel ?? "");
}

export function sumOf(flows: Readonly<Record<Flow, number>>, names: readonly Flow[]): number {
  return names.reduce((sum, name) => sum + flows[name], 0);
}

function takeStock(world: World, settlement: SettlementId, ware: Ware, worth: Worth) {
  const { buildings, goods, catalog } = world;
  const makings = catalog.goods.all.filter((good) => !ware.has(good) && worth(good) > 0);
  const totals = { stock: 0, unmade: 0, inStores: 0, atMakers: 0 };
  for (const person of world.people.residentsOf(settlement)) totals.stock += goods.heldOf(person, ware);
  for (const building of buildings.standingIn(settlement)) {
    const { all, ofGood } = buildings.bins(building);
    totals.stock += goods.heldOf(building, ware);
    for (const good of makings)
      totals.unmade += worth(good) * Math.max(0, goods.held(building, good) - (ofGood[good.index]?.kept ?? 0));
    for (const { ware: held, role, capacity } of buildings.kind(building).ground === "loose" ? [] : all) {
      const room = capacity * worth(held.goods.at(0) ?? ware.goods[0]);
      if (role === "output") totals.atMakers += room;
      else if (role !== "input" && held.overlaps(ware)) totals.inStores += room;
    }
  }
  return totals;
}

/** With the people, buildings and orders that there are. Building and crafts are left out, since they give way to need. */
export function project(world: World, settlement: SettlementId, ahead: DaysAhead, ware: Ware): Projection {
  const worth = worthAs(world, settlement, ware);
  const opening = takeStock(world, settlement, ware, worth);
  const harvests = harvestsOf(world, settlement, ahead, worth);
  const wild = new WildSupply(world, settlement, ahead, ware);
  const [herds, atHome] = [yieldOfHerds(world, settlement, worth), usedAtHome(world, settlement, ware)];
  const homes = usedByPeople.first(world, settlement, ware, atHome) ?? atHome;
  const [eaten, burnt] = [mealsEaten(world, settlement, ahead, ware), burntInHearths(world, settlement, ware)];
  const [welling, spoiling] = [flowOfWells, shareSpoiling].map((each) => each(world, settlement, ahead, ware));
  const { stores_filled } = world.catalog.tuning.forecast;
  const storesHold = opening.inStores * stores_filled + opening.unmade;
  // What nobody has room for is left where it was made, and then no more is made.
  const allHolds = (opening.inStores + opening.atMakers / 2) * stores_filled;

  let stock = opening.stock + opening.unmade;
  let runsOutAt: number | undefined;
  const days = ahead.all.map((day): ProjectedDay => {
    const boiling = usedToBoil.first(world, settlement, ware, day.middle) ?? 0;
    const uses = { meals: eaten(day), hearths: burnt(day), homes, boiling, spoilage: stock * spoiling(day) };
    const needed = uses.meals + uses.hearths + uses.homes + boiling + uses.spoilage;
    const before = stock;
    const standing_crops = harvests.standing[day.number];
    stock += standing_crops + herds - needed;
    const add = (amount: number) => {
      stock += amount;
      return amount;
    };
    const unsown_crops = add(Math.min(harvests.unsown[day.number], Math.max(0, allHolds - stock)));
    const wells = add(Math.min(welling(day), Math.max(0, allHolds - stock)));
    const gathering = add(wild.gather(day, storesHold - stock));
    const lacking = Math.max(0, -stock);
    // Less than one unit is a matter of rounding.
    if (lacking >= 1) runsOutAt ??= Math.round(day.middle + (before / (before + lacking) - 0.5) * TICKS_PER_DAY);
    stock += lacking;
    return { day, flows: { ...uses, standing_crops, unsown_crops, herds, wells, gathering }, lacking, stock };
  });
  const shortfall = runsOutAt === undefined ? 0 : days.reduce((sum, { lacking }) => sum + lacking, 0);
  return { ware, stock: opening.stock, unmade: opening.unmade, days, shortfall, runsOutAt };
}
