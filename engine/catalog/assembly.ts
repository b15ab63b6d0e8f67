// Makes a catalog out of drafts.
import { z } from "zod";
import { deepCopy, valueAt } from "../core/plain.ts";
import {
  areSame,
  type Catalog,
  type Definition,
  Definitions,
  type Kind,
  type Kinds,
  type Particulars,
  type Written,
} from "./catalog.ts";
import type { ContentSchema } from "./content-schema.ts";
import type { Draft, Drafts } from "./drafts.ts";
import { ONCE } from "./file-schema.ts";
import { scriptsOf } from "./scripts.ts";
import type { Tuning } from "./tuning.ts";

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

/** It shares nothing with any other, since a translation changes its words in place. */
function numbered(schema: z.ZodObject, value: unknown, index: number): Definition<Kind> {
  // The compiler cannot tie a schema that was looked up to the type of its kind.
  return Object.assign(withEveryField(schema, deepCopy(value)), { index }) as Definition<Kind>;
}

function definitionOf(schema: z.ZodObject, draft: Draft, index: number): Definition<Kind> {
  if (!parsed.has(draft)) parsed.set(draft, schema.parse(withSharedStrings(draft.value), ONCE));
  const definition = numbered(schema, parsed.get(draft), index);
  origins.set(definition, draft);
  return definition;
}

function eachKind(names: readonly Kind[], make: (kind: Kind) => Definitions<Definition<Kind>>): Kinds {
  // The compiler cannot tie each key to its value.
  return Object.fromEntries(names.map((kind) => [kind, make(kind)])) as Kinds;
}

/** What is the same in `earlier` is taken from there, and the result is then fit only to be checked. */
export function kindsOf(content: ContentSchema, { byKind }: Drafts, earlier?: Kinds): Kinds {
  return eachKind(content.kindNames, (kind) => {
    const before: Definitions<Definition<Kind>> | undefined = earlier?.[kind];
    const drafts = [...(byKind.get(kind)?.values() ?? [])];
    const isKept = (draft: Draft, position: number) =>
      before !== undefined && position < before.count && origins.get(before.all[position]) === draft;
    if (before?.count === drafts.length && drafts.every(isKept)) return before;
    const definitions = drafts.map((draft, position) =>
      before && isKept(draft, position) ? before.all[position] : definitionOf(content.kinds[kind], draft, position + 1),
    );
    return new Definitions(kind, definitions);
  });
}

export function withFormerDefinitions(content: ContentSchema, kinds: Kinds, former: Written): Kinds {
  return eachKind(content.kindNames, (kind) => {
    const { all }: Definitions<Definition<Kind>> = kinds[kind];
    const schema = content.kinds[kind];
    const made = (former[kind] ?? []).map((value, position) =>
      numbered(schema, schema.parse(withSharedStrings(value), ONCE), all.length + position + 1),
    );
    return new Definitions(kind, all, made);
  });
}

export function tuningOf(content: ContentSchema, draft: Draft, earlier?: Tuning): Tuning {
  if (earlier && origins.get(earlier) === draft) return earlier;
  // The schema was made from the very figures that the type is derived from.
  const numbers = withSharedStrings(content.tuning.parse(draft.value, ONCE)) as Tuning;
  origins.set(numbers, draft);
  return numbers;
}

export function assemble(content: ContentSchema, kinds: Kinds, rest: Particulars, earlier?: Catalog): Catalog {
  const scripted = content.kindNames.filter((kind) => kind in content.scripts);
  const scripts = earlier && areSame(scripted, kinds, earlier) ? earlier.scripts : scriptsOf(kinds, content.scripts);
  const lookups = new Map<string, unknown>();
  for (const rules of content.rules)
    for (const [name, lookup] of Object.entries(rules.lookups?.(kinds, earlier) ?? {})) {
      const before = lookups.get(name);
      lookups.set(name, Array.isArray(before) ? before.concat(lookup) : lookup);
    }
  // Each system's lookups are what its `world.ts` says that they are.
  return { ...kinds, ...rest, ...Object.fromEntries(lookups), kinds: content.kindNames, scripts } as Catalog;
}

/** The catalog, listing only the definitions that `earlier` does not have as they are. */
export function newIn(content: ContentSchema, catalog: Catalog, earlier: Catalog): Catalog {
  const kinds = eachKind(content.kindNames, (kind) => {
    const all: readonly Definition<Kind>[] = catalog[kind] === earlier[kind] ? [] : catalog[kind].all;
    return new Definitions(
      kind,
      all.filter((definition) => earlier[kind].at(definition.index) !== definition),
    );
  });
  return { ...catalog, ...kinds, scripts: scriptsOf(kinds, content.scripts) };
}
