// steading addon check: a package's files, and then the package running.
import type { Catalog } from "../../../engine/catalog/catalog.ts";
import { JsonFile } from "../../../engine/catalog/json-file.ts";
import { describeFault } from "../../../engine/core/fault.ts";
import { Refusal } from "../../../engine/core/refusal.ts";
import { headlessClient } from "../../../engine/node/launch.ts";
import { refuseFaultyFiles } from "../../../engine/scripting/packages/faulty-files.ts";
import { languagesOf, messagesOf } from "../../../engine/scripting/packages/locale.ts";
import { MANIFEST_FILE } from "../../../engine/scripting/packages/manifest.ts";
import { contentPackOf, mainFileOf, type Package } from "../../../engine/scripting/packages/package.ts";
import { translationPathsIn } from "../../../engine/scripting/packages/translations.ts";
import { problemsOnStarting } from "../../../engine/scripting/trial.ts";
import { placeholderWarnings } from "./locale-warnings.ts";
import { type Workbench, type WorkbenchFlags, workbenchFor } from "./workbench.ts";

function warningsAbout(own: Package): string[] {
  const { id, source } = own;
  const languages = languagesOf(own);
  const english = languages.includes("en") ? messagesOf(own, "en") : new Map();
  const strays = languages.flatMap((language) =>
    [...messagesOf(own, language).keys()].flatMap((key) =>
      english.has(key) ? [] : `${id}/locale/${language}.json has "${key}", which locale/en.json lacks.`,
    ),
  );
  const misnamed = Object.keys(source.files)
    .filter((path) => path.startsWith("locale/") && !languages.some((language) => path === `locale/${language}.json`))
    .map((path) => `${id}/${path} is never read. Name it for its language, such as de.json or pt-BR.json.`);
  const repeated = [MANIFEST_FILE, ...languages.map((language) => `locale/${language}.json`)].flatMap((path) =>
    new JsonFile(`${id}/${path}`, source.files[path]).repeatedFields(),
  );
  const isEmpty =
    !mainFileOf(own) &&
    translationPathsIn(source).length === 0 &&
    !contentPackOf(own) &&
    !Object.keys(source.files).some((path) => path.endsWith(".lua"));
  return [
    ...own.warnings,
    ...repeated,
    ...strays,
    ...misnamed,
    ...placeholderWarnings(own),
    ...(isEmpty ? [`${id} has no Lua and no content, so it does nothing.`] : []),
  ];
}

function overlapsOf({ id }: Package, catalog: Catalog): string[] {
  return catalog
    .overlaps()
    .filter(({ winner, losers }) => winner === id || losers.includes(id))
    .map(
      ({ field, winner, losers }) =>
        `${losers.join(", ")} and ${winner} each change ${field}. ${winner} wins, since it loads last.`,
    );
}

/** Gives the content that it ran under. */
export async function refuseIfItFails({ own, shelf }: Workbench): Promise<Catalog> {
  const client = await headlessClient(shelf, () => undefined);
  const problems = new Set(
    problemsOnStarting(client).map(({ text, traceback }) => (traceback ? `${text}\n${traceback}` : text)),
  );
  for (const slip of client.application.game?.world.rulebook.slips ?? [])
    console.error(`Warning: ${describeFault(slip)}`);
  const waitsFor = client.packages.reports().find(({ id }) => id === own.id)?.waits_for;
  if (waitsFor) problems.add(`${own.id} requires ${waitsFor}. Add that with --addon.`);
  if (problems.size > 0) throw new Refusal([...problems].join("\n"));
  return client.application.catalog;
}

export async function checkAddon(path: string, flags: WorkbenchFlags): Promise<void> {
  const workbench = workbenchFor(path, flags);
  const { own } = workbench;
  refuseFaultyFiles(own);
  for (const warning of warningsAbout(own)) console.error(`Warning: ${warning}`);
  const catalog = await refuseIfItFails(workbench);
  for (const doubt of contentPackOf(own) ? catalog.doubts() : []) console.error(`Warning: ${doubt}`);
  for (const overlap of overlapsOf(own, catalog)) console.error(`Warning: ${overlap}`);
  console.log(`${own.id} ${own.manifest.version} is sound.`);
}
