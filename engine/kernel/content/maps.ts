// What a scenario's map draws on: its picture and its kinds of ground.
import type { Catalog } from "../../catalog/catalog.ts";
import { Hasher } from "../../core/hash.ts";
import type { Scenario } from "./kinds.ts";
import type { MapDefinition } from "./land-schema.ts";
import { type Painting, readPainting } from "./painted-map.ts";

/** What the river country, which is the land of a scenario with no map, is made of. */
export const RIVER_GROUNDS = ["meadow", "woods", "water", "ford", "marsh", "crag"] as const;
export const RIVER_LANDS = ["vale", "forest", "heath", "marsh", "fells"] as const;

function pictureFileOf(catalog: Catalog, scenario: Scenario): Uint8Array | undefined {
  return scenario.map?.picture === undefined ? undefined : catalog.fileNamedBy(scenario, ["map", "picture"]);
}

/** Of the files of all painted maps. */
export function hashOfMaps(catalog: Catalog): string {
  const hasher = new Hasher();
  for (const scenario of catalog.scenarios.all) hasher.add(pictureFileOf(catalog, scenario) ?? "");
  return hasher.digest();
}

/** Undefined if its map is not painted. A problem follows the name of the file. */
export function paintingOf(catalog: Catalog, scenario: Scenario): Painting | { problem: string } | undefined {
  if (scenario.map?.picture === undefined) return undefined;
  const bytes = pictureFileOf(catalog, scenario);
  if (!bytes) return { problem: "is not in the pack's content folder. Put it there, and give its path from there." };
  return readPainting(bytes, Object.keys(scenario.map.palette));
}

/** The ids of those that it lays, of the one that its roads are drawn as, and of those that they clear to. */
export function groundsOf({ grounds }: Catalog, map: MapDefinition): string[] {
  const fillings = [map, ...Object.values(map.palette), ...map.areas, { ground: map.road }];
  const ids = new Set(fillings.flatMap(({ ground }) => ground ?? []));
  for (const id of ids) ids.add(grounds.find(id)?.clears_to ?? id);
  return [...ids];
}
