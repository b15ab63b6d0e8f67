// Every `steading.*` module, and how each definition becomes a function that Lua can call.
import { type Accepted, isRejection, type Rejection } from "../api/definition.ts";
import type { Plain } from "../core/plain.ts";
import { Refusal, suggestion } from "../core/refusal.ts";
import { COMMANDS, DEVELOPMENT_COMMANDS, DEVELOPMENT_QUERIES, QUERIES } from "../game/registry.ts";
import type { Command, Query } from "../game/world.ts";
import { WIDGET_KIND_NAMES } from "../interface/widget-kinds.ts";
import { packageCommand, packageQuery } from "../systems/rules/entries.ts";
import { plainFrom } from "./calls/data.ts";
import { memberOf, membersFrom, ModuleTables } from "./calls/members.ts";
import { argumentsFor } from "./calls/parameters.ts";
import { priceOfReading } from "./calls/prices.ts";
import { addonFunctions } from "./modules/addon.ts";
import { choiceFunctions } from "./modules/app/choices.ts";
import { packageFunctions } from "./modules/app/packages.ts";
import { previewFunctions } from "./modules/app/previews.ts";
import { saveFunctions } from "./modules/app/saves.ts";
import { whatIfFunctions } from "./modules/app/what-if.ts";
import { worldFunctions } from "./modules/app/worlds.ts";
import { gameOf, type ModuleFunction } from "./modules/definition.ts";
import { devInterfaceFunctions } from "./modules/dev-interface.ts";
import { pastFunctions } from "./modules/dev-past.ts";
import { referenceFunction } from "./modules/dev-reference.ts";
import { devFunctions } from "./modules/dev.ts";
import { eventFunctions } from "./modules/events.ts";
import { inputFunctions } from "./modules/input.ts";
import { measureFunction } from "./modules/measuring.ts";
import { PACKAGE_ENTRIES } from "./modules/package-entries.ts";
import { soundFunctions } from "./modules/sound.ts";
import { TEST_FUNCTIONS } from "./modules/test/functions.ts";
import { themeFunctions } from "./modules/themes.ts";
import { timeFunctions } from "./modules/time.ts";
import { uiFunctions } from "./modules/ui.ts";
import { viewFunctions } from "./modules/view.ts";
import { bindWidget } from "./modules/widgets.ts";
import { windowFunctions } from "./modules/windows.ts";
import type { Signature } from "./reference/signature.ts";
import { WORLD_FUNCTIONS } from "./rules/bindings.ts";
import type { Runtime } from "./runtime/runtime.ts";
import { charge } from "./vm/interpreter/budget.ts";
import type { EngineFunction } from "./vm/lua-state.ts";

export const MODULES = {
  query: "Snapshots of the world: plain tables that are the caller's to keep.",
  command: "The only way to change the world. Each applies at once and returns a result, or nil and a rejection.",
  check: "The same names and answers as `steading.command`, changing nothing. Use it in views to disable a button.",
  world:
    "Changing how the world behaves. It is for the file that a manifest names under `rules`, which can also use `steading.query`, `steading.check` and `steading.command`.",
  events: "Hearing what happens, and telling other packages.",
  ui: "Widgets, slots and the theme.",
  view: "Selection and camera.",
  input: "Keys.",
  time: "The speed of the world, and timers.",
  sound: "Cues, and how loud everything is.",
  addon: "The calling package's own things. `addon.id` is its id, and `addon.log` is `print`.",
  app: "Worlds, saves, packages, and what the player has chosen.",
  test:
    "Playing the game from a spec, under `steading addon test` alone. Before and after it acts, each call delivers events and " +
    "refreshes views. A spec also has `describe(name, body)`, `it(name, body)` and `before_each(body)`.",
  dev: "The engine's workings, for packages with `development` in their manifest.",
};

const MODULE_FUNCTIONS: readonly ModuleFunction[] = [
  ...eventFunctions,
  ...uiFunctions,
  measureFunction,
  ...windowFunctions,
  ...themeFunctions,
  ...viewFunctions,
  ...inputFunctions,
  ...timeFunctions,
  ...soundFunctions,
  ...addonFunctions,
  ...worldFunctions,
  ...previewFunctions,
  ...saveFunctions,
  ...whatIfFunctions,
  ...packageFunctions,
  ...choiceFunctions,
  ...devFunctions,
  ...pastFunctions,
  ...devInterfaceFunctions,
  referenceFunction(() => SIGNATURES),
];

export const SIGNATURES: readonly Signature[] = [
  ...MODULE_FUNCTIONS,
  ...PACKAGE_ENTRIES,
  ...WORLD_FUNCTIONS,
  ...TEST_FUNCTIONS,
];

