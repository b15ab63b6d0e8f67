// Carrying a snapshot over to content that has changed: what has gone, and what each saved id and index means now.
import type { Catalog, Kind, Written, WrittenDefinition } from "../catalog/catalog.ts";
import { heirOf, newNameOf, successorOf } from "../catalog/succession.ts";
import { languageOf } from "../catalog/translation/speaking.ts";
import type { Rename } from "../core/mentions.ts";
import type { Carryover } from "../core/store.ts";
import { withRules } from "../systems/rules/joining.ts";
import { CONTENT_SCHEMA, translateCatalog } from "./content.ts";
import type { Snapshot } from "./saved-state.ts";

const REPLACED_BY_CHORES = CONTENT_SCHEMA.kindsThatAre("replacedByChores");

/** In the order of their indexes, so that a world which is opened twice is the same world. */
function savedDefinitions({ legend, definitions = {}, former = {} }: Snapshot, kind: Kind): WrittenDefinition[] {
  const written = [...(definitions[kind] ?? []), ...(former[kind] ?? [])];
  const ids = kind in legend ? legend[kind] : [];
  return [...new Map([...ids.map((id) => ({ id })), ...written].map((each) => [each.id, each])).values()];
}

/** Of two that have become one, only the first is renamed, and the other is replaced by it. */
function goneFrom(catalog: Catalog, snapshot: Snapshot, kind: Kind): WrittenDefinition[] {
  const saved = savedDefinitions(snapshot, kind);
  const taken = new Set(saved.map(({ id }) => id));
  return saved.filter(({ id }) => {
    const heir = heirOf(catalog, kind, id);
    if (heir?.id === id) return false;
    if (!heir || taken.has(heir.id)) return true;
    taken.add(heir.id);
    return false;
  });
}

/** The catalog, with whatever the snapshot knew and it lacks among its former definitions. */
export function catalogFor(catalog: Catalog, snapshot: Snapshot): Catalog {
  const gone: Written = Object.fromEntries(catalog.kinds.map((kind) => [kind, goneFrom(catalog, snapshot, kind)]));
  const isWhole = catalog.kinds.every((kind) => gone[kind]?.length === 0 && catalog[kind].former.length === 0);
  if (isWhole) return catalog;
  const own = withRules(catalog.withFormer(gone), catalog.rules);
  translateCatalog(own, languageOf(catalog).translation);
  return own;
}

/** The texts inside scripted content have ids that are made from their definition's. */
function renamedScripts({ scripts }: Catalog): Map<string, string> {
  return new Map(
    [...scripts.values()].flatMap(({ id, formerIds }) => formerIds.map((former): [string, string] => [former, id])),
  );
}

/** `catalog` is the one that `catalogFor` gave. */
export function carryoverOf(catalog: Catalog, { legend }: Snapshot): Carryover {
  const scripts = renamedScripts(catalog);
  const kindsCalled = (name: string) =>
    catalog.kinds.filter((kind) => kind === name || (name === "wares" && (kind === "goods" || kind === "groups")));
  const renaming =
    (idNow: (kind: Kind, id: string) => string | null | undefined): Rename =>
    (name, id) =>
      (name === "texts" ? scripts.get(id) : undefined) ??
      kindsCalled(name)
        .flatMap((kind) => idNow(kind, id) ?? [])
        .at(0) ??
      id;
  const renamePast = renaming((kind, id) => newNameOf(catalog, kind, id));
  const rename = renaming((kind, id) => successorOf(catalog, kind, id) ?? newNameOf(catalog, kind, id));
  const indexesBy = (idNow: (kind: Kind, id: string) => string) => {
    // A kind that is newer than the save is in none of its columns.
    const kinds = catalog.kinds.filter((kind) => kind in legend);
    const indexes = new Map<string, number[]>(
      kinds.map((kind) => [kind, legend[kind].map((id) => catalog[kind].get(idNow(kind, id)).index)]),
    );
    return (kind: string, index: number) => indexes.get(kind)?.[index - 1] ?? index;
  };
  const hasHeirs = catalog.kinds.some(
    (kind) => catalog.retired.has(kind) || catalog[kind].all.some(({ was }) => was !== undefined),
  );
  return {
    slot: indexesBy(renamePast),
    referent: indexesBy((kind, id) => (REPLACED_BY_CHORES.includes(kind) ? renamePast : rename)(kind, id)),
    ...(hasHeirs && { rename, renamePast }),
  };
}
