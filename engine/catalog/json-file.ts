// A JSON file as people write it, with comments and trailing commas, that can name the line of any value.
import { findNodeAtLocation, getNodeValue, parseTree, printParseErrorCode } from "jsonc-parser";
import type { Node, ParseError } from "jsonc-parser";
import { decodeText } from "../core/files.ts";
import { Refusal } from "../core/refusal.ts";

export type JsonPath = readonly (string | number)[];

export class JsonFile {
  readonly value: unknown;
  private readonly text: string;
  private readonly root: Node;

  constructor(
    readonly name: string,
    bytes: Uint8Array,
  ) {
    this.text = decodeText(bytes, name);
    const errors: ParseError[] = [];
    const root = parseTree(this.text, errors, { allowTrailingComma: true });
    if (!root) throw new Refusal(`${name} holds no JSON. Write an object in braces, or delete the file.`);
    if (errors.length > 0) {
      const fault = printParseErrorCode(errors[0].error).replace(/(?<=.)[A-Z]/g, " $&");
      const line = this.lineAt(errors[0].offset);
      throw new Refusal(`${name}:${line}: this is not valid JSON (${fault.toLowerCase()}). Mend that line.`);
    }
    this.root = root;
    // The parser's objects have no prototype, which validators do not expect.
    this.value = structuredClone(getNodeValue(root));
  }

  /** A message about one value, led by the file, the line and the field. */
  describe(path: JsonPath, problem: string): string {
    const field = path.map((key) => (typeof key === "number" ? `[${key}]` : `.${key}`)).join("");
    return `${this.name}:${this.lineOf(path)}: ${field.replace(/^\./, "") || "the file"} ${problem}`;
  }

  private lineOf(path: JsonPath): number {
    const node = findNodeAtLocation(this.root, [...path]);
    return node ? this.lineAt(node.offset) : this.lineOf(path.slice(0, -1));
  }

  private lineAt(offset: number): number {
    return this.text.slice(0, offset).split(/\r\n?|\n/).length;
  }
}
