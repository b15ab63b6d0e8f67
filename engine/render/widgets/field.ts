// A field to type in. While it has the keyboard, the browser's own field shows in its place, which brings selection,
// the clipboard and input methods with it.
import { keysOf, namesOf } from "../../interface/keystrokes.ts";
import { resolveColor } from "../../interface/theme.ts";
import type { PropsOf } from "../../interface/widget-kinds.ts";
import { Box, DISABLED_ALPHA, setAttribute, type WidgetContext } from "./box.ts";
import { isComposing } from "./key-names.ts";
import { TextBox } from "./text.ts";
import { fontOf } from "../../interface/typeface.ts";

const PADDING = { padding_x: 8, padding_y: 5 };
const MULTILINE_ROWS = 4;

export class FieldBox extends Box {
  private readonly field: HTMLInputElement | HTMLTextAreaElement;
  private readonly shown: TextBox;
  private props: PropsOf<"input"> | undefined;
  /** The view's value that the field last took. */
  private taken: string | undefined;
  private lastEdit = 0;

  constructor(context: WidgetContext, isMultiline: boolean) {
    super(context);
    this.shown = new TextBox(context);
    this.shown.element.ariaHidden = "true";
    this.setChildren([this.shown]);
    this.field = this.element.appendChild(document.createElement(isMultiline ? "textarea" : "input"));
    this.field.spellcheck = false;
    this.field.dir = "auto";
    this.field.maxLength = 100_000;
    this.view.cursor = "text";
    this.view.on("pointertap", () => this.field.focus({ preventScroll: true }));
    this.field.addEventListener("input", () => {
      this.lastEdit = context.send(this.id, "on_change", this.field.value);
      this.show();
    });
    this.element.addEventListener("keydown", (event) => {
      if (isComposing(event)) return;
      const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
      // What is typed is taken for what it is, and never for the key in whose place it lies.
      const keys = (isShortcut ? namesOf(event) : [keysOf(event)]).find((name) => this.props?.keys?.includes(name));
      if (keys !== undefined) {
        event.preventDefault();
        return void context.send(this.id, "on_key", keys);
      }
      if (event.key === "Escape") this.field.blur();
      if (event.key !== "Enter" || (isMultiline && !event.ctrlKey && !event.metaKey)) return;
      context.send(this.id, "on_submit", this.field.value);
    });
  }

  update(props: PropsOf<"input">): void {
    const { label, placeholder = "", disabled = false, multiline, style = "body", ...layout } = props;

    this.props = props;
    const { theme } = this.context;
    const { field } = theme.backgrounds;
    const size = multiline ? { height: MULTILINE_ROWS * 20 + 10 } : { min_height: 30, justify: "center" as const };
    this.style(
      { min_width: 80, ...(props.grow ? {} : { min_width: props.width ?? 140 }), ...PADDING, ...size, ...layout },
      field,
    );
    Object.assign(this.field.style, {
      background: field.fill,
      color: resolveColor(theme, "ink", field.shade ?? "light"),
    });
    Object.assign(this.field, { placeholder, disabled }).style.font = fontOf(style);
    setAttribute(this.field, "aria-label", label);
    this.view.alpha = disabled ? DISABLED_ALPHA : 1;
    this.catchUp();
    this.show();
  }

  /** Takes the view's value once the view has seen every keystroke, so that a late patch erases none. */
  catchUp(): void {
    const value = this.props?.value;
    if (value === this.taken || this.lastEdit > this.context.acknowledged) return;
    this.taken = value;
    if (this.field.value !== (value ?? "")) this.field.value = value ?? "";
    this.show();
  }

  private show(): void {
    const { value, placeholder } = this.field;
    const lines = this.props?.multiline ? MULTILINE_ROWS : 1;
    this.shown.update({ text: value || placeholder, color: value ? "ink" : "muted", style: this.props?.style, lines });
    this.context.relayout();
  }
}
