// Queries about the country, as far as the player's settlement knows it.
import { z } from "zod";
import { BIOMES } from "../../catalog/schemas/common.ts";
import { AIMS } from "../../catalog/schemas/story.ts";
import { nearestTile } from "../../core/geometry.ts";
import { type EventId, NONE } from "../../core/ids.ts";
import { cornersOf, durationOf } from "../../core/path.ts";
import { TICKS_PER_DAY, TICKS_PER_MINUTE } from "../../core/time.ts";
import { positionOf } from "../../rules/common/presence.ts";
import type { KnownWorld } from "../../rules/perception/neighbourhoods.ts";
import { isAfield, shunnedBy } from "../../rules/travel/afield.ts";
import { freshness, KNOWLEDGE, knowledgeOf, knownSites } from "../../rules/wilds/charting.ts";
import { speciesOf } from "../../rules/wilds/ecology.ts";
import { Fields } from "../../rules/wilds/fields.ts";
import { knownRegionAt } from "../../rules/wilds/regions.ts";
import { dangerOf, isOnRoute, lengthOf, qualityOf, watchOver } from "../../rules/wilds/routes.ts";
import { BEAST_MODES } from "../../world/beasts/beasts.ts";
import { HEATS } from "../../world/regions/regions.ts";
import type { World } from "../../world/world.ts";
import { defineQuery } from "../definition.ts";
import { defineListing } from "../listing.ts";
import { fraction, id, rounded } from "../paging.ts";
import { aimsFor } from "../requests.ts";
import { amountOf, mention, titleOf } from "../wording/names.ts";
import { sentence } from "../wording/phrases.ts";
import { position, stack, stackOf } from "./shapes.ts";

const LATEST_EVENTS = 5;

export const tiles = z.array(z.object(position));
export const risk = z
  .object({ value: fraction, level: z.int().describe("From 0, safe, to 3."), text: z.string() })
  .meta({ title: "Risk" });

export function riskOf(world: World, danger: number): z.output<typeof risk> {
  const level = [0.08, 0.22, 0.45].filter((edge) => danger >= edge).length;
  return { value: rounded(danger), level, text: sentence(world.catalog, `risk.${level}`) };
}

export function believed(world: KnownWorld): Fields {
  return new Fields(world, world.settlements.players().id, true);
}

const known = { knowledge: z.enum(KNOWLEDGE), knowledge_text: z.string() };
const aims = z
  .array(z.object({ id: z.enum(AIMS), name: z.string() }))
  .describe("What an expedition could do there, the best first.");
const events = z.array(id).describe("The latest that happened there, newest first.");

function knownOf(world: World, id: number) {
  const home = world.settlements.players().id;
  const knowledge = knowledgeOf(world, home, id);
  const days = Math.floor((world.agenda.tick - (world.charts.sighting(home, id)?.tick ?? 0)) / TICKS_PER_DAY);
  return { knowledge, knowledge_text: sentence(world.catalog, `known.${knowledge}`, { days }) };
}

function aimsOf(world: World, target: number): z.output<typeof aims> {
  return aimsFor(world, target).map((aim) => ({ id: aim, name: sentence(world.catalog, `aim.${aim}`) }));
}

function eventsAt({ history, settlements }: World, places: readonly number[]): EventId[] {
  return history
    .notableIn(settlements.players().id)
    .filter((id) => places.includes(history.get(id).place))
    .slice(-LATEST_EVENTS)
    .reverse();
}

function isCharted(world: World, id: number): boolean {
  return world.charts.sighting(world.settlements.players().id, id) !== undefined;
}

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
      land: z.enum(BIOMES),
      land_name: z.string(),
      description: z.string(),
      ...known,
      risk,
      opportunity: fraction,
      beasts: z
        .array(z.object({ species: z.string(), icon: z.string(), count: z.int(), text: z.string() }))
        .describe("When it was last known of."),
      sites: z.array(id),
      aims,
      events,
      heat: z.enum(HEATS),
      heat_reason: z.string(),
      pinned: z.boolean(),
    })
    .meta({ title: "Region" }),
  idsIn: (world, settlement) =>
    world.charts.known(settlement).filter((id) => world.regions.find(id) && isCharted(world, id)),
  exists: (world, id) => world.regions.find(id) !== undefined && isCharted(world, id),
  snapshot(world, id) {
    const region = world.regions.get(id);
    const fields = believed(world);
    const land = world.catalog.lands.get(region.biome);
    const sites = world.regions
      .sitesIn(id)
      .map((site) => site.id)
      .filter((site) => isCharted(world, site));
    return {
      id,
      name: region.name,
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
      ...known,
      risk,
      explored: z.boolean(),
      cleared: z.boolean(),
      yields: z.string().optional().describe("The name of a good."),
      aims,
      events,
    })
    .meta({ title: "Site" }),
  idsIn: (world, settlement) =>
    knownSites(world, settlement)
      .map(({ id }) => id)
      .filter((id) => isCharted(world, id)),
  exists: (world, id) => world.regions.site(id) !== undefined && isCharted(world, id),
  snapshot(world, id) {
    const home = world.settlements.players().id;
    const { name, kind, region, exploredAt } = world.regions.requireSite(id);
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
      risk: riskOf(world, believed(world).danger(at)),
      explored: exploredAt > 0,
      cleared: world.charts.sighting(home, id)?.isCleared === true,
      yields: world.sources.has(id) ? world.catalog.goods.get(world.sources.kind(id).good).name : undefined,
      aims: aimsOf(world, id),
      events: eventsAt(world, [id]),
    };
  },
});

