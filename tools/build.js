// Builds dist/: the page and its worker in web/, and the commands in node/.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { build } from "vite";

const root = fileURLToPath(new URL("..", import.meta.url));
const configFile = `${root}vite.config.ts`;

/** @param {string[]} words */
function runNode(...words) {
  execFileSync(process.execPath, words, { cwd: root, stdio: ["ignore", "pipe", "inherit"] });
}

// The patched fengari is bundled, so an installed game has it too.
runNode("node_modules/patch-package/index.js", "--error-on-fail");
const targets = process.argv.length > 2 ? process.argv.slice(2) : ["node", "web"];
for (const mode of targets) await build({ configFile, mode, logLevel: "error" });

if (targets.includes("web")) runNode("tools/steading.js", "site", "dist/web");
