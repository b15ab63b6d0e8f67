// Every kind of widget, and the props that it takes.
import { z } from "zod";
import type { Documented } from "../core/documented.ts";
import { hexColor } from "../core/json-schema.ts";
import type { Plain } from "../core/plain.ts";
import { SPRITE_STATES } from "../core/sprite-states.ts";
import { callback } from "./callback.ts";
import { type AsSent, commonProps } from "./common-props.ts";
import type { ImageFile } from "./image.ts";
import { color, coordinate, iconName, pixels, textStyleName, words } from "./prop-types.ts";
import { shapes } from "./shapes.ts";
import { BUTTON_STYLES, PANEL_STYLES } from "./theme.ts";

const preview = z
  .int()
  .optional()
  .describe("The `id` from `app.preview_world`, to show that in place of the open world.");
const disabled = z.boolean().optional().describe("Say why in `tooltip`.");
const choice = z.union([z.string().max(2000), z.number(), z.boolean()]);

const scrollTo = z
  .int()
  .min(1)
  .optional()
  .describe(
    "A row to bring into view, when it appears and whenever this changes. `ui.scroll_to` does so from a handler.",
  );
const onDrag = callback("fun(drag: { x: number, y: number, dx: number, dy: number, is_done: boolean })")
  .optional()
  .describe("Where the pointer is, and how far it has come since the last call. With the focus, the arrow keys drag.");
export const MAP_SPANS = { least: 8, most: 16_384 };
const span = z.number().min(MAP_SPANS.least).max(MAP_SPANS.most).optional();

const spriteProps = {
  sprite: z.string(),
  color: hexColor.optional().describe("For a sprite that is `tinted`."),
  state: z.enum(SPRITE_STATES).optional().describe("Chooses among its variants."),
};

function kind<Shape extends z.ZodRawShape>(shape: Shape, hasChildren: boolean, description: string, example: string) {
  return { props: commonProps.extend(shape), hasChildren, description, example: `return ${example}`, since: 1 };
}

