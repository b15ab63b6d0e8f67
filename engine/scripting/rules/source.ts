// A package's rules as the world takes them, and the base content's.
import { BASE_RULES } from "../../catalog/load-catalog.ts";
import { ENGLISH } from "../../catalog/translation/speaking.ts";
import { describeFault } from "../../core/fault.ts";
import type { Folder } from "../../core/files.ts";
import { Hasher } from "../../core/hash.ts";
import { Refusal, suggestion } from "../../core/refusal.ts";
import { matchesKind } from "../../kernel/queries/history.ts";
import type { Declarations, RulesSource } from "../../systems/rules/port.ts";
import { Locale } from "../packages/locale.ts";
import { dependenciesOf, openOrRefuse, type Package } from "../packages/package.ts";
import { uncounted } from "../vm/interpreter/budget.ts";
import { LuaRules } from "./lua-rules.ts";

/** It and all that it can require, of those that are here. */
export function librariesOf(own: Package, others: readonly Package[]): Package[] {
  const found = new Set([own]);
  for (const each of found) for (const other of others) if (dependenciesOf(each).includes(other.id)) found.add(other);
  return [...found];
}

/** A kind may be declared after its handler, so this waits until all is loaded. Another package may be absent. */
function refuseStrayHandlers(id: string, { handlers, eventKinds }: Declarations): void {
  const kinds = [...eventKinds.keys()].map((kind) => `${id}/${kind}`);
  for (const handler of handlers) {
    if (handler.on !== "event" || !handler.pattern.startsWith(`${id}/`)) continue;
    const { pattern, callee } = handler;
    if (kinds.some((kind) => matchesKind(pattern, kind))) continue;
    const remedy = suggestion(pattern, kinds) || " Declare it with world.event_kind.";
    const message = `world.on: there is no kind of event "${pattern}".${remedy}`;
    throw new Refusal(describeFault({ ...callee, package: id, message }));
  }
}

/** They are loaded once to see what they declare, and again for each world. Throws a Refusal if they do not load. */
export function loadRules(own: Package, path: string, libraries: readonly Package[]): RulesSource {
  // A world may first need them in the middle of another package's call, which must not pay.
  const start = (saved: string) =>
    uncounted(() => new LuaRules(own, path, (id) => libraries.find((each) => each.id === id), saved));
  const { declarations, requirer } = start("");
  const { id, manifest } = own;
  refuseStrayHandlers(id, declarations);
  const hasher = new Hasher().add(id).add(manifest.version);
  for (const [file, bytes] of requirer.used) hasher.add(file).add(bytes);
  const locales = new WeakMap([[ENGLISH, new Locale(own, ENGLISH)]]);
  return {
    id,
    version: manifest.version,
    fingerprint: hasher.digest(),
    declarations,
    start,
    translate(text, language) {
      const locale = locales.get(language) ?? new Locale(own, language);
      locales.set(language, locale);
      return locale.has(text) ? locale.translate(text, {}) : text;
    },
  };
}

/** Each folder under `rules/` is a package with a manifest, as any other is. They run in the order of their folders. */
export function baseRulesIn({ location, files }: Folder): RulesSource[] {
  const folders = Object.keys(files).flatMap((path) =>
    path.startsWith(BASE_RULES) && /^[^/]+\/[^/]+\/addon\.json$/.test(path) ? path.slice(0, -"addon.json".length) : [],
  );
  const packages = folders.sort().map((folder) => {
    const own = Object.entries(files).flatMap(([path, bytes]) =>
      path.startsWith(folder) ? [[path.slice(folder.length), bytes] as const] : [],
    );
    return openOrRefuse({
      location: `${location}/${folder.slice(0, -1)}`,
      files: Object.fromEntries(own),
      origin: "standard",
    });
  });
  return packages.flatMap((own) =>
    own.manifest.rules === undefined
      ? []
      : { ...loadRules(own, own.manifest.rules, librariesOf(own, packages)), isBase: true },
  );
}
