// Content that is only seen or heard: icons, sprites, what people wear, their poses, sounds and music.
import { z } from "zod";
import { color, contentId, fraction, hourOfDay } from "../../catalog/fields.ts";
import { appearance } from "../../catalog/presentation.ts";
import { SPRITE_STATES } from "../../core/sprite-states.ts";
import { POSES } from "./terms.ts";

const file = z.string().min(1);
const ids = z.array(contentId).min(1);
const pixel = z.number().min(-8192).max(8192);
const point = z.strictObject({ x: pixel, y: pixel });
const points = z.array(point).max(16).default([]);
const share = z.strictObject({ from: fraction.default(0), until: fraction.default(1) });

export const icon = z
  .strictObject({
    id: contentId.describe("With the name of a built-in icon, it takes that one's place."),
    file: file.describe("A PNG or SVG in the package, such as assets/soap.png."),
    tinted: z
      .boolean()
      .optional()
      .describe("It takes the colour of the text around it. Unless given, one that is all black, white or grey does."),
  })
  .describe("A small picture, which serves wherever a built-in icon does.");

/** What is drawn with no definition of its own to name a sprite. */
export const FIXTURES = [
  "broadleaf",
  "pine",
  "stump",
  "boulder",
  "road",
  "bridge",
  "cart",
  "smoke",
  "flame",
  "arrow",
  "stone",
  "spear",
  "bow",
  "axe",
  "hammer",
  "bowl",
] as const;
export type Fixture = (typeof FIXTURES)[number];

const spriteWhen = z.strictObject({
  stage: share.optional().describe("While it is being built, and is so far along."),
  pose: contentId.optional().describe("For a whole figure."),
  state: z.enum(SPRITE_STATES).optional(),
  facing: z.enum(["front", "side", "back"]).optional().describe("A side view looks to the right."),
  full: share.optional().describe("How full a source or a store is, or how ripe a crop."),
  seasons: ids.optional(),
  night: z.boolean().optional().describe("Whatever is brighter in a picture for the night than by day shines."),
});
export type SpriteWhen = z.output<typeof spriteWhen>;

const sheet = file.optional().describe("The JSON that Aseprite or TexturePacker wrote for the picture.");
const frames = z
  .string()
  .min(1)
  .optional()
  .describe("A tag or an animation of the sheet, or what the frames' names begin with. All of them unless given.");

export const sprite = z
  .strictObject({
    id: contentId,
    file: file.describe("A PNG or SVG in the package, such as assets/bath.png."),
    sheet,
    frames,
    frames_per_second: z.number().min(0.1).max(60).optional().describe("Unless given, as the sheet says, or else 8."),
    pixels_per_tile: z.number().min(4).max(1024).default(32),
    anchor: point
      .optional()
      .describe(
        "The pixel that it stands on or is held by. Unless given, the middle of its lower edge, or its very middle if it is worn, held or in the air.",
      ),
    smooth: z
      .boolean()
      .optional()
      .describe("Its pixels blend when it is enlarged. Unless given, they do above 32 to a tile."),
    tinted: z.boolean().default(false).describe("It is multiplied by the colour of what it stands for."),
    shadow: z.boolean().default(true).describe("A soft shadow is laid under it, if it stands on the ground."),
    snow: fraction
      .default(0.25)
      .describe("How far down it snow lies in winter, if it stays outdoors and has no variant for that season."),
    lies_flat: z.boolean().optional().describe("For a building: people are drawn over it, as over a field."),
    lights: z
      .array(
        point.extend({
          radius: z.number().min(0.1).max(16).default(2).describe("In tiles."),
          color: color.default("#ffa848"),
        }),
      )
      .max(16)
      .default([])
      .describe("For a building or a site: the pixels from which light spreads at night."),
    smoke: points.describe("For a building: where smoke rises while it is in use."),
    flames: points.describe("For a building: where flames stand while its fire burns."),
    sign: point.optional().describe("For a building: where the middle of its sign hangs."),
    replaces: z
      .array(z.enum(FIXTURES))
      .default([])
      .describe("What it stands for everywhere, among the things that no definition names."),
    variants: z
      .array(
        z.strictObject({
          when: spriteWhen.default({}),
          file: file.optional().describe("The sprite's own picture and sheet unless given."),
          sheet,
          frames,
        }),
      )
      .max(64)
      .default([])
      .describe("Other pictures of it. The one that fits best is shown, and each thing takes one of equals."),
  })
  .describe("A picture that is shown in the world in place of the drawn art.");

