// Why someone cannot have a part in an incident, in words.
import type { Obstacle } from "../../rules/story/attendance.ts";
import type { World } from "../../world/world.ts";
import { mention } from "./names.ts";
import { sentence } from "./phrases.ts";

export function obstacleInWords(world: World, { why, person }: Obstacle): string {
  return sentence(world.catalog, `hindrance.${why}`, { a: mention(world, person) });
}
