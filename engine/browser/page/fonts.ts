// The fonts that the interface is drawn in.
import "@fontsource/alegreya-sans/400.css";
import "@fontsource/alegreya-sans/700.css";
import "@fontsource/alegreya/400-italic.css";
import "@fontsource/alegreya/400.css";
import "@fontsource/alegreya/700.css";
import { TEXT_STYLES, type TextStyleName } from "../../interface/theme.ts";
import { fontOf } from "../../render/widgets/paragraph.ts";

/** A canvas does not wait for a font, and text is measured only once. */
export async function loadFonts(): Promise<void> {
  const styles = Object.keys(TEXT_STYLES) as TextStyleName[];
  await Promise.all(styles.map((style) => document.fonts.load(fontOf(style), "aāя")));
}
