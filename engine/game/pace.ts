// How fast a world runs against the real clock.
import { TICKS_PER_MINUTE } from "../core/time.ts";
import type { Game } from "./game.ts";

export const FASTEST_SPEED = 60;

/** At 1×, a real second is a game minute. */
const TICKS_PER_MILLISECOND = TICKS_PER_MINUTE / 1000;
/** Time that the world could not keep up with is dropped beyond this, so that it never rushes to catch up. */
const LONGEST_DEBT_MILLISECONDS = 250;

export class Pace {
  /** 0 is paused. */
  speed = 1;
  private owedTicks = 0;
  private isCatchingUp = false;

  get ticksPerMillisecond(): number {
    return this.speed * TICKS_PER_MILLISECOND;
  }

  /** Steps the ticks that `elapsed` real milliseconds are worth, for as long as `hasTime` allows. */
  run(game: Game, elapsed: number, hasTime: () => boolean): void {
    this.isCatchingUp = false;
    // Time away has passed already, so neither a pause nor the speed holds it back.
    while (game.world.absences.at(game.tick)) {
      this.isCatchingUp = true;
      if (!hasTime()) return;
      game.step(1);
    }
    const rate = this.ticksPerMillisecond;
    this.owedTicks = Math.min(this.owedTicks + elapsed * rate, LONGEST_DEBT_MILLISECONDS * rate);
    for (; this.owedTicks >= 1 && hasTime(); this.owedTicks--) game.step(1);
  }

  get isBehind(): boolean {
    return this.owedTicks >= 1 || this.isCatchingUp;
  }
}
