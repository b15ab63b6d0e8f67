// The loaded content: every definition, by kind, id and index.
import type { ContentKind } from "../core/table.ts";
import type { Holdings, Ingredients } from "./holdings.ts";
import type { Lookups } from "./lookups.ts";
import type { Overlap } from "./overlaps.ts";
import type { Definition, Kind, Tuning } from "./schemas/content-file.ts";
import type { Relief } from "./schemas/people.ts";
import type { Script } from "./scripts.ts";
import type { Wares } from "./wares.ts";

export type Need = Definition<"needs">;
export type Trait = Definition<"traits">;
export type Routine = Definition<"routines">;
export type Profession = Definition<"professions">;
export type BondStage = Definition<"bond_stages">;
export type Feeling = Definition<"feelings">;
export type MemoryKind = Definition<"memories">;
export type Reputation = Definition<"reputations">;
export type LifeStage = Definition<"life_stages">;
export type Ailment = Definition<"ailments">;
export type Good = Definition<"goods">;
export type SourceKind = Definition<"sources">;
export type BuildingKind = Definition<"buildings">;
export type Trade = Definition<"trades">;
export type Recipe = Definition<"recipes">;
export type Domain = Definition<"domains">;
export type Weather = Definition<"weather">;
export type Season = Definition<"seasons">;
export type SiteKind = Definition<"sites">;
export type Species = Definition<"beasts">;
export type IncidentKind = Definition<"incidents">;
export type Faction = Definition<"factions">;
export type Outlook = Definition<"outlooks">;
export type Role = Definition<"roles">;
export type TownKind = Definition<"towns">;
export type Character = Definition<"characters">;
export type DeedKind = Definition<"deeds">;
export type ItemKind = Definition<"items">;
export type Dialogue = Definition<"dialogues">;
export type QuestKind = Definition<"quests">;
export type WardKind = Definition<"wards">;
export type CivicKind = Definition<"civic_events">;
export type Service = Definition<"services">;
export type TheftStage = Definition<"theft_stages">;
export type Scenario = Definition<"scenarios">;
export type Motive = Definition<"motives">;

export class Definitions<Entry extends { readonly id: string; readonly index: number }> implements ContentKind {
  private readonly byId: Map<string, Entry>;

  constructor(
    readonly kind: Kind,
    readonly all: readonly Entry[],
  ) {
    this.byId = new Map(all.map((entry) => [entry.id, entry]));
  }

  get count(): number {
    return this.all.length;
  }

  get ids(): string[] {
    return [...this.byId.keys()];
  }

  find(id: string): Entry | undefined {
    return this.byId.get(id);
  }

  /** For an id that the content check has vouched for. */
  get(id: string): Entry {
    const entry = this.byId.get(id);
    if (!entry) throw new RangeError(`The content has no "${id}" among its ${this.kind}.`);
    return entry;
  }

  at(index: number): Entry {
    return this.all[index - 1];
  }
}

export interface PackName {
  readonly id: string;
  readonly version: string;
}

export type Catalog = { readonly [OfKind in Kind]: Definitions<Definition<OfKind>> } & Lookups & {
    readonly tuning: Tuning;
    readonly packs: readonly PackName[];
    /** What loads, and may not be what its author meant. */
    readonly doubts: () => string[];
    /** Where one pack undoes what another has changed. */
    readonly overlaps: () => Overlap[];
    /** By the index of a kind of building. */
    readonly holdings: Readonly<Record<number, Holdings>>;
    /** By the index of a recipe. */
    readonly ingredients: Readonly<Record<number, Ingredients>>;
    readonly wares: Wares;
    /** The words inside scripted content, by the ids of the texts that they stand for. */
    readonly scripts: ReadonlyMap<string, Script>;
    /** The first good that puts out a fire. */
    readonly water: Good | undefined;
    /** The needs that each kind of action serves. There is at least one for each. */
    readonly servedBy: Readonly<Record<Relief, readonly Need[]>>;
  };
