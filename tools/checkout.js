// What the npm scripts run in a checkout: installs and builds whatever is missing or out of date, then runs a command.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));

/**
 * When a file, or anything in a folder, last changed.
 * @param {string} path
 * @returns {number}
 */
function changedAt(path) {
  if (!existsSync(path)) return 0;
  const entry = statSync(path);
  return Math.max(
    entry.mtimeMs,
    ...(entry.isDirectory() ? readdirSync(path).map((name) => changedAt(join(path, name))) : []),
  );
}

/**
 * Runs a step unless its stamp is newer than all its sources. It says nothing unless it fails or a person is waiting.
 * @param {{ doing: string, stamp: string, sources: string[], command: string }} step
 */
function ensure({ doing, stamp, sources, command }) {
  if (sources.every((source) => changedAt(join(root, source)) < changedAt(join(root, stamp)))) return;
  if (process.stderr.isTTY) console.error(`${doing}…`);
  const { status, stdout, stderr } = spawnSync(command, { cwd: root, shell: true, encoding: "utf8" });
  if (status !== 0) {
    console.error(`${stdout}${stderr}\n${doing} failed. Mend what it says above, and try again.`);
    process.exit(1);
  }
  writeFileSync(join(root, stamp), "");
}

const INSTALLED = "node_modules/.installed";
const mode = process.argv[2];

// Given a git URL and --global, npm links the command to a temporary clone, deletes that, and reports success.
const { _PACOTE_NO_PREPARE_: gitUrl, npm_config_global: global, npm_config_install_links: copiesLinks } = process.env;
if (mode === "--prepare" && gitUrl && global === "true" && copiesLinks !== "true") {
  console.error("npm cannot install this from a git URL with --global alone. Add --install-links.");
  process.exit(1);
}

// npm runs `prepare` before it packs, when nothing may be installed, and also just after it has installed everything.
const isInstallingHere =
  mode === "--prepare" &&
  ["install", "ci"].includes(process.env.npm_command ?? "") &&
  resolve(process.env.npm_config_local_prefix ?? "") === resolve(root);
if (isInstallingHere && existsSync(join(root, "node_modules/vite"))) writeFileSync(join(root, INSTALLED), "");

ensure({
  doing: "Installing",
  stamp: INSTALLED,
  sources: ["package-lock.json", "patches"],
  // The flags of an npm that is running this script, such as `pack --dry-run` or `install --global`, are inherited.
  command:
    "npm ci --include=dev --ignore-scripts --no-audit --no-fund --no-dry-run --no-global --location=project --prefix=.",
});
ensure({
  doing: "Building",
  stamp: "dist/.built",
  sources: ["engine", "tools", "vite.config.ts", INSTALLED],
  command: "node tools/build.js",
});

if (mode === "--prepare") process.exit();

if (mode === "--bench") {
  ensure({
    doing: "Building",
    stamp: "dist/.bench-built",
    sources: ["dist/.built"],
    command: "node tools/build.js bench",
  });
}

const programs = new Map([
  ["--test", "node_modules/vitest/vitest.mjs"],
  ["--bench", "dist/bench/bench.js"],
]);
const program = programs.get(mode);
if (program) process.argv.splice(2, 1, ...(mode === "--test" ? ["run"] : []));
// npm runs scripts in the checkout, but relative paths mean where the user stands.
if (mode !== "--test") process.chdir(process.env.INIT_CWD ?? ".");
await import(pathToFileURL(join(root, program ?? "tools/steading.js")).href);
