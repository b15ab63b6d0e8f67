// Widgets that hold a value: checkboxes, sliders and selects.
import { CheckBox, Slider } from "@pixi/ui";
import { Graphics } from "pixi.js";
import { COLORS, FIELD, PANEL_STYLES } from "../../interface/theme.ts";
import type { PropsOf } from "../../interface/widget-kinds.ts";
import { Box, setAttribute } from "./box.ts";
import { ButtonBox } from "./button.ts";
import { ScrollBox } from "./containers.ts";
import type { WidgetContext } from "./context.ts";
import { IconBox } from "./pictures.ts";
import { TextBox } from "./text.ts";

const TICK_BOX = 18;
const DISABLED_ALPHA = 0.45;

function tickBox(isTicked: boolean): Graphics {
  const box = new Graphics()
    .roundRect(0.5, 0.5, TICK_BOX - 1, TICK_BOX - 1, 4)
    .fill(FIELD.fill)
    .stroke(FIELD.border);
  return isTicked
    ? box.moveTo(4, 9).lineTo(8, 13).lineTo(14, 5).stroke({ color: COLORS.good.light, width: 2.5, cap: "round" })
    : box;
}

export class CheckboxBox extends Box {
  private readonly mark = new CheckBox({ style: { checked: tickBox(true), unchecked: tickBox(false) } });
  private readonly caption: TextBox;
  private props: PropsOf<"checkbox"> = {};

  constructor(context: WidgetContext) {
    super(context, "button");
    this.direction = "row";
    this.caption = new TextBox(context);
    const holder = new Box(context).style({ width: TICK_BOX, height: TICK_BOX });
    // The view decides what is ticked, so the mark only shows it, and the whole row takes the click.
    holder.view.addChild(this.mark).eventMode = "none";
    this.setChildren([holder, this.caption]);
    this.catchPointer();
    this.view.cursor = "pointer";
    const toggle = () => !this.props.disabled && context.send(this.id, "on_change", !this.props.value);
    this.view.on("click", toggle).on("tap", toggle);
    this.element.addEventListener("click", toggle);
    setAttribute(this.element, "role", "checkbox");
  }

  update(props: PropsOf<"checkbox">): void {
    this.props = props;
    this.style({ gap: 6, ...props });
    this.caption.update({ text: props.label ?? "" });
    this.mark.forceCheck(props.value ?? false);
    this.view.alpha = props.disabled ? DISABLED_ALPHA : 1;
    setAttribute(this.element, "aria-checked", props.value ?? false);
  }
}

const KNOB = 8;
const GROOVE = 6;

export class SliderBox extends Box {
  private props: PropsOf<"slider"> = { value: 0 };
  private slider: Slider | undefined;
  private builtFor = "";
  private lastInput = 0;
  private isShowing = false;

  update(props: PropsOf<"slider">): void {
    this.props = props;
    this.style({ height: 22, min_width: 80, ...props });
    this.view.alpha = props.disabled ? DISABLED_ALPHA : 1;
    this.view.interactiveChildren = !props.disabled;
    setAttribute(this.element, "role", "slider");
    setAttribute(this.element, "aria-valuenow", props.value);
    if (this.width > 0) this.laidOut();
  }

  protected override laidOut(): void {
    const { min = 0, max = 1, step = (max - min) / 100, value } = this.props;
    const builtFor = [this.width, this.height, min, max, step].join();
    if (builtFor !== this.builtFor || !this.slider) {
      this.builtFor = builtFor;
      this.slider?.destroy({ children: true, context: true });
      this.slider = this.view.addChild(this.createSlider(min, max, step));
    }
    // A patch from before the latest drag would pull the knob back.
    if (this.lastInput > this.context.acknowledged) return;
    this.isShowing = true;
    this.slider.value = value;
    this.isShowing = false;
  }

  private createSlider(min: number, max: number, step: number): Slider {
    const groove = (color: string) =>
      new Graphics().roundRect(0, 0, Math.max(1, this.width - 2 * KNOB), GROOVE, GROOVE / 2).fill(color);
    const knob = new Graphics().circle(0, 0, KNOB).fill(FIELD.fill).stroke({ color: FIELD.border, width: 2 });
    const slider = new Slider({
      bg: groove(COLORS.line.light),
      fill: groove(COLORS.accent.light),
      slider: knob,
      min,
      max,
      step,
    });
    slider.position.set(KNOB, (this.height - GROOVE) / 2);
    slider.onUpdate.connect((value) => {
      if (!this.isShowing) this.lastInput = this.context.send(this.id, "on_change", Number(value.toPrecision(12)));
    });
    return slider;
  }
}

/** @pixi/ui's Select ignores Escape and clicks outside it, so this one is a button that drops a list of buttons. */
export class SelectBox extends Box {
  private readonly button: ButtonBox;
  private props: PropsOf<"select"> = { options: [] };

  constructor(context: WidgetContext) {
    super(context);
    this.isSqueezable = false;
    this.button = new ButtonBox(context, () => this.open());
    this.button.setContents([new IconBox(context).update({ name: "down", size: 13 })]);
    this.setChildren([this.button]);
    setAttribute(this.button.element, "aria-haspopup", "menu");
  }

  update(props: PropsOf<"select">): void {
    const { label, tooltip, disabled, options, value, ...layout } = (this.props = props);
    this.style(layout);
    this.button.update({
      text: options.find((option) => option.value === value)?.text,
      justify: "between",
      label,
      tooltip,
      disabled,
    });
  }

  private open(): void {
    const { context } = this;
    const rows = this.props.options.map(({ text, value }) => {
      const choose = () => {
        context.send(this.id, "on_change", value);
        context.dropDown(undefined);
      };
      return new ButtonBox(context, choose).update({
        text,
        style: "quiet",
        justify: "start",
        selected: value === this.props.value,
      });
    });
    const scroll = new ScrollBox(context);
    scroll.update({ max_height: 320 });
    scroll.setContents(rows);
    const list = new Box(context)
      .style({ padding: 5, min_width: this.width }, PANEL_STYLES.parchment)
      .setChildren([scroll]);
    context.dropDown(list, this.view.toGlobal({ x: 0, y: this.height + 2 }));
  }
}
