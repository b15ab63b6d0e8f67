// The risk that is left with each option of a choice that came with a warning.
import { valueAt } from "../../core/plain.ts";
import type { Choice } from "../choices/choices.ts";
import type { OptionKind } from "../choices/kinds.ts";
import { chanceOfDyingInChildbed } from "../families/childbed.ts";
import { childbedChance } from "../families/figures.ts";
import { bestHealerFor, careInProspect } from "../health/care.ts";
import { chanceOfDying } from "../health/crises.ts";
import { crisisRisk } from "../health/figures.ts";
import type { Odds } from "../health/risk.ts";
import { modifyEffect } from "../troubles/effects.ts";
import type { World } from "./world.ts";

function factorLaidBy({ effects }: OptionKind, figure: string): number {
  const laid = effects.map((effect) => modifyEffect.safeParse(valueAt(effect, ["modify"])).data);
  return laid.reduce((product, modifier) => product * (modifier?.figures[figure] ?? 1), 1);
}

export function oddsLeftBy(world: World, { topic, people: [person] }: Choice, option: OptionKind): Odds | undefined {
  const warning = world.catalog.warning_choices.all.find(({ choice }) => choice === topic)?.warning;
  if (!warning || !world.people.isAlive(person)) return undefined;
  const atCrisis = factorLaidBy(option, crisisRisk.definition.id);
  if (warning === "pregnancy") {
    const atBirth = factorLaidBy(option, childbedChance.definition.id);
    return { wound: 0, death: Math.min(1, chanceOfDyingInChildbed(world, person) * atBirth * atCrisis) };
  }
  if (warning !== "grave") return undefined;
  const sendsForHealer = option.effects.some((effect) => valueAt(effect, ["send_for_healer"]));
  const care = careInProspect(world, person, (sendsForHealer && bestHealerFor(world, person)) || undefined);
  return { wound: 0, death: Math.min(1, chanceOfDying(world, person, care) * atCrisis) };
}
