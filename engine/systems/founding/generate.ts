// A new world's first settlements, and everyone's first decision.
import type { Beginning } from "../../kernel/base/beginnings.ts";
import { decide } from "../../kernel/mind/decide.ts";
import { beginStep } from "../../kernel/mind/steps.ts";
import { rest } from "../needs/rest.ts";
import { foundSettlement } from "./settlement.ts";
import type { World } from "./world.ts";

export function foundSettlements(world: World, { genesis, scenario, settle }: Beginning): void {
  world.terrain.layOut(scenario);
  const total = genesis.population ?? scenario.population;
  // A layout is of one settlement, which has everyone.
  const count = scenario.layout ? 1 : Math.max(1, Math.round(total / scenario.settlement_size));
  for (let number = 0; number < count; number++) {
    const population = Math.floor(total / count) + Number(number < total % count);
    foundSettlement(world, { scenario, population, number, count }, settle);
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
