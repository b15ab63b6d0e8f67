// What many games of one scripted player come to.
import { toHundredths } from "../../../engine/core/plain.ts";
import type { Played } from "./village.ts";

/** With fewer at the end, a village has failed. */
const FEWEST_PEOPLE = 6;
const MANY_PEOPLE = 55;

function sumOf<Item>(items: readonly Item[], valueOf: (item: Item) => number): number {
  return items.reduce((sum, item) => sum + valueOf(item), 0);
}

function peopleAtEnd({ people }: Played): number {
  return people[people.length - 1];
}

/** The mean, over pairs of living villages, of the kinds that both have as a share of those that either has. */
function percentShared(villages: readonly (readonly string[])[]): number | undefined {
  const shares = villages.flatMap((first, position) =>
    villages
      .slice(position + 1)
      .map((second) => first.filter((kind) => second.includes(kind)).length / new Set([...first, ...second]).size),
  );
  return shares.length === 0 ? undefined : Math.round((100 * sumOf(shares, Number)) / shares.length);
}

export function rowOf(games: readonly Played[], yearLength: number) {
  const percent = (holds: (game: Played) => boolean) => Math.round((100 * games.filter(holds).length) / games.length);
  const days = sumOf(games, (game) => game.days);
  const yearly = (valueOf: (game: Played) => number) => toHundredths((yearLength * sumOf(games, valueOf)) / days);
  const living = games.filter((game) => peopleAtEnd(game) >= FEWEST_PEOPLE);
  return {
    "people at the end": toHundredths(sumOf(games, peopleAtEnd) / games.length),
    "% with six or more": percent((game) => living.includes(game)),
    "% with an untimely death": percent((game) => game.untimely_deaths.length > 0),
    "untimely deaths in 100 person-years": toHundredths(
      (100 * sumOf(games, (game) => game.untimely_deaths.length)) / sumOf(games, (game) => game.person_years),
    ),
    "untimely deaths": sumOf(games, (game) => game.untimely_deaths.length),
    "deaths that lead back only to a warning": sumOf(games, (game) => game.only_warned_deaths),
    "deaths that lead back to nothing": sumOf(games, (game) => game.unforeseen_deaths),
    "troubles a year": yearly((game) => game.troubles.length),
    "choices a year": yearly((game) => game.choices),
    "commands a day": toHundredths(sumOf(games, (game) => game.commands) / days),
    "% of kinds of building shared": percentShared(living.map((game) => game.buildings)),
    "% with 55 people by year 8": percent(({ people }) => Math.max(...people.slice(0, 8)) >= MANY_PEOPLE),
    "% with a fulfilled charter": percent((game) => game.charter_day !== undefined),
  };
}
