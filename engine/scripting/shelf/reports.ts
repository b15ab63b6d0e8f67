// How each package stands, for the player and for scripts.
import { z } from "zod";
import { PERMISSION_NAMES, PERMISSIONS } from "../../api/definition.ts";
import type { Catalog } from "../../catalog/catalog.ts";
import { changesPlay } from "../../game/content.ts";
import type { Language } from "../../catalog/translation/language.ts";
import { contentPackOf, isInRange, ORIGINS, type Package, type Unreadable } from "../packages/package.ts";
import type { Shelf } from "./shelf.ts";
import { manifestInWords, packageName } from "./translator.ts";

const STATUSES = ["running", "failed", "suspended", "refused", "disabled", "paused", "elsewhere"] as const;

export const packageReport = z
  .object({
    id: z.string(),
    name: z.string(),
    version: z.string().optional(),
    description: z.string().optional(),
    authors: z.array(z.string()),
    license: z.string().optional(),
    homepage: z.string().optional(),
    origin: z.enum(ORIGINS).describe('"flag" is one that the command line added for this run.'),
    enabled: z.boolean().describe("Whether the player has it switched on."),
    status: z
      .enum(STATUSES)
      .describe(
        '"paused" requires one that is disabled. "elsewhere" runs only in a world, or only in the front end, or waits for the open world to take rules.',
      ),
    waits_for: z.string().optional().describe("The id of the one that it is paused for."),
    error: z.string().optional().describe("A running one has this if its latest reload, or one of its calls, failed."),
    has_content: z.boolean(),
    changes_play: z
      .boolean()
      .describe("Whether a new world would need it. False of one that is off, or has only words, pictures and sound."),
    permissions: z.array(z.object({ id: z.enum(PERMISSION_NAMES), description: z.string() })),
    dependencies: z.array(
      z.object({
        id: z.string(),
        range: z.string(),
        kind: z.enum(["requires", "optional", "conflicts"]),
        found: z.string().optional().describe("The version that is here, if any is."),
        in_range: z.boolean().describe("Whether one is here, and its version is within `range`."),
      }),
    ),
    overlaps: z
      .array(
        z.object({
          field: z.string().describe("Such as `traits.talkative.talk`, or `traits.dreamy` for a whole definition."),
          winner: z.string().describe("The id of the package whose change counts, which is the last to load."),
          overrides: z
            .array(z.string())
            .describe("If this one is the winner, the ids of those whose changes are lost."),
        }),
      )
      .describe("The content that both it and another package change."),
  })
  .meta({ title: "Package" });

export type PackageReport = z.output<typeof packageReport>;
export type Standing = Pick<PackageReport, "status" | "error" | "waits_for">;

type Overlaps = ReadonlyMap<string, PackageReport["overlaps"]>;
const overlapsByCatalog = new WeakMap<Catalog, Overlaps>();

/** By the id of each package that has a part in any. */
function overlapsIn(catalog: Catalog): Overlaps {
  const known = overlapsByCatalog.get(catalog);
  if (known) return known;
  const byPackage = new Map<string, PackageReport["overlaps"]>();
  for (const { field, winner, losers } of catalog.overlaps()) {
    for (const id of [...losers, winner]) {
      const own = byPackage.get(id) ?? [];
      own.push({ field, winner, overrides: id === winner ? [...losers] : [] });
      byPackage.set(id, own);
    }
  }
  overlapsByCatalog.set(catalog, byPackage);
  return byPackage;
}

/** Gives a function that reports on any package of the shelf. */
export function reporterFor(shelf: Shelf, catalog: Catalog, language: Language) {
  const all = shelf.all();
  const bySource = new Map(all.map((each) => [each.source, each]));
  // Of twins, the first counts.
  const byId = new Map(all.toReversed().map((each) => [each.id, each]));
  return (each: Package | Unreadable, standing: Standing): PackageReport => {
    // One that was refused has lost its manifest, which the shelf still has.
    const opened = bySource.get(each.source) ?? each;
    return {
      ...describe(opened, byId, language),
      ...standing,

      enabled: shelf.isEnabled(opened),
      changes_play: changesPlay(catalog, each.id),
      overlaps: overlapsIn(catalog).get(each.id) ?? [],
    };
  };
}

function describe(each: Package | Unreadable, byId: ReadonlyMap<string, Package | Unreadable>, language: Language) {
  const manifest = "manifest" in each ? each.manifest : undefined;
  const versionOf = (id: string) => {
    const other = byId.get(id);
    return other && "manifest" in other ? other.manifest.version : undefined;
  };
  return {
    id: each.id,
    name: "manifest" in each ? packageName(language, each) : each.id,
    version: manifest?.version,
    description: manifest?.description && manifestInWords(language, each.id, "description", manifest.description),
    authors: manifest?.authors ?? [],
    license: manifest?.license,
    homepage: manifest?.homepage,
    origin: each.source.origin,
    has_content: "manifest" in each && contentPackOf(each) !== undefined,
    permissions: (manifest?.permissions ?? []).map((id) => ({ id, description: language.retell(PERMISSIONS[id]) })),
    dependencies: (["requires", "optional", "conflicts"] as const).flatMap((kind) =>
      Object.entries(manifest?.[kind] ?? {}).map(([id, range]) => {
        const found = versionOf(id);
        return { id, range, kind, found, in_range: found !== undefined && isInRange(found, range) };
      }),
    ),
  };
}
