// Every `steading.*` module, and how each definition becomes a function that Lua can call.
import { checkArguments } from "../../api/arguments.ts";
import { isRejection, type Accepted, type Command, type Query, type Rejection } from "../../api/definition.ts";
import { COMMANDS, DEVELOPMENT_COMMANDS, DEVELOPMENT_QUERIES, QUERIES } from "../../api/registry.ts";
import type { Plain } from "../../core/plain.ts";
import { Refusal, suggestion } from "../../core/refusal.ts";
import { WIDGET_KIND_NAMES, type WidgetKind } from "../../interface/widget-kinds.ts";
import { Widget } from "../../interface/widget.ts";
import { looksOf } from "../../scene/figures.ts";
import { readWidget, toData } from "../conversion.ts";
import type { Runtime } from "../runtime/runtime.ts";
import type { EngineFunction } from "../vm/lua-state.ts";
import type { LuaValue } from "../vm/values.ts";
import { addonFunctions } from "./addon.ts";
import { appFunctions } from "./app.ts";
import { gameOf, isLeftInLua, type ModuleFunction } from "./definition.ts";
import { devFunctions } from "./dev.ts";
import { eventFunctions } from "./events.ts";
import { inputFunctions } from "./input.ts";
import moduleTable from "./module-table.lua?raw";
import { timeFunctions } from "./time.ts";
import { checkSlot, uiFunctions } from "./ui.ts";
import { viewFunctions } from "./view.ts";

export const MODULES = {
  query: "Snapshots of the world: plain tables that are the caller's to keep.",
  command: "The only way to change the world. Each applies at once and returns a result, or nil and a rejection.",
  check: "The same names and answers as `steading.command`, changing nothing. Use it in views to disable a button.",
  events: "Hearing what happens, and telling other packages.",
  ui: "Widgets, slots and the theme.",
  view: "Selection and camera.",
  input: "Keys.",
  time: "The speed of the world, and timers.",
  addon: "The calling package's own things. `addon.id` is its id, and `addon.log` is `print`.",
  app: "Worlds, saves and packages.",
  dev: "The engine's workings, for packages with `development` in their manifest.",
};

export const MODULE_FUNCTIONS: readonly ModuleFunction[] = [
  ...eventFunctions,
  ...uiFunctions,
  ...viewFunctions,
  ...inputFunctions,
  ...timeFunctions,
  ...addonFunctions,
  ...appFunctions,
  ...devFunctions,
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

/** Lua gives nothing but plain data where no function is adopted. */
function plainFrom(given: LuaValue): Plain {
  return toData(given, undefined) as Plain;
}

function bindFunction(runtime: Runtime, definition: ModuleFunction): EngineFunction {
  const parameters = Object.entries(definition.parameters);
  return (...values) => {
    checkAllowed(runtime, definition);
    const given: Record<string, unknown> = {};
    parameters.forEach(([name, schema], position) => {
      const value = isLeftInLua(schema) ? values[position] : toData(values[position], runtime.adopt);
      given[name] = checkArguments(schema, value, `"${name}"`);
    });
    if (definition.effect !== "reads") return [definition.run(runtime, given)];
    return [runtime.read(definition.name + JSON.stringify(given), () => definition.run(runtime, given) as Plain)];
  };
}

function bindQuery(runtime: Runtime, query: Query): EngineFunction {
  return (value) => {
    const given = plainFrom(value);
    const { world } = gameOf(runtime);
    return [runtime.read(query.name + JSON.stringify(given), () => query.run(world, given))];
  };
}

function answerOf(outcome: Accepted | Rejection): Plain[] {
  return isRejection(outcome) ? [undefined, { ...outcome }] : [outcome.result];
}

function bindCommand(runtime: Runtime, command: Command, permission: "commands" | undefined): EngineFunction {
  return (value) => {
    checkAllowed(runtime, { effect: "commands", permission });
    return answerOf(gameOf(runtime).apply(command, plainFrom(value)));
  };
}

function bindCheck(runtime: Runtime, command: Command): EngineFunction {
  return (value) => {
    const given = plainFrom(value);
    const { world } = gameOf(runtime);
    return [
      runtime.read(`check ${command.name}${JSON.stringify(given)}`, () => answerOf(command.prepare(world, given))),
    ].flat();
  };
}

function bindWidget(runtime: Runtime, kind: WidgetKind): EngineFunction {
  return (given) => {
    const { props, children } = readWidget(kind, given, runtime.adopt);
    if (kind === "slot") checkSlot(runtime, String(props.name));
    if (kind === "portrait") {
      // The page knows nothing of the world, so a portrait takes its person's looks along.
      const person = Number(props.person);
      const { world } = gameOf(runtime);
      props.looks = runtime.read(`looks ${person}`, () =>
        world.people.has(person) ? looksOf(world, person) : undefined,
      );
    }
    return [new Widget(kind, props, children)];
  };
}

/** By full name, such as `query.people.list`. */
function functionsOf(runtime: Runtime, module: string): [string, EngineFunction][] {
  const named = <Entry extends { name: string }>(
    entries: Iterable<Entry>,
    prefix: string,
    bind: (entry: Entry) => EngineFunction,
  ) => [...entries].map((entry): [string, EngineFunction] => [prefix + entry.name, bind(entry)]);
  return [
    ...named(QUERIES.values(), "query.", (query) => bindQuery(runtime, query)),
    ...named(COMMANDS.values(), "command.", (command) => bindCommand(runtime, command, "commands")),
    ...named(COMMANDS.values(), "check.", (command) => bindCheck(runtime, command)),
    ...named(DEVELOPMENT_QUERIES.values(), "", (query) => bindQuery(runtime, query)),
    ...named(DEVELOPMENT_COMMANDS.values(), "", (command) => bindCommand(runtime, command, undefined)),
    ...named(
      WIDGET_KIND_NAMES.map((name) => ({ name })),
      "ui.",
      ({ name }) => bindWidget(runtime, name),
    ),
    ...named(MODULE_FUNCTIONS, "", (definition) => bindFunction(runtime, definition)),
  ].filter(([name]) => name.startsWith(`${module}.`));
}

export function openModule(runtime: Runtime, module: string): unknown {
  const names = Object.keys(MODULES);
  if (!names.includes(module)) {
    throw new Refusal(
      `there is no module "steading.${module}".${suggestion(
        `steading.${module}`,
        names.map((name) => `steading.${name}`),
      )}`,
    );
  }
  if (module === "dev" && !runtime.own.manifest.development) {
    throw new Refusal('steading.dev is for development packages. Add "development": true to addon.json.');
  }
  const { state } = runtime;
  const members = functionsOf(runtime, module).map(([name, run]) => ({
    path: name.split(".").slice(1),
    value: state.wrap(run, name),
  }));
  const [table] = state.callWithin(state.compile(moduleTable, "=steading"), [
    members,
    module === "addon" ? runtime.id : undefined,
  ]);
  return table;
}
