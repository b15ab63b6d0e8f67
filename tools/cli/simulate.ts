// steading simulate: running worlds with no interface.
import { InvalidArgumentError, Option, type Command } from "commander";
import { writeFile } from "node:fs/promises";
import { isRejection } from "../../engine/api/definition.ts";
import { eventSnapshot } from "../../engine/api/queries/history.ts";
import { QUERIES } from "../../engine/api/registry.ts";
import { chroniclePage } from "../../engine/api/wording/chronicle-page.ts";
import { whenOf } from "../../engine/api/wording/times.ts";
import { LAST_ID } from "../../engine/core/ids.ts";
import { Refusal } from "../../engine/core/refusal.ts";
import { TICKS_PER_DAY, TICKS_PER_HOUR } from "../../engine/core/time.ts";
import type { Game } from "../../engine/game/game.ts";
import { encodeSave } from "../../engine/game/saves/save-file.ts";
import { captureGame } from "../../engine/game/saves/saved-game.ts";
import { checkReplaceable, writeSaveFile } from "../../engine/node/whole-files.ts";
import { cannotWrite } from "../../engine/node/folders.ts";
import { catalogWith } from "../../engine/node/launch.ts";
import { isGrown } from "../../engine/rules/common/ages.ts";
import { identityOf, unhoused } from "../../engine/rules/planning/survey.ts";
import type { EventKind } from "../../engine/world/history/event.ts";
import { EMIGRATED } from "../../engine/world/people/people.ts";
import { readCommandFile, type TimedCommand } from "./command-file.ts";
import { days, openWorld, withWorldFlags, type WorldFlags } from "./world-flags.ts";

interface Flags extends WorldFlags {
  /** In ticks. */
  readonly days: number;
  readonly commands?: string;
  readonly save?: string;
  readonly chronicle?: string;
  readonly audit?: boolean;
  readonly seeds?: [first: number, last: number];
  readonly json?: boolean;
}

function seedRange(text: string): [number, number] {
  const [first, last] = /^(\d+)\.\.(\d+)$/.exec(text)?.slice(1).map(Number) ?? [];
  if (first <= last && last <= LAST_ID) return [first, last];
  throw new InvalidArgumentError("Write the first seed and the last, such as 1..20.");
}

function countLiving({ world }: Game): number {
  return world.settlements.all().reduce((sum, { id }) => sum + world.people.residentsOf(id).length, 0);
}

/** What stands in the player's settlement, by kind. */
function countBuildings({ world }: Game): Record<string, number> {
  const counts: Record<string, number> = {};
  for (const building of world.buildings.standingIn(world.settlements.players().id)) {
    const { id, is_buildable } = world.buildings.kind(building);
    if (is_buildable) counts[id] = (counts[id] ?? 0) + 1;
  }
  return counts;
}

