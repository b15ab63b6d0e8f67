// Writes the fixtures that hold later releases to this one: a save of its format, and all that programs may rely on.
// Run it when a release is made. It adds to the fixtures of earlier releases, which are never changed.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

const root = fileURLToPath(new URL("..", import.meta.url));

/**
 * @param {string} path
 * @returns {unknown}
 */
function read(path) {
  return JSON.parse(readFileSync(join(root, path), "utf8"));
}

/** @param {string[]} words */
function steading(...words) {
  return execFileSync(process.execPath, [join(root, "tools/steading.js"), ...words], { encoding: "utf8" });
}

const folder = join(root, "tests/fixtures", steading("--version").trim());
rmSync(folder, { recursive: true, force: true });
mkdirSync(folder, { recursive: true });

const save = join(folder, "world.steading");
const summary = steading(
  "simulate",
  "--scenario",
  "hard-winter",
  "--towns",
  "1",
  "--days",
  "2.1",
  "--save",
  save,
  "--json",
);
writeFileSync(join(folder, "world.json"), summary);

const surface = {
  api: read("api-reference/api.json"),
  files: {
    manifest: read("api-reference/schemas/addon.schema.json"),
    content: read("api-reference/schemas/content.schema.json"),
  },
};
writeFileSync(join(folder, "surface.json.gz"), gzipSync(JSON.stringify(surface)));
