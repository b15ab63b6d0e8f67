// Makes the pictures and sound of the example packages: node tools/example-art/main.js
import { fileURLToPath } from "node:url";
import { runnerImport } from "vite";

await runnerImport(fileURLToPath(new URL("files.ts", import.meta.url)));
