// steading addon new: a working package to start from.
import { existsSync, readdirSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { API_VERSION } from "../../../engine/api/definition.ts";
import { Refusal } from "../../../engine/core/refusal.ts";
import { cannotWrite, displayPath, GAME_ROOT } from "../../../engine/node/folders.ts";
import { writeFolder } from "../../../engine/node/installed-copy.ts";
import main from "./template/main.lua?raw";
import rules from "./template/rules.lua?raw";
import rulesSpec from "./template/rules_spec.lua?raw";
import spec from "./template/main_spec.lua?raw";

const REFERENCE = join(GAME_ROOT, "api-reference");

function json(value: object): string {
  return `${JSON.stringify(value, undefined, 2)}\n`;
}

function idFrom(name: string): string {
  const plain = name.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  const id = plain
    .replace(/[^a-z0-9._-]+/g, "-")
    .replace(/^[._-]+|[._-]+$/g, "")
    .slice(0, 40);
  return id.replace(/^(standard|steading)\./, "$1-") || "addon";
}

/** The two hidden files name this computer's copy of the game. `addon pack` leaves hidden files out. */
function editorFiles(): Record<string, string> {
  const schema = (name: string, ...fileMatch: string[]) => ({
    fileMatch,
    url: pathToFileURL(join(REFERENCE, "schemas", `${name}.schema.json`)).href,
  });
  return {
    ".luarc.json": json({
      "runtime.version": "Lua 5.3",
      "runtime.builtin": { io: "disable" },
      "workspace.library": [join(REFERENCE, "stubs")],
      "workspace.checkThirdParty": false,
    }),
    ".vscode/settings.json": json({
      "json.schemas": [
        schema("addon", "/addon.json"),
        schema("locale", "/locale/*.json"),
        schema("content", "/content/**/*.json"),
      ],
    }),
  };
}

/** What a package of one sort has: the rest of its manifest, its files, and the one to edit first. */
function panelTemplate() {
  const words = { title: "In need of a rest", "setting.count": "People to list", find: "Find {name}, who is weary" };
  return {
    fields: {
      description: "Shows who most needs a rest.",
      requires: { "standard.hud": "^1.0.0", "standard.kit": "^1.0.0" },
    },
    files: { "main.lua": main, "locale/en.json": json(words), "tests/main_spec.lua": spec },
    first: "main.lua",
  };
}

function rulesTemplate(id: string) {
  // The id of a text must begin with a letter.
  const text = `${id.replace(/^\d/, "addon_$&")}.found`;
  return {
    fields: { description: "Now and then someone finds a coin.", rules: "rules/main.lua" },
    files: {
      "rules/main.lua": rules.replace("ID.found", text),
      "content/words.json": json({ texts: [{ id: text, says: ["{a} found a coin in the grass."] }] }),
      "locale/en.json": json({ "option.odds": "Chance of finding a coin", "kind.found": "Someone found a coin." }),
      "tests/rules_spec.lua": rulesSpec,
    },
    first: "rules/main.lua",
  };
}

/** The least that a new package needs. It is named for its folder. */
export function manifestFor(folder: string) {
  const name = basename(resolve(folder));
  return {
    id: idFrom(name),
    name: name.replace(/[_-]+/g, " ").replace(/^./u, (first) => first.toUpperCase()),
    version: "0.1.0",
    api: API_VERSION,
  };
}

export function newAddon(folder: string, flags: { rules?: boolean }): void {
  const least = manifestFor(folder);
  const { fields, files, first } = flags.rules ? rulesTemplate(least.id) : panelTemplate();
  const manifest = { ...least, ...fields };
  try {
    if (existsSync(folder) && readdirSync(folder).some((entry) => entry !== ".git")) {
      throw new Refusal(`${displayPath(folder)} is not empty. Name a new folder.`);
    }
    writeFolder(folder, {
      "addon.json": json(manifest),
      ...files,
      ...editorFiles(),
    });
  } catch (error) {
    throw cannotWrite(folder, error);
  }
  const path = /^[\w./-]+$/.test(displayPath(folder)) ? displayPath(folder) : JSON.stringify(displayPath(folder));
  console.log(`${displayPath(folder)} is the package ${manifest.id}. Next:
  steading play --addon ${path} --seed 1    and edit ${first} while it runs
  steading addon test ${path}
  steading addon pack ${path}`);
}
