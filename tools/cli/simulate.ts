// steading simulate: running worlds with no interface.
import { type Command, Option } from "commander";
import { isRejection } from "../../engine/api/definition.ts";
import type { Catalog } from "../../engine/catalog/catalog.ts";
import { Refusal } from "../../engine/core/refusal.ts";
import { TICKS_PER_HOUR } from "../../engine/core/time.ts";
import type { Game } from "../../engine/game/game.ts";
import type { AddonData } from "../../engine/game/saved-state.ts";
import { encodeSave } from "../../engine/game/saves/save-file.ts";
import { captureGame } from "../../engine/game/saves/saved-game.ts";
import { chroniclePage } from "../../engine/kernel/queries/chronicle-page.ts";
import { eventSnapshot } from "../../engine/kernel/vocabulary/event-records.ts";
import { whenOf } from "../../engine/kernel/vocabulary/times.ts";
import { displayPath, readFileOrRefuse } from "../../engine/node/folders.ts";
import { catalogWith } from "../../engine/node/launch.ts";
import { checkReplaceable, writeSaveFile } from "../../engine/node/whole-files.ts";
import { readCommandFile, type TimedCommand } from "./command-file.ts";
import { Interruption } from "./interruption.ts";
import { inJobs, isJob, jobsOption, seedRange, serveJobs } from "./jobs.ts";
import { checkOutput, checkWritable, type FileKind, isSameFile, writeOutput } from "./outputs.ts";
import { countLiving, describeSummary, RunTally } from "./run-summary.ts";
import { days, openWorld, printWhatRulesSay, UsageError, withWorldFlags, type WorldFlags } from "./world-flags.ts";

/** Five game minutes, which the largest world steps in under half a second. */
const TICKS_BETWEEN_SIGNALS = TICKS_PER_HOUR / 12;

