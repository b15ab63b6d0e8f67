// steading reference: writing api-reference/, or checking that it is up to date.
import type { Command } from "commander";
import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { contentFile } from "../../engine/catalog/schemas/content-file.ts";
import { decodeText } from "../../engine/core/files.ts";
import { Refusal } from "../../engine/core/refusal.ts";
import { displayPath, GAME_ROOT, readFolder } from "../../engine/node/folders.ts";
import { manifestFile } from "../../engine/scripting/packages/manifest.ts";
import { codeOf } from "../../engine/scripting/reference/kit.ts";
import { localeFile } from "../../engine/scripting/runtime/locale.ts";
import { gatherApi } from "../reference/api.ts";
import { pagesFor } from "../reference/pages.ts";
import { stubsFor } from "../reference/stubs.ts";

async function referenceFiles(): Promise<Record<string, string>> {
  const api = await gatherApi();
  const json = (value: unknown) => `${JSON.stringify(value, undefined, 2)}\n`;
  return {
    ...pagesFor(api),
    ...stubsFor(api, codeOf(readFolder(join(GAME_ROOT, "standard-ui/kit")))),
    "api.json": json(api),
    "schemas/addon.schema.json": json(manifestFile.published()),
    "schemas/content.schema.json": json(contentFile.published()),
    "schemas/locale.schema.json": json(localeFile.published()),
  };
}

async function reference({ check }: { check?: boolean }): Promise<void> {
  const root = join(GAME_ROOT, "api-reference");
  const wanted = await referenceFiles();
  const found = existsSync(root) ? readFolder(root).files : {};
  const paths = [...new Set([...Object.keys(wanted), ...Object.keys(found)])];
  const stale = paths.filter((path) => wanted[path] !== (found[path] && decodeText(found[path], path)));
  if (check && stale.length > 0)
    throw new Refusal(`${displayPath(root)} is out of date (${stale.join(", ")}). Run: steading reference`);
  for (const path of stale) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    if (path in wanted) writeFileSync(join(root, path), wanted[path]);
    else rmSync(join(root, path));
  }
  console.log(`${displayPath(root)} is up to date.`);
}

export function addReference(program: Command): void {
  program
    .command("reference")
    .description("write the API reference from the engine's definitions")
    .option("--check", "write nothing, and fail if it is out of date")
    .action(reference);
}
