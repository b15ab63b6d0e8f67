// The words that are written inside scripted content, as texts that events can name.
import type { Definition, Kind, Kinds, Script } from "./catalog.ts";
import type { JsonPath } from "./json-file.ts";

/** Notes one text of a definition. Its id is the family, the definition's id and the ending. */
export type Write = (ending: string, says: string | readonly string[] | undefined, ...field: JsonPath) => void;

/** `values` are the placeholders that the family's texts may use. */
export type Writer = (family: string, values: readonly string[]) => Write;

export type ScriptWriters = { readonly [OfKind in Kind]?: (definition: Definition<OfKind>, writer: Writer) => void };

export function scriptsOf(kinds: Kinds, writers: ScriptWriters): Map<string, Script> {
  const scripts = new Map<string, Script>();
  // Each writer takes definitions of its own kind, which the compiler cannot follow through a loop.
  for (const [kind, write] of Object.entries(writers) as [Kind, (definition: object, writer: Writer) => void][]) {
    for (const definition of kinds[kind].withFormer) {
      write(definition, (family, values) => (ending, written = [], ...field) => {
        const [id, says] = [`${family}.${definition.id}${ending}`, [written].flat()];
        const formerIds = (definition.was ?? []).map((former) => `${family}.${former}${ending}`);
        if (says.length > 0) scripts.set(id, { id, formerIds, says, values, definition, field });
      });
    }
  }
  return scripts;
}
