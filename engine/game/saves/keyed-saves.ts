// Saves in any store of keys and values: the browser's database, or a map that lasts as long as the run.
import { engineSays } from "../../core/engine-words.ts";
import { messageOf, Refusal } from "../../core/refusal.ts";
import { readSummaryInPlay, stampOf } from "./save-file.ts";
import { checkOverwrite, findNamed, type ListedSave, NameTaken, type SaveStorage } from "./storage.ts";

export type Bytes = Uint8Array<ArrayBuffer>;

export interface KeyedStore {
  keys(): Promise<string[]>;
  get(key: string): Promise<Bytes | undefined>;
  /** Stores what `change` makes of the present value, with no other write in between. If that throws, nothing changes. */
  update(key: string, change: (present: Bytes | undefined) => Bytes): Promise<void>;
  delete(key: string): Promise<void>;
}

/** For when nothing of the player's may be touched. */
export function memoryStore(): KeyedStore {
  const values = new Map<string, Bytes>();
  return {
    keys: () => Promise.resolve([...values.keys()]),
    get: (key) => Promise.resolve(values.get(key)),
    update: (key, change) => Promise.resolve().then(() => void values.set(key, change(values.get(key)))),
    delete: (key) => Promise.resolve(void values.delete(key)),
  };
}

export const SAVES = "saves/";

export class KeyedSaves implements SaveStorage {
  /** By name, so that listing does not check every save again. */
  private readonly listed = new Map<string, { stamp: string; save: ListedSave }>();

  constructor(protected readonly store = memoryStore()) {}

  async listSaves(): Promise<ListedSave[]> {
    const saves: ListedSave[] = [];
    for await (const [name, bytes] of this.allIn(SAVES)) saves.push(await this.describe(name, bytes));
    return saves;
  }

  async readSave(name: string): Promise<Bytes> {
    const bytes = await this.store.get(SAVES + name);
    if (!bytes) throw new Refusal(engineSays("save.missing", { name }));
    return bytes;
  }

  async writeSave(wanted: string, bytes: Bytes, replaces?: number): Promise<void> {
    const { name } = findNamed(
      (await this.namesIn(SAVES)).map((name) => ({ name })),
      wanted,
    ) ?? { name: wanted };
    const old = await this.store.get(SAVES + name);
    if (old) checkOverwrite(await this.describe(name, old), replaces);
    await this.store.update(SAVES + name, (present) => {
      // Another tab may have written since the check.
      if (present && !(old && stampOf(present) === stampOf(old))) throw new NameTaken(name);
      return bytes;
    });
  }

  removeSave(name: string): Promise<void> {
    return this.store.delete(SAVES + name);
  }

  /** One at a time, since all the saves together may not fit in memory. */
  protected async *allIn(prefix: string): AsyncGenerator<[name: string, bytes: Bytes]> {
    for (const name of await this.namesIn(prefix)) {
      const bytes = await this.store.get(prefix + name);
      if (bytes) yield [name, bytes];
    }
  }

  private async namesIn(prefix: string): Promise<string[]> {
    return (await this.store.keys()).filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
  }

  private async describe(name: string, bytes: Bytes): Promise<ListedSave> {
    const [known, stamp] = [this.listed.get(name), stampOf(bytes)];
    if (known?.stamp === stamp) return known.save;
    const save = await readSummaryInPlay(bytes, engineSays("save.called", { name })).then(
      (summary) => ({ name, summary }),
      (error: unknown) => ({ name, problem: messageOf(error) }),
    );
    this.listed.set(name, { stamp, save });
    return save;
  }
}
