// A package's own words, from its locale/en.json.
import { IntlMessageFormat } from "intl-messageformat";
import { z } from "zod";
import { FileSchema } from "../../catalog/file-schema.ts";
import { JsonFile } from "../../catalog/json-file.ts";
import { messageOf, Refusal, suggestion } from "../../core/refusal.ts";
import type { Package } from "../packages/package.ts";

const PATH = "locale/en.json";

export const localeFile = new FileSchema(z.record(z.string(), z.string()).meta({ title: "Steading locale file" }));

export class Locale {
  private readonly messages = new Map<string, IntlMessageFormat>();

  /** Throws a Refusal that names the line of anything wrong. */
  constructor({ id, source }: Package) {
    if (!Object.hasOwn(source.files, PATH)) return;
    const file = new JsonFile(`${id}/${PATH}`, source.files[PATH]);
    const [problem] = localeFile.problemsIn(file);
    if (problem) throw new Refusal(problem);
    for (const [key, message] of Object.entries(localeFile.shape.parse(file.value))) {
      try {
        this.messages.set(key, new IntlMessageFormat(message, "en", undefined, { ignoreTag: true }));
      } catch (error) {
        throw new Refusal(file.describe([key], `is not a valid ICU message (${messageOf(error)}). Check its braces.`));
      }
    }
  }

  translate(key: string, values: Record<string, string | number | boolean>): string {
    const message = this.messages.get(key);
    if (!message) throw new Refusal(`${PATH} has no key "${key}".${suggestion(key, [...this.messages.keys()])}`);
    // ICU has no booleans, but `select` can tell "true" from "false".
    const filled = Object.entries(values).map(([name, value]): [string, string | number] => [
      name,
      typeof value === "boolean" ? String(value) : value,
    ]);
    try {
      return [message.format<string | number>(Object.fromEntries(filled))].flat().join("");
    } catch (error) {
      throw new Refusal(`"${key}" cannot be filled in: ${messageOf(error)}`);
    }
  }
}
