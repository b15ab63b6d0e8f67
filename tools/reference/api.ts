// The whole API as data, gathered from its definitions. It is api.json, and the pages and stubs are made from it.
import { join } from "node:path";
import { API_VERSION, PERMISSIONS, REJECTION_CODES } from "../../engine/api/definition.ts";
import { ICON_NAMES } from "../../engine/core/icons.ts";
import { EVENT_KINDS } from "../../engine/game/rules.ts";
import { NAMED_KEYS } from "../../engine/interface/keys.ts";
import { SURFACES } from "../../engine/interface/provider.ts";
import { SHAPES } from "../../engine/interface/shapes.ts";
import { BACKGROUNDS, BUTTON_STYLES, COLORS, PANEL_STYLES, TEXT_STYLES } from "../../engine/interface/theme.ts";
import { commonProps } from "../../engine/interface/common-props.ts";
import { eventRecord } from "../../engine/kernel/vocabulary/event-records.ts";
import { GAME_ROOT, readFolder } from "../../engine/node/folders.ts";
import { headlessClient, shelfFor } from "../../engine/node/launch.ts";
import { MODULES, SIGNATURES } from "../../engine/scripting/bindings.ts";
import { INTERFACE_EVENTS } from "../../engine/scripting/modules/events.ts";
import { entriesFrom, type Entry } from "../../engine/scripting/reference/entries.ts";
import { fieldOf } from "../../engine/scripting/reference/json-schema.ts";
import { readKitClasses } from "../../engine/scripting/reference/kit.ts";
import { ENGINE_TYPES, type NamedType } from "./types.ts";

/** The standard packages are run to see what they declare. */
async function slots() {
  const client = await headlessClient(shelfFor({}), console.error);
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
  const kit = readFolder(join(GAME_ROOT, "standard-ui/kit"));
  const types: NamedType[] = [...ENGINE_TYPES, ...readKitClasses(kit)];
  return {
    api: API_VERSION,
    modules: {
      ...MODULES,
      kit: "The components that the standard interface is made of. Declare `standard.kit` to use them.",
    },
    entries: entriesFrom(SIGNATURES, kit),
    types,
    shapes: Object.fromEntries(
      Object.entries(SHAPES).map(([kind, shape]) => [kind, fieldOf(kind, shape, "input").schema]),
    ),
    common_props: fieldOf("props", commonProps, "input").schema,
    world_events: [...EVENT_KINDS].sort().map(([kind, { description, tier }]) => ({
      kind,
      description,
      notable: tier !== "ambient",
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
      PanelStyle: PANEL_STYLES,
      ButtonStyle: BUTTON_STYLES,
      Background: Object.keys(BACKGROUNDS),
      Shape: Object.keys(SHAPES),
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
