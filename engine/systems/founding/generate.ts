// A new world's first settlements, and everyone's first decision.
import type { Beginning, Genesis } from "../../kernel/base/beginnings.ts";
import type { Founder } from "../../kernel/content/founders.ts";
import type { Scenario } from "../../kernel/content/kinds.ts";
import { decide } from "../../kernel/mind/decide.ts";
import { beginStep } from "../../kernel/mind/steps.ts";
import { rest } from "../needs/rest.ts";
import { foundSettlement } from "./settlement.ts";
import type { World } from "./world.ts";

export function foundersOf(genesis: Pick<Genesis, "founders">, scenario: Scenario): readonly Founder[] {
  return genesis.founders ?? scenario.founders;
}

/** Of each settlement. The first is the player's, and has all the founders. */
export function populationsOf(genesis: Pick<Genesis, "founders" | "population">, scenario: Scenario): number[] {
  const { length: founders } = foundersOf(genesis, scenario);
  const total = genesis.population ?? Math.max(scenario.population, founders);
  const shared = (people: number, least: number) => {
    const count = Math.max(least, Math.round(people / scenario.settlement_size));
    return Array.from({ length: count }, (_, number) => Math.floor(people / count) + Number(number < people % count));
  };
  // A layout is of one settlement, which has everyone.
  const even = scenario.layout ? [total] : shared(total, 1);
  return even[0] >= founders ? even : [founders, ...shared(total - founders, Number(total > founders))];
}

export function foundSettlements(world: World, { genesis, scenario, settle }: Beginning): void {
  world.terrain.layOut(scenario);
  const populations = populationsOf(genesis, scenario);
  for (const [number, population] of populations.entries()) {
    const founders = number === 0 ? foundersOf(genesis, scenario) : [];
    foundSettlement(world, { scenario, population, founders, number, count: populations.length }, settle);
    settle();
  }
}

export function makeFirstDecisions(world: World, { settle }: Beginning): void {
  for (const person of world.people.ids) {
    // Townsfolk begin the day on their doorsteps, so that hundreds do not look for work before the world can be shown.
    decide(world, person, world.towns.find(world.people.settlement(person)) ? [rest] : undefined);
    beginStep(world, person);
    settle();
  }
}
