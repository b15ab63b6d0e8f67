// The chances of a wound and of a death that go with an option.
import { anyOf, type Odds, oneOf, withChance } from "../health/risk.ts";
import { chanceOf } from "../stories/checks.ts";
import { Reckoner } from "../stories/odds.ts";
import type { Choice } from "./choices.ts";
import { optionOdds } from "./hooks.ts";
import { type Option, settingOfChoice, twistsOf } from "./options.ts";
import type { World } from "./world.ts";

/** Undefined if nothing that it does could harm anyone. */
export function oddsOfOption(world: World, choice: Choice, option: Option): Odds | undefined {
  const { kind } = option;
  const given = optionOdds.first(world, choice, kind);
  if (given) return given;
  const setting = settingOfChoice(world, choice);
  const reckoner = new Reckoner(world);
  const passes = kind.check ? chanceOf(world, setting.people[0], kind.check) : 1;
  const odds = anyOf([
    oneOf([
      [passes, reckoner.ofEffects(setting, kind.effects)],
      [1 - passes, reckoner.ofEffects(setting, (kind.failure ?? kind).effects)],
    ]),
    ...twistsOf(world, choice, option).map(({ chance, effects }) =>
      withChance(chance, reckoner.ofEffects(setting, effects)),
    ),
  ]);
  return odds.wound + odds.death > 0 ? odds : undefined;
}
