// Villages in which things can kill, and how near a count must come to the chances that were told.
import { expect } from "vitest";
import { Game } from "../../engine/game/game.ts";
import { SEED } from "./seed.ts";
import { calmCatalog, Village } from "./village.ts";

export function deadlyVillage(
  content = calmCatalog,
  { seed = SEED, difficulty = "steady", population = undefined } = {},
) {
  return new Village(Game.start(content, { scenario: "hamlet", seed, population, towns: 0, difficulty }));
}

/** Within three standard deviations, and a `slack` for what a forecast leaves out, as a share of what it told. */
export function expectAbout(count: number, chances: readonly number[], slack = 0) {
  const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);
  const spread = Math.sqrt(sum(chances.map((chance) => chance * (1 - chance))));
  expect(Math.abs(count - sum(chances)), `${count} came, and ${sum(chances)} were told`).toBeLessThanOrEqual(
    3 * spread + slack * sum(chances),
  );
}
