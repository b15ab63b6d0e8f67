// bench play: how three scripted players fare on the same lands.
import { type Command, Option } from "commander";
import { daysInYear } from "../../../engine/kernel/content/calendar.ts";
import { catalogWith } from "../../../engine/node/launch.ts";
import { inJobs, isJob, jobsOption, seedRange, serveJobs } from "../../cli/jobs.ts";
import { genesisOf, wholeNumber } from "../../cli/world-flags.ts";
import { rowOf } from "./table.ts";
import { type Match, play, type Played, type PlayerName, PLAYERS } from "./village.ts";

interface Flags {
  readonly scenario: string;
  readonly storyteller?: string;
  readonly difficulty?: string;
  readonly towns: number;
  readonly seeds: [first: number, last: number];
  readonly years: number;
  readonly players: readonly PlayerName[];
  readonly jobs: number;
  readonly each?: boolean;
  readonly json?: boolean;
}

async function benchPlay(flags: Flags): Promise<void> {
  if (isJob()) return serveJobs(play);
  const { seeds, players, years } = flags;
  const catalog = catalogWith([]);
  const matches: Match[] = [];
  for (let seed = seeds[0]; seed <= seeds[1]; seed++)
    for (const player of players) matches.push({ player, years, genesis: genesisOf(catalog, { ...flags, seed }) });

  const games: Played[] = [];
  for await (const game of inJobs<Match, Played>(matches, flags.jobs)) {
    games.push(game);
    if (flags.each) console.log(JSON.stringify(game));
  }
  const rows = players.map((player) => {
    const own = games.filter((game) => game.player === player);
    return [player, rowOf(own, daysInYear(catalog))] as const;
  });
  if (flags.json) return console.log(JSON.stringify(Object.fromEntries(rows)));
  const table: Record<string, Record<string, number | undefined>> = {};
  for (const [player, row] of rows)
    for (const [figure, value] of Object.entries(row)) (table[figure] ??= {})[player] = value;
  console.table(table);
}

export function addPlay(program: Command): void {
  program
    .command("play")
    .description("how an idle, a careful and a foolish player fare on the same seeds, under a daily audit")
    .option("--scenario <id>", "of the worlds", "landfall")
    .option("--storyteller <id>", "in place of the scenario's")
    .option("--difficulty <id>", "in place of the scenario's")
    .option("--towns <n>", "around each", wholeNumber(0, 100), 0)
    .addOption(new Option("--seeds <a..b>", "of the worlds").argParser(seedRange).default([1, 20], "1..20"))
    .option("--years <n>", "of each game", wholeNumber(1, 100), 4)
    .addOption(new Option("--players <names...>", "who play").choices(PLAYERS).default(PLAYERS))
    .addOption(jobsOption())
    .option("--each", "also print each game, as a line of JSON")
    .option("--json", "print one JSON object")
    .action(benchPlay);
}
