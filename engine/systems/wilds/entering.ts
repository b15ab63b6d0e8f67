// Bringing a region into the record when people first come near it or hear of it.
import { distance, nearestOf, nearestTile, type Point } from "../../core/geometry.ts";
import { NONE, type RegionId, type SourceId } from "../../core/ids.ts";
import { mix, purpose, streamFor } from "../../core/random.ts";
import { namesOf } from "../../kernel/land/settlements.ts";
import { Cover } from "../../kernel/land/terrain.ts";
import { growInSeason } from "../economy/growth.ts";
import { type Country, type NaturalSite, REGION_SPACING } from "./atlas.ts";
import type { Beast } from "./beasts.ts";
import { capacityOf } from "./ecology.ts";
import { Heat, type Region, type Site } from "./regions.ts";
import type { World } from "./world.ts";

const NAMING = purpose("region names");
/** Further than this from every settlement, a region has no neighbour. */
const NEIGHBOURHOOD = 400;
/** Around a site, so that it can be seen among the trees. */
const CLEARING = { left: -3, top: -2, right: 3, bottom: 5 };
/** Stems are dealt so many to a region, so that nothing near by shares one. */
const STEMS_EACH = 5;

function nameFrom(
  world: World,
  { key }: Country,
  number: number,
  patterns: readonly string[],
): { name: string; stem: string } {
  const { settlement_starts, wild_stems: stems = settlement_starts } = namesOf(
    world.catalog,
    world.settlements.players(),
  );
  const square = (key % 0x1000) + 5 * (key >> 12);
  const stem = stems[((mix(world.seed, NAMING) >>> 8) + square * STEMS_EACH + number) % stems.length];
  return {
    stem,
    name: streamFor(world.seed, NAMING, key, number)
      .pick(patterns)
      .replaceAll("{stem}", () => stem),
  };
}

function foundSite(
  world: World,
  country: Country,
  region: RegionId,
  { kind, x, y }: NaturalSite,
  number: number,
): void {
  const id = world.ids.next<SourceId>();
  world.places.add(id, NONE, { x, y });
  world.regions.addSite({
    id,
    kind: kind.id,
    ...nameFrom(world, country, number + 1, kind.names),
    region,
    clearedAt: 0,
    exploredAt: 0,
  });
  world.terrain.setCover(
    { left: x + CLEARING.left, top: y + CLEARING.top, right: x + CLEARING.right, bottom: y + CLEARING.bottom },
    Cover.cleared,
  );
  if (kind.source === undefined) return;
  world.sources.add(id, world.catalog.sources.get(kind.source), NONE, 1);
  growInSeason(world, id);
}

/** It starts cold, with as many beasts as it holds. */
export function enterRegion(world: World, country: Country): Region {
  const known = world.regions.withKey(country.key);
  if (known) return known;
  const { key, x, y, biome } = country;
  const { tick } = world.agenda;
  const id = world.ids.next<RegionId>();
  const near = world.settlements.all().filter((settlement) => distance(settlement, country) < NEIGHBOURHOOD);
  const neighbour = nearestOf(near, country)?.id ?? NONE;
  const { name } = nameFrom(world, country, 0, world.catalog.lands.get(biome).names);
  world.regions.add({
    id,
    key,
    name,
    x,
    y,
    biome,
    neighbour,
    heat: Heat.cold,
    cause: "cooling",
    heldUntil: tick,
    isPinned: false,
    steppedAt: tick,
    stock: {},
  });
  world.atlas.sitesOf(country).forEach((site, number) => foundSite(world, country, id, site, number));
  const stock = world.catalog.beasts.all.map((species): [string, number] => [
    species.id,
    1000 * capacityOf(world, world.regions.get(id), species),
  ]);
  world.regions.amend(id, { stock: Object.fromEntries(stock) });
  return world.regions.get(id);
}

export function regionAt(world: World, point: Point): Region {
  return enterRegion(world, world.atlas.at(point));
}

/** Changes nothing, so it is undefined where nobody has been. */
export function knownRegionAt(world: World, point: Point): Region | undefined {
  return world.regions.withKey(world.atlas.at(point).key);
}

export function sitesNear({ places, regions }: World, point: Point, reach: number): Site[] {
  return places.near(nearestTile(point), reach).flatMap((id) => regions.site(id) ?? []);
}

/** With the carcasses, nearest first. */
export function beastsNear(world: World, point: Point, reach: number): Beast[] {
  const near: { beast: Beast; away: number }[] = [];
  for (const { key } of world.atlas.around(point, reach + REGION_SPACING)) {
    for (const beast of world.beasts.in(world.regions.withKey(key)?.id ?? NONE)) {
      const away = distance(world.beasts.position(beast, world.agenda.tick), point);
      if (away <= reach) near.push({ beast, away });
    }
  }
  return near.sort((first, second) => first.away - second.away).map(({ beast }) => beast);
}
