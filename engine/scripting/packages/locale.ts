// A package's own words, from its locale/ folder.
import { parse } from "@formatjs/icu-messageformat-parser";
import { z } from "zod";
import { textOf, type Values } from "../../api/phrases.ts";
import { FileSchema } from "../../catalog/file-schema.ts";
import { JsonFile } from "../../catalog/json-file.ts";
import { describeInvalid } from "../../catalog/message-faults.ts";
import { placeholdersIn } from "../../catalog/placeholders.ts";
import { usableOf } from "../../catalog/translation/comparing.ts";
import type { Language } from "../../catalog/translation/language.ts";
import { SOURCE_TAG, tagsLeadingTo } from "../../catalog/translation/translation.ts";
import { Refusal, suggestion } from "../../core/refusal.ts";
import type { Package } from "./package.ts";

export const localeFile = new FileSchema(
  "locale",
  z.record(z.string(), z.string()).meta({ title: "Steading locale file" }),
);

/** The tags of the languages that it has a file for, such as "de" and "pt-BR". */
export function languagesOf({ source }: Package): string[] {
  return Object.keys(source.files).flatMap(
    (path) => /^locale\/([a-z]{2,3}(?:-[A-Z][a-z]{3})?(?:-[A-Z]{2})?)\.json$/.exec(path)?.[1] ?? [],
  );
}

interface Message {
  readonly text: string;
  readonly language: string;
  /** For one from another package's translations, what stands in if it cannot be filled. */
  readonly otherwise?: Message;
}

/** By language. Every package starts afresh with each world, and its files are as they were. */
const parsed = new WeakMap<Package["source"], Map<string, ReadonlyMap<string, Message>>>();

/** Throws a Refusal that names the line of anything wrong. Each message takes its plurals from its own language. */
export function messagesOf(own: Package, language: string): ReadonlyMap<string, Message> {
  const known = parsed.get(own.source) ?? new Map<string, ReadonlyMap<string, Message>>();
  const messages = known.get(language) ?? parseMessages(own, language);
  parsed.set(own.source, known.set(language, messages));
  return messages;
}

function parseMessages({ id, source }: Package, language: string): Map<string, Message> {
  const path = `locale/${language}.json`;
  const file = new JsonFile(`${id}/${path}`, source.files[path]);
  const [problem] = localeFile.problemsIn(file);
  if (problem) throw new Refusal(problem);
  const locale = new Intl.Locale(language);
  const messages = Object.entries(localeFile.shape.parse(file.value)).map(([key, message]): [string, Message] => {
    try {
      parse(message, { ignoreTag: true, locale });
      return [key, { text: message, language }];
    } catch (error) {
      throw new Refusal(file.describe([key], describeInvalid(message, error)));
    }
  });
  return new Map(messages);
}

/** As the end of a sentence. `given` are the names of the values. */
function describeUnfilled({ text }: Message, given: readonly string[]): string {
  const missing = [...new Set(placeholdersIn(text))].filter((name) => !given.includes(name));
  if (missing.length === 0)
    return "cannot be filled in with these values. A date or a time takes a number, and a currency needs its code.";
  const names = new Intl.ListFormat("en-GB").format(missing.map((name) => `{${name}}`));
  const fields = missing.map((name) => `${name} = ...`).join(", ");
  return `needs a value for ${names}. Pass { ${fields} } after the key.`;
}

export class Locale {
  private readonly messages = new Map<string, Message>();

  /** What "pt-BR" lacks comes from "pt", and what that lacks from English. A translation wins over the package's own. */
  constructor(
    own: Package,
    private readonly language: Language,
  ) {
    const fileFor = (tag: string) =>
      languagesOf(own).includes(tag) ? messagesOf(own, tag) : new Map<string, Message>();
    const english = fileFor(SOURCE_TAG);
    for (const tag of new Set([SOURCE_TAG, ...tagsLeadingTo(language.tag)])) {
      for (const [key, message] of fileFor(tag)) this.messages.set(key, message);
      for (const [key, translated] of language.translation.ofPackage(own.id, tag)) {
        const otherwise = english.get(key);
        const text = otherwise && usableOf(translated, otherwise.text).at(0);
        if (text !== undefined) this.messages.set(key, { text, language: tag, otherwise });
      }
    }
  }

  has(key: string): boolean {
    return this.messages.has(key);
  }

  translate(key: string, values: Record<string, string | number | boolean>): string {
    const message = this.messages.get(key);
    if (!message)
      throw new Refusal(`locale/${SOURCE_TAG}.json has no key "${key}".${suggestion(key, [...this.messages.keys()])}`);
    // ICU has no booleans, but `select` can tell "true" from "false".
    const filled = Object.entries(values).map(([name, value]): [string, string | number] => [
      name,
      typeof value === "boolean" ? String(value) : value,
    ]);
    return this.fill(key, message, Object.fromEntries(filled));
  }

  private fill(key: string, message: Message, values: Values): string {
    const refuse = () =>
      new Refusal(`"${key}" in locale/${message.language}.json ${describeUnfilled(message, Object.keys(values))}`);
    try {
      const phrase = { message: message.text, values, tag: message.language };
      return textOf(
        this.language.fill(phrase, () => {
          throw refuse();
        }),
      );
    } catch {
      if (message.otherwise) return this.fill(key, message.otherwise, values);
      throw refuse();
    }
  }
}
