// How each package stands, for the player and for scripts.
import semver from "semver";
import { z } from "zod";
import { PERMISSION_NAMES, PERMISSIONS } from "../../api/definition.ts";
import { contentPackOf, ORIGINS, type Package, type Unreadable } from "./package.ts";
import type { Shelf } from "./shelf.ts";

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
      .describe('"paused" requires one that is disabled. "elsewhere" runs only in a world, or only in the front end.'),
    waits_for: z.string().optional().describe("The id of the one that it is paused for."),
    error: z.string().optional().describe("A running one has this if its latest reload, or one of its calls, failed."),
    has_content: z.boolean(),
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
  })
  .meta({ title: "Package" });

export type PackageReport = z.output<typeof packageReport>;
export type Standing = Pick<PackageReport, "status" | "error" | "waits_for">;

export function reportOn(each: Package | Unreadable, standing: Standing, shelf: Shelf): PackageReport {
  const manifest = "manifest" in each ? each.manifest : undefined;
  const versionOf = (id: string) => {
    const other = shelf.find(id);
    return other && "manifest" in other ? other.manifest.version : undefined;
  };
  return {
    id: each.id,
    name: manifest?.name ?? each.id,
    version: manifest?.version,
    description: manifest?.description,
    authors: manifest?.authors ?? [],
    license: manifest?.license,
    homepage: manifest?.homepage,
    origin: each.source.origin,
    enabled: shelf.isEnabled(each),
    ...standing,
    has_content: "manifest" in each && contentPackOf(each) !== undefined,
    permissions: (manifest?.permissions ?? []).map((id) => ({ id, description: PERMISSIONS[id] })),
    dependencies: (["requires", "optional", "conflicts"] as const).flatMap((kind) =>
      Object.entries(manifest?.[kind] ?? {}).map(([id, range]) => {
        const found = versionOf(id);
        return { id, range, kind, found, in_range: found !== undefined && semver.satisfies(found, range) };
      }),
    ),
  };
}
