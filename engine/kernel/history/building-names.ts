// Noting what buildings are called when an event names them, so that its words stay as they were.
import type { BuildingId } from "../../core/ids.ts";
import { householderOf } from "../people/homes.ts";
import type { HistoryEvent } from "./event.ts";
import type { BuildingNaming } from "./naming.ts";
import type { World } from "./world.ts";

export function namingOfBuilding(world: World, building: BuildingId): BuildingNaming {
  const { buildings } = world;
  if (buildings.isSite(building)) return { as: "site" };
  if (!buildings.isFinished(building)) return { as: "former" };
  const household = householderOf(world, building);
  if (household !== undefined) return { as: "home", household };
  return { as: buildings.isFirstOfKind(building) ? "first" : "another" };
}

/** Each id that its words may name, other than its people. */
export function forEachNamed({ place, subject, tale, cast }: HistoryEvent, visit: (id: number) => void): void {
  visit(place);
  if (subject !== undefined) visit(subject);
  if (tale) [tale.about, tale.place].forEach(visit);
  if (cast) for (const part of Object.values(cast)) if (typeof part === "number") visit(part);
}

/** It cannot wait for a listener, since a building's end is told of just before it comes. */
export function noteBuildingNames(world: World, event: HistoryEvent): void {
  forEachNamed(event, (id) => {
    if (world.buildings.has(id)) world.annals.noteNaming(id, event.id, namingOfBuilding(world, id));
  });
}
