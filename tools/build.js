// Builds dist/: the page and its worker in web/, and the commands in node/.
import { build } from "vite";
import { fileURLToPath } from "node:url";

const configFile = fileURLToPath(new URL("../vite.config.ts", import.meta.url));
const targets = process.argv.length > 2 ? process.argv.slice(2) : ["node", "web"];
for (const mode of targets) await build({ configFile, mode, logLevel: "error" });
