// steading addon check: a package's files, and then the package running.
import type { Catalog } from "../../../engine/catalog/catalog.ts";
import { Refusal } from "../../../engine/core/refusal.ts";
import { headlessClient } from "../../../engine/node/launch.ts";
import { contentPackOf, mainFileOf, type Package } from "../../../engine/scripting/packages/package.ts";
import { Images } from "../../../engine/scripting/runtime/images.ts";
import { languagesOf, messagesOf } from "../../../engine/scripting/runtime/locale.ts";
import { Requirer } from "../../../engine/scripting/runtime/requiring.ts";
import { LuaState } from "../../../engine/scripting/vm/lua-state.ts";
import { type Workbench, type WorkbenchFlags, workbenchFor } from "./workbench.ts";

const COMPILING_MILLISECONDS = 10_000;

function refusalsOf<Item>(items: readonly Item[], check: (item: Item) => unknown): string[] {
  return items.flatMap((item) => {
    try {
      check(item);
      return [];
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return error.message;
    }
  });
}

function syntaxErrorsIn(own: Package, paths: readonly string[]): string[] {
  const nothing = () => [];
  const state = new LuaState({ require: nothing, log: nothing, holdings: { roots: nothing, open: () => 0 } });
  return paths.flatMap((path) => {
    const compile = state.wrap(() => [new Requirer(own, () => undefined, nothing).precompile(state, path)]);
    return state.call(compile, [], COMPILING_MILLISECONDS).failure?.message ?? [];
  });
}

/** All that can be known without running it, and without the packages that it needs. */
export function refuseFaultyFiles(own: Package): void {
  const paths = Object.keys(own.source.files);
  const pictures = paths.filter((path) => /^assets\/.*\.(png|jpe?g|webp|gif)$/i.test(path));
  const problems = [
    ...syntaxErrorsIn(
      own,
      paths.filter((path) => path.endsWith(".lua")),
    ),
    ...refusalsOf(languagesOf(own), (language) => messagesOf(own, language)),
    ...refusalsOf(pictures, (path) => new Images().open(own, path)),
  ];
  if (problems.length > 0) throw new Refusal(problems.join("\n"));
}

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
  const isEmpty =
    !mainFileOf(own) && !contentPackOf(own) && !Object.keys(source.files).some((path) => path.endsWith(".lua"));
  return [
    ...own.warnings,
    ...strays,
    ...misnamed,
    ...(isEmpty ? [`${id} has no Lua and no content, so it does nothing.`] : []),
  ];
}

/** Starts it wherever it runs, with a resident selected, and runs the views that then show. Gives the content that it ran under. */
export async function refuseIfItFails({ own, shelf }: Workbench): Promise<Catalog> {
  const client = await headlessClient(shelf, () => undefined);
  const problems = new Set<string>();
  client.problems.onEach = ({ text, traceback }) => problems.add(traceback ? `${text}\n${traceback}` : text);
  client.application.showFrontEnd();
  client.refresh();
  const scenarios = client.application.catalog.scenarios;
  client.application.startWorld({ scenario: (scenarios.find("hamlet") ?? scenarios.all[0]).id, seed: 1, towns: 0 });
  client.refresh();
  client.select(client.application.game?.world.people.ids.slice(0, 1) ?? []);
  client.refresh();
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
  console.log(`${own.id} ${own.manifest.version} is sound.`);
}
