// The fonts that the interface is drawn in.
import "@fontsource/alegreya-sans/400.css";
import "@fontsource/alegreya-sans/700.css";
import "@fontsource/alegreya/400-italic.css";
import "@fontsource/alegreya/400.css";
import "@fontsource/alegreya/700.css";

/**
 * Each alphabet of each font is a file of its own. A canvas does not wait for one, and text is measured only once, so all
 * are loaded first. One that fails leaves its letters to the system's font.
 */
export async function loadFonts(): Promise<void> {
  await Promise.allSettled(Array.from(document.fonts, (face) => face.load()));
}
