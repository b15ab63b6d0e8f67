// One world's endurance run: days of random commands, queries, saves, loads and reloads, with the audit on.
import { isRejection } from "../../engine/api/definition.ts";
import { type Incremental, runToEnd } from "../../engine/core/incremental.ts";
import type { Plain } from "../../engine/core/plain.ts";
import { purpose, type RandomStream, streamFor } from "../../engine/core/random.ts";
import { Refusal } from "../../engine/core/refusal.ts";
import { TICKS_PER_DAY } from "../../engine/core/time.ts";
import type { Game } from "../../engine/game/game.ts";
import { COMMANDS, DEVELOPMENT_COMMANDS, QUERIES } from "../../engine/game/registry.ts";
import type { Snapshot } from "../../engine/game/saved-state.ts";
import { replay } from "../../engine/game/saves/replay.ts";
import { decodeSave, encodeSave } from "../../engine/game/saves/save-file.ts";
import { captureGame } from "../../engine/game/saves/saved-game.ts";
import { combineHashes, hashOwners } from "../../engine/game/snapshot.ts";
import type { Command, Query } from "../../engine/game/world.ts";
import type { Genesis } from "../../engine/kernel/base/beginnings.ts";
import { locate } from "../../engine/kernel/vocabulary/things.ts";
import { headlessClient, shelfFor } from "../../engine/node/launch.ts";
import type { Client } from "../../engine/scripting/client.ts";
import { direct, DIRECTOR, randomWorldCall } from "./director.ts";
import { RandomArguments } from "./random-arguments.ts";
import { relieve } from "./relief.ts";

const ENDURANCE = purpose("ordeal");
/** A director's commands can kill and burn, so they come only this often beside the player's. */
const DIRECTED = 0.08;
const FEWEST_TO_DIRECT = 12;
/** The chance at each turn of a save and a load, and of a package's reload. */
const CHANCES = { reopening: 0.01, reload: 0.01, refresh: 0.05, hashing: 0.05, saving: 0.02 };

export interface EnduranceRun {
  readonly genesis: Genesis;
  readonly days: number;
  readonly turnsPerDay: number;
}

export interface Tally {
  accepted: number;
  rejected: number;
  queries: number;
  reopenings: number;
  reloads: number;
  residents: number;
  /** The names of the commands that were ever accepted. */
  readonly used: Set<string>;
  /** What went wrong, with the tick and what was being done. It stops at the first. */
  fault?: string;
}

/** Bad arguments are refused. Anything else that is thrown is a fault. */
function unlessRefused<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

function check(holds: boolean, fault: string): void {
  if (!holds) throw new Error(fault);
}

class Trial {
  readonly tally: Tally = {
    accepted: 0,
    rejected: 0,
    queries: 0,
    reopenings: 0,
    reloads: 0,
    residents: 0,
    used: new Set(),
  };
  doing = "starting";
  private readonly luck: RandomStream;
  /** A save that is under way, and the hash of the world when it began. */
  private saving: { pieces: Incremental<Snapshot>; hash: string } | undefined;

  constructor(
    private readonly client: Client,
    seed: number,
  ) {
    this.luck = streamFor(seed, ENDURANCE);
  }

  get game(): Game {
    const { game } = this.client.application;
    if (!game) throw new Error("the world has gone");
    return game;
  }

  private get residents(): readonly number[] {
    const { people, settlements } = this.game.world;
    return people.residentsOf(settlements.players().id);
  }

  async turn(mostTicks: number): Promise<void> {
    const { luck, client } = this;
    this.doing = "stepping";
    this.game.step(luck.between(1, mostTicks));
    client.attend();
    const isDirected = luck.chance(DIRECTED) && this.residents.length >= FEWEST_TO_DIRECT;
    this.command(luck.pick([...(isDirected ? DEVELOPMENT_COMMANDS : COMMANDS).values()]));
    if (luck.chance(DIRECTED) && this.residents.length >= FEWEST_TO_DIRECT)
      direct(this.game, (this.doing = randomWorldCall(this.game.world, luck)));
    this.doing = "relieving the village";
    relieve(this.game);
    this.query(luck.pick([...QUERIES.values()]));
    const failures = this.game.audit();
    check(failures.length === 0, `the audit failed: ${failures.join("; ")}`);
    if (luck.chance(CHANCES.saving)) this.finishSaving();
    if (luck.chance(CHANCES.reopening)) await this.reopen();
    if (luck.chance(CHANCES.reload)) this.reload();
    if (luck.chance(CHANCES.refresh)) this.refresh();
  }

