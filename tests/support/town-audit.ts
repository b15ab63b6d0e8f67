// Each town can be walked to and through, and has every person and place that content may name in it.
import { shifted } from "../../engine/core/geometry.ts";
import { NONE, type SettlementId } from "../../engine/core/ids.ts";
import type { World } from "../../engine/game/world.ts";
import { OPEN_LETTERS, tilesMarked } from "../../engine/kernel/content/interiors.ts";
import { Cost } from "../../engine/kernel/land/grounds.ts";
import { standingRoom } from "../../engine/kernel/travel/footing.ts";
import { takesRoom } from "../../engine/systems/construction/siting.ts";
import { byRoad } from "../../engine/systems/highways/roads.ts";
import { anchorNamed, personNamed } from "../../engine/systems/stories/naming.ts";
import { settingOfQuest } from "../../engine/systems/stories/setting.ts";
import { townKindOf } from "../../engine/systems/towns/allegiance.ts";
import type { TownKind } from "../../engine/systems/towns/kinds.ts";
import { rolesIn } from "../../engine/systems/towns/succession.ts";
import { landmarksOf } from "../../engine/systems/towns/town-parts.ts";
import { samplesAlong } from "../../engine/systems/wilds/trails.ts";

function* auditTown(world: World, id: SettlementId, kind: TownKind): Iterable<string> {
  const { buildings, navigator, places } = world;
  const square = standingRoom(world, id);
  const way = byRoad(world, world.settlements.green(world.settlements.players().id), square);
  if (!way || samplesAlong(way, 1).some(({ x, y }) => navigator.costAt(x, y) === Cost.blocked))
    yield `the road to town ${id} cannot be walked`;

  for (const building of buildings.standingIn(id).filter((each) => takesRoom(world, each))) {
    const inside = tilesMarked(buildings.kind(building).interior ?? [""], OPEN_LETTERS).map((tile) =>
      shifted(places.position(building), tile),
    );
    if ([places.door(building), ...inside].some((tile) => !navigator.connects(id, square, tile)))
      yield `building ${building} cannot be walked into`;
  }
  const setting = settingOfQuest(world, undefined);
  for (const part of landmarksOf(world.catalog, kind))
    if (!buildings.has(anchorNamed(world, setting, `${kind.id}.${part}`)?.id ?? NONE))
      yield `town ${id} has no ${part}`;
  const characters = world.catalog.characters.all.filter(({ town, is_absent }) => town === kind.id && !is_absent);
  for (const name of [
    ...rolesIn(world, id).map((role) => `${kind.id}.${role.id}`),
    ...characters.map((character) => character.id),
  ])
    if (!world.people.isAlive(personNamed(world, setting, name))) yield `nobody is ${name}`;
}

/** For a world that has just begun. Later, people die and buildings burn, and stories must do without them. */
export function* auditTowns(world: World): Iterable<string> {
  for (const id of world.towns.ids) {
    const kind = townKindOf(world, id);
    if (kind) yield* auditTown(world, id, kind);
  }
}