function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text}`);
}

/** Steps an hour at a time, stopping also for each command. An audit failure ends the run where it was found. */
function run(game: Game, flags: Flags, commands: readonly TimedCommand[]) {
  const end = game.tick + flags.days;
  const waiting = [...commands];
  const totals = { auditFailures: [] as string[], rejections: [] as string[], personTicks: 0, milliseconds: 0 };
  for (;;) {
    for (let next = waiting.at(0); next?.tick === game.tick; next = waiting.at(0)) {
      waiting.shift();
      const outcome = game.apply(next.command, next.args);
      if (isRejection(outcome)) totals.rejections.push(`${next.origin}: ${outcome.code}: ${outcome.message}`);
    }
    if (flags.audit) totals.auditFailures = game.audit().map((failure) => `At tick ${game.tick}, ${failure}.`);
    if (game.tick === end || totals.auditFailures.length > 0) return totals;
    const ticks = Math.min(end, waiting.at(0)?.tick ?? end, game.tick + TICKS_PER_HOUR) - game.tick;
    totals.personTicks += countLiving(game) * ticks;
    const started = performance.now();
    game.step(ticks);
    totals.milliseconds += performance.now() - started;
    showProgress(`Seed ${game.world.seed}: ${whenOf(game.world.catalog, game.tick)}`);
  }
}

function simulateOne(game: Game, flags: Flags, commands: readonly TimedCommand[]) {
  const { world } = game;
  const stray = commands.find(({ tick }) => tick < game.tick || tick > game.tick + flags.days);
  if (stray) {
    throw new Refusal(
      `${stray.origin}: tick ${stray.tick} lies outside this run, from ${game.tick} to ${game.tick + flags.days}. Change the tick or --days.`,
    );
  }
  const settlement = world.settlements.players();
  const before = {
    tick: game.tick,

    decisions: world.effort.decisions,
  };
  const counts: Partial<Record<EventKind, number>> = {};
  game.onEvent = (event) => {
    counts[event.kind] = (counts[event.kind] ?? 0) + 1;
    if (flags.json || event.settlement !== settlement.id) return;
    const { when, text } = eventSnapshot(world, event);
    showProgress("");
    console.log(`${when}  ${text}`);
  };
  const totals = run(game, flags, commands);
  showProgress("");

  const deaths: Record<string, number> = {};
  for (const death of world.people.ids.map((id) => world.people.death(id))) {
    if (death && death.tick > before.tick) deaths[death.cause] = (deaths[death.cause] ?? 0) + 1;
  }
  const { [EMIGRATED]: emigrants = 0, ...died } = deaths;
  const food = QUERIES.get("goods.get")?.run(world, { id: world.catalog.wares.food.id });
  return {
    seed: world.seed,
    settlement: settlement.name,
    tick: game.tick,
    hash: game.hash(),
    population: countLiving(game),
    residents: world.people.residentsOf(settlement.id).length,
    births: counts["person.born"] ?? 0,
    arrivals: counts["person.arrived"] ?? 0,
    grown_natives: world.people
      .residentsOf(settlement.id)
      .filter((id) => world.people.bornAt(id) > 0 && world.kin.parents(id).length > 0 && isGrown(world, id)).length,
    deaths: died,
    emigrants,
    unhoused: unhoused(world, settlement.id),
    rank: identityOf(world, settlement.id).rank.id,
    food,
    buildings: countBuildings(game),
    buildings_finished: counts["project.finished"] ?? 0,
    audit_failures: totals.auditFailures,
    rejections: totals.rejections,
    person_days: Math.round((100 * totals.personTicks) / TICKS_PER_DAY) / 100,
    decisions: world.effort.decisions - before.decisions,
    step_seconds: Math.round(totals.milliseconds * 1000) / 1e6,
  };
}

function describe(summary: ReturnType<typeof simulateOne>, wasAudited: boolean): string {
  const deaths = Object.entries(summary.deaths).map(([cause, count]) => `${count} (${cause})`);
  return [
    `\n${summary.settlement}, seed ${summary.seed}, at tick ${summary.tick}`,
    `  Residents: ${summary.residents}, of ${summary.population} people in the world`,
    `  Births: ${summary.births}, and ${summary.arrivals} came to stay`,
    `  Deaths: ${deaths.join(", ") || "none"}`,
    `  Left for good: ${summary.emigrants}`,
    `  Rank: ${summary.rank}, with ${summary.unhoused} unhoused`,
    `  Buildings finished: ${summary.buildings_finished}`,
    `  Decisions: ${summary.decisions} in ${summary.person_days} person-days, stepped in ${summary.step_seconds.toFixed(2)} s`,
    ...(wasAudited ? [`  Audit: ${summary.audit_failures.length === 0 ? "clean" : "failed"}`] : []),
    `  Hash: ${summary.hash}\n`,
  ].join("\n");
}

async function writeChronicle(path: string, { world }: Game): Promise<void> {
  await writeFile(path, chroniclePage(world, world.settlements.players().id)).catch((error: unknown) => {
    throw cannotWrite(path, error);
  });
}

async function simulate(flags: Flags): Promise<void> {
  const catalog = catalogWith(flags.addon ?? []);
  const commands = flags.commands === undefined ? [] : readCommandFile(flags.commands);
  if (flags.save !== undefined) checkReplaceable(flags.save);
  const [first, last] = flags.seeds ?? [flags.seed ?? 1, flags.seed ?? 1];
  for (let seed = first; seed <= last; seed++) {
    const { game, addonData } = await openWorld(catalog, { ...flags, seed });
    const summary = simulateOne(game, flags, commands);
    console.log(flags.json ? JSON.stringify(summary) : describe(summary, flags.audit ?? false));
    for (const problem of [...summary.rejections, ...summary.audit_failures]) console.error(problem);
    if (flags.chronicle !== undefined) await writeChronicle(flags.chronicle, game);
    if (summary.audit_failures.length > 0) process.exitCode = 1;
    else if (flags.save !== undefined) await writeSaveFile(flags.save, await encodeSave(captureGame(game, addonData)));
  }
}

export function addSimulate(program: Command): void {
  withWorldFlags(
    program.command("simulate").description("run with no interface, and print the chronicle and a summary"),
  )
    .requiredOption("--days <n>", "how many game days to run", days)
    .option("--commands <file>", "apply these commands, one JSON object a line")
    .option("--save <file>", "save the world at the end")
    .option("--chronicle <file>", "write the chronicle as a page of HTML at the end")
    .option("--audit", "check the invariants every game hour")
    .addOption(
      new Option("--seeds <a..b>", "run each of these seeds")
        .argParser(seedRange)
        .conflicts(["seed", "load", "save", "chronicle"]),
    )
    .option("--json", "print one JSON object a seed instead")
    .action(simulate);
}