export const LAYERS = ["hat", "hair", "face", "clothes", "arms", "legs", "tool", "figure"] as const;
export type Layer = (typeof LAYERS)[number];

const layer = (about: string) => z.array(contentId).optional().describe(about);

export const outfit = z
  .strictObject({
    id: contentId,
    when: z
      .strictObject({
        professions: ids.optional(),
        life_stages: ids.optional(),
        seasons: ids.optional(),
        is_woman: z.boolean().optional(),
      })
      .default({})
      .describe("Who wears it. Everyone unless given."),
    share: fraction.default(1).describe("Of those, how many."),
    hat: layer("Sprites, of which each wearer has one. An empty list leaves the head bare."),
    hair: layer("Sprites. They lie over the face and under the hat."),
    face: layer("Sprites that lie over the face, such as glasses or a mask."),
    clothes: layer("Sprites for the body from neck to hips."),
    arms: layer("Sprites for one arm, hanging down."),
    legs: layer("Sprites for one leg."),
    tool: layer("Sprites that are held in place of the axe and the hammer."),
    figure: layer("Sprites of a whole person, shown in the world in place of all the rest."),
    colors: z.array(color).min(1).optional().describe("For drawn clothes, and tinted ones."),
    hair_colors: z.array(color).min(1).optional(),
    skin_colors: z.array(color).min(1).optional(),
  })
  .describe(
    "What people wear, in the world and in portraits. Where several fit, each part is the last one's to give it.",
  );

const degrees = z.number().min(-360).max(360);

export const pose = z
  .strictObject({
    id: contentId,
    like: z
      .enum(POSES)
      .default("stand")
      .describe("The built-in pose that it counts as for needs, and looks like if it has no `frames`."),
    frames: appearance(
      z
        .array(
          z.strictObject({
            near_arm: degrees.default(5).describe("In degrees. A limb hangs at 0, and points forward at 90."),
            far_arm: degrees.default(-5),
            stride: degrees.default(0),
            lean: degrees.default(0),
            lift: z.number().min(-32).max(32).default(0).describe("Of the hips, in 32nds of a tile."),
            grip: degrees.optional().describe("The tool's angle, if it does not follow the arm."),
          }),
        )
        .min(1)
        .max(32),
    )
      .optional()
      .describe("The body moves smoothly from each to the next, and round again."),
    seconds: appearance(z.number().min(0.1).max(60)).default(1).describe("Of real time, for one round."),
    tool: appearance(contentId).optional().describe("A sprite, or axe, hammer, bowl, spear, bow or stone."),
    sound: appearance(contentId).optional().describe("It is heard once a round, near the camera."),
  })
  .describe("How a body is held and moved. An activity, a recipe or a source names it as its `pose`.");

const volume = fraction.default(1);

export const sound = z
  .strictObject({
    id: contentId.describe("With the name of a built-in cue, it takes that one's place."),
    file: file.describe("A WAV, Ogg or MP3 in the package, such as assets/horn.wav."),
    volume,
  })
  .describe("A short sound, for `sound.play`, a pose or a kind of weather.");

export const tune = z
  .strictObject({
    id: contentId,
    file: file.describe("A WAV, Ogg or MP3 in the package, such as assets/thaw.ogg."),
    volume,
    when: z
      .strictObject({
        seasons: ids.optional(),
        weather: ids.optional(),
        hours: z.strictObject({ from: hourOfDay, until: hourOfDay }).optional().describe("They may run past midnight."),
        fighting: z.boolean().optional().describe("While a fight is in view. Such a tune breaks in on any other."),
        front_end: z.boolean().optional().describe("While no world is open. Such a tune breaks in on any other."),
      })
      .default({}),
  })
  .describe("A piece of music. Those whose `when` holds are played in turn.");

/** The kinds that change nothing that happens. */
export const ART_KINDS = ["icons", "sprites", "outfits", "sounds", "music"] as const;
