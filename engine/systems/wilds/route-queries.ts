// Queries about the ways that have been walked.
import { z } from "zod";
import { fraction, id, rounded } from "../../api/paging.ts";
import { sentence } from "../../api/phrases.ts";
import { cornersOf, durationOf, type Path } from "../../core/path.ts";
import { TICKS_PER_MINUTE } from "../../core/time.ts";
import { positionOf } from "../../kernel/people/presence.ts";
import { isAfield } from "../../kernel/travel/afield.ts";
import { defineListing } from "../../kernel/vocabulary/listing.ts";
import { amountOf, titleOf } from "../../kernel/vocabulary/names.ts";
import { eventsAt, latestEvents, risk, riskOf, tiles } from "./charted.ts";
import { Fields } from "./fields.ts";
import { shunnedBy } from "./shunning.ts";
import { dangerOf, isOnRoute, lengthOf, qualityOf, samplesAlong, watchOver } from "./trails.ts";
import type { World } from "./world.ts";

/** What is worst about the route's worst stretch. */
function whyRisky(world: World, fields: Fields, path: Path): string {
  const { catalog } = world;
  const [worst] = samplesAlong(path).sort((first, second) => fields.danger(second) - fields.danger(first));
  if (!worst || fields.danger(worst) === 0) return sentence(catalog, "risk.why.none");
  const region = fields.regionKnownAt(worst);
  if (!region || catalog.beasts.count === 0) return sentence(catalog, "risk.why.unseen");
  const [species] = catalog.beasts.all.toSorted(
    (first, second) => fields.threatOf(second, region, worst) - fields.threatOf(first, region, worst),
  );
  return sentence(catalog, fields.watch(worst) > 0 ? "risk.why.watched" : "risk.why.unwatched", {
    beasts: amountOf(species, fields.count(region, species)),
    region: titleOf(world, region.id),
  });
}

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
      risk_reason: z.string().describe("What is known to make its worst stretch unsafe."),
      watched: z.number().describe("The share of it that a tower looks over."),
      feared_by: z.array(id),
      travellers: z.array(id).describe("Who is on it now."),
      events: latestEvents,
    })
    .meta({ title: "Route" }),
  idsIn: (world: World, settlement) => world.routes.from(settlement).map(({ id }) => id),
  exists: (world: World, id) => world.routes.find(id) !== undefined,
  snapshot(world: World, id) {
    const route = world.routes.get(id);
    const { path, settlement } = route;
    const fields = new Fields(world, settlement, true);
    const quality = qualityOf(world, path);
    const residents = world.people.residentsOf(settlement);
    const tuning = world.catalog.tuning.wilds.routes.quality_words;
    return {
      id,
      name: titleOf(world, id),
      to: route.to,
      points: cornersOf(path),
      length: Math.round(lengthOf(path)),
      minutes: Math.round(durationOf(path) / TICKS_PER_MINUTE),
      quality: rounded(quality),
      quality_text: sentence(
        world.catalog,
        `quality.${[tuning.first, tuning.second, tuning.third].filter((edge) => quality > edge).length}`,
      ),
      traffic: route.traffic / 100,
      risk: riskOf(world, dangerOf(fields, path)),
      risk_reason: whyRisky(world, fields, path),
      watched: rounded(watchOver(fields, path)),
      feared_by: residents.filter((person) =>
        shunnedBy(world, person).some((spot) => spot.place === id || isOnRoute(world, route, spot)),
      ),
      travellers: residents.filter(
        (person) =>
          isAfield(world, person) &&
          !world.wayfarers.of(person)?.isLost &&
          isOnRoute(world, route, positionOf(world, person)),
      ),
      events: eventsAt(world, [id, route.to]),
    };
  },
});