export const WIDGET_KINDS = {
  row: kind(
    {},
    true,
    "Lays its children out from left to right, centred on one line.",
    `ui.row({ gap = 6, ui.icon({ name = "wood" }), ui.text("Wood") })`,
  ),
  column: kind(
    {},
    true,
    "Lays its children out from top to bottom, each as wide as itself.",
    `ui.column({ gap = 4, ui.text("Above"), ui.text("Below") })`,
  ),
  stack: kind(
    {},
    true,
    "Lays its children over each other. The first gives it its size, and the others fill that.",
    `ui.stack({ ui.progress({ value = 0.5, height = 22 }), ui.text({ text = "Half way", align = "center" }) })`,
  ),
  panel: kind(
    { style: z.enum(PANEL_STYLES).meta({ title: "PanelStyle" }).optional() },
    true,
    "A column with a background, padding and a gap. Clicks do not pass through it to the world.",
    `ui.panel({ ui.text({ text = "Notice", style = "heading" }), ui.text("The well is dry.") })`,
  ),
  scroll: kind(
    { scroll_to: scrollTo },
    true,
    "A column that scrolls when its children do not fit. It gives up height before its neighbours do. Its rows are its children.",
    `ui.scroll({ height = 40, ui.text("One"), ui.text("Two"), ui.text("Three") })`,
  ),
  window: kind(
    {
      title: z.string().max(2000),
      at: z
        .strictObject({ x: pixels, y: pixels })
        .optional()
        .describe("Its top left corner, until the player moves it. With none, it opens clear of other windows."),
      resizable: z.boolean().optional().describe("True unless given."),
      on_close: callback("fun()").optional().describe("Only asks. With none there is no close button."),
    },
    true,
    "A panel that the player can move and resize, and that opens where it was left. It is open for as long as its view " +
      "returns it. Give each of a view's windows a `key`.",
    `ui.window({ title = "Notes", width = 300, on_close = function() print("asked to close") end, ui.text("Nothing yet.") })`,
  ),
  list: kind(
    {
      count: z.int().min(0),
      row: callback("fun(index: integer): steading.Children").describe("Runs under the rules of a view, from index 1."),
      scroll_to: scrollTo,
    },
    false,
    "A scrolling column of any length, which costs only the rows in view. It is at most 400 pixels tall unless it has a " +
      "`height`, a `max_height` or `grow`.",
    `ui.list({ height = 200, count = 10000, row = function(index) return ui.text("Row " .. index) end })`,
  ),
  slot: kind(
    {
      name: z.string(),
      props: z.record(z.string(), z.custom<Plain>()).optional().describe("Plain data, handed to each view."),
      only: z.string().optional().describe("The full name of the one contribution to show."),
    },
    false,
    "Shows what has been contributed to a slot. It runs in the direction of its parent, and takes no room while empty.",
    `ui.slot({ name = "hud.alerts", gap = 8 })`,
  ),
  text: kind(
    {
      text: words.optional(),
      parts: z
        .array(z.strictObject({ text: z.string().max(100_000), id: z.int().optional(), color: color.optional() }))
        .optional()
        .describe("In place of `text`: stretches that run on from each other. One with an `id` is a link."),
      on_link: callback("fun(id: integer)").optional(),
      style: textStyleName.optional(),
      color: color.optional(),
      lines: z.int().min(1).optional().describe("Cuts it short with an ellipsis after this many."),
    },
    false,
    'Words, wrapped to fit and never read as markup. `ui.text("...")` is short for `ui.text{ text = "..." }`.',
    `ui.text({ parts = query.history.list({}).items[1].parts, on_link = function(id) view.select({ id }) end })`,
  ),
  icon: kind(
    { name: iconName, size: pixels.max(512).optional(), color: color.optional() },
    false,
    "A small picture: a built-in one, in one colour, or one of the content's `icons`.",
    `ui.icon({ name = "campfire", size = 24, color = "accent" })`,
  ),
  sprite: kind(
    { ...spriteProps, size: pixels.max(512).optional() },
    false,
    "One of the content's `sprites`, with its frames turning, in a square of 32 unless given another size.",
    `ui.sprite({ sprite = "dog", size = 48, color = "#a8703a", label = "A dog" })`,
  ),
  image: kind(
    {
      source: z
        .string()
        .describe("A PNG, JPEG, WebP or GIF file in the package's `assets/`, at most 4,096 pixels a side."),
    },
    false,
    "A picture, at its own size unless given another. It keeps its shape. Describe it in `label`.",
    `ui.image({ source = "assets/crest.png", width = 48, label = "The village crest" })`,
  ),
  canvas: kind(
    { shapes, on_click: callback("fun(x: number, y: number)").optional(), on_drag: onDrag },
    false,
    "Shapes, in pixels from its top left corner. Give it a `width` and a `height`, and describe it in `label`.",
    `ui.canvas({ width = 60, height = 40, shapes = { { kind = "circle", x = 30, y = 20, radius = 16, fill = "good" } } })`,
  ),
  map: kind(
    {
      x: coordinate.optional().describe("The tile at its middle. The player's settlement unless given."),
      y: coordinate.optional(),
      preview,
      span: span.describe("How many tiles its longer side shows. 160 unless given."),
      min_span: span.describe("How near the player can zoom. 32 unless given."),
      max_span: span.describe("How far. The whole world unless given."),
      shapes: shapes.optional(),
      on_click: callback("fun(x: number, y: number)").optional().describe("Gets the tile."),
      on_move: callback("fun(x: number, y: number, span: integer)")
        .optional()
        .describe(
          "Lets the player drag and zoom it, or use the arrow keys, + and -. Keep what it gets, and give that back as props.",
        ),
      on_drag: onDrag,
    },
    false,
    "The land from far above, with buildings, people and the camera's frame. Its `shapes` are in tiles.",
    `ui.map({ width = 200, height = 150, on_click = function(x, y) view.look_at({ x = x, y = y }) end })`,
  ),
  portrait: kind(
    { person: z.int(), preview, size: pixels.max(512).optional() },
    false,
    "A person's face, as they look in the world.",
    `ui.portrait({ person = query.people.list({}).items[1].id, size = 64 })`,
  ),
  progress: kind(
    { value: z.number().describe("From 0 to 1."), color: color.optional() },
    false,
    "A bar, filled from the left.",
    `ui.progress({ value = 0.4, color = "good", label = "Built" })`,
  ),
  button: kind(
    {
      text: words.optional(),
      icon: iconName.optional(),
      on_click: callback("fun()").optional(),
      disabled,
      selected: z.boolean().optional().describe("Shows it as the chosen one of several."),
      style: z.enum(BUTTON_STYLES).meta({ title: "ButtonStyle" }).optional(),
    },
    true,
    "Something to click. It shows its icon, its text and then its children, in a row.",
    `ui.button({ text = "Pause", icon = "pause", on_click = function() time.set_speed(0) end })`,
  ),
  checkbox: kind(
    {
      value: z.boolean().optional(),
      text: words.optional().describe("Shown in place of its `label`."),
      on_change: callback("fun(value: boolean)").optional(),
      disabled,
    },
    false,
    "A box to tick, with its `label` beside it.",
    `ui.checkbox({ label = "Show names", value = true, on_change = function(value) print(value) end })`,
  ),
  slider: kind(
    {
      value: z.number(),
      min: z.number().optional().describe("0 unless given."),
      max: z.number().optional().describe("1 unless given."),
      step: z.number().positive().optional().describe("A hundredth of the range unless given."),
      on_change: callback("fun(value: number)").optional(),
      disabled,
    },
    false,
    "A number to drag along a line.",
    `ui.slider({ label = "Speed", value = time.speed(), min = 0, max = 60, step = 1, on_change = time.set_speed })`,
  ),
  select: kind(
    {
      value: choice.optional(),
      options: z.array(z.strictObject({ value: choice, text: z.string().max(2000) })).max(200),
      on_change: callback("fun(value: any)").optional(),
      disabled,
    },
    false,
    "One choice from a list that drops down.",
    `ui.select({ label = "Sort", value = "age", options = { { value = "name", text = "By name" }, { value = "age", text = "By age" } } })`,
  ),
  input: kind(
    {
      value: z.string().max(100_000).optional(),
      placeholder: z.string().max(2000).optional(),
      multiline: z.boolean().optional(),

      style: z.enum(["body", "code"]).optional(),
      on_change: callback("fun(value: string)").optional().describe("On every edit."),

      on_submit: callback("fun(value: string)").optional().describe("On Enter; if multiline, on Ctrl+Enter."),
      disabled,
    },
    false,
    "A field to type in. It shows `value` when the view changes that or its `key`. No hotkey fires meanwhile.",
    `ui.input({ label = "Search", placeholder = "A name", on_change = function(text) print(text) end })`,
  ),
  anchor: kind(
    { entity: z.int().optional(), x: coordinate.optional(), y: coordinate.optional() },
    true,
    "For the `world` surface. It holds its children just above a person, a place or a tile, and follows at full frame rate.",
    `ui.anchor({ entity = query.people.list({}).items[1].id, ui.panel({ style = "tag", ui.text("Hello") }) })`,
  ),
  world_sprite: kind(
    { ...spriteProps, entity: z.int().optional(), x: coordinate.optional(), y: coordinate.optional() },
    false,
    "For the `world` surface. One of the content's `sprites`, which stands on a tile or keeps at the heel of a person or a beast. It takes the light, and is `walking` while it moves.",
    `ui.world_sprite({ sprite = "dog", entity = query.people.list({}).items[1].id })`,
  ),
  shapes: kind(
    { shapes },
    false,
    "For the `world` surface. Shapes on the land, measured in tiles. A tile's middle is at its whole `x` and `y`.",
    `ui.shapes({ shapes = { { kind = "circle", x = view.camera().x, y = view.camera().y, radius = 3, stroke = "accent" } } })`,
  ),
} satisfies Record<string, Omit<Documented, "name">>;