  /** The world that went through all this must be the one that its journal alone leads to. */
  finish(): void {
    this.doing = "replaying";
    const { differingOwners } = replay(this.game.world.catalog, captureGame(this.game), "The world");
    check(differingOwners.length === 0, `the replay differs in ${differingOwners.join(", ")}`);
    this.tally.residents = this.residents.length;
  }

  private argumentsFor({ name, arguments: schema }: Command | Query): Plain {
    const given = new RandomArguments(this.game.world, this.luck).valueFor(schema);
    this.doing = `${name} ${JSON.stringify(given)}`;
    return given;
  }

  private command(command: Command): void {
    const { game, tally } = this;
    const before = this.luck.chance(CHANCES.hashing) ? game.hash() : undefined;
    const outcome = unlessRefused(() => game.apply(command, this.argumentsFor(command)));
    if (outcome && !isRejection(outcome)) {
      command.result.parse(outcome.result);
      tally.accepted++;
      tally.used.add(command.name);
      return;
    }
    tally.rejected++;
    check(!outcome || command.rejections.includes(outcome.code), "it was rejected with a code that it does not list");
    check(before === undefined || before === game.hash(), "it was rejected, and changed the world");
  }

  private query(query: Query): void {
    const given = this.argumentsFor(query);
    unlessRefused(() => query.result.parse(query.run(this.game.world, given)));
    this.tally.queries++;
  }

  /** Whatever has happened since it began must not show in it. Another begins at once. */
  private finishSaving(): void {
    this.doing = "finishing a save";
    if (this.saving) {
      const hash = combineHashes(hashOwners(runToEnd(this.saving.pieces)));
      check(hash === this.saving.hash, "it holds changes that were made after it began");
    }
    this.saving = { pieces: this.game.holdSnapshot(), hash: this.game.hash() };
  }

  private async reopen(): Promise<void> {
    const { application } = this.client;
    const before = this.game.hash();
    this.doing = "saving and loading";
    application.open(await decodeSave(await encodeSave(application.capture()), "The save"), "The save");
    check(before === this.game.hash(), "the hash changed");
    this.tally.reopenings++;
  }

  private reload(): void {
    const { id } = this.luck.pick(this.client.packages.running);
    this.doing = `reloading ${id}`;
    this.client.packages.reload(id);
    this.tally.reloads++;
  }

  /** With anything at all selected, so that every inspector has its turn. */
  private refresh(): void {
    const chosen = this.luck.between(1, this.game.world.ids.latest);
    this.doing = `showing ${chosen}`;
    this.client.select(locate(this.game.world, chosen) ? [chosen] : []);
    this.client.refresh();
  }
}

export async function runEndurance({ genesis, days, turnsPerDay }: EnduranceRun): Promise<Tally> {
  const complaints: string[] = [];
  const shelf = shelfFor({});
  const client = await headlessClient({ ...shelf, packages: [...shelf.packages, DIRECTOR] }, (line) => {
    // The director names things at random, and is rightly warned of those that do not exist.
    if (!line.startsWith("[director] Warning:")) complaints.push(line);
  });
  client.application.startWorld(genesis);
  const trial = new Trial(client, genesis.seed);
  const end = trial.game.tick + days * TICKS_PER_DAY;
  try {
    while (trial.game.tick < end) {
      await trial.turn(Math.ceil((2 * TICKS_PER_DAY) / turnsPerDay));
      check(complaints.length === 0, complaints.join(" "));
    }
    trial.finish();
  } catch (error) {
    trial.tally.fault = `At tick ${trial.game.tick}, after ${trial.doing}: ${error instanceof Error ? error.stack : String(error)}`;
  }
  return trial.tally;
}
