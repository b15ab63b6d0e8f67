// Writes engine/interface/letter-widths.json, by which words are measured where there is no browser.
// Run it after changing a font: node tools/letter-widths.js && npm run format
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { runnerImport } from "vite";

const FACES = [
  ["alegreya-sans", "Alegreya Sans", "400", "normal"],
  ["alegreya-sans", "Alegreya Sans", "700", "normal"],
  ["alegreya", "Alegreya", "400", "normal"],
  ["alegreya", "Alegreya", "700", "normal"],
  ["alegreya", "Alegreya", "400", "italic"],
];

/** @param {string} path */
const here = (path) => fileURLToPath(new URL(path, import.meta.url));

/**
 * Runs in the page. Gives the letters that the files have, by their width in hundredths of the size.
 * @param {{ name: string, files: string[] }} face
 */
async function measure({ name, files }) {
  const { document, FontFace } = globalThis;
  const families = files.map((_, index) => `${name}-${index}`);
  for (const [index, file] of files.entries())
    document.fonts.add(await new FontFace(families[index], `url(data:font/woff2;base64,${file})`).load());
  const canvas = document.createElement("canvas").getContext("2d");
  if (!canvas) throw new Error("This browser gives no 2D canvas.");
  /** @type {Record<number, string>} */
  const byWidth = {};
  for (let code = 0x20; code < 0x2300; code++) {
    const letter = String.fromCodePoint(code);
    if (
      !/[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Common}]/u.test(letter) ||
      /[\p{M}\p{C}\p{Zl}\p{Zp}]/u.test(letter)
    )
      continue;
    // A letter that the files lack comes out in whichever font is named after them.
    const [width, other] = ["serif", "monospace"].map((fallback) => {
      canvas.font = `1000px ${families.join()}, ${fallback}`;
      return canvas.measureText(letter).width;
    });
    const hundredths = Math.round(width / 10);
    if (
      width === other &&
      (code < 0x250 || (/[\p{L}\p{P}]/u.test(letter) && (code < 0x530 || code >= 0x1e00) && code < 0x2040))
    )
      byWidth[hundredths] = (byWidth[hundredths] ?? "") + letter;
  }
  return byWidth;
}

/** @type {{ module: typeof import("./browser/chromium.ts") }} */
const { module } = await runnerImport(here("browser/chromium.ts"));
const browser = await module.launchChromium();
const page = await browser.newPage();
/** @type {Record<string, object>} */
const table = {};
for (const [id, family, weight, style] of FACES) {
  const folder = here(`../node_modules/@fontsource/${id}`);
  const sheet = readFileSync(`${folder}/${weight}${style === "italic" ? "-italic" : ""}.css`, "utf8");
  const files = (sheet.match(/files\/[\w-]+\.woff2/g) ?? []).map((file) => readFileSync(`${folder}/${file}`, "base64"));
  const face = `${style === "italic" ? "italic " : ""}${weight} "${family}"`;
  table[face] = await page.evaluate(measure, { name: `face-${id}-${weight}-${style}`, files });
}
await browser.close();
writeFileSync(here("../engine/interface/letter-widths.json"), JSON.stringify(table, undefined, 2));
