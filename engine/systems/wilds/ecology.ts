// How many beasts a region has: breeding, preying and straying, the same whether they are individuals or a density.
import { distance, type Point, shifted, toward } from "../../core/geometry.ts";
import type { RegionId } from "../../core/ids.ts";
import { purpose, streamFor } from "../../core/random.ts";
import { hours, TICKS_PER_DAY } from "../../core/time.ts";
import { isOpenGround } from "../../kernel/travel/footing.ts";
import { growInSeason } from "../economy/growth.ts";
import type { Beast } from "./beasts.ts";
import { isKeptThere } from "./hooks.ts";
import type { Species } from "./kinds.ts";
import { Heat, type Region, type Site } from "./regions.ts";
import type { World } from "./world.ts";

const APPEARING = purpose("appearing");
const SPOTS_TRIED = 6;
/** In a region. Near people each is an individual, with wake-ups of its own. */
const MOST_BEASTS_OF_A_KIND = 100;

export function speciesOf({ catalog }: World, beast: Pick<Beast, "species">): Species {
  return catalog.beasts.get(beast.species);
}

export function denOf({ regions }: World, region: RegionId, species: Species): Site | undefined {
  return species.den === undefined ? undefined : regions.sitesIn(region).find(({ kind }) => kind === species.den);
}

export function capacityOf(world: World, region: Region, species: Species): number {
  const hasHome = species.den === undefined || denOf(world, region.id, species)?.clearedAt === 0;
  return hasHome ? (species.lives_in[region.biome] ?? 0) : 0;
}

/** With its fraction. */
export function populationOf(world: World, region: RegionId, species: string): number {
  return (world.regions.get(region).stock[species] ?? 0) / 1000 + world.beasts.living(region, species).length;
}

/** How many more may be brought there. */
export function roomForBeasts(world: World, region: RegionId, species: string): number {
  return Math.max(0, MOST_BEASTS_OF_A_KIND - populationOf(world, region, species));
}

/** The kinds that a predator can find there. */
export function preyOf(world: World, region: Region, predator: Species): string[] {
  const { prey_refuge } = world.catalog.tuning.wilds.ecology;
  return predator.hunts.filter(
    (id) =>
      populationOf(world, region.id, id) >
      Math.max(1, prey_refuge * capacityOf(world, region, world.catalog.beasts.get(id))),
  );
}

/** Where a kind keeps to: its den, good grazing, or else the middle of the region. */
export function hauntOf(world: World, region: Region, species: Species): Point {
  const grazing =
    species.hunts.length === 0
      ? world.regions.sitesIn(region.id).find(({ kind }) => world.catalog.sites.get(kind).draws_game)
      : undefined;
  const site = denOf(world, region.id, species) ?? grazing;
  if (site) return world.places.door(site.id);
  const settlement = world.settlements.find(region.neighbour);
  return settlement && distance(settlement, region) < settlement.range
    ? toward(settlement, region, settlement.range)
    : region;
}

function addStock({ regions }: World, region: RegionId, species: string, thousandths: number): void {
  const { stock } = regions.get(region);
  regions.amend(region, { stock: { ...stock, [species]: Math.max(0, (stock[species] ?? 0) + thousandths) } });
}

export function addBeast(world: World, region: RegionId, species: Species, at: Point): number {
  const id = world.ids.next();
  const luck = streamFor(world.seed, APPEARING, id);
  const { fed_for_days } = world.catalog.tuning.wilds.ecology;
  world.beasts.add(id, species.id, region, at, world.agenda.tick + luck.between(0, fed_for_days * TICKS_PER_DAY));
  world.agenda.wakeAt("beast", id, world.agenda.tick + luck.between(1, hours(1)));
  return id;
}

/** One of the region's density becomes an individual. If it has none to give, one strays in. */
export function callOutBeast(world: World, region: RegionId, species: Species, at: Point): Beast {
  addStock(world, region, species.id, -1000);
  return world.beasts.get(addBeast(world, region, species, at));
}

