// Every sentence in the content must be a valid ICU message, whose placeholders can be filled.
import { valueAt } from "../core/plain.ts";
import { suggestion } from "../core/refusal.ts";
import type { Catalog } from "./catalog.ts";
import type { Report } from "./checking.ts";
import type { ContentSchema, Message } from "./content-schema.ts";
import type { JsonFile, JsonPath } from "./json-file.ts";
import { apostropheDoubts, describeInvalid } from "./message-faults.ts";
import { placeholdersIn } from "./placeholders.ts";
import { textSchema } from "./texts.ts";

interface Doubt {
  readonly text: object;
  readonly field: JsonPath;
  readonly problem: string;
}

export function* messagesIn(content: ContentSchema, catalog: Catalog): Generator<Message> {
  for (const each of catalog.texts.all)
    for (const [position, says] of each.says.entries()) yield [each, ["says", position], says];
  for (const { definition, field, says } of catalog.scripts.values())
    for (const message of says) yield [definition, field, message];
  for (const { messages } of content.rules) yield* messages?.(catalog) ?? [];
}

/** Rules fill a text's placeholders, so one that no text of the base content has is most likely never filled. */
function unknownPlaceholders(catalog: Catalog, baseFiles: readonly JsonFile[]): Doubt[] {
  const baseTexts = baseFiles.flatMap((file) => textSchema.array().parse(valueAt(file.value, ["texts"]) ?? []));
  const known = [...new Set(baseTexts.flatMap(({ says }) => says.flatMap(placeholdersIn)))];
  return catalog.texts.all.flatMap((text) =>
    text.says.flatMap((message, position) =>
      placeholdersIn(message)
        .filter((name) => !known.includes(name) && !/(^|_)gender$/.test(name))
        .map((name) => ({
          text,
          field: ["says", position],
          problem: `has {${name}}, which nothing is known to fill.${suggestion(name, known) || " Remove it."}`,
        })),
    ),
  );
}

/** Those that would show as they were written. */
export function strangePlaceholders(content: ContentSchema, catalog: Catalog, baseFiles: readonly JsonFile[]): Doubt[] {
  const swallowed = [...messagesIn(content, catalog)].flatMap(([text, field, message]) =>
    apostropheDoubts(message).map((problem) => ({ text, field, problem })),
  );
  return [...unknownPlaceholders(catalog, baseFiles), ...swallowed];
}

export function checkMessages(content: ContentSchema, catalog: Catalog, report: Report): void {
  for (const [definition, field, message] of messagesIn(content, catalog)) {
    try {
      placeholdersIn(message);
    } catch (error) {
      report(definition, field, describeInvalid(message, error));
    }
  }
}
