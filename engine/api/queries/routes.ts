// Queries about the ways that have been walked.
import { z } from "zod";
import { cornersOf, durationOf } from "../../core/path.ts";
import { TICKS_PER_MINUTE } from "../../core/time.ts";
import { positionOf } from "../../rules/common/presence.ts";
import { isAfield, shunnedBy } from "../../rules/travel/afield.ts";
import { Fields } from "../../rules/wilds/fields.ts";
import { dangerOf, isOnRoute, lengthOf, qualityOf, watchOver } from "../../rules/wilds/routes.ts";
import { defineListing } from "../listing.ts";
import { fraction, id, rounded } from "../paging.ts";
import { titleOf } from "../wording/names.ts";
import { sentence } from "../wording/phrases.ts";
import { eventsAt, latestEvents, risk, riskOf, tiles } from "./charted.ts";

export const routeQueries = defineListing({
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
      events: latestEvents,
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
