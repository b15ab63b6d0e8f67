// The people that a scenario or a player asks a world to begin with, and what is wrong with a list of them.
import { z } from "zod";
import type { Catalog } from "../../catalog/catalog.ts";
import type { Checking } from "../../catalog/checking.ts";
import { contentId } from "../../catalog/fields.ts";
import type { JsonPath } from "../../catalog/json-file.ts";
import { properNoun } from "../../catalog/presentation.ts";
import { LAST_ID } from "../../core/ids.ts";
import { faultInName, LONGEST_NAME } from "../../core/names.ts";
import { suggestion } from "../../core/refusal.ts";
import { areOpposed } from "./lookups.ts";
import { FEATURES, stat } from "./terms.ts";

export const MOST_FOUNDERS = 200;
export const OLDEST_FOUNDER = 90;
export const MOST_FOUNDER_TRAITS = 4;
/** In years, between a parent and their child. */
export const LEAST_GENERATION = 16;

const another = z.union([z.int(), z.string()]);

export const founder = z
  .strictObject({
    given: properNoun(z.string()).describe("Their own name."),
    family: properNoun(z.string()).describe("Their family name. Their household's unless given."),
    age: z.int().min(0).max(OLDEST_FOUNDER).describe("In years."),
    is_woman: z.boolean(),
    profession: contentId,
    traits: z.array(contentId).max(MOST_FOUNDER_TRAITS),
    stats: z.partialRecord(stat, z.int().min(1).max(10)),
    household: z
      .union([z.int(), z.string()])
      .describe(
        "Any label. Those with the same one live together. With none they live with a partner or a parent, or alone.",
      ),
    partner: another.describe(
      "Another founder's `given` name, or place in the list from 1. One of the two need say so.",
    ),
    parents: z.array(another).max(2).describe("Other founders, named as a partner is."),
    features: z.partialRecord(z.enum(FEATURES), z.int().min(0).max(255)).describe("Each number stands for one look."),
    seed: z
      .int()
      .min(0)
      .max(LAST_ID)
      .describe("It decides whatever is not given. Their place in the list unless given."),
  })
  .partial()
  .meta({ title: "Founder" });

export const founders = z.array(founder).max(MOST_FOUNDERS);

export type Founder = z.output<typeof founder>;

/** A founder's kin and home, by positions in the list. */
export interface Ties {
  readonly partner: number | undefined;
  readonly parents: readonly number[];
  /** The same for all who live together: the position of the first of them. */
  readonly household: number;
}

export type Fault = [field: JsonPath, problem: string];

function positionsOf(list: readonly Founder[], named: number | string | undefined): number[] {
  if (named === undefined) return [];
  return [...list.keys()].filter((position) => named === position + 1 || named === list[position].given);
}

export function tiesOf(list: readonly Founder[]): Ties[] {
  const partners = list.map(({ partner }) => positionsOf(list, partner).at(0));
  partners.forEach((partner, position) => partner !== undefined && (partners[partner] ??= position));
  const parents = list.map((each) => (each.parents ?? []).flatMap((named) => positionsOf(list, named).slice(0, 1)));
  const homes = list.map(({ household }, position) =>
    household === undefined ? position : list.findIndex((other) => other.household === household),
  );
  for (const [position, { household }] of list.entries()) {
    const companion = partners[position] ?? parents[position].at(0);
    if (household !== undefined || companion === undefined) continue;
    const [left, joined] = [homes[position], homes[companion]];
    homes.forEach((home, other) => home === left && (homes[other] = joined));
  }
  return list.map((_, position) => ({
    partner: partners[position],
    parents: parents[position],
    household: homes.indexOf(homes[position]),
  }));
}

/** The youngest that is grown. */
export function ageOfMajority({ life_stages }: Catalog): number {
  return Math.ceil(life_stages.all.find(({ standing }) => standing === "adult")?.from ?? 0);
}

function* ownFaults(catalog: Catalog, { given, family, profession, traits = [] }: Founder): Generator<Fault> {
  for (const [field, name] of Object.entries({ given, family })) {
    const fault = name === undefined ? undefined : faultInName(name);
    if (fault === "length") yield [[field], `must have from 1 to ${LONGEST_NAME} characters.`];
    if (fault === "unprintable") yield [[field], "has a character that cannot be printed. Take it out."];
  }
  const unknown = (kind: "professions" | "traits", id: string) =>
    `names "${id}", which is not among the ${kind}.${suggestion(id, catalog[kind].ids)}`;
  if (profession !== undefined && !catalog.professions.find(profession))
    yield [["profession"], unknown("professions", profession)];
  for (const [position, id] of traits.entries()) {
    const trait = catalog.traits.find(id);
    const earlier = traits.slice(0, position).flatMap((other) => catalog.traits.find(other) ?? []);
    const opposite = trait && earlier.find((other) => areOpposed(other, trait));
    if (!trait) yield [["traits", position], unknown("traits", id)];
    else if (earlier.includes(trait)) yield [["traits", position], `repeats "${id}".`];
    else if (opposite) yield [["traits", position], `is "${id}", which nobody has with "${opposite.id}". Keep one.`];
  }
}

