// How likely water is to make someone ill, and why.
import { clamp } from "../../core/geometry.ts";
import { type BuildingId, NONE, type PersonId, type PlaceId, type SettlementId } from "../../core/ids.ts";
import { eventsBehind } from "../../kernel/modifiers/factors.ts";
import type { Modifier } from "../../kernel/modifiers/figure.ts";
import type { WaterDrunk } from "../health/hooks.ts";
import { waterFoulness } from "./figures.ts";
import type { World } from "./world.ts";

export const QUALITIES = ["clean", "doubtful", "foul"] as const;

function totalOf({ buildings }: World, settlement: SettlementId, field: "clean_water" | "sanitation"): number {
  return buildings.standingIn(settlement).reduce((sum, id) => sum + buildings.kind(id)[field], 0);
}

/** From 1 where nobody is served, to `least` where everyone is. */
function byService(world: World, settlement: SettlementId, least: number, served: number): number {
  return 1 - (1 - least) * Math.min(1, served / Math.max(1, world.people.residentsOf(settlement).length));
}

export function foulnessByWaste(world: World, settlement: SettlementId, found: Modifier[]): void {
  const { health, water } = world.catalog.tuning;
  const served = totalOf(world, settlement, "sanitation");
  if (served > 0)
    found.push({ id: "latrines", factor: byService(world, settlement, health.illness.risk_with_latrines, served) });
  const { from, worst_at, worst } = water.crowding;
  const crowding = clamp((world.people.residentsOf(settlement).length - served - from) / worst_at, 0, 1);
  if (crowding > 0) found.push({ id: "crowding", factor: 1 + (worst - 1) * crowding });
}

/** Wells that serve more people than they are made for are less clean. */
export function foulnessOfWell(world: World, building: BuildingId, found: Modifier[]): void {
  if (world.buildings.kind(building).clean_water === 0) return;
  const settlement = world.places.settlement(building);
  const { risk_with_wells } = world.catalog.tuning.health.illness;
  const served = totalOf(world, settlement, "clean_water");
  found.push({ id: "well_water", factor: byService(world, settlement, risk_with_wells, served) });
}

export function foulnessModifiersAt(world: World, settlement: SettlementId, place: PlaceId): Modifier[] {
  return world.buildings.isFinished(place)
    ? waterFoulness.modifiersOn(world, place)
    : waterFoulness.modifiersIn(world, settlement);
}

export function qualityOf({ catalog }: World, foulness: number): (typeof QUALITIES)[number] {
  const { doubtful_from, foul_from } = catalog.tuning.water;
  return foulness >= foul_from ? "foul" : foulness >= doubtful_from ? "doubtful" : "clean";
}

/** For all who live in one settlement. Many drink from each place, so each is reckoned once. */
export function waterDrunkIn(world: World, settlement: SettlementId): (person: PersonId) => WaterDrunk {
  const { drinkers, agenda, catalog } = world;
  const known = new Map<PlaceId, WaterDrunk>();
  const reckon = (place: PlaceId): WaterDrunk => {
    // The troubles of the village do not reach a stream in the hills.
    const modifiers = place === NONE ? [] : foulnessModifiersAt(world, settlement, place);
    const usual = place === NONE ? catalog.tuning.health.illness.risk_with_wells : 1;
    const causes = eventsBehind(modifiers.filter(({ factor }) => factor > 1));
    return { foulness: usual * waterFoulness.productOf(modifiers), place, causes };
  };
  return (person) => {
    const origin = drinkers.origin(person);
    const drawn = known.get(origin) ?? reckon(origin);
    known.set(origin, drawn);
    if (!drinkers.drinksBoiled(person, agenda.tick)) return drawn;
    return { ...drawn, foulness: drawn.foulness * catalog.tuning.water.boiling.foulness_left };
  };
}
