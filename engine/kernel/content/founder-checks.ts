// What is wrong with a list of founders.
import type { Catalog } from "../../catalog/catalog.ts";
import type { Checking } from "../../catalog/checking.ts";
import type { JsonPath } from "../../catalog/json-file.ts";
import { engineSays } from "../../core/engine-words.ts";
import { faultInName, LONGEST_NAME } from "../../core/names.ts";
import { suggestion } from "../../core/refusal.ts";
import { type Founder, LEAST_GENERATION } from "./founders.ts";
import { ageOfMajority, leastAgesOf, positionsOf, type Ties, tiesOf } from "./founder-ties.ts";
import { areOpposed } from "./lookups.ts";

type Fault = [field: JsonPath, problem: string];

function* ownFaults(catalog: Catalog, { given, family, profession, traits = [] }: Founder): Generator<Fault> {
  for (const [field, name] of Object.entries({ given, family })) {
    const fault = name === undefined ? undefined : faultInName(name);
    if (fault === "length") yield [[field], engineSays("founder.name_length", { most: LONGEST_NAME })];
    if (fault === "unprintable") yield [[field], engineSays("founder.unprintable")];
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

function* ageFaults(catalog: Catalog, list: readonly Founder[], ties: readonly Ties[]): Generator<Fault> {
  const [grown, ages] = [ageOfMajority(catalog), leastAgesOf(catalog, list, ties)];
  for (const [position, { partner, parents, household }] of ties.entries()) {
    const field = [position, "age"];
    const hasGrownUp = ties.some((other, at) => other.household === household && ages[at] >= grown);
    if (ages[position] < grown && partner !== undefined)
      yield [field, engineSays("founder.young_partner", { age: grown })];
    else if (!hasGrownUp) yield [field, engineSays("founder.young_household", { age: grown })];
    for (const parent of parents.filter((each) => ages[each] < ages[position] + LEAST_GENERATION)) {
      const child = list[position].given ?? `founder ${position + 1}`;
      yield [[parent, "age"], engineSays("founder.young_parent", { age: ages[position] + LEAST_GENERATION, child })];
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
