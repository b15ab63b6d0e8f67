// What everyone knows without being told: the useful buildings nearest to a home or a site. It is a cache.
import type { BuildingKind, Good } from "../../catalog/catalog.ts";
import { ById } from "../../core/by-id.ts";
import type { BuildingId, SettlementId } from "../../core/ids.ts";
import type { World } from "../../world/world.ts";
import type { NavigableWorld } from "../navigation/navigator.ts";
import type { Surroundings } from "./surroundings.ts";

/** Of each sort. It bounds the cost of a decision however large the settlement grows. */
const NEAREST_KNOWN = 3;

/** Each list is nearest first. */
export interface Neighbourhood {
  /** By the good's index. */
  readonly storesByGood: readonly (readonly BuildingId[])[];
  readonly hearths: readonly BuildingId[];
  readonly gatherings: readonly BuildingId[];
  readonly sights: readonly BuildingId[];
  /** How many buildings stood in the settlement when this was worked out. */
  readonly standing: number;
}

export interface KnownWorld extends NavigableWorld {
  readonly neighbourhoods: Neighbourhoods;
  readonly surroundings: Surroundings;
}

function isAmenity({ stores, hearth, gathering, sight }: BuildingKind): boolean {
  return stores !== undefined || hearth !== undefined || gathering !== undefined || sight;
}

export class Neighbourhoods {
  private readonly known = new ById<Neighbourhood>();

  constructor(private readonly world: Pick<World, "catalog" | "buildings" | "places">) {}

  around(building: BuildingId): Neighbourhood {
    const settlement = this.world.places.settlement(building);
    // Buildings are only ever added, so their number tells whether the answer still holds.
    const standing = this.world.buildings.standingIn(settlement).length;
    const known = this.known.get(building);
    return known?.standing === standing ? known : this.survey(building, settlement);
  }

  storesOf(good: Good, building: BuildingId): readonly BuildingId[] {
    return this.around(building).storesByGood[good.index];
  }

  private survey(building: BuildingId, settlement: SettlementId): Neighbourhood {
    const { catalog, buildings, places } = this.world;
    const here = places.position(building);
    const amenities = buildings.standingIn(settlement).filter((id) => isAmenity(buildings.kind(id)));
    const nearest = (fits: (kind: BuildingKind) => unknown) =>
      amenities
        .filter((id) => fits(buildings.kind(id)))
        .sort((first, second) => places.distanceFrom(first, here) - places.distanceFrom(second, here))
        .slice(0, NEAREST_KNOWN);
    const storesByGood = [[], ...catalog.goods.all.map((good) => nearest((kind) => kind.stores?.[good.id]))];
    const neighbourhood = {
      storesByGood,
      hearths: nearest((kind) => kind.hearth),
      gatherings: nearest((kind) => kind.gathering),
      sights: nearest((kind) => kind.sight),
      standing: buildings.standingIn(settlement).length,
    };
    this.known.set(building, neighbourhood);
    return neighbourhood;
  }
}
