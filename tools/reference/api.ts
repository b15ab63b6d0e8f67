// The whole API as data, gathered from its definitions. It is api.json, and the pages and stubs are made from it.
import { join } from "node:path";
import { API_VERSION, PERMISSIONS, REJECTION_CODES, type Command, type Query } from "../../engine/api/definition.ts";
import { eventRecord } from "../../engine/api/queries/history.ts";
import { COMMANDS, DEVELOPMENT_COMMANDS, DEVELOPMENT_QUERIES, QUERIES } from "../../engine/api/registry.ts";
import { loadCatalog } from "../../engine/catalog/load-catalog.ts";
import { ICON_NAMES } from "../../engine/core/icons.ts";
import { MemoryStorage } from "../../engine/game/saves/memory-storage.ts";
import { NAMED_KEYS } from "../../engine/interface/keys.ts";
import { SURFACES } from "../../engine/interface/provider.ts";
import { BUTTON_STYLES, COLORS, PANEL_STYLES, TEXT_STYLES } from "../../engine/interface/theme.ts";
import { commonProps, WIDGET_KINDS } from "../../engine/interface/widget-kinds.ts";
import { GAME_ROOT, readFolder } from "../../engine/node/folders.ts";
import { basePack, packageFolders, readPackage } from "../../engine/node/launch.ts";
import { Client } from "../../engine/scripting/client.ts";
import type { Effect } from "../../engine/scripting/modules/definition.ts";
import { INTERFACE_EVENTS } from "../../engine/scripting/modules/events.ts";
import { MODULE_FUNCTIONS, MODULES } from "../../engine/scripting/modules/modules.ts";
import { EVENT_KINDS } from "../../engine/world/history/event.ts";
import { fieldOf, fieldsOf, type Field } from "./json-schema.ts";
import { readKit } from "./kit.ts";

export interface Entry {
  /** As Lua calls it, such as `query.people.list`. */
  readonly name: string;
  readonly description: string;
  readonly since: number;
  readonly effect: Effect;
  readonly permission?: string;
  readonly parameters: readonly Field[];
  readonly returns?: Field;
  readonly rejections?: readonly string[];
  /** Set on widgets alone. */
  readonly takes_children?: boolean;
  readonly example: string;
}

function entryOf(prefix: string, effect: Effect, definition: Query | Command): Entry {
  const { name, description, since, example } = definition;
  const argument = fieldOf("arguments", definition.arguments, "input");
  return {
    name: prefix + name,
    description,
    since,
    effect,
    permission: prefix === "command." ? "commands" : undefined,
    parameters: [{ ...argument, optional: fieldsOf(argument.schema).every((field) => field.optional) }],
    returns: fieldOf("result", definition.result, "output"),
    rejections: "rejections" in definition ? definition.rejections : undefined,
    example: prefix === "check." ? example.replaceAll("command.", prefix) : example,
  };
}

function widgetEntries(): Entry[] {
  return Object.entries(WIDGET_KINDS).map(([kind, { props, hasChildren, description, since, example }]) => ({
    name: `ui.${kind}`,
    description,
    since,
    effect: "builds",
    parameters: [fieldOf("props", props, "input")],
    returns: { name: "result", schema: { luaType: "steading.Widget" }, optional: false },
    takes_children: hasChildren,
    example,
  }));
}

function entries(): Entry[] {
  return [
    ...[...QUERIES.values()].map((query) => entryOf("query.", "reads", query)),
    ...[...COMMANDS.values()].flatMap((command) => [
      entryOf("command.", "commands", command),
      entryOf("check.", "reads", command),
    ]),
    ...MODULE_FUNCTIONS.map(({ name, description, since, effect, permission, parameters, returns, example }) => ({
      ...{ name, description, since, effect, permission },
      parameters: Object.entries(parameters).map(([parameter, shape]) => fieldOf(parameter, shape, "input")),
      returns: returns && fieldOf("result", returns, "output"),
      example,
    })),
    ...widgetEntries(),
    ...[...DEVELOPMENT_QUERIES.values()].map((query) => entryOf("", "reads", query)),
    ...[...DEVELOPMENT_COMMANDS.values()].map((command) => entryOf("", "commands", command)),
    ...readKit(readFolder(join(GAME_ROOT, "standard-ui/kit"))).map((entry): Entry => ({
      ...entry,
      since: 1,
      effect: "builds",
    })),
  ];
}

/** The standard packages are run to see what they declare. */
async function slots() {
  const packages = packageFolders({ addons: [], isDevelopment: false, isSafeMode: true }).map(readPackage);
  const setup = { catalog: loadCatalog([basePack()]), storage: new MemoryStorage(), packages, isDevelopment: false };
  const client = await Client.create({ ...setup, now: () => 0, log: console.error });
  client.application.startWorld({ scenario: "hamlet", seed: 1 });
  const declared = client.packages.running.flatMap(({ id, declaredSlots, contributions }) => ({
    slots: [...declaredSlots].map(([name, slot]) => ({ name, declared_by: id, ...slot })),
    contributions,
  }));
  const surfaces = Object.entries(SURFACES).map(([name, description]) => ({
    name,
    declared_by: "the engine",
    description,
    props: {},
  }));
  const contributions = declared.flatMap((each) => each.contributions);
  return [...surfaces, ...declared.flatMap((each) => each.slots)].map((slot) => ({
    ...slot,
    standard_contributions: contributions.filter((each) => each.slot === slot.name).map((each) => each.name),
  }));
}

export async function gatherApi() {
  return {
    api: API_VERSION,
    modules: {
      ...MODULES,
      kit: "The components that the standard interface is made of. Declare `standard.kit` to use them.",
    },
    entries: entries(),
    common_props: fieldOf("props", commonProps, "input").schema,
    world_events: Object.entries(EVENT_KINDS).map(([kind, { description, isNotable }]) => ({
      kind,
      description,
      notable: isNotable,
    })),
    world_event_record: fieldOf("record", eventRecord, "output").schema,
    interface_events: Object.entries(INTERFACE_EVENTS).map(([kind, { description, record }]) => ({
      ...{ kind, description },
      record: fieldOf("record", record, "output").schema,
    })),
    slots: await slots(),
    permissions: PERMISSIONS,
    rejections: REJECTION_CODES,
    names: {
      Icon: ICON_NAMES.toSorted(),
      Color: Object.keys(COLORS),
      TextStyle: Object.keys(TEXT_STYLES),
      PanelStyle: Object.keys(PANEL_STYLES),
      ButtonStyle: Object.keys(BUTTON_STYLES),
      Key: NAMED_KEYS,
    },
  };
}

export type Api = Awaited<ReturnType<typeof gatherApi>>;

export function entriesOf(api: Api, module: string): Entry[] {
  return api.entries.filter((entry) => entry.name.startsWith(`${module}.`));
}

export function requireNameOf(module: string): string {
  return module === "kit" ? "standard.kit" : `steading.${module}`;
}
