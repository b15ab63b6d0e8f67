// How a language writes the names that a world has stored.
import { matchTemplate } from "../../core/templates.ts";

/** The fields of content that each sort of name is looked for in first, since "Fox" may be a family and a hill. */
const FIELDS = {
  given: ["women", "men", "given"],
  family: ["families", "family"],
  settlement: ["name"],
  start: ["settlement_starts"],
  end: ["settlement_ends"],
  stem: ["wild_stems", "settlement_starts"],
  animal: ["names"],
  wild: [],
} satisfies Record<string, string[]>;

export type NameSort = keyof typeof FIELDS;

/** A message, and the names that fill it. */
export interface Spelling {
  readonly message: string;
  readonly pieces: Readonly<Record<string, readonly [name: string, sort: NameSort]>>;
}

export class Spellings {
  /** By the name, and then by the field that has it. */
  private readonly names = new Map<string, Map<string, string>>();
  /** Such as "{stem} Wood". */
  private readonly patterns = new Map<string, string>();

  add(field: string, name: string, message: string): void {
    if (name.includes("{stem}")) this.patterns.set(name, message);
    else this.names.set(name, (this.names.get(name) ?? new Map<string, string>()).set(field, message));
  }

  /** Undefined for one that the translation does not know, such as one that the player typed. */
  find(name: string, sort: NameSort): Spelling | undefined {
    const byField = this.names.get(name);
    const fields: readonly string[] = FIELDS[sort];
    const message = fields.flatMap((field) => byField?.get(field) ?? []).at(0) ?? byField?.values().next().value;
    if (message !== undefined) return { message, pieces: {} };
    return sort === "wild" ? this.byPattern(name) : sort === "settlement" ? this.byHalves(name) : undefined;
  }

  /** The longest wins, so that "Old Ash Wood" is not taken for the wood of "Old Ash". */
  private byPattern(name: string): Spelling | undefined {
    for (const [pattern, message] of [...this.patterns].sort(([first], [second]) => second.length - first.length)) {
      const stem = matchTemplate(pattern, name)?.stem;
      if (stem !== undefined) return { message, pieces: { stem: [stem, "stem"] } };
    }
    return undefined;
  }

  private byHalves(name: string): Spelling | undefined {
    for (let at = 1; at < name.length; at++) {
      const [start, end] = [name.slice(0, at), name.slice(at)];
      if (this.names.get(start)?.has(FIELDS.start[0]) && this.names.get(end)?.has(FIELDS.end[0]))
        return { message: "{start}{end_case}", pieces: { start: [start, "start"], end: [end, "end"] } };
    }
    return undefined;
  }
}
