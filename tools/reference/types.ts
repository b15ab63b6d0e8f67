// The types that the reference uses by name, and that no schema defines.
import { REJECTION_CODES } from "../../engine/api/definition.ts";
import type { Field } from "../../engine/scripting/reference/json-schema.ts";

export interface NamedType {
  readonly name: string;
  readonly description: string;
  /** What it is another name for, or the kind of Lua value that it is. */
  readonly alias?: string;
  readonly parent?: string;
  readonly fields?: readonly Field[];
}

export const ENGINE_TYPES: readonly NamedType[] = [
  {
    name: "steading.Widget",
    description: "What a widget's function, such as `ui.text`, gives. It cannot be read or changed.",
    parent: "userdata",
  },
  {
    name: "steading.Children",
    description: "A widget, or a list of them. Lists may be nested, and `false` and `nil` are skipped.",
    alias: "steading.Widget|steading.Children[]|false|nil",
  },
  {
    name: "steading.Rejection",
    description: "Why a command was turned down. It is the second result, after `nil`.",
    fields: [
      { name: "code", schema: { enum: Object.keys(REJECTION_CODES) }, optional: false },
      { name: "message", schema: { type: "string", description: "In words for the player." }, optional: false },
    ],
  },
];
