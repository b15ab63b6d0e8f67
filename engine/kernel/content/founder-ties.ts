// Who is whose partner, parent and housemate in a list of founders, and the ages that follow.
import type { Catalog } from "../../catalog/catalog.ts";
import { type Founder, LEAST_GENERATION } from "./founders.ts";

/** A founder's kin and home, by positions in the list. */
export interface Ties {
  readonly partner: number | undefined;
  readonly parents: readonly number[];
  /** The same for all who live together: the position of the first of them. */
  readonly household: number;
}

export function positionsOf(list: readonly Founder[], named: number | string | undefined): number[] {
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
