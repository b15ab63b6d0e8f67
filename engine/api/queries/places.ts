// Queries about settlements, and the buildings, households and sources in them.
import { z } from "zod";
import { middleOf } from "../../core/geometry.ts";
import { capacityFor } from "../../rules/common/transfers.ts";
import { footprint } from "../../world/buildings/buildings.ts";
import { defineListing } from "../listing.ts";
import { fraction, id, rounded } from "../paging.ts";
import { titleOf } from "../wording/names.ts";
import { position, stack, stackOf } from "./shapes.ts";

const settlements = defineListing({
  subject: "settlements",
  since: 1,
  holds: "Every settlement in the world. The player's has the lowest id",
  one: "One settlement",
  shown: "item.name, item.population",
  isWorldwide: true,
  item: z
    .object({
      id,
      name: z.string(),
      ...position,
      population: z.int(),
      players: z.boolean().describe("Whether it is the player's."),
    })
    .meta({ title: "Settlement" }),
  idsIn: (_, settlement) => [settlement],
  exists: (world, id) => world.settlements.find(id) !== undefined,
  snapshot(world, id) {
    const { name, x, y, isPlayers } = world.settlements.get(id);
    return { id, name, x, y, population: world.people.residentsOf(id).length, players: isPlayers };
  },
});

const buildings = defineListing({
  subject: "buildings",
  since: 1,
  holds: "Buildings, finished or not",
  one: "One building",
  shown: "item.name, item.finished",
  item: z
    .object({
      id,
      name: z.string(),
      kind: z.string().describe("The id of its definition."),
      kind_name: z.string(),
      description: z.string(),
      icon: z.string(),
      settlement: id,
      ...position,
      finished: z.boolean(),
      progress: fraction,
      beds: z.int().optional(),
      household: id.optional().describe("Who lives in it."),
      lit: z.boolean().optional().describe("Whether its fire burns, if it has one."),
      holds: z
        .array(stack.extend({ capacity: z.int(), reserved: z.int() }))
        .describe("Each good that it is meant to hold, as a store, a hearth or a site."),
      present: z.array(id).describe("The people who are at it now."),
      jobs: z.array(id),
    })
    .meta({ title: "Building" }),
  idsIn: ({ buildings }, settlement) => [...buildings.standingIn(settlement), ...buildings.sitesIn(settlement)],
  exists: (world, id) => world.buildings.has(id),
  snapshot(world, id) {
    const { buildings, places, whereabouts, work, claims } = world;
    const kind = buildings.kind(id);
    const holds = world.catalog.goods.all.map((good) => ({
      ...stackOf(good, world.goods.held(id, good)),
      capacity: capacityFor(world, id, good),
      reserved: claims.reserved(id, good),
    }));
    return {
      id,
      name: titleOf(world, id),
      kind: kind.id,
      kind_name: kind.name,
      description: kind.description,
      icon: kind.icon,
      settlement: places.settlement(id),
      ...middleOf(footprint(kind, places.position(id))),
      finished: buildings.isFinished(id),
      progress: rounded(buildings.progress(id)),
      beds: kind.beds,
      household: world.households.livingIn(id),
      lit: kind.hearth && buildings.isLit(id),
      holds: holds.filter(({ capacity }) => capacity > 0),
      present: whereabouts.boundFor(id).filter((person) => !whereabouts.isWalking(person)),
      jobs: work.jobsAt(id).map((job) => job.id),
    };
  },
});

const households = defineListing({
  subject: "households",
  since: 1,
  holds: "The households that have living members",
  one: "One household",
  shown: "item.name, #item.members",
  item: z
    .object({
      id,
      name: z.string(),
      settlement: id,
      home: id,
      home_name: z.string(),
      beds: z.int(),
      members: z.array(id).describe("The living."),
      at_home: z.array(id),
    })
    .meta({ title: "Household" }),
  idsIn: (world, settlement) => world.households.in(settlement).filter((id) => world.people.membersOf(id).length > 0),
  exists: (world, id) => world.households.find(id) !== undefined,
  snapshot(world, id) {
    const { whereabouts } = world;
    const { settlement, home } = world.households.get(id);
    const members = [...world.people.membersOf(id)];
    return {
      id,
      name: titleOf(world, id),
      settlement,
      home,
      home_name: titleOf(world, home),
      beds: world.buildings.kind(home).beds ?? 0,
      members,
      at_home: members.filter((person) => whereabouts.place(person) === home && !whereabouts.isWalking(person)),
    };
  },
});

const sources = defineListing({
  subject: "sources",
  since: 1,
  holds: "Bushes and groves",
  one: "One bush or grove",
  shown: "item.name, item.stock.text",
  item: z
    .object({
      id,
      name: z.string(),
      icon: z.string(),
      settlement: id,
      ...position,
      stock: stack,
      capacity: z.int(),
      regrows_per_day: z.int(),
    })
    .meta({ title: "Source" }),
  idsIn: (world, settlement) => world.sources.in(settlement),
  exists: (world, id) => world.sources.has(id),
  snapshot(world, id) {
    const { icon, good, regrows_per_day } = world.sources.kind(id);
    return {
      id,
      name: titleOf(world, id),
      icon,
      settlement: world.places.settlement(id),
      ...world.places.position(id),
      stock: stackOf(world.catalog.goods.get(good), world.sources.stock(id, world.agenda.tick)),
      capacity: world.sources.capacity(id),
      regrows_per_day,
    };
  },
});

export const placeQueries = [...settlements, ...buildings, ...households, ...sources];
