// What rules are given of an answer: its facts, and none of its wording, since a translation must not change what happens.
import { z } from "zod";
import { REJECTION_CODES, type Rejection } from "../../api/definition.ts";
import { jsonSchemaOf } from "../../core/json-schema.ts";
import { isRecord, type Plain, valueAt } from "../../core/plain.ts";
import { Refusal } from "../../core/refusal.ts";
import type { World } from "../../game/world.ts";

/** Fields whose strings are ids wherever they are, or are names that a world stores. Any other string is left out. */
const ALWAYS_FACTS =
  /^(id|kind|good|species|stage|rank|trade|need|faction|family|service|figure|package|subjects|members|dialogue|node|step|key|time|version|given_name|family_name|upgrades_to|sponsored|forbidden_\w+|\w+_ids?)$/;
/** They hold nothing but words, or depend on more than the world. */
const NEVER_FACTS = ["parts", "running_cost"];
/** They hold what a package put there. */
const WHOLLY_FACTS = ["fields", "value", "default"];

type IsFact = (field: string) => boolean;
const bySchema = new WeakMap<z.ZodType, IsFact>();

/** A field that can hold only some names is a fact too. */
function factsOfSchema(schema: z.ZodType): IsFact {
  const known = bySchema.get(schema);
  if (known) return known;
  const [listed, worded] = [new Set<string>(), new Set<string>()];
  JSON.stringify(jsonSchemaOf(schema, "output"), (field, value: unknown) => {
    if (valueAt(value, ["enum"]) ?? valueAt(value, ["namesFrom"]) ?? valueAt(value, ["items", "enum"]))
      listed.add(field);
    if (valueAt(value, ["isWording"])) worded.add(field);
    return value;
  });
  const isFact = (field: string) => !worded.has(field) && (listed.has(field) || ALWAYS_FACTS.test(field));
  bySchema.set(schema, isFact);
  return isFact;
}

/** A settlement's name and a person's are the world's own, but a language may put a person's in another order. */
function ownNameOf({ name, players, given_name, family_name }: Record<string, unknown>): string | undefined {
  if (typeof given_name === "string" && typeof family_name === "string") return `${given_name} ${family_name}`;
  return typeof players === "boolean" && typeof name === "string" ? name : undefined;
}

function strip(value: unknown, field: string, isFact: IsFact): Plain {
  if (typeof value === "string") return isFact(field) ? value : undefined;
  if (typeof value === "number" || typeof value === "boolean") return value;
  if (Array.isArray(value)) {
    const items = value.map((item) => strip(item, field, isFact));
    return items.includes(undefined) ? undefined : items;
  }
  if (!isRecord(value)) return undefined;
  const facts: Record<string, Plain> = {};
  // In an order that no save can change, since `pairs` shows it.
  for (const name of Object.keys(value).sort()) {
    // In a reputation's definition, `good` is the word opposite `bad`, and no id.
    if (NEVER_FACTS.includes(name) || (name === "good" && typeof value.bad === "string")) continue;
    facts[name] =
      name === "name" ? ownNameOf(value) : strip(value[name], name, WHOLLY_FACTS.includes(name) ? () => true : isFact);
  }
  return facts;
}

export function factsIn(answer: Plain, schema: z.ZodType): Plain {
  return strip(answer, "", factsOfSchema(schema));
}

/** An order by words would differ between languages. */
export function refuseSortByWords(given: Plain, schema: z.ZodType): void {
  const sort = valueAt(given, ["sort"]);
  const item =
    schema instanceof z.ZodObject && schema.shape.items instanceof z.ZodArray ? schema.shape.items.element : undefined;
  if (typeof sort !== "string" || !(item instanceof z.ZodObject) || !Object.hasOwn(item.shape, sort)) return;
  const shape: z.core.$ZodShape = item.shape;
  const field = shape[sort] instanceof z.ZodOptional ? shape[sort].unwrap() : shape[sort];
  if (
    field instanceof z.ZodString &&
    !factsOfSchema(schema)(sort) &&
    !(sort === "name" && ("given_name" in shape || "players" in shape))
  )
    throw new Refusal(`rules cannot sort by "${sort}", which is wording and differs between languages.`);
}

/** Its own words are kept for the development window. */
export function rejectionForRules({ rulebook }: World, { code, message }: Rejection): Plain[] {
  rulebook.lastRejection = message;
  const meanings: Readonly<Record<string, string>> = REJECTION_CODES;
  return [undefined, { code, message: Object.hasOwn(meanings, code) ? meanings[code] : code }];
}
