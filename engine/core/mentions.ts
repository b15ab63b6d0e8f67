// Where a record names content by its id, so that a save can follow a definition that has been renamed or replaced.
import { isRecord } from "./plain.ts";

/** Gives the id that stands for this one now. */
export type Rename = (kind: string, id: string) => string;

/** A kind of content, or a function for a string that has an id within it. */
type Mention = string | ((text: string, rename: Rename) => string);

/** For a table that is keyed by ids, or whose values name content. */
interface OfTable<Value> {
  readonly $keys?: Mention;
  readonly $values?: Mentions<Value>;
}

/** It has the shape of the value, and leaves out lists and whatever names no content. */
export type Mentions<Value> = Value extends string
  ? Mention
  : Value extends readonly (infer Item)[]
    ? Mentions<Item>
    : Value extends object
      ? string extends keyof Value
        ? OfTable<Value[keyof Value]>
        : number extends keyof Value
          ? OfTable<Value[keyof Value]>
          : { readonly [Field in keyof Value]?: Mentions<Value[Field]> }
      : never;

export function keyedBy(kind: Mention): { readonly $keys: Mention } {
  return { $keys: kind };
}

/** For `<kind>/<id>`. */
export function asTerm(term: string, rename: Rename): string {
  return term.replace(/^([^/]+)\/(.+)$/, (_, kind: string, id: string) => `${kind}/${rename(kind, id)}`);
}

/** For a string in which the id is what `pattern` matches. */
export function within(kind: string, pattern: RegExp): Mention {
  return (text, rename) => text.replace(pattern, (id) => rename(kind, id));
}

function isMention(mentions: unknown): mentions is Mention {
  return typeof mentions === "string" || typeof mentions === "function";
}

export function renamedText(text: string, mention: Mention | undefined, rename: Rename): string {
  if (mention === undefined) return text;
  return typeof mention === "string" ? rename(mention, text) : mention(text, rename);
}

/** Where two keys become one, amounts are added, and of anything else the first is kept. */
export function renamed(value: unknown, mentions: unknown, rename: Rename): unknown {
  if (mentions === undefined) return value;
  if (Array.isArray(value)) return value.map((item) => renamed(item, mentions, rename));
  if (typeof value === "string") return isMention(mentions) ? renamedText(value, mentions, rename) : value;
  if (!isRecord(value) || !isRecord(mentions)) return value;
  const fields = new Map<string, unknown>();
  for (const [name, field] of Object.entries(value)) {
    const key = isMention(mentions.$keys) ? renamedText(name, mentions.$keys, rename) : name;
    const own = Object.hasOwn(mentions, name) ? mentions[name] : mentions.$values;
    const [earlier, now] = [fields.get(key), renamed(field, own, rename)];
    fields.set(key, typeof earlier === "number" && typeof now === "number" ? earlier + now : (earlier ?? now));
  }
  return Object.fromEntries(fields);
}
