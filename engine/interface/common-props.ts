// The props that every kind of widget takes.
import { z } from "zod";
import { callback, type Callback } from "./callback.ts";
import { color, iconName, namesOf, pixels } from "./prop-types.ts";
import { BACKGROUNDS } from "./theme.ts";

const layoutProps = z
  .strictObject({
    key: z.union([z.string(), z.number()]).describe("Keeps its identity among its siblings."),
    width: pixels,
    height: pixels,
    min_width: pixels,
    max_width: pixels,
    min_height: pixels,
    max_height: pixels,
    grow: z.number().min(0).max(1000).describe("Its share of the room that is left over."),
    gap: pixels,
    padding: pixels,
    padding_x: pixels,
    padding_y: pixels,
    align: z
      .enum(["start", "center", "end", "stretch"])
      .describe("Its children, across its direction. For text, its lines."),
    justify: z.enum(["start", "center", "end", "between", "around"]).describe("Its children, along its direction."),
    wrap: z.boolean().describe("Children that do not fit go onto another line."),
    tooltip: z.string().max(2000),
    label: z.string().max(2000).describe("Its name for screen readers and tests, where its text does not say enough."),
    live: z.boolean().describe("Screen readers speak whatever appears inside it."),
  })
  .partial();

const cargoKind = z.string().max(200);

const cargo = z.strictObject({
  kind: cargoKind.describe('What `accepts` goes by, such as "person".'),
  value: z.union([z.string().max(2000), z.number(), z.boolean()]).describe("What `on_drop` gets."),
  text: z.string().max(2000).optional().describe("Shown at the pointer. The widget's label or words unless given."),
  icon: iconName.optional(),
});
export type Cargo = z.output<typeof cargo>;

/** Points are in pixels from the widget's top left corner, and on a map in tiles. */
const reactionProps = z
  .strictObject({
    background: z
      .union([namesOf(BACKGROUNDS, "Background"), color])
      .describe(
        'One of the theme\'s backgrounds, such as "inset"; a wash of one of its colours, such as "good"; or #rrggbb.',
      ),
    on_right_click: callback("fun(x: number, y: number)").describe(
      "Also a long press, the Menu key or Shift+F10. Points are in pixels from its top left corner, and on a map in tiles.",
    ),
    menu: callback("fun(at: { x: number, y: number }): steading.Children").describe(
      "A view of what drops down on a right click. A click on a button in it, a click elsewhere or Escape closes it.",
    ),
    on_hover: callback("fun(is_over: boolean, x: number?, y: number?)").describe(
      "When the pointer or Tab comes to it, and leaves. On a canvas or a map, also as the pointer moves.",
    ),
    on_wheel: callback("fun(steps: number, x: number, y: number)").describe(
      "A notch down is 1, and up -1. A touchpad gives fractions. While it has the focus, the keys - and + do the same.",
    ),
    drag: cargo.describe("Lets the player drag it to a widget that accepts its `kind`. Ctrl+X picks it up."),
    accepts: z
      .union([cargoKind, z.array(cargoKind).max(32)])
      .describe("The kinds of `drag` that can be dropped on it."),
    inserts: z.boolean().describe("What is dropped goes before or after it, which a line shows, and not onto it."),
    on_drop: callback("fun(value: any, drop: { kind: string, x: number, y: number, is_after: boolean })").describe(
      "`is_after` says whether it fell on the later half.",
    ),
    autofocus: z.boolean().describe("Takes the focus when it appears."),
    on_focus: callback("fun(has_focus: boolean)").describe("When it, or anything in it, gains or loses the focus."),
    keys: z.array(z.string()).max(32).describe('Keys that go to `on_key` while it has the focus, such as "up".'),
    on_key: callback("fun(keys: string)"),
  })
  .partial();

export const commonProps = layoutProps.extend(reactionProps.shape);

/** As props reach the page, where a handler is only known to exist. */
export type AsSent<Props> = {
  readonly [Name in keyof Props]: NonNullable<Props[Name]> extends Callback ? true : Props[Name];
};
export type LayoutProps = z.output<typeof layoutProps>;
export type ReactionProps = AsSent<z.output<typeof reactionProps>>;

export function takesDropOf({ accepts = [], on_drop }: ReactionProps, { kind }: Cargo): boolean {
  return on_drop === true && [accepts].flat().includes(kind);
}