function* namingFaults(list: readonly Founder[], position: number): Generator<Fault> {
  const { partner, parents = [] } = list[position];
  const named = parents.map((parent, slot): [JsonPath, number | string] => [["parents", slot], parent]);
  if (partner !== undefined) named.push([["partner"], partner]);
  const seen = [position];
  for (const [field, other] of named) {
    const found = positionsOf(list, other);
    const names = list.flatMap(({ given }) => given ?? []);
    if (found.length === 0 && typeof other === "number")
      yield [field, `is ${other}. Give a place in the list, from 1 to ${list.length}.`];
    else if (found.length === 0)
      yield [field, `names "${other}", who is not among the founders.${suggestion(String(other), names)}`];
    else if (found.length > 1)
      yield [field, `names "${other}", as ${found.length} founders are called. Give a place in the list.`];
    else if (seen.includes(found[0]))
      yield [field, "must be neither the founder, nor one who is already their parent."];
    seen.push(...found);
  }
}

function isOwnAncestor(ties: readonly Ties[], position: number): boolean {
  const ancestors = new Set(ties[position].parents);
  for (const ancestor of ancestors) for (const parent of ties[ancestor].parents) ancestors.add(parent);
  return ancestors.has(position);
}

function* kinFaults(list: readonly Founder[], ties: readonly Ties[], position: number): Generator<Fault> {
  const { partner, household } = ties[position];
  const who = (other: number) => list[other].given ?? `founder ${other + 1}`;
  if (isOwnAncestor(ties, position)) yield [["parents"], "would make them their own ancestor."];
  if (partner === undefined || list[position].partner === undefined) return;
  const theirs = ties[partner].partner;
  if (theirs !== undefined && theirs !== position)
    yield [["partner"], `is ${who(partner)}, whose partner is ${who(theirs)}.`];
  else if (ties[partner].household !== household)
    yield [["partner"], `is ${who(partner)}, who has another household. Give them the same one.`];
}

/** The youngest that each may be: as given, or else as their partner, their children and their household need. */
export function leastAgesOf(catalog: Catalog, list: readonly Founder[], ties: readonly Ties[]): number[] {
  const grown = ageOfMajority(catalog);
  const known = new Map<number, number>();
  const leastOf = (position: number): number => {
    let least = known.get(position);
    if (least !== undefined) return least;
    const { partner, parents, household } = ties[position];
    const children = [...ties.keys()].filter((other) => ties[other].parents.includes(position));
    const hasKeeper = parents.some((parent) => ties[parent].household === household);
    const own = partner === undefined && children.length === 0 && hasKeeper ? 0 : grown;
    least = list[position].age ?? Math.max(own, ...children.map((child) => leastOf(child) + LEAST_GENERATION));
    known.set(position, least);
    return least;
  };
  return list.map((_, position) => leastOf(position));
}

function* ageFaults(catalog: Catalog, list: readonly Founder[], ties: readonly Ties[]): Generator<Fault> {
  const [grown, ages] = [ageOfMajority(catalog), leastAgesOf(catalog, list, ties)];
  for (const [position, { partner, parents, household }] of ties.entries()) {
    const field = [position, "age"];
    const hasGrownUp = ties.some((other, at) => other.household === household && ages[at] >= grown);
    if (ages[position] < grown && partner !== undefined) yield [field, `must be at least ${grown} to have a partner.`];
    else if (!hasGrownUp) yield [field, `must be at least ${grown}, unless someone in their household is.`];
    for (const parent of parents.filter((each) => ages[each] < ages[position] + LEAST_GENERATION)) {
      const child = list[position].given ?? `founder ${position + 1}`;
      yield [[parent, "age"], `must be at least ${ages[position] + LEAST_GENERATION} to be a parent of ${child}.`];
    }
  }
}

/** Each field begins with a position in the list. Later checks wait until earlier ones find nothing, as they lean on them. */
export function faultsAmong(catalog: Catalog, list: readonly Founder[]): Fault[] {
  const ofEach = (faultsOf: (position: number) => Iterable<Fault>) =>
    list.flatMap((_, position) =>
      [...faultsOf(position)].map(([field, problem]): Fault => [[position, ...field], problem]),
    );
  const plain = ofEach((position) => [...ownFaults(catalog, list[position]), ...namingFaults(list, position)]);
  if (plain.length > 0) return plain;
  const ties = tiesOf(list);
  const ofKin = ofEach((position) => kinFaults(list, ties, position));
  return ofKin.length > 0 ? ofKin : [...ageFaults(catalog, list, ties)];
}

export function checkFounders(catalog: Catalog, { report }: Checking): void {
  for (const scenario of catalog.scenarios.all)
    for (const [field, problem] of faultsAmong(catalog, scenario.founders))
      report(scenario, ["founders", ...field], problem);
}
