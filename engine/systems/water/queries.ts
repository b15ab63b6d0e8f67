// What a settlement and each of its people drink, and how safe it is.
import { z } from "zod";
import { defineQuery } from "../../api/definition.ts";
import { byId, id, rounded } from "../../api/paging.ts";
import { capitalised, sentence } from "../../api/phrases.ts";
import { NONE, type PlaceId, type SettlementId } from "../../core/ids.ts";
import { settlementsIn } from "../../kernel/vocabulary/listing.ts";
import { reasonOf } from "../../kernel/vocabulary/modifier-words.ts";
import { titleOf } from "../../kernel/vocabulary/names.ts";
import { fuelToBoil } from "./boiling.ts";
import { waterFoulness } from "./figures.ts";
import { isSpring, waterAt, waterPlacesIn } from "./places.ts";
import { foulnessModifiersAt, QUALITIES, qualityOf, waterDrunkIn } from "./quality.ts";
import type { World } from "./world.ts";

const quality = {
  foulness: z.number().describe("A factor on the chance of illness. A river with no latrines has 1."),
  quality_id: z.enum(QUALITIES),
  quality: z.string().describe("The same in words."),
  illness_percent: z.number().describe("The chance that a day of it makes an ordinary person ill, in percent."),
};

function qualityInWords(world: World, foulness: number) {
  const chance = world.catalog.ailments.all.reduce((sum, { from_water }) => sum + from_water * foulness, 0);
  return {
    foulness: rounded(foulness),
    quality_id: qualityOf(world, foulness),
    quality: sentence(world.catalog, `water.${qualityOf(world, foulness)}`),
    illness_percent: Math.min(100, Math.round(1000 * chance) / 10),
  };
}

const waterPlace = z
  .object({
    id,
    name: z.string(),
    stock: z.int(),
    drinkers: z.int().describe("How many last had their water from it."),
    ...quality,
    reasons: z
      .array(z.object({ because: z.string(), factor: z.number(), event: id.optional() }))
      .describe("Their product is `foulness`."),
  })
  .meta({ title: "WaterPlace" });

function placeInWords(
  world: World,
  settlement: SettlementId,
  place: PlaceId,
  drinkers: number,
): z.output<typeof waterPlace> {
  const modifiers = foulnessModifiersAt(world, settlement, place);
  return {
    id: place,
    name: titleOf(world, place),
    stock: waterAt(world, place),
    drinkers,
    ...qualityInWords(world, waterFoulness.productOf(modifiers)),
    reasons: modifiers.map((modifier) => ({
      because: capitalised(reasonOf(world, modifier)),
      factor: rounded(modifier.factor),
      event: modifier.event,
    })),
  };
}

const get = defineQuery({
  name: "water.get",
  since: 1,
  description: "A settlement's wells and watering places, how safe each is and why. Nil if the id names none.",
  example: `for _, place in ipairs(query.water.get({}).places) do\n  print(place.name, place.quality, place.illness_percent)\nend`,
  arguments: z.strictObject({ settlement: id.optional().describe("The player's unless given.") }),
  result: z
    .object({
      places: z.array(waterPlace),
      is_boiling: z.boolean(),
      boils_until: z.int().optional().describe("A tick. Nil if it boils until it is told to stop, or does not."),
      fuel_per_day: z.int().describe("What boiling takes, or would take."),
      boiled_foulness: z.number().describe("The share of its foulness that boiled water keeps."),
      worst_drunk: z.number().describe("The foulness of the worst water that any resident drinks, before boiling."),
    })
    .meta({ title: "Water" })
    .optional(),
  run(world: World, given) {
    const settlement = settlementsIn(world, given.settlement).at(0);
    if (settlement === undefined) return undefined;
    const order = world.boiling.at(settlement, world.agenda.tick);
    const drinkers = new Map<PlaceId, number>();
    for (const person of world.people.everyoneIn(settlement)) {
      const origin = world.drinkers.origin(person);
      drinkers.set(origin, (drinkers.get(origin) ?? 0) + 1);
    }
    const places = waterPlacesIn(world, settlement)
      .filter((place) => isSpring(world, place))
      .map((place) => placeInWords(world, settlement, place, drinkers.get(place) ?? 0));
    return {
      places,
      is_boiling: order !== undefined,
      boils_until: order?.until,
      fuel_per_day: fuelToBoil(world, settlement),
      boiled_foulness: world.catalog.tuning.water.boiling.foulness_left,
      worst_drunk: Math.max(0, ...places.map(({ drinkers, foulness }) => (drinkers > 0 ? foulness : 0))),
    };
  },
});

const drunk = defineQuery({
  name: "water.drunk_by",
  since: 1,
  description: "The water that someone last had. Nil if the id names nobody living, or they have had none yet.",
  example: `local water = query.water.drunk_by({ id = query.people.list({}).items[1].id })\nprint(water and water.quality)`,
  arguments: byId,
  result: z
    .object({
      place: id.optional().describe("Nil for a spring or a stream by the way."),
      has_water: z.boolean().describe("Whether they have any of it left."),
      is_boiled: z.boolean(),
      ...quality,
    })
    .meta({ title: "WaterDrunk" })
    .optional(),
  run(world: World, { id: person }) {
    const { drinkers, people, agenda } = world;
    if (!people.isAlive(person) || !drinkers.hasWater(person, 0)) return undefined;
    const { place, foulness } = waterDrunkIn(world, people.settlement(person))(person);
    return {
      place: place === NONE ? undefined : place,
      has_water: drinkers.hasWater(person, agenda.tick),
      is_boiled: drinkers.drinksBoiled(person, agenda.tick),
      ...qualityInWords(world, foulness),
    };
  },
});

export const waterQueries = [get, drunk];