export type WidgetKind = keyof typeof WIDGET_KINDS;
export const WIDGET_KIND_NAMES = Object.keys(WIDGET_KINDS) as WidgetKind[];

type Given<Kind extends WidgetKind> = z.output<(typeof WIDGET_KINDS)[Kind]["props"]>;

export const windowPlace = z.object({
  x: z.number(),
  y: z.number(),
  width: z.number().optional(),
  height: z.number().optional(),
});
export type WindowPlace = z.output<typeof windowPlace>;

/** What the engine adds to a widget's props for the page. */
interface Added {
  window: {
    readonly place?: WindowPlace;
    /** Where its middle goes while it has no `place`, and its width if it must be narrowed. */
    readonly spot?: { readonly x: number; readonly y: number; readonly width?: number };
    /** How many windows are in front of it. */
    readonly depth?: number;
  };
  panel: { readonly is_menu?: boolean };
  map: { readonly world_size?: number };
  list: { readonly first?: number };
  image: { readonly file?: Pick<ImageFile, "key" | "bytes" | "width" | "height"> };
}

export type PropsOf<Kind extends WidgetKind> = AsSent<Given<Kind>> & (Kind extends keyof Added ? Added[Kind] : unknown);
export type KindAndProps = { [Kind in WidgetKind]: { readonly kind: Kind; readonly props: PropsOf<Kind> } }[WidgetKind];
