// An entry of the API as a person reads it, on a page or in the game.
import { z } from "zod";
import type { Schema } from "../../core/json-schema.ts";
import { commonProps } from "../../interface/common-props.ts";
import type { Entry } from "./entries.ts";
import { fieldsOf, luaTypeOf, notesOn, type Field } from "./json-schema.ts";

const EFFECTS = {
  declares: "Only while the rules load.",
  consults: "Only in what the world calls.",
  changes: "Only in a handler, an effect or a command's `apply`.",
  reads: "",
  builds: "",
  acts: "Refused inside a view.",
  commands: "Refused inside a view, and while the package loads.",
};

const rows = z.array(z.object({ name: z.string(), type: z.string(), notes: z.string() }));

export const article = z
  .object({
    name: z.string(),
    usage: z.string().describe("How it is called."),
    description: z.string(),
    takes: rows,
    gives: rows,
    example: z.string(),
  })
  .meta({ title: "Article" });
export type Article = z.output<typeof article>;

/** The fields of the tables in a value, and the steps to them, such as `[]` into a list. */
function fieldsWithin(schema: Schema, steps = ""): { steps: string; fields: Field[] }[] {
  const { items, anyOf, properties, additionalProperties: values } = schema;
  if (items) return fieldsWithin(items, `${steps}[]`);
  if (anyOf) return anyOf.flatMap((option) => fieldsWithin(option, steps));
  if (!properties && typeof values === "object") return fieldsWithin(values, `${steps}.*`);
  return [{ steps, fields: fieldsOf(schema) }];
}

/** A row for each field, and for each field inside those. */
export function rowsOf(fields: readonly Field[], prefix = ""): Article["takes"] {
  return fields.flatMap(({ name, schema, optional }) => {
    const type = luaTypeOf(schema, (inner) => (inner.properties ? "table" : `steading.${inner.title}`));
    // Straight after a function's type, the mark would belong to what that returns.
    const mayBeAbsent = /^fun\(.*\): /.test(type) ? `(${type})?` : `${type}?`;
    return [
      { name: prefix + name, type: optional ? mayBeAbsent : type, notes: notesOn(schema) },
      ...fieldsWithin(schema).flatMap((inner) => rowsOf(inner.fields, `${prefix}${name}${inner.steps}.`)),
    ];
  });
}

export function articleOf(entry: Entry): Article {
  const { name, parameters, returns, rejections, permission, example } = entry;
  const isWidget = entry.takes_children !== undefined;
  const takesTable = parameters.length === 1 && parameters[0].schema.properties !== undefined;
  const given = takesTable
    ? fieldsOf(parameters[0].schema).filter((field) => !isWidget || !(field.name in commonProps.shape))
    : parameters;
  const results = !returns || isWidget ? [] : returns.schema.properties ? fieldsOf(returns.schema) : [returns];
  const sentences = [
    entry.description,
    `Since API ${entry.since}.`,
    entry.takes_children && "Takes children.",
    EFFECTS[entry.effect],
    permission && `Needs the permission \`${permission}\`.`,
    rejections?.length && `May be rejected as ${rejections.map((code) => `\`${code}\``).join(", ")}.`,
  ];
  return {
    name,
    usage: takesTable ? `${name}{ ... }` : `${name}(${parameters.map((each) => each.name).join(", ")})`,
    description: sentences.filter(Boolean).join(" "),
    takes: rowsOf(given),
    gives: rowsOf(results),
    example,
  };
}

/** Those that hold every word. A match in the name comes first. */
export function search(articles: readonly Article[], text: string): Article[] {
  const words = text.toLowerCase().split(/\s+/);
  const holdsAll = (haystack: string) => words.every((word) => haystack.toLowerCase().includes(word));
  const textOf = ({ name, description, takes, gives }: Article) =>
    [name, description, ...[...takes, ...gives].map((row) => row.name)].join(" ");
  return [
    ...new Set([
      ...articles.filter(({ name }) => holdsAll(name)),
      ...articles.filter((each) => holdsAll(textOf(each))),
    ]),
  ];
}
