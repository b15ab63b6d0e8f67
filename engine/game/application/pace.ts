// How fast a world runs against the real clock.
import { TICKS_PER_MINUTE } from "../../core/time.ts";
import type { Game } from "../game.ts";
import { Lookout, type Stop, type Stops } from "./lookout.ts";

export const FASTEST_SPEED = 60;

/** At 1×, a real second is a game minute. */
const TICKS_PER_MILLISECOND = TICKS_PER_MINUTE / 1000;
/** Time that the world could not keep up with is dropped beyond this, so that it never rushes to catch up. */
const LONGEST_DEBT_MILLISECONDS = 250;

/** It keeps up if it holds this share of its speed over so long. */
const KEEPS_UP = 0.85;
const MILLISECONDS_MEASURED = 2000;

export class Pace {
  private chosen = 1;
  private hurrying: Stops | undefined;
  /** It outlasts a hurry, so that the next does not stop for the same news. */
  private lookout: Lookout | undefined;
  private lastStop: Stop | undefined;
  private isRunningFlatOut = false;
  private owedTicks = 0;

  private readonly lately = { speed: 0, elapsed: 0, ticks: 0 };
  private held = { of: 0, speed: 0 };

  /** 0 is paused. In a hurry it is the fastest that can be chosen. */
  get speed(): number {
    return this.chosen;
  }

  /** Choosing one ends a hurry. */
  set speed(speed: number) {
    this.chosen = speed;
    this.hurrying = undefined;
    if (speed > 0) this.lastStop = undefined;
  }

  get isHurrying(): boolean {
    return this.hurrying !== undefined;
  }

  /** What ended the last hurry, until the world goes on. */
  get stop(): Stop | undefined {
    return this.lastStop;
  }

  /** Runs as fast as the machine can until something needs the player, and then pauses. */
  hurry(game: Game, stops: Stops): void {
    this.speed = FASTEST_SPEED;
    this.hurrying = stops;
    this.lookoutFor(game).begin();
  }

  /** Steps a world that is being hurried for as long as `mayGoOn` allows, or until it stops. */
  hurryOn(game: Game, mayGoOn: () => boolean): void {
    const lookout = this.lookoutFor(game);
    while (this.hurrying && mayGoOn()) {
      game.step(1);
      this.lastStop = lookout.look(this.hurrying);
      if (this.lastStop) this.speed = 0;
    }
  }

  get ticksPerMillisecond(): number {
    return this.speed * TICKS_PER_MILLISECOND;
  }

  /** Steps the ticks that `elapsed` real milliseconds are worth, for as long as `hasTime` allows. */
  run(game: Game, elapsed: number, hasTime: () => boolean): void {
    this.isRunningFlatOut = false;
    // Time away has passed already, so neither a pause nor the speed holds it back.
    while (game.world.absences.at(game.tick)) {
      this.isRunningFlatOut = true;
      if (!hasTime()) return;
      game.step(1);
    }
    if (this.hurrying) {
      // No time elapses for a world that waits in a hidden tab.
      if (elapsed > 0) this.hurryOn(game, hasTime);
      this.isRunningFlatOut = elapsed > 0 && this.isHurrying;
      this.owedTicks = 0;
      return;
    }
    const rate = this.ticksPerMillisecond;
    this.owedTicks = Math.min(this.owedTicks + elapsed * rate, LONGEST_DEBT_MILLISECONDS * rate);
    const began = game.tick;
    for (; this.owedTicks >= 1 && hasTime(); this.owedTicks--) game.step(1);
    this.measure(elapsed, game.tick - began);
  }

  /** The speed that it has really kept of late, if that falls short of the one that was chosen. */
  get shortfall(): number | undefined {
    return !this.hurrying && this.held.of === this.speed && this.held.speed < KEEPS_UP * this.speed
      ? this.held.speed
      : undefined;
  }

  private lookoutFor({ world }: Game): Lookout {
    if (this.lookout?.world !== world) {
      this.lookout = new Lookout(world);
      this.lookout.begin();
    }
    return this.lookout;
  }

  private measure(elapsed: number, ticks: number): void {
    const { lately, speed } = this;
    if (lately.speed !== speed) Object.assign(lately, { speed, elapsed: 0, ticks: 0 });
    // A tab that was hidden, or a world that was loading, is no sign of slowness.
    lately.elapsed += Math.min(elapsed, LONGEST_DEBT_MILLISECONDS);
    lately.ticks += ticks;
    if (lately.elapsed < MILLISECONDS_MEASURED) return;
    this.held = { of: speed, speed: lately.ticks / TICKS_PER_MILLISECOND / lately.elapsed };
    Object.assign(lately, { elapsed: 0, ticks: 0 });
  }

  get isBehind(): boolean {
    return this.owedTicks >= 1 || this.isRunningFlatOut;
  }
}
