// The functions and classes of standard.kit, read from the LuaLS annotations in its own files.
import { decodeText, type Folder } from "../../core/files.ts";
import type { Field } from "./json-schema.ts";

export interface KitFunction {
  readonly name: string;
  readonly description: string;
  readonly example: string;
  readonly parameters: Field[];
  readonly returns: Field | undefined;
}

export interface KitClass {
  readonly name: string;
  readonly description: string;
  readonly fields: Field[];
}

/** A type runs to the first space that is not inside brackets and does not follow a colon or a comma. */
export function splitType(text: string): [type: string, rest: string] {
  let depth = 0;
  for (const [index, character] of [...text].entries()) {
    depth += Number("({<".includes(character)) - Number(")}>".includes(character));
    if (character === " " && depth === 0 && !":,".includes(text[index - 1]))
      return [text.slice(0, index), text.slice(index + 1)];
  }
  return [text, ""];
}

function tagged(block: string, tag: string): string[] {
  return [...block.matchAll(new RegExp(`^---@${tag} (.*)$`, "gm"))].map((match) => match[1]);
}

function codeOf({ files }: Folder): string {
  return Object.keys(files)
    .filter((path) => path.endsWith(".lua") && !path.startsWith("tests/"))
    .sort()
    .map((path) => decodeText(files[path], path).replaceAll("\r", ""))
    .join("\n");
}

function descriptionIn(block: string): string {
  return [...block.matchAll(/^---([^@].*)$/gm)].map((match) => match[1]).join(" ");
}

/** Each run of annotations, and the function that it stands over, if any. */
function blocksIn(folder: Folder): RegExpExecArray[] {
  return [...codeOf(folder).matchAll(/((?:^---.*\n)+)(?:local function (\w+))?/gm)];
}

function plainFieldFrom(line: string): Field {
  const [name, rest] = splitType(line);
  const [luaType, description] = splitType(rest);
  const schema = { luaType, description: description || undefined };
  return { name: name.replace("?", ""), schema, optional: name.endsWith("?") };
}

export function readKitClasses(folder: Folder): KitClass[] {
  return blocksIn(folder).flatMap(([, block]) =>
    tagged(block, "class")
      .filter((name) => name.startsWith("kit."))
      .map((name) => ({ name, description: descriptionIn(block), fields: tagged(block, "field").map(plainFieldFrom) })),
  );
}

export function readKit(folder: Folder): KitFunction[] {
  const [blocks, classes] = [blocksIn(folder), readKitClasses(folder)];

  function fieldFrom(line: string): Field {
    return withFields(plainFieldFrom(line));
  }

  function withFields(field: Field): Field {
    const fields = classes.find(({ name }) => name === field.schema.luaType)?.fields.map(withFields);
    if (!fields) return field;
    const properties = Object.fromEntries(fields.map(({ name, schema }) => [name, schema]));
    const required = fields.filter(({ optional }) => !optional).map(({ name }) => name);
    return { ...field, schema: { ...field.schema, properties, required } };
  }

  const functions = blocks.flatMap(([, block, name]) => {
    const [example] = tagged(block, "usage");
    if (!example || !name) return [];
    const description = descriptionIn(block);
    const returns = tagged(block, "return")
      .map((line) => fieldFrom(`result ${line}`))
      .at(0);
    return { name: `kit.${name}`, description, example, parameters: tagged(block, "param").map(fieldFrom), returns };
  });
  return functions.sort((first, second) => (first.name < second.name ? -1 : 1));
}
