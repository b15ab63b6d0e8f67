// The last few days of a world, kept so that they can be run again under edited rules.
import type { Catalog } from "../catalog/catalog.ts";
import type { Incremental } from "../core/incremental.ts";
import { Refusal } from "../core/refusal.ts";
import { minutes, TICKS_PER_DAY } from "../core/time.ts";
import type { HistoryEvent } from "../kernel/history/event.ts";
import { rulesIn } from "../systems/rules/calling.ts";
import { Game } from "./game.ts";
import type { JournalEntry } from "./journal.ts";
import { commandNamed } from "./registry.ts";
import type { Snapshot } from "./saved-state.ts";
import { gistOf } from "./what-if.ts";

export const DAYS_KEPT = 3;
const STRIDE = minutes(5);

/** A snapshot, and all that followed it until the next. */
interface Stretch {
  readonly tick: number;
  readonly catalog: Catalog;
  readonly snapshot: Snapshot;
  readonly commands: JournalEntry[];
  /** Of the player's settlement. */
  readonly events: HistoryEvent[];
}

export class PastTrial {
  readonly game: Game;
  readonly from: number;
  readonly really: readonly HistoryEvent[];
  readonly edited: HistoryEvent[] = [];
  /** How many events the two have in common before they part. */
  shared = 0;
  state: "running" | "same" | "parted" = "running";
  private readonly commands: readonly JournalEntry[];

  constructor(
    stretches: readonly Stretch[],
    catalog: Catalog,
    readonly until: number,
  ) {
    const [{ tick, catalog: then, snapshot }] = stretches;
    this.from = tick;
    this.really = stretches.flatMap(({ events }) => events);
    this.commands = stretches.flatMap(({ commands }) => commands);
    this.game = Game.restore(then, snapshot, { base: { snapshot }, entries: [] });
    this.game.swapRules(catalog.rules);
    const home = this.game.world.settlements.players().id;
    this.game.onEvent = (event) => event.settlement === home && this.edited.push(event);
  }

  *run(): Incremental<void> {
    const { game, until } = this;
    const waiting = [...this.commands];
    for (;;) {
      while (waiting.at(0)?.tick === game.tick) this.give(waiting.splice(0, 1)[0]);
      if (this.hasParted()) return void (this.state = "parted");
      if (game.tick === until) return void (this.state = "same");
      game.step(Math.min(game.tick + STRIDE, waiting.at(0)?.tick ?? until, until) - game.tick);
      yield;
    }
  }

  private give({ command: name, args }: JournalEntry): void {
    const command = commandNamed(name);
    try {
      if (command) this.game.apply(command, args);
    } catch (error) {
      // The edited rules may no longer take those arguments, which is one more way to part.
      if (!(error instanceof Refusal)) throw error;
    }
  }

  private hasParted(): boolean {
    const { really, edited } = this;
    while (this.shared < edited.length && gistOf(edited[this.shared]) === gistOf(really.at(this.shared))) this.shared++;
    return this.shared < edited.length || (really.at(this.shared)?.tick ?? Infinity) <= this.game.tick;
  }
}

export class RecentPast {
  trial: PastTrial | undefined;
  private readonly stretches: Stretch[] = [];

  constructor(private readonly game: Game) {
    game.onCommand = (entry) => this.stretches.at(-1)?.commands.push(entry);
  }

  /** For each event of the player's settlement. */
  note(event: HistoryEvent): void {
    this.stretches.at(-1)?.events.push(event);
  }

  /** Between ticks, and often. A world with no rules keeps nothing. */
  keepUp(): void {
    const { game, stretches } = this;
    const { catalog } = game.world;
    if (rulesIn(game.world).length === 0 || game.tick - (stretches.at(-1)?.tick ?? -Infinity) < TICKS_PER_DAY) return;
    stretches.push({ tick: game.tick, catalog, snapshot: game.snapshot(), commands: [], events: [] });
    if (stretches.length > DAYS_KEPT + 1) stretches.shift();
  }

  /** It goes back at least so many days, if the world has been open for that long. */
  beginTrial(days: number): PastTrial {
    const { game, stretches } = this;
    if (stretches.length === 0) throw new Refusal("This world runs no rules, so none of its past is kept.");
    const first = Math.max(
      0,
      stretches.findLastIndex(({ tick }) => tick <= game.tick - days * TICKS_PER_DAY),
    );
    return (this.trial = new PastTrial(stretches.slice(first), game.world.catalog, game.tick));
  }
}
