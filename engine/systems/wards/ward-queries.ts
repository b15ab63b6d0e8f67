// Queries about wards: their measures with trend and causes, their links, and who holds them.
import { z } from "zod";
import { defineQuery } from "../../api/definition.ts";
import { fraction, id, rounded } from "../../api/paging.ts";
import { capitalised, sentence } from "../../api/phrases.ts";
import type { Point } from "../../core/geometry.ts";
import { daysPassed } from "../../core/time.ts";
import { castValues } from "../../kernel/vocabulary/casts.ts";
import { defineListing } from "../../kernel/vocabulary/listing.ts";
import { reasonOf } from "../../kernel/vocabulary/modifier-words.ts";
import { titleOf } from "../../kernel/vocabulary/names.ts";
import { position } from "../../kernel/vocabulary/shapes.ts";
import { isKnownFaction } from "../towns/allegiance.ts";
import type { Faction } from "../towns/kinds.ts";
import { STRAINS } from "../towns/strains.ts";
import { BLOCK, blockAt, cornerOfBlock, nearestWard, troubleAt } from "./blocks.ts";
import { takeCensus } from "./census.ts";
import { castOfEvent, eventsOver } from "./civic-events.ts";
import { sabotageChance, upkeepOf } from "./control.ts";
import { TOWN_FIGURES } from "./figures.ts";
import { recoveryOf, REST, signOf, strainOf, valueOf, weightInPressure } from "./measures.ts";
import { type Measure, MEASURES, TRANSFERS } from "./schema.ts";
import { isLinkOpen } from "./stepping.ts";
import { POINT, type Pull, READINGS_KEPT, type Ward } from "./wards.ts";
import type { World } from "./world.ts";

/** A trend is over so many readings, which are six hours apart. */
const TREND_OVER = 4;

const measure = z
  .object({
    measure: z.enum(MEASURES),
    name: z.string(),
    means: z.string(),
    value: z.int().describe("From 0 to 100. Of `transit` and `recovery` more is better, and of the rest worse."),
    trend: z.int().describe("Points gained in the last day."),
    lasting: z.int().describe("Points of it that will take seasons to fade."),
    causes: z
      .array(
        z.object({
          text: z.string(),
          points: z.int(),
          from: id.optional().describe("The linked ward, for spillover."),
        }),
      )
      .describe("What is pulling it, strongest first."),
    event: id.optional().describe("While it is strained, the event that told so."),
  })
  .meta({ title: "WardMeasure" });

function valueNow(world: World, ward: Ward, name: Measure): number {
  return Math.round(name === "recovery" ? 100 * recoveryOf(world, ward) : valueOf(world, ward, name));
}

function causeInWords(world: World, { cause, from }: Pull): string {
  const event = cause === "event" ? world.civics.find(from) : undefined;
  return sentence(
    world.catalog,
    `ward.cause.${cause}`,
    castValues(world, event ? castOfEvent(event) : { source: from }),
  );
}

function causesOf(world: World, ward: Ward, name: Measure): z.output<typeof measure>["causes"] {
  const strains = STRAINS.map((strain) => ({
    text: sentence(world.catalog, `measure.${strain}`),
    points: Math.round(weightInPressure(world, ward, strain) * (strainOf(ward, strain) - REST)),
  }));
  const levers = TOWN_FIGURES.recovery.modifiersIn(world, ward.town).map((modifier) => ({
    text: modifier.about?.name ?? capitalised(reasonOf(world, modifier)),
    points: Math.round(50 * (modifier.factor - 1)),
  }));
  const influences = ward.influences
    .filter(({ strain }) => strain === name)
    .map((each) => ({
      text: causeInWords(world, each),
      points: Math.round((signOf(name) * each.points) / POINT),
      from: each.cause === "spillover" ? each.from : undefined,
    }));
  const causes = name === "pressure" ? strains : name === "recovery" ? levers : influences;
  return causes
    .filter(({ points }) => points !== 0)
    .sort((first, second) => Math.abs(second.points) - Math.abs(first.points));
}

function measuresOf(world: World, ward: Ward): z.output<typeof measure>[] {
  const readings = world.wards.readingsOf(ward.id);
  const before = readings.at(-TREND_OVER) ?? readings.at(0);
  return MEASURES.map((name, number) => {
    const value = valueNow(world, ward, name);
    const strain = STRAINS.find((each) => each === name);
    return {
      measure: name,
      name: sentence(world.catalog, `measure.${name}`),
      means: sentence(world.catalog, `measure.${name}.means`),
      value,
      trend: value - (before?.[number + 1] ?? value),
      lasting: strain ? Math.round((signOf(strain) * ward.layers[strain][2]) / POINT) | 0 : 0,
      causes: causesOf(world, ward, name),
      event: strain && ward.strained[strain],
    };
  });
}

export function factionInWords(world: World, id: string): string {
  const faction = world.catalog.factions.get(id);
  return isKnownFaction(world, faction) ? faction.name : sentence(world.catalog, "faction_unknown");
}

