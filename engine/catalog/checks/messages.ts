// Every sentence in the content must be a valid ICU message, whose placeholders can be filled.
import { valueAt } from "../../core/plain.ts";
import { suggestion } from "../../core/refusal.ts";
import type { Catalog } from "../catalog.ts";
import type { JsonFile, JsonPath } from "../json-file.ts";
import { apostropheDoubts, describeInvalid } from "../message-faults.ts";
import { placeholdersIn } from "../placeholders.ts";
import { KINDS } from "../schemas/content-file.ts";
import type { Report } from "./report.ts";

interface Doubt {
  readonly text: object;
  readonly field: JsonPath;
  readonly problem: string;
}

function* messagesIn(catalog: Catalog): Generator<[definition: object, field: JsonPath, message: string]> {
  for (const text of catalog.texts.all)
    for (const [position, says] of text.says.entries()) yield [text, ["says", position], says];
  for (const { definition, field, says } of catalog.scripts.values())
    for (const message of says) yield [definition, field, message];
  for (const memory of catalog.memories.all)
    for (const field of ["says", "own"] as const) yield [memory, [field], memory[field] ?? ""];
  for (const good of [...catalog.goods.all, ...catalog.groups.all, ...catalog.beasts.all])
    yield [good, ["counted"], good.counted];
  for (const motive of catalog.motives.all)
    for (const field of ["action", "doing", "because", "knowing"] as const)
      yield [motive, [field], motive[field] ?? ""];
}

/** Rules fill a text's placeholders, so one that no text of the base content has is most likely never filled. */
function unknownPlaceholders(catalog: Catalog, baseFiles: readonly JsonFile[]): Doubt[] {
  const baseTexts = baseFiles.flatMap((file) => KINDS.texts.array().parse(valueAt(file.value, ["texts"]) ?? []));
  const known = [...new Set(baseTexts.flatMap(({ says }) => says.flatMap(placeholdersIn)))];
  return catalog.texts.all.flatMap((text) =>
    text.says.flatMap((message, position) =>
      placeholdersIn(message)
        .filter((name) => !known.includes(name))
        .map((name) => ({
          text,
          field: ["says", position],
          problem: `has {${name}}, which nothing is known to fill.${suggestion(name, known) || " Remove it."}`,
        })),
    ),
  );
}

/** Those that would show as they were written. */
export function strangePlaceholders(catalog: Catalog, baseFiles: readonly JsonFile[]): Doubt[] {
  const swallowed = [...messagesIn(catalog)].flatMap(([text, field, message]) =>
    apostropheDoubts(message).map((problem) => ({ text, field, problem })),
  );
  return [...unknownPlaceholders(catalog, baseFiles), ...swallowed];
}

export function checkMessages(catalog: Catalog, report: Report): void {
  for (const [definition, field, message] of messagesIn(catalog)) {
    try {
      placeholdersIn(message);
    } catch (error) {
      report(definition, field, describeInvalid(message, error));
    }
  }
}
