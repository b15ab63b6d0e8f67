// Which works the player's settlement has, the room for them, and what they do for it. It only reasons.
import type { Catalog } from "../../catalog/catalog.ts";
import type { BuildingId, SettlementId } from "../../core/ids.ts";
import { toHundredths } from "../../core/plain.ts";
import type { BuildingKind } from "../../kernel/content/kinds.ts";
import { factorsOn, type Modifier } from "../../kernel/modifiers/figure.ts";
import { morePlots } from "./hooks.ts";
import type { Work } from "./kinds.ts";
import type { World } from "./world.ts";

export function hasLargeWorks({ works, settlements }: World, settlement: SettlementId): boolean {
  return works.nextProposalsAt !== undefined && settlement === settlements.players().id;
}

/** Without any whose building a pack has taken away. */
export function allWorks({ works, buildings }: Catalog): Work[] {
  return works.all.filter(({ building }) => buildings.find(building));
}

export function workOfKind({ works }: Catalog, kind: BuildingKind): Work | undefined {
  return works.all.find(({ building }) => building === kind.id);
}

/** Undefined for any other building, and wherever works are built like the rest. */
export function workAt(world: World, building: BuildingId): Work | undefined {
  if (!hasLargeWorks(world, world.places.settlement(building))) return undefined;
  return workOfKind(world.catalog, world.buildings.kind(building));
}

export interface Placed {
  readonly building: BuildingId;
  readonly work: Work;
}

/** Those that rise, serve or wait for their upkeep, oldest first. */
export function placedWorks(world: World): Placed[] {
  const { buildings, works } = world;
  const { id } = world.settlements.players();
  const shut = buildings.abandonedIn(id).filter((each) => works.of(each).isShut && !world.work.jobAt(each, "demolish"));
  return [...buildings.standingIn(id), ...buildings.sitesIn(id), ...shut]
    .sort((first, second) => first - second)
    .flatMap((building) => {
      const work = workAt(world, building);
      return work ? { building, work } : [];
    });
}

export function plotsOf(world: World): { plots: number; taken: number } {
  const { at_first, residents_for_each } = world.catalog.tuning.works.plots;
  const residents = world.people.residentsOf(world.settlements.players().id).length;
  const granted = morePlots.all(world).reduce((sum, more) => sum + more, 0);
  return {
    plots: at_first + Math.floor(residents / residents_for_each) + granted,
    taken: placedWorks(world).filter(({ work }) => !work.is_great).length,
  };
}

export function isLeftToPlayer(world: World, settlement: SettlementId, kind: BuildingKind): boolean {
  return hasLargeWorks(world, settlement) && workOfKind(world.catalog, kind) !== undefined;
}

/** In whole hundredths, as a site keeps it. */
export function costFactorOf({ catalog }: World, work: Work, isBacked: boolean): number {
  const { usual, backed } = catalog.tuning.works.cost;
  return toHundredths(work.cost * (work.is_great ? 1 : isBacked ? backed : usual));
}

export function usualCostFactor(world: World, settlement: SettlementId, kind: BuildingKind): number | undefined {
  const work = hasLargeWorks(world, settlement) ? workOfKind(world.catalog, kind) : undefined;
  return work && costFactorOf(world, work, false);
}

const worksByFigure = new WeakMap<Catalog, Map<string, readonly Work[]>>();

/** Every use of a figure asks, so they are sorted once. */
function worksScaling(catalog: Catalog, figure: string): readonly Work[] {
  const known = worksByFigure.get(catalog) ?? new Map<string, readonly Work[]>();
  let found = known.get(figure);
  if (!found) {
    found = allWorks(catalog).filter(({ figures }) => factorsOn(figures, figure).length > 0);
    worksByFigure.set(catalog, known.set(figure, found));
  }
  return found;
}

/** A second of a kind adds nothing. */
export function byWorks(world: World, figure: string, settlement: SettlementId, found: Modifier[]): void {
  if (!hasLargeWorks(world, settlement)) return;
  for (const work of worksScaling(world.catalog, figure)) {
    const building = world.directories.of(settlement).buildingsOfKind(work.building).at(0);
    if (building === undefined) continue;
    const [about, { event }] = [world.buildings.kind(building), world.works.of(building)];
    for (const scaling of factorsOn(work.figures, figure)) found.push({ id: "work", about, event, ...scaling });
  }
}
