// Beasts that a trouble draws to the settlement's land, and their raids on its animals.
import { z } from "zod";
import { contentId, count } from "../../catalog/fields.ts";
import { greatestBy, leastBy } from "../../core/extremes.ts";
import { distance, nearestTile, type Point } from "../../core/geometry.ts";
import { NONE, type PersonId, type RegionId, type SettlementId } from "../../core/ids.ts";
import { straightPath } from "../../core/path.ts";
import { purpose, streamFor } from "../../core/random.ts";
import { poseOf } from "../../kernel/mind/steps.ts";
import { isGrown } from "../../kernel/people/ages.ts";
import { isDown, neighboursNear, positionOf } from "../../kernel/people/presence.ts";
import { footingNear } from "../../kernel/travel/footing.ts";
import { isFitToFight } from "../combat/beast-fights.ts";
import { loseAnimal } from "../economy/herds.ts";
import { ambush } from "../stories/ambush.ts";
import { changePopulation, populationOf, roomForBeasts } from "../wilds/ecology.ts";
import { knownRegionAt, regionAt } from "../wilds/entering.ts";
import { REGION_SPACING } from "../wilds/atlas.ts";
import type { Region } from "../wilds/regions.ts";
import { bounds, condition, isWithin } from "./conditions.ts";
import { effect } from "./effects.ts";
import { phaseOf } from "./pressure.ts";
import type { World } from "./world.ts";

const RAIDING = purpose("raiding");

function homeRegion(world: World, settlement: SettlementId): RegionId {
  return knownRegionAt(world, world.settlements.green(settlement))?.id ?? NONE;
}

/** Those that people have been in or heard of, its own among them. */
function regionsAround(world: World, settlement: SettlementId): Region[] {
  const home = world.settlements.get(settlement);
  return world.atlas.around(home, home.range + REGION_SPACING).flatMap(({ key }) => world.regions.withKey(key) ?? []);
}

function countIn(world: World, regions: readonly RegionId[], species: string): number {
  return regions.reduce((sum, id) => sum + (id === NONE ? 0 : populationOf(world, id, species)), 0);
}

/** They stay until they are killed or the phase ends, however little room the land has. */
export function isKeptByTrouble(world: World, region: RegionId, species: string): boolean {
  const home = world.settlements.players().id;
  const isKept = world.troubles
    .runningIn(home)
    .some((trouble) => phaseOf(world, trouble).keeps_beasts.includes(species));
  return isKept && region === homeRegion(world, home);
}

/** From the regions that have most, and from farther off if those have too few. */
function drawBeasts(world: World, settlement: SettlementId, species: string, wanted: number): void {
  const home = regionAt(world, world.settlements.green(settlement)).id;
  const others = regionsAround(world, settlement).filter(({ id }) => id !== home);
  for (let left = Math.min(wanted, Math.floor(roomForBeasts(world, home, species))); left > 0; left--) {
    const source = greatestBy(others, ({ id }) => populationOf(world, id, species));
    if (source && populationOf(world, source.id, species) >= 1) changePopulation(world, source.id, species, -1);
    changePopulation(world, home, species, 1);
  }
}

function guardNear(world: World, settlement: SettlementId, spot: Point): PersonId | undefined {
  const isOnGuard = (person: PersonId) =>
    isGrown(world, person) &&
    !world.whereabouts.isIndoors(person) &&
    !isDown(world, person) &&
    !world.fights.fighter(person) &&
    poseOf(world, person) !== "sleep";
  const near = neighboursNear(world, settlement, spot, world.catalog.tuning.troubles.guarded_within);
  return leastBy(near.filter(isOnGuard), (person) => distance(positionOf(world, person), spot));
}

const counts = z.record(contentId, bounds);

export const BEAST_CONDITIONS = {
  beasts_at_home: condition(
    counts.describe("By kind, how many are in the region of the settlement's green."),
    (world, { settlement }, wanted) =>
      Object.entries(wanted).every(([id, given]) =>
        isWithin(countIn(world, [homeRegion(world, settlement)], id), given),
      ),
  ),
  beasts_around: condition(
    counts.describe("The same for all the known regions around the settlement's land."),
    (world, { settlement }, wanted) => {
      const regions = regionsAround(world, settlement).map(({ id }) => id);
      return Object.entries(wanted).every(([id, given]) => isWithin(countIn(world, regions, id), given));
    },
  ),
};

export const BEAST_EFFECTS = {
  draw_beasts: effect(
    z.record(contentId, count).describe("By kind, so many leave the country around for the settlement's own region."),
    (world, { settlement }, given) => {
      for (const [id, wanted] of Object.entries(given)) drawBeasts(world, settlement, id, wanted);
    },
  ),
  raid: effect(
    contentId.describe(
      "One of the region's beasts of this kind comes for a kept animal. If someone is up and out of doors near it, there is a fight instead.",
    ),
    (world, { settlement, event }, species) => {
      const { tick } = world.agenda;
      const herd = world.animals.in(settlement);
      const pack = world.beasts
        .living(homeRegion(world, settlement), species)
        .filter((beast) => isFitToFight(world, beast));
      if (herd.length === 0 || pack.length === 0) return;
      const luck = streamFor(world.seed, RAIDING, event + herd.length, tick);
      const animal = luck.pick(herd);
      const spot = footingNear(world, nearestTile(world.places.door(animal.shelter)));
      const guard = guardNear(world, settlement, spot);
      if (guard !== undefined) return ambush(world, guard, world.catalog.beasts.get(species), event, 1);
      world.beasts.amend(luck.pick(pack).id, { path: straightPath(spot, spot, 1), departedAt: tick });
      loseAnimal(world, animal, "animal.died.taken", event);
    },
  ),
};
