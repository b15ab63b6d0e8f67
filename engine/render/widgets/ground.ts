// The `background` that a view gives a widget: one of the theme's, a wash of one of its colours, or a plain colour.
import { Color } from "pixi.js";
import { type Background, resolveColor, type Shade, type Theme } from "../../interface/theme.ts";
import { Backdrop, BAR } from "./backdrop.ts";

const WASH_ALPHA = 0.2;
/** A colour that is dimmer than this, out of 1, takes light words. */
const DARK_BELOW = 0.5;

function themedBackground({ backgrounds }: Theme, name: string): Background | undefined {
  return Object.entries(backgrounds).find(([each]) => each === name)?.[1];
}

/** Colours are tints of one texture, since a view may give any number of them. */
export class Ground extends Backdrop {
  constructor(
    readonly name: string,
    readonly theme: Theme,
  ) {
    super(themedBackground(theme, name) ?? BAR);
  }

  /** Takes the shade of what is beneath it, and gives its own. */
  lieOn(beneath: Shade): Shade {
    if (this.background !== BAR) return this.background.shade ?? beneath;
    const color = resolveColor(this.theme, this.name, beneath);
    const isWash = color !== this.name;
    Object.assign(this.view, { tint: color, alpha: isWash ? WASH_ALPHA : 1 });
    if (isWash) return beneath;
    const { red, green, blue } = new Color(color);
    return 0.299 * red + 0.587 * green + 0.114 * blue < DARK_BELOW ? "dark" : "light";
  }
}
