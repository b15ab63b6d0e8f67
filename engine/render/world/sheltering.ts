// The system that hides people under roofs, seats them in an opened house, and lights those who are out at night.
import { query } from "bitecs";
import { contains } from "../../core/geometry.ts";
import { TILE } from "../art/brush.ts";
import { pillowOf, seatOf } from "../art/interiors.ts";
import type { BuildingView } from "./building-view.ts";
import { Person, Place, Posed, type Stage } from "./entities.ts";
import type { Glow, Moment } from "./moment.ts";

export function shelter(
  { world }: Stage,
  { darkness }: Moment,
  buildings: ReadonlyMap<number, BuildingView>,
  glows: Glow[],
): void {
  const seated = new Map<BuildingView, number[]>();
  const roofed = [...buildings.values()].filter(({ seen, openness }) => seen.interior && openness <= 0.5);
  for (const entity of query(world, [Person])) {
    const { inside, hasCampfire } = Person[entity];
    const house = buildings.get(inside);
    if (house) {
      Place.isHidden[entity] = house.openness <= 0.5;
      if (!Place.isHidden[entity]) seated.set(house, [...(seated.get(house) ?? []), entity]);
      continue;
    }
    const x = Place.x[entity];
    const y = Place.y[entity];
    Place.isHidden[entity] = roofed.some(({ seen }) => contains(seen.box, Math.round(x / TILE), Math.round(y / TILE)));
    // Enough to find someone by in the dark.
    if (darkness > 0 && !Place.isHidden[entity])
      glows.push({ x, y: y - 18, radius: hasCampfire ? 150 : 56, strength: hasCampfire ? 0.8 : 0.3 });
  }
  for (const [{ plan, view }, entities] of seated) {
    // A query's order changes when any entity is removed, and nobody should change beds for that.
    entities.sort((first, second) => Person[first].id - Person[second].id);
    entities.forEach((entity, number) => {
      const [x, y] = (Person[entity].pose === "sleep" ? pillowOf : seatOf)(plan, number);
      Place.x[entity] = view.x + x;
      Place.y[entity] = view.y + y;
      Place.depth[entity] = view.zIndex + 1;
      Posed[entity].facing = "front";
    });
  }
}
