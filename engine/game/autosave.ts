// Saving by itself, into a few slots that take turns.
import { bestBy } from "../core/extremes.ts";
import { TICKS_PER_HOUR } from "../core/time.ts";
import type { Application } from "./application.ts";
import { LONGEST_SAVE_NAME } from "./saves/storage.ts";

const SLOTS = 3;
const REAL_MILLISECONDS_BETWEEN = 2 * 60 * 1000;
/** A paused world is not saved over and over, which would push out the older slots. */
const FEWEST_TICKS_BETWEEN = TICKS_PER_HOUR;

const OPEN_ELSEWHERE =
  "This world is open in another tab too. The two will go their own ways, and this one keeps autosaves of its own.";

export class Autosave {
  private last = { epoch: -1, tick: 0, time: 0 };

  private tab = Promise.resolve(1);

  /** `tabFor` gives this copy of the game its number among those that have a world open. Each has its own slots. */
  constructor(
    private readonly application: Application,
    private readonly tabFor: (world: string) => Promise<number> = () => Promise.resolve(1),
    private readonly warn: (text: string) => void = () => undefined,
  ) {}

  /** Call between ticks, with the real time in milliseconds. Resolves to the slot's name if it saved. */
  async saveIfDue(now: number): Promise<string | undefined> {
    const { game, epoch } = this.application;
    if (!game) return undefined;
    const { last } = this;
    const isDue = now - last.time >= REAL_MILLISECONDS_BETWEEN && game.tick - last.tick >= FEWEST_TICKS_BETWEEN;
    if (epoch === last.epoch && !isDue) return undefined;
    this.last = { epoch, tick: game.tick, time: now };
    const world = `${game.world.settlements.players().name} ${game.world.seed}`;
    if (epoch !== last.epoch) {
      this.tab = this.tab.then(() => this.tabFor(world));
      if ((await this.tab) > 1) this.warn(OPEN_ELSEWHERE);
      return undefined;
    }
    const tab = await this.tab;
    await this.application.refreshSaves();
    // Another world may have been opened meanwhile, and these slots are not for that one.
    if (epoch !== this.application.epoch) return undefined;
    const name = this.oldestSlot(tab > 1 ? `${world} tab ${tab}` : world);
    await this.application.save(name);
    return name;
  }

  /** Each world has slots of its own. One that cannot be read, perhaps a newer release's, is never written over. */
  private oldestSlot(world: string): string {
    const slots: { name: string; savedAt: number }[] = [];
    for (let number = 1; slots.length < SLOTS; number++) {
      const ending = ` autosave ${number}`;
      // A long name gives way, and its end, which has the seed, does not.
      const name = world.slice(ending.length - LONGEST_SAVE_NAME) + ending;
      const existing = this.application.saves.find((save) => save.name === name);
      if (!existing?.problem) slots.push({ name, savedAt: existing?.summary?.savedAt ?? 0 });
    }
    return bestBy(slots, ({ savedAt }) => -savedAt).name;
  }
}
