// Queries about the country, as far as the player's settlement knows it.
import { z } from "zod";
import { defineQuery } from "../../api/definition.ts";
import { fraction, id, rounded } from "../../api/paging.ts";
import { sentence } from "../../api/phrases.ts";
import { nearestTile } from "../../core/geometry.ts";
import { NONE } from "../../core/ids.ts";
import { Cover } from "../../kernel/land/terrain.ts";
import { isOpenGround } from "../../kernel/travel/footing.ts";
import { defineListing } from "../../kernel/vocabulary/listing.ts";
import { amountOf, titleOf } from "../../kernel/vocabulary/names.ts";
import { position } from "../../kernel/vocabulary/shapes.ts";
import {
  aimList,
  aimsOf,
  eventsAt,
  fieldsAsKnown,
  knownFields,
  knownOf,
  latestEvents,
  risk,
  riskOf,
} from "./charted.ts";
import { freshness, isCharted, KNOWLEDGE, knownSites } from "./charting.ts";
import { knownRegionAt } from "./entering.ts";
import { HEATS } from "./regions.ts";
import type { World } from "./world.ts";

const regions = defineListing({
  subject: "regions",
  since: 1,
  holds: "The regions that a settlement has seen or heard of",
  one: "One region, as the player's settlement knows it",
  shown: "item.name, item.risk.text",
  item: z
    .object({
      id,
      name: z.string(),
      ...position,
      land: z.string().describe("The id of its sort of country, such as `vale` or `forest`."),
      land_name: z.string(),
      description: z.string(),
      ...knownFields,
      risk,
      opportunity: fraction,
      beasts: z
        .array(z.object({ species: z.string(), icon: z.string(), count: z.int(), text: z.string() }))
        .describe("When it was last known of."),
      sites: z.array(id),
      aims: aimList,
      events: latestEvents,
      heat: z.enum(HEATS),
      heat_reason: z.string(),
      pinned: z.boolean(),
    })
    .meta({ title: "Region" }),
  idsIn: (world: World, settlement) =>
    world.charts
      .known(settlement)
      .filter((id) => world.regions.has(id))
      .filter((id) => isCharted(world, id)),
  exists: (world: World, id) => world.regions.find(id) !== undefined && isCharted(world, id),
  snapshot(world: World, id) {
    const region = world.regions.get(id);
    const fields = fieldsAsKnown(world);
    const land = world.catalog.lands.get(region.biome);
    const sites = world.regions
      .sitesIn(id)
      .map((site) => site.id)
      .filter((site) => isCharted(world, site));
    return {
      id,
      name: titleOf(world, region.id),
      x: region.x,
      y: region.y,
      land: region.biome,
      land_name: land.name,
      description: land.description,
      ...knownOf(world, id),
      risk: riskOf(world, fields.danger(region)),
      opportunity: rounded(fields.opportunity(region)),
      beasts: world.catalog.beasts.all.flatMap((species) => {
        const count = fields.count(region, species);
        return count > 0 ? { species: species.id, icon: species.icon, count, text: amountOf(species, count) } : [];
      }),
      sites,
      aims: aimsOf(world, id),
      events: eventsAt(world, [id, ...sites]),
      heat: HEATS[region.heat],
      heat_reason: sentence(world.catalog, `heat.${region.cause}`),
      pinned: region.isPinned,
    };
  },
});

