// The content that this engine's systems take, and loading it.
import type { Catalog } from "../catalog/catalog.ts";
import { ContentSchema } from "../catalog/content-schema.ts";
import { BASE_PACK, type ContentPack, PackStack } from "../catalog/load-catalog.ts";
import { speak } from "../catalog/translation/speaking.ts";
import type { Translation } from "../catalog/translation/translation.ts";
import { withRules } from "../systems/rules/joining.ts";
import type { RulesSource } from "../systems/rules/port.ts";
import { EXTENSIONS, merged } from "./rules.ts";
import { SYSTEMS } from "./systems.ts";

export const CONTENT_SCHEMA = new ContentSchema(
  merged(
    "kind of content",
    SYSTEMS.map(({ kinds }) => (typeof kinds === "function" ? kinds({ extensions: EXTENSIONS }) : kinds)),
  ),
  SYSTEMS.flatMap(({ tuning }) => (tuning ? [tuning] : [])),
  SYSTEMS.flatMap(({ content = [] }) =>
    typeof content === "function" ? content({ extensions: EXTENSIONS }) : content,
  ),
  SYSTEMS.map(({ id }) => id),
);

export type PackWithRules = ContentPack & { readonly rules?: readonly RulesSource[] };

/** Whether two catalogs differ at most in their rules and their former definitions. */
export function haveSameContent(first: Catalog, second: Catalog): boolean {
  return first.identity === second.identity;
}

/** Gives it the words of a translation, and with it every world that it is the catalog of. */
export function translateCatalog(catalog: Catalog, translation: Translation): void {
  speak(CONTENT_SCHEMA, catalog, translation);
}

/** A later pack's definition takes the place of an earlier pack's with the same id, and its patches change one. */
export function loadCatalog(packs: readonly PackWithRules[]): Catalog {
  const hasBase = !packs.some(({ replacesBase }) => replacesBase);
  const rules = packs.flatMap(({ id, rules = [] }) => (hasBase || id !== BASE_PACK.id ? rules : []));
  return withRules(PackStack.of(CONTENT_SCHEMA, packs).toCatalog(), rules);
}

/** The same, and the same packages have rules. A running world takes any edit to those as it comes. */
export function isSameButForEdits(first: Catalog, second: Catalog): boolean {
  const idsOf = ({ rules }: Catalog) => rules.map(({ id }) => id).join();
  return haveSameContent(first, second) && idsOf(first) === idsOf(second);
}

/** Whether a world that has a package would need it. One that has only words, pictures and sound is never needed. */
export function changesPlay({ packs, rules, isCosmetic }: Catalog, id: string): boolean {
  return rules.some((source) => source.id === id) || (packs.some((pack) => pack.id === id) && !isCosmetic(id));
}