const routes = defineListing({
  subject: "routes",
  since: 1,
  holds: "The ways that have been walked from a settlement to its sites",
  one: "One route",
  shown: "item.name, item.risk.text",
  item: z
    .object({
      id,
      name: z.string(),
      to: id,
      points: tiles,
      length: z.int().describe("In tiles."),
      minutes: z.int().describe("One way, as it was first walked."),
      quality: fraction,
      quality_text: z.string(),
      traffic: z.number().describe("Travellers of late."),
      risk,
      watched: z.number().describe("The share of it that a tower looks over."),
      feared_by: z.array(id),
      travellers: z.array(id).describe("Who is on it now."),
      events,
    })
    .meta({ title: "Route" }),
  idsIn: (world, settlement) => world.routes.from(settlement).map(({ id }) => id),
  exists: (world, id) => world.routes.find(id) !== undefined,
  snapshot(world, id) {
    const route = world.routes.get(id);
    const { path, settlement } = route;
    const fields = new Fields(world, settlement, true);
    const quality = qualityOf(world, path);
    const residents = world.people.residentsOf(settlement);
    return {
      id,
      name: titleOf(world, id),
      to: route.to,
      points: cornersOf(path),
      length: Math.round(lengthOf(path)),
      minutes: Math.round(durationOf(path) / TICKS_PER_MINUTE),
      quality: rounded(quality),
      quality_text: sentence(world.catalog, `quality.${[0.15, 0.4, 0.7].filter((edge) => quality > edge).length}`),
      traffic: route.traffic / 100,
      risk: riskOf(world, dangerOf(fields, path)),
      watched: rounded(watchOver(fields, path)),
      feared_by: residents.filter((person) =>
        shunnedBy(world, person).some((spot) => spot.place === id || isOnRoute(route, spot)),
      ),
      travellers: residents.filter(
        (person) =>
          isAfield(world, person) && !world.wayfarers.of(person)?.isLost && isOnRoute(route, positionOf(world, person)),
      ),
      events: eventsAt(world, [id, route.to]),
    };
  },
});

const beasts = defineListing({
  subject: "beasts",
  since: 1,
  holds: "The wild animals and carcasses in the regions that a settlement has seen lately, where they are individuals",
  one: "One wild animal or carcass",
  shown: "item.name, item.activity",
  item: z
    .object({
      id,
      name: z.string(),
      species: z.string().describe("Its id."),
      icon: z.string(),
      description: z.string(),
      ...position,
      region: id,
      alive: z.boolean(),
      health: fraction,
      temper: z.enum(["shy", "touchy", "fierce"]),
      mode: z.enum(BEAST_MODES),
      activity: z.string(),
      foe: id.optional(),
      yields: z.array(stack).describe("What it would give, or what is left on it."),
    })
    .meta({ title: "Beast" }),
  idsIn: (world, settlement) =>
    world.charts
      .known(settlement)
      .filter((id) => knowledgeOf(world, settlement, id) === "seen")
      .flatMap((region) => world.beasts.in(region).map(({ id }) => id)),
  exists: (world, id) => world.beasts.find(id) !== undefined,
  snapshot(world, id) {
    const beast = world.beasts.get(id);
    const { icon, description, temper, yields } = speciesOf(world, beast);
    const { x, y } = world.beasts.position(beast, world.agenda.tick);
    const alive = beast.mode !== "dead";
    return {
      id,
      name: titleOf(world, id),
      species: beast.species,
      icon,
      description,
      x: rounded(x),
      y: rounded(y),
      region: beast.region,
      alive,
      health: beast.health / 1000,
      temper,
      mode: beast.mode,
      foe: beast.foe || undefined,
      activity: sentence(world.catalog, `beast.${beast.mode}`, { a: mention(world, beast.foe) }),
      yields: world.catalog.wares
        .amounts(alive ? yields : beast.yields)
        .flatMap(({ ware, amount }) => (amount > 0 ? stackOf(ware, amount) : [])),
    };
  },
});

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
      aims,
      world_size: z.int().describe("In tiles, along each side."),
    })
    .meta({ title: "Land" }),
  run(world, given) {
    const { x, y } = nearestTile(given);
    const found = knownRegionAt(world, given);
    const region = found && isCharted(world, found.id) ? found : undefined;
    return {
      name: region?.name ?? sentence(world.catalog, "name.unseen"),
      region: region?.id,
      knowledge: freshness(world, world.charts.groundSeenAt(world.settlements.players().id, x, y)),
      risk: riskOf(world, believed(world).danger(given)),
      aims: aimsOf(world, NONE),
      world_size: world.settlements.worldSize,
    };
  },
});

export const wildQueries = [...regions, ...sites, ...routes, ...beasts, landAt];
