// The kernel's own kinds of thing.
import { inSentence } from "../../api/phrases.ts";
import { middleOf, type Point } from "../../core/geometry.ts";
import {
  type BuildingId,
  type HouseholdId,
  NONE,
  type PersonId,
  type PlaceId,
  type SettlementId,
  type SourceId,
} from "../../core/ids.ts";
import { footprint } from "../buildings/buildings.ts";
import type { Depot } from "../goods/depots.ts";
import { namingOfBuilding } from "../history/building-names.ts";
import type { Naming } from "../history/naming.ts";
import type { World } from "../mind/world.ts";
import { homeOf } from "../people/homes.ts";
import type { Household } from "../people/households.ts";
import { positionOf } from "../people/presence.ts";
import { bearingFrom, fullName, mention, settlementName, spelled, words } from "./names.ts";
import type { Name, PlacedKind, ThingKind } from "./things.ts";

function bearingOf(world: World, place: PlaceId): string {
  return bearingFrom(world.settlements.get(world.places.settlement(place)), world.places.position(place));
}

function householdName(world: World, { family, founder }: Household, text: string, name = ""): Name {
  if (founder === undefined)
    return { words: words(world, text, { family: spelled(world, family, "family"), name }), isProper: false };
  return {
    words: words(world, `${text}.founded`, { founder: spelled(world, founder, "given"), name }),
    isProper: true,
  };
}

function buildingName(world: World, building: BuildingId, naming: Naming): Name {
  const kind = world.buildings.kind(building);
  const name = inSentence(world.catalog, kind.name);
  if (naming.as === "home") return householdName(world, world.households.get(naming.household), "name.home", name);
  if (naming.as === "site") return { words: words(world, "name.site", { name }), isProper: false };
  // A finished road is ground, and no longer a building.
  if (naming.as === "former")
    return { words: kind.ground === "solid" ? words(world, "name.former", { name }) : name, isProper: false };
  return {
    words: naming.as === "first" ? name : words(world, "name.bearing", { name, bearing: bearingOf(world, building) }),
    isProper: false,
  };
}

export function middleOfBuilding({ buildings, places }: World, building: BuildingId): Point {
  return middleOf(footprint(buildings.kind(building), places.position(building)));
}

const personThing: PlacedKind<World, PersonId> = {
  has: ({ people }, id) => people.has(id),
  name: (world, id) => ({ words: fullName(world, id), isProper: true }),
  // Whoever is dead, gone or lost is looked for where they lived.
  position: (world, id) =>
    world.people.isAlive(id) && !world.wayfarers.of(id)?.isLost
      ? positionOf(world, id)
      : middleOfBuilding(world, homeOf(world, id)),
  settlement: ({ people }, id) => people.settlement(id),
};

const buildingThing: PlacedKind<World, BuildingId> = {
  has: ({ buildings }, id) => buildings.has(id),
  name: (world, id, then) => buildingName(world, id, then ?? namingOfBuilding(world, id)),
  position: middleOfBuilding,
  settlement: ({ places }, id) => places.settlement(id),
};

const sourceThing: PlacedKind<World, SourceId> = {
  has: ({ sources }, id) => sources.has(id),
  name(world, id) {
    const name = inSentence(world.catalog, world.sources.kind(id).name);
    return { words: words(world, "name.bearing", { name, bearing: bearingOf(world, id) }), isProper: false };
  },
  position: ({ places }, id) => places.position(id),
  settlement: ({ places }, id) => places.settlement(id),
};

const householdThing: PlacedKind<World, HouseholdId> = {
  has: ({ households }, id) => households.has(id),
  name: (world, id) => householdName(world, world.households.get(id), "name.household"),
  position: (world, id) => middleOfBuilding(world, world.households.get(id).home),
  settlement: ({ households }, id) => households.get(id).settlement,
};

const settlementThing: PlacedKind<World, SettlementId> = {
  has: ({ settlements }, id) => settlements.has(id),
  name: (world, id, then) => ({
    words: settlementName(world, then?.as === "settlement" ? then : world.settlements.get(id)),
    isProper: true,
  }),
  position: ({ settlements }, id) => settlements.get(id),
  settlement: (_, id) => id,
};

export const KERNEL_THINGS = {
  person: personThing,
  building: buildingThing,
  source: sourceThing,
  household: householdThing,
  settlement: settlementThing,
};

/** For ids that name a depot, or did. */
export function depotThing<Own extends World>(
  find: (world: Own, id: number) => Omit<Depot, "id"> | undefined,
): ThingKind<Own> {
  return {
    has: (world, id) => find(world, id) !== undefined,
    name(world, id) {
      const { kind, of = NONE, settlement = NONE } = find(world, id) ?? {};
      const values = { of: mention(world, of), town: mention(world, settlement) };
      return { words: words(world, `name.depot.${kind}`, values), isProper: true };
    },
    linksTo: (world, id) => find(world, id)?.of ?? id,
  };
}
