// Where an outpost can stand.
import { boxAround, distance, everyTile, overlaps, type Point } from "../../core/geometry.ts";
import type { Settlement } from "../../kernel/land/settlements.ts";
import { Cover } from "../../kernel/land/terrain.ts";
import { isLiving } from "../../kernel/people/homes.ts";
import { isOpenGround } from "../../kernel/travel/footing.ts";
import type { World } from "./world.ts";

/** The camp needs open ground for so many tiles around. */
const CAMP = 6;

function outpostsOf(world: World): Settlement[] {
  return world.settlements.all().filter(({ id, motherland }) => motherland !== undefined && isLiving(world, id));
}

/** As the last piece of the text `outpost.refusal.<piece>`. */
export function whyNotSettle(world: World, site: Point): string | undefined {
  const { settlements, terrain } = world;
  const tuning = world.catalog.tuning.trade.outposts;
  const land = boxAround(site, tuning.range);
  if (!world.catalog.scenarios.find(world.catalog.tuning.region.outposts_live_as)) return "none";
  if (distance(site, settlements.players()) > tuning.furthest) return "far";
  if (outpostsOf(world).length >= tuning.most) return "many";
  if (settlements.all().some(({ id }) => overlaps(settlements.bounds(id), land))) return "near";
  const isOpen = (x: number, y: number) =>
    terrain.landscape.depth(x, y) < 0 && terrain.cover(x, y) !== Cover.built && terrain.cover(x, y) !== Cover.road;
  return everyTile(boxAround(site, CAMP), isOpen) && isOpenGround(world, site) ? undefined : "ground";
}
