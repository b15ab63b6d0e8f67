// Translations written on the spot, the stand-in language, and finding the English that is left.
import { onTestFinished } from "vitest";
import { UNTRANSLATED } from "../../engine/catalog/translation/speaking.ts";
import { nodesIn, type ScreenNode, wordsOf } from "../../engine/interface/screen.ts";
import { originalsOn } from "../../tools/cli/translate/originals.ts";
import { standInFiles } from "../../tools/cli/translate/stand-in.ts";
import { content, packageOf, Player } from "./player.ts";
import { folderOf } from "./village.ts";

/** `files` are by subject: "content", or a package's id. */
export function translationOf(tag: string, files: Record<string, object | string>, id = "words") {
  const texts = Object.entries(files).map(([subject, words]) => [
    `translations/${tag}/${subject}.json`,
    typeof words === "string" ? words : JSON.stringify(words, undefined, 2),
  ]);
  return packageOf(id, undefined, {}, Object.fromEntries(texts));
}

export function standInFor(packages) {
  const files = standInFiles(originalsOn({ packages, content, isDevelopment: false }));
  return { ...folderOf("stand-in", files), origin: "flag" as const };
}

export function speakAs({ client }: Player, language: string) {
  client.preferences.setDisplay({ language });
  client.packages.reloadAll();
  // Tests share their catalogs.
  onTestFinished(() => client.application.translate(UNTRANSLATED));
}

/** A single letter is a key's. */
export function hasEnglish(text: string) {
  return /[a-z]{2}/i.test(text);
}

/** All that a player can read of these widgets, or have read to them. */
export function wordsAmong(roots: readonly ScreenNode[]): string[] {
  return nodesIn(roots).flatMap((node) => [
    wordsOf(node),
    ...["tooltip", "label", "placeholder", "title"].flatMap((prop) => node.props[prop] ?? []),
    ...(node.kind === "select" ? node.props.options.map(({ text }) => text) : []),
  ]);
}

/** The strings of a query's answer that cannot be ids, each led by its field. */
export function sentencesIn(answer: unknown, field = ""): string[] {
  if (typeof answer === "string") return /^[a-z0-9_./*:#-]*$/.test(answer) ? [] : [`${answer}\u0000${field}`];
  if (typeof answer !== "object" || answer === null) return [];
  return Object.entries(answer).flatMap(([key, value]) => sentencesIn(value, Array.isArray(answer) ? field : key));
}