const sites = defineListing({
  subject: "sites",
  since: 1,
  holds: "The dens, ruins, quarries and other places in the wild that a settlement knows of",
  one: "One site, as the player's settlement knows it",
  shown: "item.name, item.kind_name",
  item: z
    .object({
      id,
      name: z.string(),
      kind: z.string().describe("Its id."),
      kind_name: z.string(),
      icon: z.string(),
      description: z.string(),
      ...position,
      region: id,
      route: id.optional().describe("Once somebody has been there."),
      ...knownFields,
      risk,
      explored: z.boolean(),
      cleared: z.boolean(),
      yields: z.string().optional().describe("The name of a good."),
      aims: aimList,
      events: latestEvents,
    })
    .meta({ title: "Site" }),
  idsIn: (world: World, settlement) =>
    knownSites(world, settlement)
      .map(({ id }) => id)
      .filter((id) => isCharted(world, id)),
  exists: (world: World, id) => world.regions.site(id) !== undefined && isCharted(world, id),
  snapshot(world: World, id) {
    const home = world.settlements.players().id;
    const { kind, region, exploredAt } = world.regions.requireSite(id);
    const name = titleOf(world, id);
    const { name: kind_name, icon, description } = world.catalog.sites.get(kind);
    const at = world.places.position(id);
    return {
      id,
      name,
      kind,
      kind_name,
      icon,
      description,
      ...at,
      region,
      route: world.routes.between(home, id)?.id,
      ...knownOf(world, id),
      risk: riskOf(world, fieldsAsKnown(world).danger(at)),
      explored: exploredAt > 0,
      cleared: world.charts.sighting(home, id)?.isCleared === true,
      yields: world.sources.has(id) ? world.catalog.goods.get(world.sources.kind(id).good).name : undefined,
      aims: aimsOf(world, id),
      events: eventsAt(world, [id]),
    };
  },
});

function groundAt(world: World, x: number, y: number) {
  const { terrain } = world;
  const { kind, isWater, hasTree, isBuildable } = terrain.ground(x, y);
  return {
    land: terrain.landscape.biome(x, y),
    ground: kind.id,
    ground_name: kind.name,
    water: isWater,
    road: terrain.cover(x, y) === Cover.road,
    tree: hasTree,
    passable: isOpenGround(world, { x, y }),
    buildable: isBuildable,
  };
}

const landAt = defineQuery({
  name: "land.at",
  since: 1,
  description: "What the player's settlement knows of a tile, and how large the world is.",
  example: `local home = query.settlements.list({}).items[1]\nprint(query.land.at({ x = home.x, y = home.y }).name)`,
  arguments: z.strictObject({ x: z.number().min(-1e6).max(1e6), y: z.number().min(-1e6).max(1e6) }),
  result: z
    .object({
      name: z.string().describe("Of its region."),
      region: id.optional(),
      knowledge: z.enum(KNOWLEDGE).describe("Of the ground itself."),
      risk,
      aims: aimList,
      land: z
        .string()
        .optional()
        .describe("The id of its sort of country. This and what follows are absent while it is unseen."),
      ground: z.string().optional().describe("The id of its kind of ground."),
      ground_name: z.string().optional(),
      water: z.boolean().optional().describe("Whether it is water, bridged or not."),
      road: z.boolean().optional().describe("Whether a road runs over it. Over water, that is a bridge."),
      tree: z.boolean().optional(),
      passable: z.boolean().optional().describe("Whether it can be stood on. A wall cannot."),
      buildable: z.boolean().optional().describe("Whether its ground can be built on, if nothing is in the way."),
      world_size: z.int().describe("In tiles, along each side."),
    })
    .meta({ title: "Land" }),
  run(world: World, given) {
    const { x, y } = nearestTile(given);
    const found = knownRegionAt(world, given);
    const region = found && isCharted(world, found.id) ? found : undefined;
    const knowledge = freshness(world, world.charts.groundSeenAt(world.settlements.players().id, x, y));
    return {
      name: region ? titleOf(world, region.id) : sentence(world.catalog, "name.unseen"),
      region: region?.id,
      knowledge,
      risk: riskOf(world, fieldsAsKnown(world).danger(given)),
      aims: aimsOf(world, NONE),
      ...(knowledge !== "unseen" && groundAt(world, x, y)),
      world_size: world.settlements.worldSize,
    };
  },
});

export const wildQueries = [...regions, ...sites, landAt];
