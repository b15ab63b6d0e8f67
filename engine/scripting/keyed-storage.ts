// Storage over any store of keys and values: the browser's database, or a map that lasts as long as the run.
import type { Folder } from "../core/files.ts";
import { messageOf, Refusal } from "../core/refusal.ts";
import { readSummaryInPlay } from "../game/saves/save-file.ts";
import type { ListedSave, Profile, Storage } from "../game/saves/storage.ts";
import { unpackFolder } from "./packages/archive.ts";
import { openInstallable } from "./packages/installing.ts";

type Bytes = Uint8Array<ArrayBuffer>;

export interface KeyedStore {
  keys(): Promise<string[]>;
  get(key: string): Promise<Bytes | undefined>;
  set(key: string, value: Bytes): Promise<void>;
  delete(key: string): Promise<void>;
}

/** For when nothing of the player's may be touched. */
export function memoryStore(): KeyedStore {
  const values = new Map<string, Bytes>();
  return {
    keys: () => Promise.resolve([...values.keys()]),
    get: (key) => Promise.resolve(values.get(key)),
    set: (key, value) => Promise.resolve(void values.set(key, value)),
    delete: (key) => Promise.resolve(void values.delete(key)),
  };
}

function describe(name: string, bytes: Bytes): Promise<ListedSave> {
  return readSummaryInPlay(bytes, `The save "${name}"`).then(
    (summary) => ({ name, summary }),
    (error: unknown) => ({ name, problem: messageOf(error) }),
  );
}

export class KeyedStorage implements Storage {
  constructor(private readonly store = memoryStore()) {}

  async listSaves(): Promise<ListedSave[]> {
    const saves: ListedSave[] = [];
    for (const [name, bytes] of await this.allIn("saves/")) saves.push(await describe(name, bytes));
    return saves;
  }

  async readSave(name: string): Promise<Bytes> {
    const bytes = await this.store.get(`saves/${name}`);
    if (!bytes) throw new Refusal(`There is no save "${name}".`);
    return bytes;
  }

  async writeSave(name: string, bytes: Bytes): Promise<void> {
    const old = await this.store.get(`saves/${name}`);
    if (old && (await describe(name, old)).problem) {
      throw new Refusal(
        `"${name}" is not a save that this game can open, so it is left as it is. Choose another name.`,
      );
    }
    await this.store.set(`saves/${name}`, bytes);
  }

  removeSave(name: string): Promise<void> {
    return this.store.delete(`saves/${name}`);
  }

  async readProfile(): Promise<Profile> {
    return new Map(await this.allIn("profile/"));
  }

  writeProfile(packageId: string, data: string): Promise<void> {
    return this.store.set(`profile/${packageId}`, new TextEncoder().encode(data));
  }

  async installedAddons(): Promise<Folder[]> {
    return (await this.allIn("addons/")).map(([id, zip]) => unpackFolder(zip, `addons/${id}`));
  }

  async installAddon(zip: Bytes, name: string): Promise<Folder> {
    const { id, source } = openInstallable(unpackFolder(zip, name));
    await this.store.set(`addons/${id}`, zip);
    return { location: `addons/${id}`, files: source.files };
  }

  removeAddon(id: string): Promise<void> {
    return this.store.delete(`addons/${id}`);
  }

  private async allIn(prefix: string): Promise<[name: string, bytes: Bytes][]> {
    const found: [string, Bytes][] = [];
    for (const key of await this.store.keys()) {
      const bytes = key.startsWith(prefix) && (await this.store.get(key));
      if (bytes) found.push([key.slice(prefix.length), bytes]);
    }
    return found;
  }
}
