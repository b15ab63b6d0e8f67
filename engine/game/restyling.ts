// Giving an open world's content the looks of newer content, which changes nothing that happens.
import { originOf } from "../catalog/assembly.ts";
import type { Catalog, Kind } from "../catalog/catalog.ts";
import { withPresentation } from "../catalog/presentation.ts";
import { isRecord, valueAt } from "../core/plain.ts";
import { ART_KINDS } from "../kernel/content/art-schema.ts";
import { hashOfMaps } from "../kernel/content/maps.ts";
import { CONTENT_SCHEMA } from "./content.ts";

/** Those whose looks are no longer what their own packs say. */
const restyled = new WeakSet<object>();

/** Such a catalog serves only the world that has it. */
export function isRestyled(catalog: Catalog): boolean {
  return catalog.kinds.some((kind) => restyled.has(catalog[kind]));
}

/** As they were written, since a translation changes a definition's words. */
function differOnlyInLooks(kind: Kind, first: object, second: object): boolean {
  const written = [first, second].map((definition) => originOf(definition)?.value);
  if (written[0] === written[1]) return true;
  const [one, other] = written.map((value) =>
    JSON.stringify(
      withPresentation(CONTENT_SCHEMA.kinds[kind], value, (field, as) => (as === "appearance" ? undefined : field)),
    ),
  );
  return one === other;
}

/** Returns whether any differed. */
function copyLooks(kind: Kind, from: object, onto: object): boolean {
  const paths: (readonly string[])[] = [];
  for (const definition of [from, onto])
    withPresentation(CONTENT_SCHEMA.kinds[kind], definition, (_, as, path) => as === "appearance" && paths.push(path));
  const changed = paths.filter((path) => JSON.stringify(valueAt(from, path)) !== JSON.stringify(valueAt(onto, path)));
  for (const path of changed) {
    const holder = valueAt(onto, path.slice(0, -1));
    if (isRecord(holder)) holder[path[path.length - 1]] = valueAt(from, path);
  }
  return changed.length > 0;
}

/**
 * Owners and caches hold the definitions themselves, so their looks are changed in place. The catalog that it gives
 * counts as the newer content, unless that differs in more than looks.
 */
export function withLooksOf(open: Catalog, newer: Catalog): Catalog {
  const artKinds: readonly Kind[] = ART_KINDS;
  const tunings = [open, newer].map(({ tuning }) => JSON.stringify(originOf(tuning)?.value));
  let isAlike = tunings[0] === tunings[1] && hashOfMaps(open) === hashOfMaps(newer);
  for (const kind of open.kinds.filter((each) => !artKinds.includes(each))) {
    isAlike &&= open[kind].count === newer[kind].count;
    for (const definition of open[kind].all) {
      const twin = newer[kind].find(definition.id);
      const isTwin = twin !== undefined && differOnlyInLooks(kind, definition, twin);
      isAlike &&= isTwin && twin.index === definition.index;
      const mayDiffer = isTwin && (originOf(twin) !== originOf(definition) || restyled.has(open[kind]));
      if (mayDiffer && copyLooks(kind, twin, definition)) restyled.add(open[kind]);
    }
  }
  const { icons, sprites, outfits, sounds, music, identity, packs, isCosmetic } = newer;
  return { ...open, icons, sprites, outfits, sounds, music, ...(isAlike && { identity, packs, isCosmetic }) };
}
