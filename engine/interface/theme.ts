// The tokens that widgets are drawn from: warm parchment and dark wood.
import { engineSays } from "../core/engine-words.ts";

/** Each colour has a shade for parchment and one for wood. A widget takes the one for the panel that it lies on. */
export const COLORS = {
  ink: { light: "#33241a", dark: "#f5e9cf" },
  muted: { light: "#725c44", dark: "#c4ad88" },
  link: { light: "#8a3c14", dark: "#f2c46d" },
  accent: { light: "#875308", dark: "#e9b44c" },
  good: { light: "#47702c", dark: "#a4cf74" },
  warning: { light: "#984c06", dark: "#f2a854" },
  bad: { light: "#a8301f", dark: "#f58c78" },
  cool: { light: "#376488", dark: "#94c0e4" },
  line: { light: "#cbb58a", dark: "#634630" },
} as const;

export const FONTS = { serif: "Alegreya", sans: "Alegreya Sans", mono: "monospace" } as const;

interface TextStyle {
  readonly font: keyof typeof FONTS;
  readonly size: number;
  readonly weight: 400 | 700;
  readonly italic?: boolean;
  readonly color?: ColorName;
}

export const TEXT_STYLES = {
  body: { font: "sans", size: 16, weight: 400 },
  strong: { font: "sans", size: 16, weight: 700 },
  small: { font: "sans", size: 14, weight: 400, color: "muted" },
  label: { font: "sans", size: 14, weight: 700, color: "muted" },
  heading: { font: "serif", size: 19, weight: 700 },
  title: { font: "serif", size: 25, weight: 700 },
  banner: { font: "serif", size: 68, weight: 700 },
  story: { font: "serif", size: 16, weight: 400 },
  quote: { font: "serif", size: 17, weight: 400, italic: true },
  code: { font: "mono", size: 13, weight: 400 },
} as const satisfies Record<string, TextStyle>;

export type Background = {
  readonly fill: string;
  readonly border: string;
  readonly radius: number;
  /** Which shade of each colour shows on it. Absent, it is whatever lies beneath. */
  readonly shade?: Shade;
  /** It has a shadow and a thicker border. */
  readonly raised?: boolean;
};

const CLEAR = "#00000000";

export const PANEL_STYLES = ["parchment", "wood", "inset", "tag", "error"] as const;
export const BUTTON_STYLES = ["normal", "primary", "quiet", "tab"] as const;

/** One for each style of panel, two for each style of button, and those of the other widgets' parts. */
export const BACKGROUNDS = {
  parchment: { fill: "#f1e4c4", border: "#54391f", radius: 8, shade: "light", raised: true },
  wood: { fill: "#3a2718", border: "#1e130a", radius: 8, shade: "dark", raised: true },
  inset: { fill: "#8a683a24", border: "#8a683a38", radius: 6 },
  tag: { fill: "#24170dd8", border: "#24170d00", radius: 6, shade: "dark" },
  error: { fill: "#fbe6da", border: "#a8301f", radius: 8, shade: "light", raised: true },
  normal: { fill: "#e6d1a0", border: "#9a7a48", radius: 5, shade: "light" },
  normal_selected: { fill: "#6d4524", border: "#3a2412", radius: 5, shade: "dark" },
  primary: { fill: "#476c2c", border: "#2f4a1c", radius: 5, shade: "dark" },
  primary_selected: { fill: "#33501e", border: "#223613", radius: 5, shade: "dark" },
  quiet: { fill: CLEAR, border: CLEAR, radius: 5 },
  quiet_selected: { fill: "#d9a23c55", border: "#b9842acc", radius: 5 },
  tab: { fill: "#8a683a1c", border: CLEAR, radius: 5 },
  tab_selected: { fill: "#6d4524", border: "#3a2412", radius: 5, shade: "dark" },
  field: { fill: "#fdf7e6", border: "#9a7a48", radius: 5, shade: "light" },
  title_bar: { fill: "#4a311c", border: "#2a1a0c", radius: 6, shade: "dark" },
  track: { fill: "#54391f38", border: "#54391f30", radius: 4 },
  veil: { fill: "#140c06a0", border: CLEAR, radius: 0 },
} as const satisfies Record<string, Background>;

export type Theme = {
  /** `<package id>/<id>`. */
  readonly name: string;
  readonly title: string;
  /** It shows in place of Parchment, until the player chooses that over it. */
  readonly isDefault?: boolean;
  readonly colors: Readonly<Record<ColorName, Readonly<Record<Shade, string>>>>;
  readonly backgrounds: Readonly<Record<BackgroundName, Background>>;
};

/** What shows until the player chooses one that a package has declared. */
export const PARCHMENT: Theme = {
  name: "steading/parchment",
  title: engineSays("theme.parchment"),
  colors: COLORS,
  backgrounds: BACKGROUNDS,
};

/** Of the themes that offer to take Parchment's place, the last. */
export function defaultAmong(themes: readonly Theme[]): Theme | undefined {
  return themes.findLast(({ isDefault }) => isDefault);
}

export const SPACING = { tight: 4, normal: 8, loose: 12, section: 16 } as const;

export type Shade = "light" | "dark";
export type ColorName = keyof typeof COLORS;
export type BackgroundName = keyof typeof BACKGROUNDS;
export type TextStyleName = keyof typeof TEXT_STYLES;

function isColorName(color: string): color is ColorName {
  return Object.hasOwn(COLORS, color);
}

export function resolveColor({ colors }: Theme, color: string, shade: Shade): string {
  return isColorName(color) ? colors[color][shade] : color;
}

export function textStyle(name: TextStyleName): TextStyle {
  return TEXT_STYLES[name];
}
