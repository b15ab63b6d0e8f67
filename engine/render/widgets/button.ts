// Buttons.
import type { PropsOf } from "../../interface/widget-kinds.ts";
import { Backdrop, BAR } from "./backdrop.ts";
import { Box, DISABLED_ALPHA, setAttribute, type WidgetContext } from "./box.ts";
import { IconBox } from "./pictures.ts";
import { onTap } from "./pointing.ts";
import { TextBox } from "./text.ts";

const SHEEN = { rest: 0, hovered: 0.2, pressed: 0.38 };

export class ButtonBox extends Box {
  /** Its own icon and text, which come before the children that the widget was given. */
  private ownParts: Box[] = [];
  private given: readonly Box[] = [];
  private readonly sheen = new Backdrop(BAR);
  private icon: IconBox | undefined;
  private caption: TextBox | undefined;
  private isDisabled = false;

  /** Without `onPress`, a click goes to the widget's own `on_click`. */
  constructor(context: WidgetContext, onPress?: () => void) {
    super(context, "button");
    this.direction = "row";

    Object.assign(this.view.addChild(this.sheen.view), { alpha: 0, tint: 0xe9b44c });
    this.catchPointer();

    const press = () => !this.isDisabled && (onPress ? onPress() : context.send(this.id, "on_click"));
    const shine = (alpha: number) => () => void (this.sheen.view.alpha = this.isDisabled ? 0 : alpha);
    onTap(this.view, press);
    this.view
      .on("pointerover", shine(SHEEN.hovered))
      .on("pointerdown", shine(SHEEN.pressed))
      .on("pointerup", shine(SHEEN.hovered))
      .on("pointerupoutside", shine(SHEEN.rest))
      .on("pointerout", shine(SHEEN.rest));
    this.element.addEventListener("click", press);
  }

  override get contents(): readonly Box[] {
    return this.given;
  }

  override setContents(given: readonly Box[]): void {
    this.given = given;
    this.setChildren([...this.ownParts, ...given]);
  }

  update({ text, icon, disabled = false, selected, style = "normal", ...layout }: PropsOf<"button">): this {
    const hasText = text !== undefined && text !== "";
    const padding = layout.padding === undefined ? { padding_x: hasText || !icon ? 10 : 6, padding_y: 5 } : {};
    this.style(
      { gap: 6, justify: "center", ...padding, ...layout },
      this.context.theme.backgrounds[selected ? (`${style}_selected` as const) : style],
    );
    this.isSqueezable = style === "quiet";
    this.isDisabled = disabled;
    this.view.alpha = disabled ? DISABLED_ALPHA : 1;
    this.view.cursor = disabled ? "default" : "pointer";
    setAttribute(this.element, "aria-disabled", disabled || undefined);
    setAttribute(this.element, "aria-pressed", selected);

    const before = this.ownParts;
    this.icon = icon ? (this.icon ?? new IconBox(this.context)).update({ name: icon }) : undefined;
    // Words that a translation has lengthened take a second line where the button cannot widen.
    const lines = style === "quiet" || style === "tab" ? 1 : 2;
    const caption = { text, style: style === "quiet" ? "body" : "strong", lines } as const;
    this.caption = hasText ? (this.caption ?? new TextBox(this.context)).update(caption) : undefined;
    this.ownParts = [this.icon, this.caption].filter((part) => part !== undefined);
    this.setContents(this.given);
    for (const part of before) if (!this.ownParts.includes(part)) part.destroy();
    return this;
  }

  protected override laidOut(): void {
    this.sheen.resize(this.width, this.height);
  }
}