/** It is known by its style sheet, so that no other page of HTML is taken for one. */
const CHRONICLE: FileKind = {
  name: "a chronicle",
  recognises: (bytes) => /^<!doctype html>[^]*<style>[^<]*\.digest \{/.test(new TextDecoder().decode(bytes)),
};

interface Flags extends WorldFlags {
  /** In ticks. */
  readonly days: number;
  readonly commands?: string;
  readonly save?: string;
  readonly chronicle?: string;
  readonly audit?: boolean;
  readonly seeds?: [first: number, last: number];
  readonly jobs: number;
  readonly json?: boolean;
}

function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text}`);
}

async function stepUntil(game: Game, tick: number, tally: RunTally, interruption: Interruption): Promise<void> {
  const living = countLiving(game);
  while (game.tick < tick && !(await interruption.hasCome())) {
    const ticks = Math.min(tick - game.tick, TICKS_BETWEEN_SIGNALS);
    const started = performance.now();
    game.step(ticks);
    tally.milliseconds += performance.now() - started;
    tally.personTicks += living * ticks;
  }
}

/** A package's command has its arguments checked only now, by the rules that the world runs. */
function applyFromFile(game: Game, { command, args, origin }: TimedCommand) {
  try {
    return game.apply(command, args);
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(`${origin}: ${error.message}`) : error;
  }
}

/** Steps an hour at a time, stopping also for each command. An audit failure ends the run where it was found. */
async function run(game: Game, flags: Flags, commands: readonly TimedCommand[], interruption: Interruption) {
  const { world } = game;
  const end = game.tick + flags.days;
  const stray = commands.find(({ tick }) => tick < game.tick || tick > end);
  if (stray) {
    throw new Refusal(
      `${stray.origin}: tick ${stray.tick} lies outside this run, from ${game.tick} to ${end}. Change the tick or --days.`,
    );
  }
  const tally = new RunTally(game);
  const settlement = world.settlements.players().id;
  game.onEvent = (event) => {
    tally.hear(event);
    if (flags.json || event.settlement !== settlement) return;
    const { when, text } = eventSnapshot(world, event);
    showProgress("");
    console.log(`${when}  ${text}`);
  };
  const waiting = [...commands];
  for (;;) {
    for (let next = waiting.at(0); next?.tick === game.tick; next = waiting.at(0)) {
      waiting.shift();
      const outcome = applyFromFile(game, next);
      if (isRejection(outcome)) tally.rejections.push(`${next.origin}: ${outcome.code}: ${outcome.message}`);
    }
    if (flags.audit) tally.auditFailures = game.audit().map((failure) => `At tick ${game.tick}, ${failure}.`);
    if (game.tick === end || tally.auditFailures.length > 0 || (await interruption.hasCome())) break;
    await stepUntil(game, Math.min(end, waiting.at(0)?.tick ?? end, game.tick + TICKS_PER_HOUR), tally, interruption);
    showProgress(`Seed ${world.seed}: ${whenOf(world.catalog, game.tick)}`);
  }
  showProgress("");
  return tally.summary();
}

function checkOutputs({ save, chronicle }: Flags): void {
  if (save !== undefined && chronicle !== undefined && isSameFile(save, chronicle))
    throw new UsageError(`--save and --chronicle both name ${displayPath(save)}. Give each a file of its own.`);
  if (chronicle !== undefined) checkOutput(chronicle, CHRONICLE);
  if (save === undefined) return;
  checkWritable(save);
  checkReplaceable(save);
}

/** The save comes first, since a chronicle can be made from it. Neither's failure costs the other. */
async function writeOutputs(game: Game, addonData: AddonData, { save, chronicle }: Flags): Promise<void> {
  const { world } = game;
  try {
    if (save !== undefined) await writeSaveFile(save, await encodeSave(captureGame(game, addonData)));
  } finally {
    if (chronicle !== undefined)
      await writeOutput(chronicle, CHRONICLE, chroniclePage(world, world.settlements.players().id));
  }
}

interface Task {
  readonly seed: number;
  /** The file is read once, since it may be a pipe. */
  readonly commandFile?: Uint8Array<ArrayBuffer>;
}

/** `listen` is called once there is a world. Until then there is nothing to keep, and a signal ends the process at once. */
async function runSeed(catalog: Catalog, flags: Flags, { seed, commandFile }: Task, listen: () => Interruption) {
  const commands = flags.commands === undefined ? [] : readCommandFile(flags.commands, commandFile);
  const { game, addonData } = await openWorld(catalog, { ...flags, seed });
  printWhatRulesSay(game);
  const interruption = listen();
  const summary = await run(game, flags, commands, interruption);
  console.log(flags.json ? JSON.stringify(summary) : describeSummary(summary, flags.audit ?? false));
  for (const problem of [...summary.rejections, ...summary.audit_failures]) console.error(problem);

  const isSound = summary.audit_failures.length === 0;
  if (!isSound) process.exitCode = 1;
  if (!isSound && flags.save !== undefined) console.error("The audit failed, so nothing is saved.");
  const save = isSound ? flags.save : undefined;
  await writeOutputs(game, addonData, { ...flags, save });
  if (interruption.isSignalled) {
    const kept = save === undefined ? "" : ` The world so far is saved in ${displayPath(save)}.`;
    console.error(`Stopped at tick ${game.tick}, ${whenOf(catalog, game.tick)}.${kept}`);
  }
}

function* tasksOf({ seeds, seed = 1, commands }: Flags): Iterable<Task> {
  const commandFile = commands === undefined ? undefined : readFileOrRefuse(commands);
  const [first, last] = seeds ?? [seed, seed];
  for (let each = first; each <= last; each++) yield { seed: each, commandFile };
}

async function simulate(flags: Flags): Promise<void> {
  checkOutputs(flags);
  const catalog = catalogWith(flags.addon ?? [], flags.language);
  let interruption: Interruption | undefined;
  const listen = () => (interruption ??= new Interruption((flags.save ?? flags.chronicle) !== undefined));
  const work = (task: Task) => runSeed(catalog, flags, task, listen);
  if (isJob()) return serveJobs(work);

  const tasks = tasksOf(flags);
  if (flags.seeds && flags.jobs > 1) {
    let isUnread = false;
    process.stdout.once("error", () => (isUnread = true));
    const results = inJobs(tasks, flags.jobs);
    while (!(await results.next()).done) if (isUnread) await results.return();
    return;
  }
  for (const task of tasks) {
    if (await interruption?.hasCome()) return;
    await work(task);
  }
}

export function addSimulate(program: Command): void {
  withWorldFlags(
    program.command("simulate").description("run with no interface, and print the chronicle and a summary"),
  )
    .requiredOption("--days <n>", "how many game days to run", days)
    .option("--commands <file>", "apply these commands, one JSON object a line")
    .option("--save <file>", "save the world at the end, or when the run is interrupted")
    .option("--chronicle <file>", "write the chronicle as a page of HTML at the end")
    .option("--audit", "check the invariants every game hour")
    .addOption(
      new Option("--seeds <a..b>", "run each of these seeds")
        .argParser(seedRange)
        .conflicts(["seed", "load", "save", "chronicle"]),
    )
    .addOption(jobsOption(1))
    .option("--json", "print one JSON object a seed instead")
    .action(simulate);
}
