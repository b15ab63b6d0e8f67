// What takes the place of a definition that has gone: its new name, its replacement, or nothing.
import type { Catalog, Kind } from "./catalog.ts";

/** The id that a definition goes by now, if that is another. */
export function newNameOf(catalog: Catalog, kind: Kind, id: string): string | undefined {
  const definition = catalog[kind].recall(id);
  return definition && definition.id !== id ? definition.id : undefined;
}

/** The present definition that has this id, or says that it once had. */
export function heirOf(catalog: Catalog, kind: Kind, id: string): { readonly id: string } | undefined {
  return catalog[kind].find(id) ?? catalog[kind].all.find(({ was }) => was?.includes(id));
}

/**
 * The id of what stands for one that the content lacks. It is null for one that has been retired for nothing, and
 * undefined if no pack has said.
 */
export function successorOf(catalog: Catalog, kind: Kind, id: string): string | null | undefined {
  const passed = new Set<string>();
  for (let next: string | null | undefined = id; typeof next === "string";) {
    const current: string = next;
    const heir = heirOf(catalog, kind, current);
    if (heir) return heir.id;
    if (passed.has(current)) return undefined;
    passed.add(current);
    next = catalog.retired.get(kind)?.get(current);
    if (next === null) return null;
  }
  return undefined;
}
