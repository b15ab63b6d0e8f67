// Which way imports may run. docs/architecture.md gives the reasons.
import { readdirSync, readFileSync } from "node:fs";

const MECHANISMS = ["core", "catalog", "api"];
const GAME = [...MECHANISMS, "kernel", "systems", "game", "scene"];

/** Each layer, and the others that it may import. */
const LAYERS = {
  core: [],
  catalog: ["core"],
  api: ["core", "catalog"],
  kernel: MECHANISMS,
  systems: [...MECHANISMS, "kernel"],
  game: [...MECHANISMS, "kernel", "systems"],
  scene: GAME,
  interface: ["core"],
  scripting: [...GAME, "interface"],
  render: ["core", "catalog", "kernel/content", "scene", "interface"],
  browser: [...GAME, "interface", "scripting", "render"],
  node: [...GAME, "interface", "scripting"],
};

/**
 * The parts of a folder, from the bottom up. A dot stands for the folder's own files. Every folder with subfolders needs
 * a line, because the rule on cycles between folders does not see one between a folder and its own subfolder.
 */
const STACKS = {
  kernel:
    "content base land buildings people history goods modifiers navigation perception travel mind vocabulary queries .",
  game: ". saves application",
  scripting: "vm packages calls reference rules shelf runtime modules . testing",
  "scripting/vm": "interpreter libraries . strict",
  "scripting/modules": ". app test",
  render: "art world widgets",
  browser: ". worker page",
};

/** Each system, and the ones that its world.ts says that it needs. */
const SYSTEMS = readdirSync("engine/systems").map((system) => {
  const [, list] = /NEEDS = (\[[^\]]*\])/.exec(readFileSync(`engine/systems/${system}/world.ts`, "utf8"));
  return [system, list.match(/[\w-]+/g) ?? []];
});

const forbid = (name, from, to) => ({ name, severity: "error", from, to });
const onlyIn = (library, folder) =>
  forbid(`${library}-stays-in-its-folder`, { path: "^engine/", pathNot: folder }, { path: `node_modules/${library}/` });

function stacked(folder, parts) {
  const paths = parts.map((part) => `^engine/${folder}/${part === "." ? "[^/]+$" : `${part}/`}`);
  return parts.map((part, height) =>
    forbid(
      `${folder}/${part}-imports-downward`,
      { path: paths[height] },
      { path: `^engine/${folder}/`, pathNot: paths.slice(0, height + 1) },
    ),
  );
}

export default {
  forbidden: [
    forbid("no-cycles", {}, { circular: true }),
    { ...forbid("no-cycles-between-folders", { path: "^engine/" }, { circular: true }), scope: "folder" },
    ...Object.entries(LAYERS).map(([layer, allowed]) =>
      forbid(
        `${layer}-imports-downward`,
        { path: `^engine/${layer}/` },
        { path: "^(engine|tools)/", pathNot: `^engine/(${[layer, ...allowed].join("|")})/` },
      ),
    ),
    ...Object.entries(STACKS).flatMap(([folder, parts]) => stacked(folder, parts.split(" "))),
    ...SYSTEMS.map(([system, needs]) =>
      forbid(
        `${system}-imports-only-what-it-needs`,
        { path: `^engine/systems/${system}/` },
        { path: "^engine/systems/", pathNot: `^engine/systems/(${[system, ...needs].join("|")})/` },
      ),
    ),
    forbid(
      "render-sees-only-the-scene's-shapes",
      { path: "^engine/render/" },
      { path: "^engine/scene/", pathNot: "shapes" },
    ),
    forbid(
      "render-sees-only-the-catalog's-types",
      { path: "^engine/render/" },
      { path: "^engine/(catalog|kernel)/", dependencyTypesNot: ["type-only"] },
    ),
    forbid("only-node-imports-node", { path: "^engine/", pathNot: "^engine/node/" }, { dependencyTypes: ["core"] }),

    onlyIn("fengari", "^engine/scripting/vm/"),
    onlyIn("fengari-interop", "^engine/scripting/vm/javascript"),
    onlyIn("bitecs", "^engine/render/world/"),
    onlyIn("pixi.js", "^engine/(render|browser/page)/"),
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "default"] },
  },
};
