// What walkers do when something is put up across their way.
import { overlaps, type Box, type Point } from "../../core/geometry.ts";
import type { BuildingId } from "../../core/ids.ts";
import { cornersOf } from "../../core/path.ts";
import type { LivingWorld } from "./action.ts";
import { beginStep } from "./steps.ts";

function boxOfLeg(from: Point, to: Point): Box {
  const [left, right] = from.x < to.x ? [from.x, to.x] : [to.x, from.x];
  const [top, bottom] = from.y < to.y ? [from.y, to.y] : [to.y, from.y];
  return { left, top, right, bottom };
}

/** Each walker whose path may cross the box finds one new path, and keeps their plan. */
export function walkAround(world: LivingWorld, { building, box }: { building: BuildingId; box: Box }): void {
  for (const person of world.people.residentsOf(world.places.settlement(building))) {
    const corners = cornersOf(world.whereabouts.path(person) ?? []);
    if (!corners.some((corner, at) => at > 0 && overlaps(boxOfLeg(corners[at - 1], corner), box))) continue;
    world.whereabouts.halt(person, world.agenda.tick);
    beginStep(world, person);
  }
}
