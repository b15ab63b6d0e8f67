// What regions, sites, routes and beasts are called, and where they are.
import { inSentence } from "../../api/phrases.ts";
import type { RegionId, RouteId, SourceId } from "../../core/ids.ts";
import { durationOf, pointOnPath } from "../../core/path.ts";
import type { HistoryEvent } from "../../kernel/history/event.ts";
import { spelled, words } from "../../kernel/vocabulary/names.ts";
import type { PlacedKind } from "../../kernel/vocabulary/things.ts";
import { isCharted } from "./charting.ts";
import { speciesOf } from "./ecology.ts";
import { namingOfRoute } from "./trails.ts";
import type { World } from "./world.ts";

const region: PlacedKind<World, RegionId> = {
  has: ({ regions }, id) => regions.find(id) !== undefined,
  name: (world, id) => ({ words: spelled(world, world.regions.get(id).name, "wild"), isProper: true }),
  position: ({ regions }, id) => regions.get(id),
  isKnown: isCharted,
};

const site: PlacedKind<World, SourceId> = {
  has: ({ regions }, id) => regions.site(id) !== undefined,
  name: (world, id) => ({ words: spelled(world, world.regions.requireSite(id).name, "wild"), isProper: true }),
  position: ({ places }, id) => places.position(id),
  isKnown: isCharted,
};

const route: PlacedKind<World, RouteId> = {
  has: ({ routes }, id) => routes.find(id) !== undefined,
  name(world, id, then) {
    const found = world.routes.get(id);
    const stem = spelled(world, world.regions.site(found.to)?.stem ?? "", "stem");
    const paved = String((then ?? namingOfRoute(world, found)).as === "road");
    return { words: words(world, "name.route", { stem, paved }), isProper: false };
  },
  position({ routes }, id) {
    const { path } = routes.get(id);
    return pointOnPath(path, durationOf(path) / 2);
  },
};

const beast: PlacedKind<World> = {
  has: ({ beasts }, id) => beasts.find(id) !== undefined,
  name(world, id) {
    const found = world.beasts.get(id);
    const name = inSentence(world.catalog, speciesOf(world, found).name);
    return { words: found.mode === "dead" ? words(world, "name.carcass", { name }) : name, isProper: false };
  },
  position: ({ beasts, agenda }, id) => beasts.position(beasts.get(id), agenda.tick),
};

export const WILD_THINGS = { region, site, route, beast };

/** A listener. A route that is paved later keeps its old name in what was told of it before. */
export function noteRouteName(world: World, { event }: { event: HistoryEvent }): void {
  const found = world.routes.find(event.place);
  if (found) world.annals.noteNaming(found.id, event.id, namingOfRoute(world, found));
}
