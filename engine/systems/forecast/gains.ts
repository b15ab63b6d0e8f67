// What can come in of a ware on each of the days ahead: from crops, herds, wells and the wild.
import type { BuildingId, SettlementId } from "../../core/ids.ts";
import { TICKS_PER_DAY } from "../../core/time.ts";
import { daysUntilLean } from "../../kernel/content/calendar.ts";
import type { Good, Recipe, SourceKind } from "../../kernel/content/kinds.ts";
import type { Ware } from "../../kernel/content/wares.ts";
import { USUAL_VIGOUR } from "../economy/batches.ts";
import { cropYield, waterFlow } from "../economy/figures.ts";
import { figureOfRegrowth, plentyOf } from "../economy/growth.ts";

import { workPace } from "../work/figures.ts";
import { banOn, isGoodForbidden, isTradeForbidden } from "../work/permission.ts";
import type { DayAhead, DaysAhead } from "./days-ahead.ts";
import type { ByDay } from "./uses.ts";
import type { World } from "./world.ts";

/** As from grain to flour, and from flour to bread. */
const LONGEST_CHAIN = 2;

/** How many units of the ware one of a good is, or would become in the workshops that stand. */
export type Worth = (good: Good) => number;

function isAllowed(world: World, settlement: SettlementId, recipe: Recipe): boolean {
  const { outputs } = world.catalog.ingredients[recipe.index];
  return (
    !isTradeForbidden(world, settlement, recipe.trade) &&
    !outputs.some(({ ware }) => isGoodForbidden(world, settlement, ware.goods[0]))
  );
}

function recipesAt({ catalog, buildings }: World, building: BuildingId): readonly Recipe[] {
  return catalog.holdings[buildings.kind(building).index].recipes;
}

export function worthAs(world: World, settlement: SettlementId, ware: Ware): Worth {
  const worths = new Map(ware.goods.map((good) => [good, 1]));
  const recipes = [...new Set(world.buildings.standingIn(settlement).flatMap((id) => recipesAt(world, id)))];
  for (let link = 0; link < LONGEST_CHAIN; link++) {
    for (const recipe of recipes) {
      const { inputs, outputs } = world.catalog.ingredients[recipe.index];
      const made = outputs.reduce((sum, output) => sum + output.amount * (worths.get(output.ware.goods[0]) ?? 0), 0);
      // The first input is what it is made of. The rest, such as a log for the oven, are taken to be at hand.
      const main = inputs.at(0);
      if (!main || made === 0 || !isAllowed(world, settlement, recipe)) continue;
      for (const good of main.ware.goods) if (!worths.has(good)) worths.set(good, made / main.amount);
    }
  }
  return (good) => worths.get(good) ?? 0;
}

/** Whether it makes more of something from nothing but its seed, as a field or a coppice does. */
function isGrowing({ catalog }: World, recipe: Recipe): boolean {
  const { inputs, outputs } = catalog.ingredients[recipe.index];
  return inputs.every(({ ware }) => outputs.some((output) => output.ware.overlaps(ware)));
}

export interface Harvests {
  /** By the number of a day: of what is in the ground, and of what is yet to be sown. */
  readonly standing: number[];
  readonly unsown: number[];
}

export function harvestsOf(world: World, settlement: SettlementId, ahead: DaysAhead, worth: Worth): Harvests {
  const { catalog, agenda } = world;
  const { days_between_crops } = catalog.tuning.forecast;
  const harvests = { standing: ahead.all.map(() => 0), unsown: ahead.all.map(() => 0) };
  const worthOf = (recipe: Recipe, side: "inputs" | "outputs") =>
    catalog.ingredients[recipe.index][side].reduce((sum, { ware, amount }) => sum + amount * worth(ware.goods[0]), 0);
  const canSow = ({ seasons, ripens }: Recipe, { season, middle }: DayAhead) =>
    (seasons?.includes(season.id) ?? true) && !(ripens?.is_crop && ripens.days + 1 >= daysUntilLean(catalog, middle));

  for (const building of world.buildings.standingIn(settlement)) {
    const batch = world.workshops.batchAt(building);
    const recipe = recipesAt(world, building).find((each) => worthOf(each, "outputs") > 0 && isGrowing(world, each));
    if (!recipe || !isAllowed(world, settlement, recipe)) continue;
    const reap = (into: number[], inDays: number, units: number) => {
      const day = ahead.all.at(Math.floor(inDays));
      if (!day || (recipe.ripens?.is_crop && day.season.is_lean)) return;
      into[day.number] += units * (recipe.ripens?.is_crop ? ahead.factor(cropYield, day) : 1);
    };
    const growing = recipe.ripens?.days ?? 0;
    let freeIn = 0;
    if (batch?.recipe === recipe.id) {
      const ripeIn = batch.stage === "making" ? growing : Math.max(0, batch.ripensAt - agenda.tick) / TICKS_PER_DAY;
      reap(
        harvests.standing,
        ripeIn + days_between_crops / 3,
        (worthOf(recipe, "outputs") * batch.vigour) / USUAL_VIGOUR,
      );
      freeIn = ripeIn + days_between_crops / 2;
    }
    while (freeIn < ahead.all.length) {
      const isSown = canSow(recipe, ahead.all[Math.floor(freeIn)]);
      freeIn += isSown ? growing + days_between_crops : 1;
      if (isSown) reap(harvests.unsown, freeIn, worthOf(recipe, "outputs") - worthOf(recipe, "inputs"));
    }
  }
  return harvests;
}

