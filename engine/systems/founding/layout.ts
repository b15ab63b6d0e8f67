// Putting buildings and sources on the tiles that a scenario's layout gives them.
import { sentence } from "../../api/phrases.ts";
import { type Box, boxAround, everyTile, type Point, shifted } from "../../core/geometry.ts";
import type { BuildingId } from "../../core/ids.ts";
import { Refusal } from "../../core/refusal.ts";
import { footprint } from "../../kernel/buildings/buildings.ts";
import type { BuildingKind, Scenario } from "../../kernel/content/kinds.ts";
import type { Settlement } from "../../kernel/land/settlements.ts";
import { plantSource } from "./planting.ts";
import type { World } from "./world.ts";

type Layout = NonNullable<Scenario["layout"]>;

/** Throws a Refusal if the ground will not do. The checks cannot tell that, since it may follow from the seed. */
export function placeLayout(
  world: World,
  settlement: Settlement,
  layout: Layout,
  raise: (kind: BuildingKind, at: Point) => BuildingId,
): BuildingId[] {
  const { catalog, terrain } = world;
  const misplaced = (building: string, { x, y }: Point) =>
    new Refusal(sentence(catalog, "founding.misplaced", { building, x, y }));
  const isFirm = (box: Box) =>
    everyTile(box, (x, y) => terrain.ground(x, y).isPassable && !terrain.ground(x, y).isWater);

  const buildings = layout.buildings.map((spot) => {
    const [kind, at] = [catalog.buildings.get(spot.id), shifted(settlement, spot)];
    if (!isFirm(footprint(kind, at))) throw misplaced(kind.name, spot);
    return raise(kind, at);
  });
  for (const spot of layout.sources) {
    const [kind, at] = [catalog.sources.get(spot.id), shifted(settlement, spot)];
    const plants = kind.form === "grove" ? terrain.landscape.groveAround(at).length : 1;
    if (plants === 0 || !isFirm(boxAround(at, 0))) throw misplaced(kind.name, spot);
    plantSource(world, settlement.id, kind, at, plants);
  }
  const green = world.settlements.green(settlement.id);
  for (const [position, building] of buildings.entries()) {
    if (!world.navigator.connects(settlement.id, green, world.places.door(building)))
      throw misplaced(world.buildings.kind(building).name, layout.buildings[position]);
  }
  return buildings;
}
