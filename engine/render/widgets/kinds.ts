// Which box draws each kind of widget.
import type { KindAndProps, PropsOf, WidgetKind } from "../../interface/widget-kinds.ts";
import { Box, type WidgetContext } from "./box.ts";
import { ButtonBox } from "./button.ts";
import { CheckboxBox, SelectBox } from "./controls.ts";
import { CanvasBox, LandShapesBox } from "./drawings.ts";
import { FieldBox } from "./field.ts";
import { ImageBox } from "./image.ts";
import { ListBox } from "./list.ts";
import { MapBox } from "./map.ts";
import { MenuBox } from "./menu.ts";
import { AnchorBox, StackBox } from "./overlays.ts";
import { IconBox, PortraitBox, ProgressBox } from "./pictures.ts";
import { ScrollBox } from "./scroll.ts";
import { SliderBox } from "./slider.ts";
import { SpriteBox, WorldSpriteBox } from "./sprites.ts";
import { TextBox } from "./text.ts";
import { WindowBox } from "./window.ts";

export interface Drawn<Kind extends WidgetKind = WidgetKind> {
  readonly box: Box;
  update(props: PropsOf<Kind>): unknown;
}

function own<Props>(box: Box & { update(props: Props): unknown }) {
  return { box, update: (props: Props) => box.update(props) };
}

function plain(box: Box, direction: Box["direction"]): Drawn<"row"> {
  box.direction = direction;
  return { box, update: (props) => box.style(props) };
}

function panel(context: WidgetContext): Drawn<"panel"> {
  const box = new Box(context);
  const update = ({ style = "parchment", ...layout }: PropsOf<"panel">) => {
    const padding = layout.padding ?? { parchment: 12, wood: 12, error: 12, inset: 8, tag: 4 }[style];
    return box.style({ gap: 8, ...layout, padding }, context.theme.backgrounds[style]);
  };
  return { box, update };
}

const MAKERS: { [Kind in WidgetKind]: (context: WidgetContext, props: PropsOf<Kind>) => Drawn<Kind> } = {
  row: (context) => plain(new Box(context), "row"),
  column: (context) => plain(new Box(context), "column"),
  slot: (context) => plain(new Box(context), "parent"),
  stack: (context) => plain(new StackBox(context), "column"),
  panel: (context, props) => (props.is_menu ? own(new MenuBox(context)) : panel(context)),
  list: (context) => own(new ListBox(context)),
  sprite: (context) => own(new SpriteBox(context)),
  world_sprite: (context) => own(new WorldSpriteBox(context)),
  image: (context) => own(new ImageBox(context)),
  canvas: (context) => own(new CanvasBox(context)),
  map: (context) => own(new MapBox(context)),
  shapes: (context) => own(new LandShapesBox(context)),
  scroll: (context) => own(new ScrollBox(context)),
  window: (context) => own(new WindowBox(context)),
  text: (context) => own(new TextBox(context)),
  icon: (context) => own(new IconBox(context)),
  portrait: (context) => own(new PortraitBox(context)),
  progress: (context) => own(new ProgressBox(context)),
  button: (context) => own(new ButtonBox(context)),
  checkbox: (context) => own(new CheckboxBox(context)),
  slider: (context) => own(new SliderBox(context)),
  select: (context) => own(new SelectBox(context)),
  input: (context, props) => own(new FieldBox(context, props.multiline ?? false)),
  anchor: (context) => own(new AnchorBox(context)),
};

/** A widget's id holds its kind, so what is made here is only ever updated with props of that kind. */
export function draw<Kind extends WidgetKind>(
  context: WidgetContext,
  { kind, props }: KindAndProps & { kind: Kind; props: PropsOf<Kind> },
): Drawn {
  return MAKERS[kind](context, props);
}
