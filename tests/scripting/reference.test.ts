import { describe, expect, it } from "vitest";
import { describeFault } from "../../engine/core/fault.ts";
import { Game } from "../../engine/game/game.ts";
import { openOrRefuse } from "../../engine/scripting/packages/package.ts";
import type { Entry } from "../../engine/scripting/reference/entries.ts";
import { splitType } from "../../engine/scripting/reference/kit.ts";
import { runSpec } from "../../engine/scripting/testing/spec.ts";
import { gatherApi } from "../../tools/reference/api.ts";
import { pagesFor } from "../../tools/reference/pages.ts";
import { stubsFor } from "../../tools/reference/stubs.ts";
import { stageExamples } from "../support/example-scene.ts";
import { content, ONE_PIXEL, packageOf, Player, PRELUDE, showing, standardPackages } from "../support/player.ts";
import { catalogOf, RuledVillage, rulesPackage } from "../support/rules.ts";
import { QUIET_REGION } from "../support/trading.ts";

const api = await gatherApi();

/**
 * Lua that runs an example, and then `after`. It raises an error unless the entry itself was called.
 * A command may find the moment wrong, such as a buyer who is not at the shop, but not its arguments.
 */
function watched({ name, example }: Entry, after = ""): string {
  return `local real, reached = ${name}, false
    local function unless_mistaken(...)
      local result, rejection = ...
      if not result and type(rejection) == "table" and rejection.code ~= "impossible" then error(rejection.message) end
      return ...
    end
    ${name} = function(...) reached = true return unless_mistaken(real(...)) end
    local shown = (function() ${example}\nend)()
    ${after}
    ${name} = real
    assert(reached, "The example never calls ${name}.")`;
}

/** What an example needs to be there already. */
const SCENES: Record<string, string> = {
  "app.dismiss": "test.expect_error(addon.id, function() time.after(0, error) test.wait(1) end)",
  "kit.open_window": `kit.add_window { id = "notes", slot = "notes.tabs", words = tostring, icon = "quill", key = "alt+n",
    tabs = { { id = "pages", view = function() end } } }`,
};

const SHOW_AND_CLICK = `
  ui.contribute { slot = "screen", id = "shown", view = function() return type(shown) == "userdata" and shown end }
  local button = not reached and test.tree(addon.id .. "/shown")[1]
  if button and button.kind == "button" then test.click(button.props.text) end`;

