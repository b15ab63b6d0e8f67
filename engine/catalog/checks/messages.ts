// Every sentence in the content must be a valid ICU message.
import { valueAt } from "../../core/plain.ts";
import { messageOf, suggestion } from "../../core/refusal.ts";
import type { Catalog } from "../catalog.ts";
import type { JsonFile, JsonPath } from "../json-file.ts";
import { placeholdersIn } from "../placeholders.ts";
import { KINDS } from "../schemas/content-file.ts";
import type { Report } from "./report.ts";

/** Rules fill a text's placeholders, so one that no text of the base content has is most likely never filled. */
export function strangePlaceholders(catalog: Catalog, baseFiles: readonly JsonFile[]) {
  const baseTexts = baseFiles.flatMap((file) => KINDS.texts.array().parse(valueAt(file.value, ["texts"]) ?? []));
  const known = [...new Set(baseTexts.flatMap(({ says }) => says.flatMap(placeholdersIn)))];
  return catalog.texts.all.flatMap((text) =>
    text.says.flatMap((message, position) =>
      placeholdersIn(message)
        .filter((name) => !known.includes(name))
        .map((name) => ({
          text,
          field: ["says", position],
          problem: `has {${name}}, which nothing is known to fill.${suggestion(name, known)}`,
        })),
    ),
  );
}

export function checkMessages(catalog: Catalog, report: Report): void {
  function parse(definition: object, field: JsonPath, message: string): void {
    try {
      placeholdersIn(message);
    } catch (error) {
      report(definition, field, `is not a valid ICU message (${messageOf(error)}). Check its braces.`);
    }
  }
  for (const text of catalog.texts.all) text.says.forEach((says, position) => parse(text, ["says", position], says));
  for (const { definition, field, says } of catalog.scripts.values())
    for (const message of says) parse(definition, field, message);
  for (const memory of catalog.memories.all) {
    for (const field of ["says", "own"] as const) parse(memory, [field], memory[field] ?? "");
  }
  for (const good of [...catalog.goods.all, ...catalog.groups.all, ...catalog.beasts.all])
    parse(good, ["counted"], good.counted);
  for (const motive of catalog.motives.all) {
    for (const field of ["action", "doing", "because", "knowing"] as const) parse(motive, [field], motive[field] ?? "");
  }
}
