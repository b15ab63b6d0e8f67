// Queries about settlements, and the households, sources and animals in them.
import { z } from "zod";
import { fraction, id, rounded } from "../../api/paging.ts";
import { inSentence, sentence } from "../../api/phrases.ts";
import { NONE } from "../../core/ids.ts";
import { TICKS_PER_HOUR } from "../../core/time.ts";
import { isLiving } from "../../kernel/people/homes.ts";
import { defineListing } from "../../kernel/vocabulary/listing.ts";
import { settlementName, spelled, titleOf } from "../../kernel/vocabulary/names.ts";
import { line, position, stack, stackOf } from "../../kernel/vocabulary/shapes.ts";
import { feedingOf } from "../economy/herds.ts";
import { HOUSEHOLD_STATES, stateOf } from "../families/household-state.ts";
import { bedsOf } from "../housing/beds.ts";
import { unhoused } from "../housing/housing.ts";
import { blockerText } from "../work/job-words.ts";
import { banOn, riskAt } from "../work/permission.ts";
import { identityOf } from "./survey.ts";
import type { World } from "./world.ts";

const settlements = defineListing({
  subject: "settlements",
  holder: "settlement",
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
      range: z.int().describe("Its people keep within this many tiles of its middle, along each axis."),
      population: z.int(),
      unhoused: z.int().describe("How many have no bed of their own."),
      identity: z.string().describe("Such as: Well-fed hamlet. It follows from what stands there now."),
      rank: z.string().describe("Its id."),
      rationing: z.boolean(),
      ended: z.boolean().describe("Nobody is left in it."),
      players: z.boolean().describe("Whether it is the player's."),
    })
    .meta({ title: "Settlement" }),
  idsIn: (_: World, settlement) => [settlement],
  exists: (world: World, id) => world.settlements.find(id) !== undefined,
  snapshot(world: World, id) {
    const { x, y, range, isPlayers } = world.settlements.get(id);
    const name = settlementName(world, world.settlements.get(id));
    const { rank, character = "none" } = identityOf(world, id);
    return {
      id,
      name,
      x,
      y,
      range,
      population: world.people.residentsOf(id).length,
      unhoused: unhoused(world, id),
      identity: sentence(world.catalog, isLiving(world, id) ? "identity" : "identity.ended", {
        character,
        rank: inSentence(world.catalog, rank.name),
      }),
      rank: rank.id,
      rationing: isLiving(world, id) && world.assessments.of(id).rationing !== NONE,
      ended: !isLiving(world, id),
      players: isPlayers,
    };
  },
});

const households = defineListing({
  subject: "households",
  holder: "household",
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
      beds: z.int().describe("All of a home that is its own. In a block, those that it sleeps in."),
      members: z.array(id).describe("The living."),
      at_home: z.array(id),
      lodging: z.boolean().describe("They only sleep at `home`, having none of their own."),
      wanting: z
        .boolean()
        .describe("Their home has run out of something that they use daily, and they work slower for it."),
      hardship: z.number().describe("From 0 to 1, at which they leave."),
      state: z.enum(HOUSEHOLD_STATES),
      state_name: z.string(),
      state_reason: line,
      coins: z.int().describe("At home. Each member has a wallet besides."),
    })
    .meta({ title: "Household" }),
  idsIn: (world: World, settlement) =>
    world.households.in(settlement).filter((id) => world.people.membersOf(id).length > 0),
  exists: (world: World, id) => world.households.find(id) !== undefined,
  snapshot(world: World, id) {
    const { whereabouts } = world;
    const { settlement, home, isLodging, isWanting, hardship } = world.households.get(id);
    const members = [...world.people.membersOf(id)];
    const { state, reason } = stateOf(world, world.households.get(id));
    return {
      state,
      state_name: sentence(world.catalog, `faring.state.${state}`),
      state_reason: reason,
      id,
      name: titleOf(world, id),
      settlement,
      home,
      home_name: titleOf(world, home),
      beds: bedsOf(world, world.households.get(id)),
      lodging: isLodging,
      wanting: isWanting,
      hardship: rounded(Math.min(1, hardship / world.catalog.tuning.hardship_to_leave)),
      coins: world.money.held(id),
      members,
      at_home: members.filter((person) => whereabouts.place(person) === home && !whereabouts.isWalking(person)),
    };
  },
});

const sources = defineListing({
  subject: "sources",
  since: 1,
  holds: "Bushes, groves, banks and whatever else yields a good",
  one: "One source",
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
      regrows_per_day: z.number().describe("In this season."),
      renews: z.boolean().describe("If not, it is spent for good once it is empty."),
      risk: fraction,
      blocked: z.string().optional().describe("Why nobody works it, as a sentence."),
    })
    .meta({ title: "Source" }),
  idsIn: (world: World, settlement) => world.sources.in(settlement),
  exists: (world: World, id) => world.sources.has(id) && world.places.settlement(id) !== NONE,
  snapshot(world: World, id) {
    const { icon, good, trade, regrows_per_day } = world.sources.kind(id);
    const cause = world.directories.of(world.places.settlement(id)).canWork(id) ? banOn(world, id) : "facility";
    return {
      id,
      name: titleOf(world, id),
      icon,
      settlement: world.places.settlement(id),
      ...world.places.position(id),
      stock: stackOf(world.catalog.goods.get(good), world.sources.stock(id, world.agenda.tick)),
      capacity: world.sources.capacity(id),
      regrows_per_day: world.sources.rate(id),
      renews: regrows_per_day > 0,
      risk: rounded(riskAt(world, id)),
      blocked:
        cause &&
        blockerText(world, { cause, trade, ware: cause === "area" ? undefined : world.catalog.wares.get(good) }),
    };
  },
});

const animals = defineListing({
  subject: "animals",
  since: 1,
  holds: "The living animals that are kept",
  one: "One animal, living or dead",
  shown: "item.name, item.species_name",
  item: z
    .object({
      id,
      name: z.string(),
      species: z.string().describe("Its id."),
      species_name: z.string(),
      icon: z.string(),
      alive: z.boolean(),
      shelter: id,
      caretaker: id.optional(),
      job: id.optional().describe("The job of feeding it."),
      hours_since_fed: z.int(),
      eats: stack.describe("In a day."),
      yields: z.array(stack).describe("On a day when it is fed."),
    })
    .meta({ title: "Animal" }),
  idsIn: (world: World, settlement) => world.animals.in(settlement).map(({ id }) => id),
  exists: (world: World, id) => world.animals.find(id) !== undefined,
  snapshot(world: World, id) {
    const { wares } = world.catalog;
    const animal = world.animals.get(id);
    const species = world.catalog.animals.get(animal.species);
    const job = feedingOf(world, animal);
    return {
      id,
      name: spelled(world, animal.name, "animal"),
      species: species.id,
      species_name: species.name,
      icon: species.icon,
      alive: animal.isAlive,
      shelter: animal.shelter,
      caretaker: job && world.people.isAlive(job.regular) ? job.regular : undefined,
      job: job?.id,
      hours_since_fed: Math.floor((world.agenda.tick - animal.fedAt) / TICKS_PER_HOUR),
      eats: stackOf(wares.get(species.eats), species.ration),
      yields: wares.amounts(species.yields).map(({ ware, amount }) => stackOf(ware, amount)),
    };
  },
});

export const placeQueries = [...settlements, ...households, ...sources, ...animals];
