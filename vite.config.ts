// How the page, the commands and the benchmarks are bundled, and how tests run.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { type Plugin, runnerImport, type UserConfig } from "vite";
import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";
import { ICONS } from "./engine/core/icons.ts";
import type * as Generator from "./tools/validators/generate.ts";

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));

/** Builds fengari as it is for a browser, where it has no files, no programs and no terminal to reach. */
function fengariWithoutHost(): Plugin {
  return {
    name: "fengari-without-host",
    transform: {
      filter: { id: /node_modules[\\/]fengari/ },
      handler: (code) =>
        code.replaceAll("typeof process", '"undefined"').replaceAll("process.env.FENGARICONF", "undefined"),
    },
  };
}

/** Takes the outlines of the icons that the game names, out of a set of four thousand. */
function iconOutlines(): Plugin {
  const id = "virtual:icon-outlines";
  return {
    name: "icon-outlines",
    resolveId: (source) => (source === id ? `\0${id}` : undefined),
    load(source) {
      if (source !== `\0${id}`) return undefined;
      const file = readFileSync(here("node_modules/@iconify-json/game-icons/icons.json"), "utf8");
      const { icons } = JSON.parse(file) as { icons: Record<string, { body: string }> };
      const outlineOf = (picture: string) =>
        picture.startsWith("M")
          ? [picture]
          : [...icons[picture].body.matchAll(/ d="([^"]+)"/g)].map((match) => match[1]);
      return `export default ${JSON.stringify(Object.fromEntries(Object.entries(ICONS).map(([name, picture]) => [name, outlineOf(picture)])))}`;
    },
  };
}

/** Compiles the validators into a file under node_modules, which Vitest runs without transforming it. */
function validators(): Plugin {
  const [id, file] = ["virtual:validators", here("node_modules/.cache/steading/validators.mjs")];
  // The schemas' own modules import the validators, so they are loaded with none in order to make them.
  const none: Plugin = {
    name: "no-validators",
    resolveId: (source) => (source === id ? `\0${id}` : undefined),
    load: (source) => (source === `\0${id}` ? "export default {}" : undefined),
  };
  async function write(): Promise<string> {
    const { module } = await runnerImport<typeof Generator>(here("tools/validators/generate.ts"), { plugins: [none] });
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, module.validatorsSource());
    return file;
  }
  let written: Promise<string> | undefined;
  return { name: "validators", resolveId: (source) => (source === id ? (written ??= write()) : undefined) };
}

/** Vite would turn each top-level `const` into a `var`, which V8 cannot fold into the code that reads it. */
const CONSTANTS = { topLevelVar: false };

/** What is not external is bundled, so that an installed game needs only its few `dependencies`. */
function forNode(entry: string, outDir: string, name: string): UserConfig {
  const { dependencies } = JSON.parse(readFileSync(here("package.json"), "utf8")) as { dependencies: object };
  return {
    root: here("."),
    plugins: [fengariWithoutHost(), validators()],
    ssr: { noExternal: true, external: [...Object.keys(dependencies), "playwright-core"] },
    // jsonc-parser's main file hides its imports from bundlers.
    resolve: { alias: { "jsonc-parser": "jsonc-parser/lib/esm/main.js" } },
    build: {
      ssr: entry,
      outDir,
      target: "node20",
      rolldownOptions: { output: { ...CONSTANTS, entryFileNames: `${name}.js`, chunkFileNames: "[name].js" } },
    },
  };
}

/** With no earlier run to go by, Vitest starts the longest files first. These are short and slow, and would end up alone. */
const SLOW = /tests\/(standard-ui\/packages|scripting\/guide)/;

class SlowFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const isSlow = ({ moduleId }: TestSpecification) => Number(SLOW.test(moduleId));
    return (await super.sort(files)).sort((first, second) => isSlow(second) - isSlow(first));
  }
}

export default defineConfig(({ mode }) => {
  if (mode === "node") return forNode("tools/cli/main.ts", "dist/node", "steading");
  if (mode === "bench") return forNode("tools/bench/main.ts", "dist/bench", "bench");
  if (mode === "web") {
    return {
      root: here("engine/browser"),
      base: "./",
      plugins: [iconOutlines()],
      worker: {
        format: "es",
        plugins: () => [fengariWithoutHost(), validators()],
        rolldownOptions: { output: CONSTANTS },
      },
      build: { outDir: here("dist/web"), emptyOutDir: true, target: "es2023", assetsInlineLimit: 0 },
    };
  }
  return {
    plugins: [validators()],
    test: {
      include: ["tests/**/*.test.ts"],
      testTimeout: 300_000,
      hookTimeout: 120_000,
      isolate: false,
      maxWorkers: 2,
      // Lua makes much short-lived garbage, which a larger nursery collects less often.
      execArgv: ["--max-semi-space-size=64"],
      sequence: { sequencer: SlowFirst },
    },
  };
});
