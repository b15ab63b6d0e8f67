// Drawing a land's riches and lacks, so that it can always be lived on.
import type { Catalog } from "../../catalog/catalog.ts";
import type { SettlementId } from "../../core/ids.ts";
import { purpose, streamFor } from "../../core/random.ts";
import type { Scenario } from "../../kernel/content/kinds.ts";
import type { Endowment } from "./kinds.ts";
import type { Draw } from "./lands.ts";
import { extremesOf } from "./levels.ts";
import type { World } from "./world.ts";

const ENDOWING = purpose("endowing");

type Terms = NonNullable<Scenario["endowments"]>;

/** Each has a roll of its own, so that a pack which adds one disturbs few lands. */
function shuffled({ endowments }: Catalog, seed: number, land: number, round: number): Endowment[] {
  const rollOf = ({ id }: Endowment) => streamFor(seed, ENDOWING, purpose(id), 2 * land + round).fraction();
  return endowments.all.toSorted((first, second) => rollOf(first) - rollOf(second));
}

function canBeSpared({ endowments }: Catalog, { id, gives }: Endowment, lacking: readonly string[]): boolean {
  return gives.every((necessity) => {
    const givers = endowments.all.filter((each) => each.gives.includes(necessity));
    return 2 * givers.filter((each) => each.id === id || lacking.includes(each.id)).length <= givers.length;
  });
}

/** `land` tells one settlement's land from another's on the same seed. */
export function drawLand(catalog: Catalog, seed: number, land: number, terms: Terms): Draw {
  const [rich, lacking] = [[...terms.rich_in], [...terms.lacks]];
  const isFree = (id: string) => !rich.includes(id) && !lacking.includes(id);
  /** Returns whether the land can be lived on without it. */
  const makeUpFor = (endowment: Endowment) => {
    const made_up_by = endowment.lacking?.made_up_by ?? [];
    if (made_up_by.length === 0 || made_up_by.some((id) => rich.includes(id))) return true;
    const remedy = made_up_by.find(isFree);
    if (remedy !== undefined) rich.push(remedy);
    return remedy !== undefined;
  };
  for (const id of terms.lacks) makeUpFor(catalog.endowments.get(id));
  for (const each of shuffled(catalog, seed, land, 0)) {
    const isPossible = lacking.length < terms.lacking && each.lacking && !each.is_rare && isFree(each.id);
    if (isPossible && canBeSpared(catalog, each, lacking) && makeUpFor(each)) lacking.push(each.id);
  }
  for (const each of shuffled(catalog, seed, land, 1))
    if (rich.length < terms.rich && each.rich && isFree(each.id)) rich.push(each.id);
  return { rich, lacking };
}

function withoutZeros(amounts: Record<string, number>): Record<string, number> {
  return Object.fromEntries(Object.entries(amounts).filter(([, residents]) => residents > 0));
}

/** Draws a new settlement's land, and returns its scenario as that land changes it. */
export function endow(world: World, settlement: SettlementId, scenario: Scenario, land: number): Scenario {
  if (!scenario.endowments) return scenario;
  world.endowedLands.set(settlement, drawLand(world.catalog, world.seed, land, scenario.endowments));
  const extremes = extremesOf(world, settlement);
  const changed = (field: "sources" | "animals") =>
    withoutZeros(extremes.reduce((amounts, extreme) => ({ ...amounts, ...extreme[field] }), scenario[field]));
  const isRuledOut = (id: string) => extremes.some(({ rules_out }) => rules_out.includes(id));
  const homes = scenario.homes.filter((id) => !isRuledOut(id));
  return {
    ...scenario,
    sources: changed("sources"),
    animals: changed("animals"),
    homes: homes.length > 0 ? homes : scenario.homes,
    buildings: Object.fromEntries(Object.entries(scenario.buildings).filter(([id]) => !isRuledOut(id))),
  };
}