function checkAllowed(
  { own, phase }: Runtime,
  { effect, permission }: Pick<ModuleFunction, "effect" | "permission">,
): void {
  if (permission && !own.manifest.permissions.includes(permission)) {
    throw new Refusal(`this needs a permission. Add "permissions": ["${permission}"] to addon.json.`);
  }
  const changesThings = effect === "acts" || effect === "commands";
  if (changesThings && phase === "view")
    throw new Refusal("a view may only read. Call this from a handler, such as on_click.");
  if (effect === "commands" && phase === "loading")
    throw new Refusal("this is refused while a package loads. Call it from a handler.");
}

function bindFunction(runtime: Runtime, definition: ModuleFunction): EngineFunction {
  return (...values) => {
    checkAllowed(runtime, definition);
    const given = argumentsFor(definition.parameters, values, runtime.adopt);
    if (definition.effect !== "reads") return [definition.run(runtime, given)];
    const answer = runtime.read(
      `${runtime.id} ${definition.name}${JSON.stringify(given)}`,
      () => definition.run(runtime, given) as Plain,
    );
    charge(priceOfReading(definition.name, answer));
    return [answer];
  };
}

function bindQuery(runtime: Runtime, query: Query): EngineFunction {
  return (value) => {
    const given = plainFrom(value);
    const { world } = gameOf(runtime);
    return [runtime.readWorld({ world, name: query.name, given }, () => query.run(world, given))];
  };
}

function answerOf(outcome: Accepted | Rejection): Plain[] {
  return isRejection(outcome) ? [undefined, { ...outcome }] : [outcome.result];
}

function bindCommand(runtime: Runtime, command: Command, permission: "commands" | undefined): EngineFunction {
  return (value) => {
    checkAllowed(runtime, { effect: "commands", permission });
    const game = gameOf(runtime);
    const given = plainFrom(value);
    const answer = answerOf(game.apply(command, given));
    runtime.questions.payFor({ world: game.world, name: command.name, given }, answer);
    return answer;
  };
}

function bindCheck(runtime: Runtime, command: Command): EngineFunction {
  return (value) => {
    const given = plainFrom(value);
    const { world } = gameOf(runtime);
    const ask = () => answerOf(command.prepare(world, given));
    return [runtime.readWorld({ world, name: command.name, given }, ask)].flat();
  };
}

const TABLES = new ModuleTables<Runtime>([
  ...membersFrom(QUERIES.values(), "query.", bindQuery),
  ...membersFrom(COMMANDS.values(), "command.", (runtime: Runtime, command) =>
    bindCommand(runtime, command, "commands"),
  ),
  ...membersFrom(COMMANDS.values(), "check.", bindCheck),
  ...membersFrom(DEVELOPMENT_QUERIES.values(), "", bindQuery),
  ...membersFrom(DEVELOPMENT_COMMANDS.values(), "", (runtime: Runtime, command) =>
    bindCommand(runtime, command, undefined),
  ),
  ...membersFrom(
    WIDGET_KIND_NAMES.map((name) => ({ name })),
    "ui.",
    (runtime: Runtime, { name }) => bindWidget(runtime, name),
  ),
  ...membersFrom(MODULE_FUNCTIONS, "", bindFunction),
  memberOf("query", (runtime, owner, id) => bindQuery(runtime, packageQuery(`${owner}/${id}`))),
  memberOf("check", (runtime, owner, id) => bindCheck(runtime, packageCommand(`${owner}/${id}`))),
  // A package's rules can already do all that its commands do.
  memberOf("command", (runtime, owner, id) =>
    bindCommand(runtime, packageCommand(`${owner}/${id}`), owner === runtime.id ? undefined : "commands"),
  ),
]);

export function openModule(runtime: Runtime, module: string): unknown {
  if (!Object.hasOwn(MODULES, module)) {
    const known = Object.keys(MODULES).map((name) => `steading.${name}`);
    throw new Refusal(`there is no module "steading.${module}".${suggestion(`steading.${module}`, known)}`);
  }
  if (module === "dev" && !runtime.own.manifest.development) {
    throw new Refusal('steading.dev is for development packages. Add "development": true to addon.json.');
  }
  if (module === "test") throw new Refusal("steading.test is for specs, in tests/. Run them with: steading addon test");
  if (module === "world")
    throw new Refusal('steading.world is for rules. Name their file under "rules" in addon.json.');
  return TABLES.open(runtime, module, module === "addon" ? { id: runtime.id, log: runtime.state.print } : {});
}
