// Passes on to packages what happens in a world: its events, the hours and days, and what its rules print and get wrong.
import { describeFault } from "../core/fault.ts";
import { daysPassed, TICKS_PER_HOUR } from "../core/time.ts";
import type { Game } from "../game/game.ts";
import { RecentPast } from "../game/recent-past.ts";
import { eventSnapshot } from "../kernel/vocabulary/event-records.ts";
import { clockAt } from "../kernel/vocabulary/times.ts";
import { rulesIn } from "../systems/rules/calling.ts";
import type { Environment } from "./runtime/environment.ts";
import type { Problem } from "./runtime/problems.ts";

export class WorldNews {
  /** The tick of the next whole hour. */
  private nextHour: number;
  /** Only under --development-addons. */
  readonly past: RecentPast | undefined;

  constructor(
    private readonly game: Game,
    private readonly environment: Environment,
  ) {
    const { world } = game;
    const home = world.settlements.players().id;
    this.past = environment.expose && new RecentPast(game);
    this.nextHour = game.tick - (game.tick % TICKS_PER_HOUR) + TICKS_PER_HOUR;
    game.onEvent = (event) => {
      this.announceHours();
      if (event.settlement === home) this.past?.note(event);
      // A bulletin is posted for everyone to read.
      if (event.settlement === home || event.kind.startsWith("civic."))
        environment.announce({ kind: event.kind, record: eventSnapshot(world, event) });
    };
    world.rulebook.onPrint = (id, text) => environment.log(id, text);
    world.rulebook.onSlip = (slip) => environment.log(slip.package, `Warning: ${describeFault(slip)}`);
    world.rulebook.onFault = ({ fault, isSuspension }) => {
      if (isSuspension) environment.problems.clear(({ kind, package: id }) => kind === "call" && id === fault.package);
      environment.problems.report(isSuspension ? "rules_suspended" : "call", fault);
    };
    this.catchUp();
  }

  /** Between ticks. */
  catchUp(): void {
    this.past?.keepUp();
    this.forgetEndedSuspensions();
    this.announceHours();
  }

  private forgetEndedSuspensions(): void {
    const { problems } = this.environment;
    const hasEnded = ({ kind, package: id }: Problem) =>
      kind === "rules_suspended" && !this.game.world.ruleStates.find(id)?.suspension;
    if (problems.all.some(hasEnded)) problems.clear(hasEnded);
  }

  private announceHours(): void {
    const { game, environment } = this;
    for (; this.nextHour <= game.tick; this.nextHour += TICKS_PER_HOUR) {
      const tick = this.nextHour;
      const record = { tick, day: daysPassed(tick) + 1, hour: clockAt(tick).hour };
      if (daysPassed(tick) > daysPassed(tick - 1)) environment.announce({ kind: "clock.day", record });
      environment.announce({ kind: "clock.hour", record });
    }
  }

  /** For a world that was saved with some. */
  reportSuspensions(): void {
    const { world } = this.game;
    for (const { id } of rulesIn(world)) {
      const { suspension } = world.ruleStates.of(id);
      if (suspension) this.environment.problems.report("rules_suspended", suspension);
    }
  }
}
