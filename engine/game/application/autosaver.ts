// When the game saves by itself.
import { ticksPerSeason } from "../../kernel/content/calendar.ts";
import type { Application } from "./application.ts";

const REAL_MILLISECONDS_BETWEEN = 2 * 60 * 1000;

/** At full speed years can pass in that time, so a season is worth a save too, if not oftener than this. */
const LEAST_MILLISECONDS_BETWEEN = 10 * 1000;

export class Autosaver {
  private last: { readonly world: string | undefined; readonly time: number; readonly tick: number } = {
    world: undefined,
    time: 0,
    tick: 0,
  };
  /** That of the world which was last saved ahead of its turn. If that fails, it waits for its turn. */
  private hurriedEpoch: number | undefined;
  private underWay: Promise<unknown> = Promise.resolve();

  constructor(private readonly application: Application) {}

  /** Call between ticks, with the real time in milliseconds. Resolves to the autosave's name if it saved. */
  saveIfDue(now: number): Promise<string | undefined> {
    const { application } = this;
    const { game } = application;
    const [world, tick] = [game?.lineage.world, game?.tick ?? 0];
    if (world !== this.last.world) this.last = { world, time: now, tick };
    // Until it has a save to start from, closing the tab could lose all of it.
    if (!application.hasTrail && this.hurriedEpoch !== application.epoch && application.hasUnsavedPlay) {
      this.hurriedEpoch = application.epoch;
      return this.saveNow(now);
    }
    const hasSeasonPassed = game && tick - this.last.tick >= ticksPerSeason(game.world.catalog);
    return now - this.last.time < (hasSeasonPassed ? LEAST_MILLISECONDS_BETWEEN : REAL_MILLISECONDS_BETWEEN)
      ? Promise.resolve(undefined)
      : this.saveNow(now);
  }

  /** After any that is under way, and only if something would otherwise be lost. */
  saveNow(now: number): Promise<string | undefined> {
    const { application } = this;
    const { epoch } = application;
    this.last = { ...this.last, time: now, tick: application.game?.tick ?? 0 };
    const saving = this.underWay.then(() =>
      epoch === application.epoch && application.hasUnsavedPlay ? application.autosave() : undefined,
    );
    this.underWay = saving.catch(() => undefined);
    return saving;
  }
}
