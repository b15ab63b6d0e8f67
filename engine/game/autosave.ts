// Saving by itself, into a few slots that take turns.
import { TICKS_PER_HOUR } from "../core/time.ts";
import type { Application } from "./application.ts";

const SLOTS = 3;
const REAL_MILLISECONDS_BETWEEN = 2 * 60 * 1000;
/** A paused world is not saved over and over, which would push out the older slots. */
const FEWEST_TICKS_BETWEEN = TICKS_PER_HOUR;

export class Autosave {
  private last = { epoch: -1, tick: 0, time: 0 };

  constructor(private readonly application: Application) {}

  /** Call between ticks, with the real time in milliseconds. Resolves to the slot's name if it saved. */
  async saveIfDue(now: number): Promise<string | undefined> {
    const { game, epoch } = this.application;
    if (!game) return undefined;
    const { last } = this;
    const isDue = now - last.time >= REAL_MILLISECONDS_BETWEEN && game.tick - last.tick >= FEWEST_TICKS_BETWEEN;
    if (epoch === last.epoch && !isDue) return undefined;
    this.last = { epoch, tick: game.tick, time: now };
    if (epoch !== last.epoch) return undefined;
    const name = this.oldestSlot(`${game.world.settlements.players().name} ${game.world.seed}`);
    await this.application.save(name);
    return name;
  }

  /** Each world has slots of its own. One that cannot be read, perhaps a newer release's, is never written over. */
  private oldestSlot(world: string): string {
    const slots: { name: string; savedAt: number }[] = [];
    for (let number = 1; slots.length < SLOTS; number++) {
      const name = `${world} autosave ${number}`;
      const existing = this.application.saves.find((save) => save.name === name);
      if (!existing?.problem) slots.push({ name, savedAt: existing?.summary?.savedAt ?? 0 });
    }
    return slots.reduce((oldest, slot) => (slot.savedAt < oldest.savedAt ? slot : oldest)).name;
  }
}