function needsOf({ name, example }: Entry) {
  if (name.startsWith("world.")) return "rules";
  if (name.endsWith(".of")) return "the kit";
  if (/^(test\.|kit\.why_link|app\.bind)/.test(name) || /"(standard|hud)\./.test(example)) return "the whole interface";
  return /^(query|command|check|dev)\./.test(name) ? "a busy world" : "the kit";
}

describe("every example runs, and reaches its call:", () => {
  // Starting the whole interface for each example would take minutes, and few of them look at it.
  it.each(["the whole interface", "the kit"])("those that need %s", async (needs) => {
    const entries = api.entries.filter((entry) => needsOf(entry) === needs);
    const packages = standardPackages().filter(({ location }) => needs !== "the kit" || location.endsWith("kit"));
    const tests = entries.map((entry) => {
      const { name } = entry;
      const start = name.startsWith("test.") ? "" : "test.start { towns = 0 } test.advance { hours = 1 }";
      return `it("${name}", function() ${start} ${SCENES[name] ?? ""} ${watched(entry, SHOW_AND_CLICK)} end)`;
    });
    const spec = `${PRELUDE} local dev, kit, test = require("steading.dev"), require("standard.kit"), require("steading.test")\n${tests.join("\n")}`;
    const files = {
      "tests/all_spec.lua": spec,
      "assets/crest.png": ONE_PIXEL,
      "content/dog.json": '{ "sprites": [{ "id": "dog", "file": "assets/crest.png" }] }',
      "locale/en.json": '{ "logs": "{count, plural, one {# log} other {# logs}}" }',
    };
    const own = packageOf("example", "", {}, files);
    const setup = { packages: [...packages, own], content, isDevelopment: true };

    const outcomes = [];
    for await (const { name, fault } of runSpec(setup, openOrRefuse(own), "tests/all_spec.lua", {
      log: () => undefined,
    })) {
      outcomes.push([name, fault && describeFault(fault)]);
    }
    expect(outcomes).toEqual(entries.map(({ name }) => [name, undefined]));
  });

  it("those that are rules", () => {
    const entries = api.entries.filter((entry) => needsOf(entry) === "rules");
    const scene = stageExamples(content.catalogOf([])).snapshot;
    const outcomes = entries.map(({ name, example }) => {
      // A call while the rules load can print nothing, so it is noted for a handler to tell of.
      const code = `local real, on_start, is_declared = ${name}, world.on_start, false
        ${name} = function(...)
          local result, rejection = real(...)
          if rejection and rejection.code ~= "impossible" then error(rejection.code) end
          if pcall(query.clock.now) then print("reached") else is_declared = true end
          return result, rejection
        end
        ${example}
        on_start(function() if is_declared then print("reached") end end)`;
      const village = new RuledVillage(Game.restore(catalogOf(rulesPackage("example", code)), scene)).tick();
      return [name, village.faults, village.printed.includes("reached")];
    });
    expect(outcomes).toEqual(entries.map(({ name }) => [name, [], true]));
  });

  it("those that need a busy world", async () => {
    const entries = api.entries.filter((entry) => needsOf(entry) === "a busy world");
    const main = `local dev, examples = require("steading.dev"), {}
      ${entries.map((entry) => `examples["${entry.name}"] = function() ${watched(entry)} end`).join("\n")}
      local function run(name) print(name, select(2, pcall(examples[name])) or "ran") end
      ${showing('return ui.input { label = "Run", value = "", on_submit = run }')}`;
    const files = {
      "content/quiet.json": JSON.stringify({ patches: QUIET_REGION }),
      "rules.lua": 'require("steading.world").option { id = "on", title = "On", type = "boolean", default = true }',
    };
    const own = packageOf("example", main, { development: true, permissions: ["commands"], rules: "rules.lua" }, files);
    const player = await Player.open([own], { isDevelopment: true, inWorld: false });
    const { application } = player.client;
    const saved = stageExamples(application.catalog);

    let untouched: number | undefined;
    const outcomes = entries.map(({ name }) => {
      // Only a command changes the world, so most examples can share one.
      if (!application.game || application.game.journal.entries.length !== untouched)
        application.open(structuredClone(saved), "The scene");
      untouched = application.game.journal.entries.length;
      player.submit("Run", name);
      return player.log.at(-1);
    });
    expect(outcomes).toEqual(entries.map(({ name }) => `[example] ${name}\tran`));
  });
});

const BUILT_IN = "any boolean false fun function integer nil number string table true userdata".split(" ");

/** Leaves out literals, and the names of parameters and fields. */
function namesIn(type: string): string[] {
  const names = type.replace(/"[^"]*"|[\w.]+\??:/g, "").match(/[A-Za-z_][\w.]*/g) ?? [];
  return names.filter((name) => !BUILT_IN.includes(name));
}

const captures = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map((match) => match[1]);

describe("the reference", () => {
  const pages = pagesFor(api);
  const text = Object.values(pages).join("\n");

  it("defines every type that its pages use", () => {
    const used = new Set(captures(text, /^\| `[^`]*` \| `([^`]*)` \|.*\|$/gm).flatMap(namesIn));
    const defined = captures(pages["types.md"], /^## (.*)$/gm);
    expect([...used]).toEqual(expect.arrayContaining(["steading.Children", "kit.Column", "conditions"]));
    expect([...used].filter((name) => !defined.includes(name))).toEqual([]);
  });

  it("defines every type that its stubs use", () => {
    const code = Object.values(stubsFor(api)).join("\n");
    const annotations = captures(code, /^---@(?:return|type|(?:param|field(?: public)?|alias|class) \S+) (.*)$/gm);
    const used = new Set(annotations.flatMap((annotation) => namesIn(splitType(annotation)[0])));
    const defined = captures(code, /^---@(?:class|alias) ([\w.]+)/gm);
    expect([...used]).toEqual(expect.arrayContaining(["steading.Icon", "standard.kit.Column"]));
    expect([...used].filter((name) => !defined.includes(name))).toEqual([]);
  });

  it("links only to pages and headings that it has", () => {
    const anchorsOf = (page = "") =>
      captures(page, /^#+ (.*)$/gm).map((title) => title.toLowerCase().replaceAll(".", "").replaceAll(" ", "-"));
    const broken = captures(text, /\]\(([\w-]+\.md(?:#[^)]*)?)\)/g).filter((link) => {
      const [path, anchor] = link.split("#");
      return !(path in pages) || (anchor && !anchorsOf(pages[path]).includes(anchor));
    });
    expect(broken).toEqual([]);
  });

  it("leaves no gap in a sentence or a table", () => {
    expect(text.match(/^.*(\w \.( \||$)|undefined|\| `\??` \|).*$/gm)).toBeNull();
  });
});