/** In a day, from the animals that are being fed. */
export function yieldOfHerds(world: World, settlement: SettlementId, worth: Worth): number {
  const { catalog, agenda } = world;
  return world.animals
    .in(settlement)
    .filter(({ fedAt }) => agenda.tick - fedAt < catalog.tuning.economy.herds.fed_within_days * TICKS_PER_DAY)
    .flatMap(({ species }) => catalog.wares.amounts(catalog.animals.get(species).yields))
    .reduce((sum, { ware, amount }) => sum + amount * worth(ware.goods[0]), 0);
}

export function flowOfWells(world: World, settlement: SettlementId, ahead: DaysAhead, ware: Ware): ByDay {
  const hourly = world.buildings
    .standingIn(settlement)
    .flatMap((id) => world.catalog.wares.amounts(world.buildings.kind(id).wells_up))
    .reduce((sum, welling) => sum + (welling.ware.overlaps(ware) ? welling.amount : 0), 0);
  return (day) => hourly && 24 * hourly * ahead.factor(waterFlow, day);
}

interface Patch {
  stock: number;
  capacity: number;
  /** In a day, before the season and any modifier. */
  regrowth: number;
  /** The same, once any trouble is over. */
  usualRegrowth: number;
}

/** The sources that may be worked, by kind, as they would grow and be picked over from day to day. */
export class WildSupply {
  private readonly patches = new Map<SourceKind, Patch>();
  private readonly minutesPerDay: number;

  constructor(
    private readonly world: World,
    settlement: SettlementId,
    private readonly ahead: DaysAhead,
    ware: Ware,
  ) {
    const { sources, people, catalog, agenda } = world;
    const { gathering_hours, regrowth_gathered } = catalog.tuning.forecast;
    for (const source of world.directories.of(settlement).sourcesOf(ware)) {
      const kind = sources.kind(source);
      if (banOn(world, source, kind.risk)) continue;
      const patch = this.patches.get(kind) ?? { stock: 0, capacity: 0, regrowth: 0, usualRegrowth: 0 };
      patch.stock += sources.stock(source, agenda.tick);
      patch.capacity += sources.capacity(source);
      patch.regrowth += kind.regrows_per_day * plentyOf(world, source) * regrowth_gathered;
      patch.usualRegrowth += kind.regrows_per_day * plentyOf(world, source, true) * regrowth_gathered;
      this.patches.set(kind, patch);
    }
    const hands = people
      .residentsOf(settlement)
      .map((person) => people.stage(person))
      .reduce((sum, { standing, pace }) => sum + (standing === "adult" || standing === "apprentice" ? pace : 0), 0);
    this.minutesPerDay = hands * gathering_hours * 60;
  }

  /** Call it once for each day, in order. It returns how much of what is wanted can be brought in. */
  gather(day: DayAhead, wanted: number): number {
    let minutesLeft = this.minutesPerDay * this.ahead.factor(workPace, day);
    let gathered = 0;
    for (const [kind, patch] of this.patches) {
      const growth = kind.growth[day.season.id] ?? 1;
      const figure = figureOfRegrowth(this.world, kind);
      const regrowth = this.ahead.isTroubled(day) ? patch.regrowth : patch.usualRegrowth;
      const grown = regrowth * growth * (figure ? this.ahead.factor(figure, day) : 1);
      const standing = growth === 0 ? 0 : patch.stock + grown;
      const taken = Math.max(0, Math.min(standing, wanted - gathered, minutesLeft / kind.minutes_per_unit));
      patch.stock = Math.min(patch.capacity, standing - taken);
      minutesLeft -= taken * kind.minutes_per_unit;
      gathered += taken;
    }
    return gathered;
  }
}
