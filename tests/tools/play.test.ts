// The scripted players, and the table that is made of their games.
import { expect, it } from "vitest";
import { rowOf } from "../../tools/bench/play/table.ts";
import { play } from "../../tools/bench/play/village.ts";

const game = (changes) => ({
  people: [10, 10],
  days: 56,
  person_years: 20,
  commands: 28,
  troubles: Array(6).fill("flood 9"),
  only_warned_deaths: 0,
  choices: 24,
  untimely_deaths: [],
  unforeseen_deaths: 0,
  buildings: ["hut", "well"],
  ...changes,
});

it("counts an abandoned village's years only while it lived, and leaves it out of the kinds that are shared", () => {
  const games = [
    game({ buildings: ["hut", "well", "mill"], charter_day: 50, people: [55, 20] }),
    game({ buildings: ["hut", "well", "kiln"], untimely_deaths: ["fever 3"], only_warned_deaths: 1 }),
    game({
      people: [0, 0],
      days: 28,
      person_years: 10,
      troubles: Array(3).fill("flood 9"),
      choices: 12,
      untimely_deaths: ["cold 27"],
    }),
  ];
  expect(rowOf(games, 28)).toEqual({
    "people at the end": 10,
    "% with six or more": 67,
    "% with an untimely death": 67,
    "untimely deaths in 100 person-years": 4,
    "untimely deaths": 2,
    "deaths that lead back only to a warning": 1,
    "deaths that lead back to nothing": 0,
    "troubles a year": 3,
    "choices a year": 12,
    "commands a day": 0.6,
    "% of kinds of building shared": 50,
    "% with 55 people by year 8": 33,
    "% with a fulfilled charter": 33,
  });
});

it.each(["careful", "foolish"])("the %s player gives commands through a season with no fault", async (player) => {
  const played = await play({ player, genesis: { scenario: "landfall", seed: 1, towns: 0 }, years: 0.25 });
  expect(played.days).toBe(7);
  expect(played.commands).toBeGreaterThan(3);
});
