// The functions of standard.kit, read from the LuaLS annotations in its own files.
import { decodeText, type Folder } from "../../core/files.ts";
import type { Field } from "./json-schema.ts";

export interface KitFunction {
  readonly name: string;
  readonly description: string;
  readonly example: string;
  readonly parameters: Field[];
  readonly returns: Field | undefined;
}

/** A type runs to the first space that is not inside brackets and does not follow a colon or a comma. */
function splitType(text: string): [type: string, rest: string] {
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

export function codeOf({ files }: Folder): string {
  return Object.keys(files)
    .filter((path) => path.endsWith(".lua") && !path.startsWith("tests/"))
    .sort()
    .map((path) => decodeText(files[path], path).replaceAll("\r", ""))
    .join("\n");
}

export function readKit(folder: Folder): KitFunction[] {
  const code = codeOf(folder);
  const blocks = [...code.matchAll(/((?:^---.*\n)+)(?:local function (\w+))?/gm)];

  function fieldFrom(line: string): Field {
    const [name, rest] = splitType(line);
    const [type, description] = splitType(rest);
    const options = blocks.find(([, block]) => tagged(block, "class")[0] === type)?.[1] ?? "";
    const fields = tagged(options, "field").map(fieldFrom);
    const properties = Object.fromEntries(fields.map((field) => [field.name, field.schema]));
    const required = fields.filter((field) => !field.optional).map((field) => field.name);
    const schema = {
      luaType: type,
      description: description || undefined,
      ...(fields.length > 0 && { properties, required }),
    };
    return { name: name.replace("?", ""), schema, optional: name.endsWith("?") };
  }

  const functions = blocks.flatMap(([, block, name]) => {
    const [example] = tagged(block, "usage");
    if (!example || !name) return [];
    const description = [...block.matchAll(/^---([^@].*)$/gm)].map((match) => match[1]).join(" ");
    const returns = tagged(block, "return")
      .map((line) => fieldFrom(`result ${line}`))
      .at(0);
    return { name: `kit.${name}`, description, example, parameters: tagged(block, "param").map(fieldFrom), returns };
  });
  return functions.sort((first, second) => (first.name < second.name ? -1 : 1));
}
