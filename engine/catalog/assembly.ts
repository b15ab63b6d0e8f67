// Makes a catalog out of drafts.
import { z } from "zod";
import { valueAt } from "../core/plain.ts";
import { type Catalog, Definitions } from "./catalog.ts";
import type { Draft, Drafts } from "./drafts.ts";
import { ONCE } from "./file-schema.ts";
import { holdingsOf, ingredientsOf } from "./holdings.ts";
import { lookupsOf } from "./lookups.ts";
import { type Definition, type Kind, KIND_NAMES, KINDS, type Tuning } from "./schemas/content-file.ts";
import { byRelief } from "./schemas/people.ts";
import { tuning } from "./schemas/tuning.ts";
import { scriptsOf } from "./scripts.ts";
import { Wares } from "./wares.ts";

export type Kinds = Pick<Catalog, Kind>;

const GOODS_KINDS = ["goods", "groups", "recipes", "animals", "buildings"] as const;
const SCRIPTED_KINDS = ["incidents", "deeds", "items", "dialogues", "quests", "civic_events", "theft_stages"] as const;

/** Parsing is most of what a load costs, and a draft never changes. */
const parsed = new WeakMap<Draft, unknown>();
const origins = new WeakMap<object, Draft>();

/** The draft that a definition, or the tuning, was made from. */
export function originOf(definition: object): Draft | undefined {
  return origins.get(definition);
}

/** With absent fields present and undefined, all definitions of a kind have one shape, which rules read much faster. */
function withEveryField(schema: z.ZodObject, value: unknown): object {
  const shape: z.core.$ZodShape = schema.shape;
  const fields = Object.entries(shape).map(([name, field]): [string, unknown] => {
    const given = valueAt(value, [name]);
    return [name, field instanceof z.ZodObject ? withEveryField(field, given) : given];
  });
  return Object.fromEntries(fields);
}

/** JSON.parse keeps one copy of each short string, so that rules compare ids by address and not letter by letter. */
function withSharedStrings(value: unknown): unknown {
  return JSON.parse(JSON.stringify(value));
}

function definitionOf(kind: Kind, draft: Draft, index: number): Definition<Kind> {
  if (!parsed.has(draft)) parsed.set(draft, KINDS[kind].parse(withSharedStrings(draft.value), ONCE));
  // The compiler cannot tie the schema that `kind` looked up to the type that it names.
  const definition = Object.assign(withEveryField(KINDS[kind], parsed.get(draft)), { index }) as Definition<Kind>;
  origins.set(definition, draft);
  return definition;
}

function eachKind(make: (kind: Kind) => Definitions<Definition<Kind>>): Kinds {
  // The compiler cannot tie each key to its value.
  return Object.fromEntries(KIND_NAMES.map((kind) => [kind, make(kind)])) as Kinds;
}

/** What is the same in `earlier` is taken from there, and the result is then fit only to be checked. */
export function kindsOf({ byKind }: Drafts, earlier?: Kinds): Kinds {
  return eachKind((kind) => {
    // A town's roles are remembered by its definition, and depend on other kinds.
    const before: Definitions<Definition<Kind>> | undefined = kind === "towns" ? undefined : earlier?.[kind];
    const drafts = [...(byKind.get(kind)?.values() ?? [])];
    const isKept = (draft: Draft, position: number) =>
      before !== undefined && position < before.count && origins.get(before.all[position]) === draft;
    if (before && drafts.every(isKept)) return before;
    const definitions = drafts.map((draft, position) =>
      before && isKept(draft, position) ? before.all[position] : definitionOf(kind, draft, position + 1),
    );
    return new Definitions(kind, definitions);
  });
}

export function tuningOf(draft: Draft, earlier?: Tuning): Tuning {
  if (earlier && origins.get(earlier) === draft) return earlier;
  const numbers = tuning.parse(draft.value);
  origins.set(numbers, draft);
  return numbers;
}

function goodsLookupsOf({ goods, groups, recipes, animals, buildings }: Kinds) {
  const stuff = { goods, groups, recipes, animals, wares: new Wares(goods, groups) };
  return {
    wares: stuff.wares,
    ingredients: Object.fromEntries(recipes.all.map((recipe) => [recipe.index, ingredientsOf(recipe, stuff)])),
    holdings: Object.fromEntries(buildings.all.map((kind) => [kind.index, holdingsOf(kind, stuff)])),
  };
}

export function assemble(
  kinds: Kinds,
  rest: Pick<Catalog, "tuning" | "packs" | "doubts" | "overlaps">,
  earlier?: Catalog,
): Catalog {
  const { needs, feelings, traits, memories, goods } = kinds;
  const ifSame = (names: readonly Kind[]) =>
    names.every((kind) => kinds[kind] === earlier?.[kind]) ? earlier : undefined;
  const { wares, ingredients, holdings } = ifSame(GOODS_KINDS) ?? goodsLookupsOf(kinds);
  return {
    ...kinds,
    ...rest,
    ...lookupsOf(needs.all, feelings.all, traits.all, memories.all),
    wares,
    ingredients,
    holdings,
    water: goods.all.find(({ douses }) => douses !== undefined),
    scripts: ifSame(SCRIPTED_KINDS)?.scripts ?? scriptsOf(kinds),
    servedBy: byRelief((relief) => needs.all.filter((need) => need.served_by === relief)),
  };
}

/** The catalog, listing only the definitions that `earlier` does not have as they are. */
export function newIn(catalog: Catalog, earlier: Catalog): Catalog {
  const kinds = eachKind((kind) => {
    const all: readonly Definition<Kind>[] = catalog[kind] === earlier[kind] ? [] : catalog[kind].all;
    return new Definitions(
      kind,
      all.filter((definition) => earlier[kind].at(definition.index) !== definition),
    );
  });
  return { ...catalog, ...kinds, scripts: scriptsOf(kinds) };
}