const wards = defineListing({
  subject: "wards",
  since: 1,
  holds: "The wards of the towns",
  one: "One ward",
  shown: "item.name, item.pressure",
  isWorldwide: true,
  item: z
    .object({
      id,
      kind: z.string().optional().describe("Its id in the content, unless it was drawn by rule."),
      name: z.string(),
      description: z.string(),
      town: id,
      town_name: z.string(),
      ...position,
      population: z.int(),
      pressure: z.int(),
      measures: z.array(measure).describe("All nine."),
      links: z.array(
        z.object({ to: id, name: z.string(), type: z.enum(TRANSFERS), strength: fraction, open: z.boolean() }),
      ),
      holder: z.string().describe("The name of the faction that holds it."),
      control: z
        .array(
          z.object({
            name: z.string(),
            color: z.string().optional(),
            share: fraction,
            upkeep: fraction.describe("Of the ward, lost each day in keeping it."),
          }),
        )
        .describe("Largest first."),
      sabotage: fraction.describe("The chance in a day that it strikes back at its holder."),
      notices: z.array(id).describe("The civic events that are in force here."),
    })
    .meta({ title: "Ward" }),
  idsIn: (world: World, settlement) => world.wards.in(settlement).map(({ id }) => id),
  exists: (world: World, id) => world.wards.find(id) !== undefined,
  snapshot(world: World, id) {
    const ward = world.wards.get(id);
    const { kind, town, x, y, control } = ward;
    const all = world.wards.in(town);
    const colorOf = (faction: Faction) => (isKnownFaction(world, faction) ? faction.color : undefined);
    return {
      id,
      kind: kind || undefined,
      name: titleOf(world, id),
      description: world.catalog.wards.find(kind)?.description ?? "",
      town,
      town_name: titleOf(world, town),
      x,
      y,
      population: takeCensus(world, town, all)[all.indexOf(ward)].people.length,
      pressure: valueNow(world, ward, "pressure"),
      measures: measuresOf(world, ward),
      links: ward.links.map(({ to, type, strength }) => ({
        to,
        name: titleOf(world, to),
        type,
        strength: strength / POINT,
        open: isLinkOpen(world, ward, world.wards.get(to)),
      })),
      holder: ward.holder === "" ? sentence(world.catalog, "faction_none") : factionInWords(world, ward.holder),
      control: Object.entries(control)
        .sort(([, first], [, second]) => second - first)
        .map(([faction, share]) => ({
          name: factionInWords(world, faction),
          color: colorOf(world.catalog.factions.get(faction)),
          share: share / POINT,
          upkeep: rounded(upkeepOf(world, share) / POINT),
        })),
      sabotage: rounded(sabotageChance(world, ward)),
      notices: eventsOver(world, ward).map((event) => event.id),
    };
  },
});

const history = defineQuery({
  name: "wards.history",
  since: 1,
  description: `One of a ward's measures, every six hours for the last ${READINGS_KEPT / 4} days, oldest first.`,
  example: `local ward = query.wards.list({}).items[1]\nif ward then\n  print(#query.wards.history({ id = ward.id, measure = "unrest" }))\nend`,
  arguments: z.strictObject({ id, measure: z.enum(MEASURES).default("pressure") }),
  result: z.array(z.object({ tick: z.int(), day: z.int(), value: z.int() })),
  run: (world: World, given) =>
    world.wards.readingsOf(given.id).map(([tick, ...values]) => ({
      tick,
      day: daysPassed(tick) + 1,
      value: values[MEASURES.indexOf(given.measure)],
    })),
});

const blocks = defineQuery({
  name: "wards.blocks",
  since: 1,
  description: `The built-up blocks of a town, each ${BLOCK} tiles square, with the ward that each lies in. It is light enough for an overlay.`,
  example: `local ward = query.wards.list({}).items[1]\nif ward then\n  print(#query.wards.blocks({ town = ward.town }))\nend`,
  arguments: z.strictObject({ town: id }),
  result: z.array(
    z
      .object({
        ward: id,
        ...position,
        size: z.int(),
        buildings: z.int(),
        trouble: z.int().describe("From 0 to 100. Where it is high, thieves and dealers are noticed sooner."),
      })
      .meta({ title: "Block", description: "Its position is that of its top left tile." }),
  ),
  run(world: World, { town }) {
    if (!world.wards.hasAnyIn(town)) return [];
    const [all, counts] = [world.wards.in(town), new Map<string, Point[]>()];
    for (const door of world.buildings.standingIn(town).map((building) => world.places.door(building)))
      counts.set(blockAt(door), [...(counts.get(blockAt(door)) ?? []), door]);
    return [...counts.values()].flatMap((doors) => {
      const [ward, corner] = [nearestWard(all, doors[0]), cornerOfBlock(doors[0])];
      return ward
        ? {
            ward: ward.id,
            x: corner.x,
            y: corner.y,
            size: BLOCK,
            buildings: doors.length,
            trouble: troubleAt(ward, corner),
          }
        : [];
    });
  },
});

export const wardQueries = [...wards, history, blocks];
