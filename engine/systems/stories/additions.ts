// The conditions and effects that higher systems add to scripted content.
import type { z } from "zod";
import { type Extended, type Extensions, Registry } from "../../core/extensions.ts";
import type { PersonId } from "../../core/ids.ts";
import { ownConditions, ownEffect, type ScriptSchemas } from "./script-schema.ts";
import type { Occurrence, Setting } from "./setting.ts";
import type { World } from "./world.ts";

/** As a method, so that the tests of systems with different worlds can share a registry. */
interface Test<Own extends World> {
  holds(this: void, world: Own, setting: Setting): boolean;
}

export interface ConditionRules<Own extends World = World, Wanted = unknown> {
  readonly schema: z.ZodType<Wanted>;
  /** It is made once for each condition in the content, and may be asked at every decision. */
  testFor(wanted: Wanted): Test<Own>["holds"];
}

export interface EffectRules<Own extends World = World, Given = unknown> {
  readonly schema: z.ZodType<Given>;
  /** `chosen` are the living whom the effect's `who` names. */
  apply(world: Own, occurrence: Occurrence, given: Given, chosen: readonly PersonId[]): void;
}

export const addedConditions = new Registry<ConditionRules>("conditions");
export const addedEffects = new Registry<EffectRules>("effects");

function withAdded<Own extends z.ZodObject>(own: Own, added: ReadonlyMap<string, { schema: z.ZodType }>): Own {
  const fields = [...added].map(([name, { schema }]) => [name, schema.optional()] as const);
  return own.extend(Object.fromEntries(fields)) as Own;
}

const schemasByEngine = new WeakMap<Extensions, ScriptSchemas>();

/** Every caller gets the same two, since each has one name in the published schema. */
export function scriptSchemas(extended: Extended): ScriptSchemas {
  const schemas = schemasByEngine.get(extended.extensions) ?? extendedSchemas(extended);
  schemasByEngine.set(extended.extensions, schemas);
  return schemas;
}

function extendedSchemas(extended: Extended): ScriptSchemas {
  return {
    conditions: withAdded(ownConditions, addedConditions.in(extended)).meta({
      id: "conditions",
      description: "All that are given must hold. A list asks for any one of its entries.",
    }),
    effect: withAdded(ownEffect, addedEffects.in(extended)).meta({
      id: "effect",
      description: "Each field that is given is done, in the order in which they are listed here.",
    }),
  };
}
