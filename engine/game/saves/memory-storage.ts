// Storage that lasts as long as the run, for when nothing of the player's may be touched.
import { Refusal } from "../../core/refusal.ts";
import { readSummary } from "./save-file.ts";
import type { ListedSave, Storage } from "./storage.ts";

export class MemoryStorage implements Storage {
  private readonly saves = new Map<string, Uint8Array<ArrayBuffer>>();
  private readonly profile = new Map<string, string>();

  listSaves(): Promise<ListedSave[]> {
    return Promise.resolve([...this.saves].map(([name, bytes]) => ({ name, summary: readSummary(bytes, name) })));
  }

  readSave(name: string): Promise<Uint8Array<ArrayBuffer>> {
    const bytes = this.saves.get(name);
    return bytes ? Promise.resolve(bytes) : Promise.reject(new Refusal(`There is no save "${name}".`));
  }

  writeSave(name: string, bytes: Uint8Array<ArrayBuffer>): Promise<void> {
    this.saves.set(name, bytes);
    return Promise.resolve();
  }

  readProfile(): Promise<Record<string, string>> {
    return Promise.resolve(Object.fromEntries(this.profile));
  }

  writeProfile(packageId: string, data: string): Promise<void> {
    this.profile.set(packageId, data);
    return Promise.resolve();
  }
}
