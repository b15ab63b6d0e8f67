// Writing a translation's file, with the comments that its translator left in the old one.
import { visit } from "jsonc-parser";

/** By the key that each stands above or beside. Those after the last key are under "". */
function commentsIn(text: string): Map<string, string[]> {
  const comments = new Map<string, string[]>();
  const add = (key: string, added: string[]) => comments.set(key, [...(comments.get(key) ?? []), ...added]);
  let waiting: string[] = [];
  let last = { key: "", line: -1 };
  visit(
    text,
    {
      onComment(offset, length, line) {
        const comment = text.slice(offset, offset + length);
        if (line === last.line) add(last.key, [comment]);
        else waiting.push(comment);
      },
      onObjectProperty(key, _offset, _length, line) {
        if (waiting.length > 0) add(key, waiting);
        [waiting, last] = [[], { key, line }];
      },
    },
    { allowTrailingComma: true },
  );
  return add("", waiting);
}

export function flatJson(values: ReadonlyMap<string, unknown>, oldText = ""): string {
  const comments = commentsIn(oldText);
  const lines = [...values].flatMap(([key, value], position) => [
    ...(comments.get(key) ?? []),
    `${JSON.stringify(key)}: ${JSON.stringify(value, undefined, 2).replaceAll("\n", "\n  ")}${position < values.size - 1 ? "," : ""}`,
  ]);
  const strays = [...comments].flatMap(([key, each]) => (values.has(key) ? [] : each));
  return ["{", ...[...lines, ...strays].map((line) => `  ${line}`), "}\n"].join("\n");
}
