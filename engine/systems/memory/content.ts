// How this system's content is read and checked.
import type { Catalog, Kinds } from "../../catalog/catalog.ts";
import { type Checking, referAll } from "../../catalog/checking.ts";
import type { ContentRules } from "../../catalog/content-schema.ts";
import type { Trait } from "../../kernel/content/kinds.ts";
import type { MemoryKind } from "./kinds.ts";

export interface Lookups {
  /** By the index of a kind of memory, the tendencies that it teaches. */
  readonly taughtBy: Readonly<Record<number, readonly Trait[]>>;
  /** The kinds of memory that an event with this text leaves. */
  memoriesOf(text: string): readonly MemoryKind[];
}

function lookupsOf({ memories, traits }: Kinds): Lookups {
  const byText = new Map<string, MemoryKind[]>();
  return {
    taughtBy: Object.fromEntries(
      memories.all.map(({ id, index }) => [index, traits.all.filter(({ learned }) => learned?.from.includes(id))]),
    ),
    memoriesOf(text) {
      let kinds = byText.get(text);
      if (!kinds)
        byText.set(text, (kinds = memories.all.filter(({ from }) => from && `${text}.`.startsWith(`${from.text}.`))));
      return kinds;
    },
  };
}

function checkMemories(catalog: Catalog, { refer }: Checking): void {
  for (const trait of catalog.traits.all) referAll(refer, trait, ["learned"], trait.learned, { from: "memories" });
  for (const memory of catalog.memories.all) {
    for (const field of ["tells", "for_kin", "for_friends", "in_fear", "in_pride"] as const)
      refer(memory, [field], "memories", memory[field]);
    referAll(refer, memory, [], memory, { stirs: "feelings", repute: "reputations" });
  }
}

export const CONTENT: ContentRules = {
  optional: ["memories", "reputations"],
  lookups: lookupsOf,
  *messages({ memories }) {
    for (const memory of memories.all)
      for (const field of ["says", "own"] as const) yield [memory, [field], memory[field] ?? ""];
  },
  checks: [checkMemories],
};