export function removeBeast(world: World, id: number): void {
  world.beasts.remove(id);
  world.agenda.cancel("beast", id);
}

/** Each whole beast of the density becomes an individual, near where its kind keeps. */
export function spawnIndividuals(world: World, id: RegionId): void {
  const { herd_spread, den_spread } = world.catalog.tuning.wilds.ecology;
  for (const species of world.catalog.beasts.all) {
    if ((world.regions.get(id).stock[species.id] ?? 0) < 1000) continue;
    const haunt = hauntOf(world, world.regions.get(id), species);
    const luck = streamFor(world.seed, APPEARING + species.index, id, world.agenda.tick);
    for (let count = Math.floor(world.regions.get(id).stock[species.id] / 1000); count > 0; count--) {
      const spots = Array.from({ length: SPOTS_TRIED }, () =>
        shifted(haunt, luck.offset(luck.between(2, species.den === undefined ? herd_spread : den_spread))),
      );
      const spot = spots.find((tile) => isOpenGround(world, tile));
      if (!spot) continue;
      addBeast(world, id, species, spot);
      addStock(world, id, species.id, -1000);
    }
  }
}

export function despawnIndividuals(world: World, region: RegionId): void {
  for (const { id, species, mode } of world.beasts.in(region)) {
    if (mode === "fighting") continue;
    if (mode !== "dead") addStock(world, region, species, 1000);
    removeBeast(world, id);
  }
}

export function changePopulation(world: World, region: RegionId, species: string, by: number): void {
  const spare = world.beasts.living(region, species).filter(({ mode }) => mode === "roaming");
  let thousandths = Math.round(by * 1000);
  for (const beast of spare) {
    if ((world.regions.get(region).stock[species] ?? 0) + thousandths >= 0) break;
    removeBeast(world, beast.id);
    thousandths += 1000;
  }
  addStock(world, region, species, thousandths);
  if (world.regions.get(region).heat >= Heat.warm) spawnIndividuals(world, region);
}

/** In beasts a day. */
function growthOf(world: World, region: Region, species: Species): number {
  if (isKeptThere.some(world, region.id, species.id)) return 0;
  const count = populationOf(world, region.id, species.id);
  const capacity = capacityOf(world, region, species);
  const { overcrowded_loss_per_day, starving_loss_per_day } = world.catalog.tuning.wilds.ecology;
  if (count > capacity) return -overcrowded_loss_per_day * (count - capacity);
  if (count < Math.min(2, capacity - 1)) return species.strays_per_day;
  if (species.hunts.length > 0 && preyOf(world, region, species).length === 0) return -starving_loss_per_day * count;
  if (capacity === 0 || world.sky.at(world.agenda.tick).season.is_lean) return 0;
  return species.breeds_per_day * count * (1 - count / (capacity + 1)) * Math.min(1, capacity - count);
}

/** For all the time since it was last stepped. Individuals do their own hunting. */
export function stepEcology(world: World, id: RegionId): void {
  const { tick } = world.agenda;
  const region = world.regions.get(id);
  const days = (tick - region.steppedAt) / TICKS_PER_DAY;
  world.regions.amend(id, { steppedAt: tick });
  for (const site of world.regions.sitesIn(id)) {
    const { returns_after_days = Infinity } = world.catalog.sites.get(site.kind);
    if (site.clearedAt > 0 && tick - site.clearedAt >= returns_after_days * TICKS_PER_DAY)
      world.regions.amendSite(site.id, { clearedAt: 0 });
    if (world.sources.has(site.id)) growInSeason(world, site.id);
  }
  for (const species of world.catalog.beasts.all) {
    const change = growthOf(world, region, species) * days;
    if (change !== 0) changePopulation(world, id, species.id, change);
    const prey = region.heat < Heat.warm ? preyOf(world, region, species).at(0) : undefined;
    if (prey !== undefined)
      changePopulation(world, id, prey, -species.kills_per_day * populationOf(world, id, species.id) * days);
  }
}
