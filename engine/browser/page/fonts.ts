// The fonts that the interface is drawn in.
import "@fontsource/alegreya-sans/400.css";
import "@fontsource/alegreya-sans/700.css";
import "@fontsource/alegreya/400-italic.css";
import "@fontsource/alegreya/400.css";
import "@fontsource/alegreya/700.css";
import type { FontSource } from "../messages.ts";

/**
 * Each alphabet of each font is a file of its own. A canvas does not wait for one, and text is measured only once, so all
 * are loaded first. One that fails leaves its letters to the system's font.
 */
export async function loadFonts(): Promise<void> {
  await Promise.allSettled(Array.from(document.fonts, (face) => face.load()));
}

/** For the worker, which has no style sheets. */
export function fontSources(): FontSource[] {
  // The rules of a sheet from elsewhere, such as a browser extension's, cannot be read.
  const sheets = Array.from(document.styleSheets).filter(({ href }) => href?.startsWith(`${location.origin}/`));
  return sheets.flatMap(({ href, cssRules }) =>
    Array.from(cssRules)
      .filter((rule) => rule instanceof CSSFontFaceRule)
      .map(({ style }) => ({
        family: style.getPropertyValue("font-family").replaceAll('"', ""),
        url: new URL(/url\("?([^")]+)/.exec(style.getPropertyValue("src"))?.[1] ?? "", href ?? undefined).href,
        style: style.getPropertyValue("font-style"),
        weight: style.getPropertyValue("font-weight"),
        unicodeRange: style.getPropertyValue("unicode-range"),
      })),
  );
}
