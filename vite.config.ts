// How the page, the commands and the benchmarks are bundled, and how tests run.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { build, type Plugin, runnerImport, type UserConfig } from "vite";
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

/** Compiles the validators into a file under node_modules. */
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
function forNode(entries: Record<string, string>, outDir: string): UserConfig {
  const { dependencies } = JSON.parse(readFileSync(here("package.json"), "utf8")) as { dependencies: object };
  return {
    root: here("."),
    plugins: [fengariWithoutHost(), validators()],
    ssr: { noExternal: true, external: [...Object.keys(dependencies), "playwright-core"] },
    // jsonc-parser's main file hides its imports from bundlers.
    resolve: { alias: { "jsonc-parser": "jsonc-parser/lib/esm/main.js" } },
    build: {
      ssr: true,
      outDir,
      target: "node20",
      rolldownOptions: {
        input: entries,
        output: { ...CONSTANTS, entryFileNames: "[name].js", chunkFileNames: "[name].js" },
      },
    },
  };
}

const TESTED = "dist/tested";
const SOURCE_FROM_TEST = /"(?:\.\.\/)+((?:engine|tools)\/[^"]+)\.ts"/g;

/**
 * Tests import the source by its paths, and are given a bundle of it that is built afresh for each run. Vitest would
 * put every call between modules behind a getter, which makes a world take half as long again to step.
 */
function bundledForTests(): Plugin {
  const nameOf = (source: string) => source.replaceAll("/", ".");
  async function bundle(): Promise<void> {
    const tests = readdirSync(here("tests"), { recursive: true, encoding: "utf8" }).filter((path) =>
      path.endsWith(".ts"),
    );
    const sources = tests.flatMap((path) => [
      ...readFileSync(here(`tests/${path}`), "utf8").matchAll(SOURCE_FROM_TEST),
    ]);
    const config = forNode(Object.fromEntries(sources.map(([, source]) => [nameOf(source), `${source}.ts`])), TESTED);
    await build({ ...config, build: { ...config.build, sourcemap: true }, configFile: false, logLevel: "error" });
  }
  let bundled: Promise<void> | undefined;
  return {
    name: "bundled-for-tests",
    enforce: "pre",
    async resolveId(specifier) {
      const source = [...`"${specifier}"`.matchAll(SOURCE_FROM_TEST)].at(0)?.[1];
      if (source === undefined) return undefined;
      await (bundled ??= bundle());
      return here(`${TESTED}/${nameOf(source)}.js`);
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
  if (mode === "node") return forNode({ steading: "tools/cli/main.ts" }, "dist/node");
  if (mode === "bench") return forNode({ bench: "tools/bench/main.ts" }, "dist/bench");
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
    plugins: [bundledForTests()],
    test: {
      server: { deps: { external: [new RegExp(TESTED)] } },
      include: ["tests/**/*.test.ts"],
      testTimeout: 300_000,
      hookTimeout: 120_000,
      isolate: false,
      maxWorkers: 2,
      // Lua makes much short-lived garbage, which a larger nursery collects less often. A worker keeps all its files'
      // modules, and near the usual limit of its heap it does little but collect.
      execArgv: ["--max-semi-space-size=64", "--max-old-space-size=8192"],
      sequence: { sequencer: SlowFirst },
    },
  };
});
