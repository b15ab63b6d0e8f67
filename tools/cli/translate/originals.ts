// The English that a translation is made from: the game's, and that of whatever packages are added.
import type { Catalog } from "../../../engine/catalog/catalog.ts";
import { isSameWording } from "../../../engine/catalog/translation/comparing.ts";
import { contentEntries, ENGINE_ENTRIES, type Entry } from "../../../engine/catalog/translation/entries.ts";
import { SOURCE_TAG } from "../../../engine/catalog/translation/translation.ts";
import { Refusal } from "../../../engine/core/refusal.ts";
import { CONTENT_SCHEMA } from "../../../engine/game/content.ts";
import { languagesOf, messagesOf } from "../../../engine/scripting/packages/locale.ts";
import type { Package } from "../../../engine/scripting/packages/package.ts";
import { CONTENT_SUBJECT } from "../../../engine/scripting/packages/translations.ts";
import { Preferences } from "../../../engine/scripting/runtime/preferences.ts";
import { Shelf, type ShelfSetup } from "../../../engine/scripting/shelf/shelf.ts";
import { manifestEntry } from "../../../engine/scripting/shelf/translator.ts";

/** By the subject of each file, and then by key. */
export type Originals = ReadonlyMap<string, ReadonlyMap<string, Entry>>;

function entriesOfManifest({ id, manifest }: Package): Entry[] {
  return (["name", "description"] as const).flatMap((field) =>
    manifest[field] ? manifestEntry(id, field, manifest[field]) : [],
  );
}

function entriesOfLocale(own: Package): Entry[] {
  const messages = languagesOf(own).includes(SOURCE_TAG) ? [...messagesOf(own, SOURCE_TAG)] : [];
  return messages.map(([key, { text }]) => ({ key, english: text, sort: "message" }));
}

function byKey(entries: readonly Entry[]): Map<string, Entry> {
  return new Map(entries.map((entry) => [entry.key, entry]));
}

function originalsFrom(content: readonly Entry[], packages: readonly Package[]): Originals {
  const locales = packages.map((own) => [own.id, byKey(entriesOfLocale(own))] as const);
  return new Map([...locales.filter(([, entries]) => entries.size > 0), [CONTENT_SUBJECT, byKey(content)]]);
}

function openShelf(setup: ShelfSetup): { all: Package[]; accepted: readonly Package[]; catalog: Catalog } {
  const shelf = new Shelf(setup, new Preferences(undefined));
  const { accepted, refused, paused, catalog } = shelf.lineup();
  if (refused.length > 0) throw new Refusal(`${refused[0].id}: ${refused[0].problem}`);
  if (paused.length > 0)
    throw new Refusal(`${paused[0].own.id} requires ${paused[0].waitsFor}. Add that with --addon.`);
  return { all: shelf.all().filter((each) => "manifest" in each), accepted, catalog };
}

/** The names of the packages that are switched off are among them, since the list of addons shows those too. */
export function originalsOn(setup: ShelfSetup): Originals {
  const { all, accepted, catalog } = openShelf(setup);
  const content = [...contentEntries(CONTENT_SCHEMA, catalog), ...ENGINE_ENTRIES, ...all.flatMap(entriesOfManifest)];
  return originalsFrom(content, accepted);
}

/** Only what one package adds or rewords. */
export function originalsOwnTo(own: Package, setup: ShelfSetup): Originals {
  const { accepted } = openShelf(setup);
  const position = accepted.findIndex(({ id }) => id === own.id);
  const entriesUpTo = (end: number) => contentEntries(CONTENT_SCHEMA, setup.content.catalogOf(accepted.slice(0, end)));
  const before = byKey(entriesUpTo(position));
  const added = entriesUpTo(position + 1).filter(
    ({ key, english }) => !isSameWording(before.get(key)?.english, english),
  );
  return originalsFrom([...added, ...entriesOfManifest(own)], [own]);
}
