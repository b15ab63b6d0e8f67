// Content about the land: its kinds of ground and of country, and the maps that lay them out.
import { z } from "zod";
import { color, contentId, fraction, named, plainId, sprite } from "../../catalog/fields.ts";
import { appearance, properNoun, wording } from "../../catalog/presentation.ts";
import { hexColor, matching } from "../../core/json-schema.ts";

/** The most that one map may use. */
export const MOST_GROUNDS = 64;
export const MOST_PALETTE_COLORS = 255;

export const namePatterns = z.array(properNoun(matching(/\{stem\}/, "a name with {stem} in it"))).min(1);

export const land = z
  .strictObject({
    ...named,
    description: wording(z.string()),
    names: namePatterns.describe("What its regions are called: {stem} Wood."),
  })
  .describe("One sort of country. Sites, beasts and incidents say which they are found in.");

const shades = z.array(color).min(1).max(2);

const groundLook = z.strictObject({
  colors: shades.describe("Two shades that it is mottled with, or one. For water, the shallow and then the deep."),
  seasons: z
    .partialRecord(z.enum(["spring", "summer", "autumn", "winter"]), shades)
    .default({})
    .describe("Other colours, by the `look` of a season."),
  on_map: color.optional().describe("Its colour on maps. Its first shade unless given."),
  snow: fraction.default(1).describe("How much snow lies on it in a winter for which it has no colours."),
  ragged: fraction.default(1).describe("How much its edge wanders. At 0 it is as straight as a kerb."),
  wear: fraction.default(1).describe("How clearly paths show on it."),
  tufts: fraction.default(0).describe("How grassy it is."),
  flowers: fraction.default(0),
  pebbles: fraction.default(0),
  ripples: fraction.default(0).describe("As the wind leaves in sand."),
  cracks: fraction.default(0),
  slabs: z.int().min(0).max(4).default(0).describe("It is paved, with so many slabs along the side of a tile."),
  boulders: fraction.default(0).describe("The share of its tiles that have one. They hinder nobody."),
  sprite: sprite.describe("It is laid edge to edge over the colours, which show where it is transparent."),
  tree: sprite.describe("For the trees that stand on it."),
  boulder: sprite.describe("For its boulders."),
  bank: color.optional().describe("For water: the colour of a strip along its edge."),
});

export const ground = z
  .strictObject({
    ...named,
    is_water: z.boolean().default(false).describe("It has banks, is bridged by roads, and is never built on."),
    is_passable: z.boolean().default(true).describe("Whether it can be crossed on foot. Passable water is waded."),
    effort: z.number().min(0.7).max(3).default(1).describe("A factor on the time taken to cross it. A road's is 0.7."),
    is_buildable: z.boolean().default(true).describe("Whether buildings and sources may stand on it, if it is dry."),
    trees: fraction.default(0).describe("How thickly they stand. At 1 it is dense forest."),
    clears_to: contentId.optional().describe("The ground that it becomes when it is cleared. Itself unless given."),
    sources: z
      .array(contentId)
      .optional()
      .describe("The only sources that are found on it or, for water, on its banks. Any unless given."),
    look: appearance(groundLook),
  })
  .describe("What a tile is made of: how it is walked, built on and drawn.");

const tiles = z.int().min(-2000).max(2000);
const offset = {
  x: tiles.default(0).describe("Tiles east of the map's middle."),
  y: tiles.default(0).describe("Tiles south of it."),
};
const level = z.number().min(-1000).max(1000);

const layer = z.strictObject({
  size: z.number().min(2).max(10_000).default(100).describe("About how many tiles its largest features are across."),
  octaves: z.int().min(1).max(6).default(1).describe("Each one after the first adds detail of half the size."),
  strength: level.default(1).describe("Its noise runs from minus this to plus this."),
  base: level.default(0).describe("Added everywhere."),
  slope: z
    .strictObject({ x: level.default(0), y: level.default(0) })
    .prefault({})
    .describe("Added for every 100 tiles east, and south, of the middle. It makes a coast."),
  peaks: z
    .array(z.strictObject({ ...offset, radius: z.number().min(1).max(4000), height: level }))
    .max(32)
    .default([])
    .describe(
      "Each adds its height at its spot, and less out to its radius. It makes an island, or if negative a lake.",
    ),
});

const filling = {
  ground: contentId.optional().describe("Left to what follows unless given."),
  land: contentId.optional().describe("Left to what follows unless given."),
};

const area = z.strictObject({
  where: z
    .record(plainId, z.strictObject({ above: level.optional(), below: level.optional() }))
    .describe("Thresholds by layer, all of which must hold."),
  ...filling,
});

export const map = z.strictObject({
  picture: z
    .string()
    .optional()
    .describe(
      "A PNG in the pack's `content` folder, laid on the map's middle. What is transparent is left to `areas`.",
    ),
  palette: z
    .record(hexColor, z.strictObject(filling))
    .default({})
    .describe("What each colour of the picture stands for."),
  tiles_per_pixel: z.int().min(1).max(32).default(1),
  roughness: z.number().min(0).max(32).default(0).describe("By how many tiles the seed may bend the picture's lines."),
  repeats: z.boolean().default(false).describe("Whether the picture is laid again and again, in every direction."),
  layers: z.record(plainId, layer).default({}).describe("By name: fields of noise, such as height or wetness."),
  areas: z.array(area).max(64).default([]).describe("A tile takes its ground, and its land, from the first that fits."),
  ground: contentId.describe("Wherever nothing else gives one."),
  land: contentId.describe("Wherever nothing else gives one."),
  // It is no mere appearance, since a world keeps it with its layout.
  road: contentId.optional().describe("A ground that roads are drawn as. Beaten earth unless given."),
  start: z
    .strictObject({
      ...offset,
      near: z
        .record(contentId, z.int().min(6).max(40))
        .default({})
        .describe("By ground: some must lie within so many tiles."),
    })
    .prefault({})
    .describe("The player's settlement stands on the nearest spot to this that has room."),
  towns_apart: z.int().min(150).max(1000).default(600).describe("About how many tiles lie between two towns."),
});

export type MapDefinition = z.output<typeof map>;
export type GroundLook = z.output<typeof groundLook>;
