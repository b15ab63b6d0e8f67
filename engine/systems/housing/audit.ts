// What must always hold of who lives where.
import { mostHouseholds } from "../../kernel/content/dwellings.ts";
import type { World } from "./world.ts";

export function* auditHomes({ buildings, households, settlements }: World): Iterable<string> {
  for (const { id } of settlements.all()) {
    for (const home of buildings.standingIn(id)) {
      const [living, most] = [households.livingIn(home).length, mostHouseholds(buildings.kind(home))];
      if (living > most) yield `building ${home} is home to ${living} households, and takes ${most}`;
    }
  }
}
