// What wards are called, and where they are.
import { distance } from "../../core/geometry.ts";
import { bearingFrom, settlementName, words } from "../../kernel/vocabulary/names.ts";
import type { PlacedKind } from "../../kernel/vocabulary/things.ts";
import type { Ward } from "./wards.ts";
import type { World } from "./world.ts";

function wardName(world: World, ward: Ward): string {
  const town = world.settlements.get(ward.town);
  const bearing = distance(ward, town) === 0 ? "none" : bearingFrom(town, ward);
  return (
    world.catalog.wards.recall(ward.kind)?.name ??
    words(world, "name.ward", { town: settlementName(world, town), bearing })
  );
}

export const wardThing: PlacedKind<World> = {
  has: ({ wards }, id) => wards.find(id) !== undefined,
  name: (world, id) => ({ words: wardName(world, world.wards.get(id)), isProper: true }),
  position: ({ wards }, id) => wards.get(id),
  settlement: ({ wards }, id) => wards.get(id).town,
};
