// The loaded content: every definition, by kind, id and index.
import type { z } from "zod";
import type { Added, Intersection } from "../core/additions.ts";
import type { ContentKind } from "../core/table.ts";
import type { JsonPath } from "./json-file.ts";
import type { textSchema } from "./texts.ts";
import type { Tuning } from "./tuning.ts";

type Schemas = { texts: typeof textSchema } & Intersection<Added<"kinds">>;

export type Kind = keyof Schemas;

/** A definition as the catalog holds it. Its index runs from 1, and holds only while this catalog is loaded. */
export type Definition<OfKind extends Kind> = z.output<Schemas[OfKind]> & {
  readonly id: string;
  readonly index: number;
  readonly was?: readonly string[];
};

export type Kinds = { readonly [OfKind in Kind]: Definitions<Definition<OfKind>> };

export class Definitions<Entry extends Pick<Definition<Kind>, "id" | "index" | "was">> implements ContentKind {
  private readonly byId: Map<string, Entry>;
  /** With the former ones, and by former ids too. */
  private readonly byAnyId: Map<string, Entry>;
  /** In the order of their indexes. */
  readonly withFormer: readonly Entry[];

  constructor(
    readonly kind: Kind,
    readonly all: readonly Entry[],
    /** Those that the content has lost. One world's history may still name them, and nothing new is made of them. */
    readonly former: readonly Entry[] = [],
  ) {
    this.withFormer = [...all, ...former];
    this.byAnyId = new Map([
      ...this.withFormer.flatMap((entry) => (entry.was ?? []).map((id) => [id, entry] as const)),
      ...this.withFormer.map((entry) => [entry.id, entry] as const),
    ]);
    this.byId = new Map(all.map((entry) => [entry.id, entry]));
  }

  get count(): number {
    return this.all.length;
  }

  get lastIndex(): number {
    return this.withFormer.length;
  }

  get ids(): string[] {
    return [...this.byId.keys()];
  }

  find(id: string): Entry | undefined {
    return this.byId.get(id);
  }

  /** For words about the past. It also finds a former one. */
  recall(id: string): Entry | undefined {
    return this.byAnyId.get(id);
  }

  isFormer(id: string | undefined): boolean {
    return this.former.some((entry) => entry.id === id);
  }

  /** For an id that the content check has vouched for, or that the world holds. */
  get(id: string): Entry {
    const entry = this.byAnyId.get(id);
    if (!entry) throw new RangeError(`The content has no "${id}" among its ${this.kind}.`);
    return entry;
  }

  at(index: number): Entry {
    return this.withFormer[index - 1];
  }
}

/** Definitions as their packs wrote them, by kind. */
export type Written = Readonly<Partial<Record<string, readonly WrittenDefinition[]>>>;
export type WrittenDefinition = Readonly<Record<string, unknown>> & { readonly id: string };

export interface PackName {
  readonly id: string;
  readonly version: string;
}

/** Some words inside scripted content. */
export interface Script {
  readonly id: string;
  /** As it was written. An event keeps what these placeholders stood for, so a translation leaves them alone. */
  readonly says: readonly string[];
  /** The ids that it had before its definition was renamed. */
  readonly formerIds: readonly string[];
  /** The placeholders that it may use, besides characters, towns and its quest's cast. */
  readonly values: readonly string[];
  /** Where it was written. */
  readonly definition: object;
  readonly field: JsonPath;
}

/** A field that several packs change. */
export interface Overlap {
  /** Such as `traits.talkative.talk`, or `traits.dreamy` for a whole definition. */
  readonly field: string;
  readonly winner: string;
  /** The packs whose changes are lost, in load order. */
  readonly losers: readonly string[];
}

/** What a catalog knows of itself. */
export interface Particulars {
  readonly tuning: Tuning;
  readonly packs: readonly PackName[];
  /** The same for every catalog of the same content, whatever its rules and its former definitions. */
  readonly identity: object;
  /** Whether a pack changes nothing but words, pictures and sound. */
  readonly isCosmetic: (pack: string) => boolean;
  /** Whether a pack has taken such a definition away. */
  readonly wasRemoved: (kind: string, id: string) => boolean;
  /** By kind and id, what takes the place of a definition that has been dropped. Null is nothing. */
  readonly retired: ReadonlyMap<Kind, ReadonlyMap<string, string | null>>;
  /** What a save keeps, in case it is opened without them: the definitions of packs that it needs, and the former ones. */
  readonly written: (isNeeded: (pack: string) => boolean) => {
    readonly definitions: Written;
    readonly former: Written;
  };
  /** The file that a field names, in the folder of the pack that wrote the field. */
  readonly fileNamedBy: (definition: object, field: JsonPath) => Uint8Array | undefined;
  readonly hasFormer: boolean;
  /** The same content with these former definitions, and no rules. An id alone will do for one. */
  readonly withFormer: (former: Written) => Catalog;
  /** What loads, and may not be what its author meant. */
  readonly doubts: () => string[];
  /** Where one pack undoes what another has changed. */
  readonly overlaps: () => Overlap[];
}

export type Catalog = Kinds &
  Particulars &
  Intersection<Added<"lookups">> & {
    /** Every kind that it has, in the order of the systems. */
    readonly kinds: readonly Kind[];
    /** The words inside scripted content, by the ids of the texts that they stand for. */
    readonly scripts: ReadonlyMap<string, Script>;
  };

/** Whether a later catalog took these kinds over from an earlier one as they were. */
export function areSame(names: readonly Kind[], kinds: Kinds, earlier: Kinds): boolean {
  return names.every((kind) => kinds[kind] === earlier[kind]);
}

/** A table by id, less the entries for former definitions. */
export function withoutFormer<Value>(
  byId: Readonly<Record<string, Value>>,
  kind: { isFormer(id: string): boolean },
): Record<string, Value> {
  return Object.fromEntries(Object.entries(byId).filter(([id]) => !kind.isFormer(id)));
}
