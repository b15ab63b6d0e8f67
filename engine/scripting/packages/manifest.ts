// A package's addon.json.
import semver from "semver";
import { z } from "zod";
import { API_VERSION, PERMISSION_NAMES } from "../../api/definition.ts";
import { FileSchema } from "../../catalog/file-schema.ts";
import { JsonFile } from "../../catalog/json-file.ts";
import type { Folder } from "../../core/files.ts";
import { matching } from "../../core/json-schema.ts";
import { isRecord } from "../../core/plain.ts";
import { Refusal, suggestion } from "../../core/refusal.ts";

export const MANIFEST_FILE = "addon.json";

const packageId = matching(
  /^[a-z0-9][a-z0-9._-]{0,39}$/,
  "up to 40 lower-case letters, digits, dots, dashes and underscores, starting with a letter or a digit",
);
const ranges = z.record(packageId, z.string()).default({});

export const manifestFile = new FileSchema(
  "manifest",
  z
    .strictObject({
      $schema: z.string().optional(),
      id: packageId,
      name: z.string().min(1),
      version: z.string().describe("A semantic version, such as 1.0.0."),
      api: z.int().min(1).describe("The version of the API that it was written for."),
      description: z.string().optional(),
      authors: z.array(z.string()).optional(),
      license: z.string().optional(),
      homepage: z.string().optional(),
      main: z.string().optional().describe("The file that runs first: main.lua, if there is one."),
      rules: z
        .string()
        .optional()
        .describe("The file of its rules, which change how the world behaves. It brings the permission `rules`."),
      base: z
        .boolean()
        .default(true)
        .describe(
          "If false, it is a total conversion: it loads before other packs, and starts from none of the base content's definitions or rules. Only the engine's words and tuning stay.",
        ),
      requires: ranges.describe("Packages that it cannot do without, each with a range of versions."),
      optional: ranges.describe("Packages that it uses if they are there."),
      conflicts: ranges.describe("Packages that it cannot run beside."),
      permissions: z.array(z.enum(PERMISSION_NAMES)).default([]),
      runs_in: z.enum(["world", "front_end", "both"]).default("world"),
      development: z
        .boolean()
        .default(false)
        .describe("Gives steading.dev, and loads only under --development-addons."),
    })
    .meta({ title: "Steading package manifest" }),
);

export type Manifest = z.output<typeof manifestFile.shape>;

/** Throws a Refusal that names the line and the field. An unknown field is only a warning. */
export function readManifest(folder: Folder): { manifest: Manifest; warnings: string[] } {
  const name = `${folder.location}/${MANIFEST_FILE}`;
  if (!Object.hasOwn(folder.files, MANIFEST_FILE))
    throw new Refusal(`${name} is missing. Name the folder that holds it, or add one.`);
  const file = new JsonFile(name, folder.files[MANIFEST_FILE]);
  const fields = Object.keys(manifestFile.shape.shape);
  const entries = isRecord(file.value) ? Object.entries(file.value) : [];
  const known = isRecord(file.value)
    ? Object.fromEntries(entries.filter(([field]) => fields.includes(field)))
    : file.value;
  const warnings = entries
    .filter(([field]) => !fields.includes(field))
    .map(([field]) => file.describe([field], `is not a known field, and is ignored.${suggestion(field, fields)}`));
  const [problem] = manifestFile.problemsIn(file, known);
  if (problem) throw new Refusal(problem);

  const manifest = manifestFile.shape.parse(known);
  const refuse = (path: string[], text: string) => new Refusal(file.describe(path, text));
  if (!semver.valid(manifest.version))
    throw refuse(["version"], `cannot be "${manifest.version}". Write three numbers, such as 1.0.0.`);
  if (manifest.api > API_VERSION)
    throw refuse(["api"], `is ${manifest.api}, and this game has API ${API_VERSION}. Update the game.`);
  for (const field of ["main", "rules"] as const) {
    const path = manifest[field];
    if (path !== undefined && !Object.hasOwn(folder.files, path))
      throw refuse(
        [field],
        `names "${path}", which is not in the package.${suggestion(path, Object.keys(folder.files))}`,
      );
  }
  if (manifest.rules !== undefined && manifest.rules === (manifest.main ?? "main.lua"))
    throw refuse(
      ["rules"],
      "names the file that runs in the interface. Give the rules one of their own, such as rules/main.lua.",
    );
  if (manifest.rules !== undefined && !manifest.permissions.includes("rules"))
    manifest.permissions = [...manifest.permissions, "rules"];
  for (const field of ["requires", "optional", "conflicts"] as const) {
    for (const [id, range] of Object.entries(manifest[field])) {
      if (!semver.validRange(range))
        throw refuse([field, id], `cannot be "${range}". Write a range of versions, such as ^1.0.0.`);
    }
  }
  return { manifest, warnings };
}
