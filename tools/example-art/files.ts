// Writes the example packages' assets.
import { mkdirSync, writeFileSync } from "node:fs";
import { buildings } from "./buildings.ts";
import { city } from "./city/files.ts";
import { deer, dog } from "./creatures.ts";
import { grounds, plants } from "./nature.ts";
import { recordings } from "./sound.ts";
import { clothes, icons } from "./things.ts";

const PACKAGES: Record<string, Record<string, string | Uint8Array>> = {
  "lantern-vale": { ...buildings, ...plants, ...grounds, ...deer, ...clothes, ...icons, ...recordings },
  dogs: dog,
  city,
};

for (const [name, files] of Object.entries(PACKAGES)) {
  const folder = new URL(`../../addons/examples/${name}/assets/`, import.meta.url);
  mkdirSync(folder, { recursive: true });
  for (const [file, content] of Object.entries(files)) writeFileSync(new URL(file, folder), content);
}
