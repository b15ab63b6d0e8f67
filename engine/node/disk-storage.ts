// Saves, profiles and installed packages as files in the player's data folder.
import { existsSync, readdirSync, rmSync, statSync } from "node:fs";
import { readdir, readFile, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import type { Folder } from "../core/files.ts";
import { messageOf, Refusal } from "../core/refusal.ts";
import { readSummary } from "../game/saves/save-file.ts";
import { checkSaveName, type ListedSave, type Profile, SAVE_EXTENSION, type Storage } from "../game/saves/storage.ts";
import { unpackFolder } from "../scripting/packages/archive.ts";
import { describeSystemError, readFileOrRefuse } from "./folders.ts";
import { InstalledPackages } from "./installed.ts";
import { writeSaveFile, writeWhole } from "./whole-files.ts";

const PROFILE_EXTENSION = ".json";
/** `writeWhole` adds a number to the name of the file that it will replace. */
const UNFINISHED = /^(.+)\.steading\.\d+$/;
/** In milliseconds. A younger one may be another game's, which is still writing it. */
const WRITTEN_WITHIN = 10_000;

/** Any text as a file's name that is safe on every system, and can be turned back. */
function fileNameOf(name: string): string {
  const escape = (character: string) => `%${character.charCodeAt(0).toString(16).toUpperCase().padStart(2, "0")}`;
  // Windows also keeps a few names for devices.
  return name
    .replace(/[<>:"/\\|?*%]|[^ -~\u0080-\uffff]|^[. ]/g, escape)
    .replace(/^[a-z](?=(on|rn|ux|ul|om\d|pt\d)(\.|$))/i, escape);
}

function nameOf(fileName: string): string {
  return fileName.replace(/%([0-9A-F]{2})/g, (_, code: string) => String.fromCharCode(parseInt(code, 16)));
}

export class DiskStorage implements Storage {
  /** By path, so that listing does not read every save again. */
  private readonly listed = new Map<string, { stamp: string; save: ListedSave }>();

  readonly installed: InstalledPackages;

  constructor(private readonly folder: string) {
    this.installed = new InstalledPackages(folder);
  }

  async listSaves(): Promise<ListedSave[]> {
    const files = await this.filesIn("saves", SAVE_EXTENSION);
    return Promise.all(files.map(({ name, path }) => this.describe(name, path)));
  }

  /** Removes what is left of saves that were being written when a game was killed, and says so of each. */
  sweepUnfinished(): string[] {
    const folder = join(this.folder, "saves");
    return (existsSync(folder) ? readdirSync(folder) : []).flatMap((file) => {
      const [, stem] = UNFINISHED.exec(file) ?? [];
      const age = Date.now() - (statSync(join(folder, file), { throwIfNoEntry: false })?.mtimeMs ?? Infinity);
      if (!stem || age < WRITTEN_WITHIN) return [];
      rmSync(join(folder, file), { force: true });
      const kept = existsSync(join(folder, stem + SAVE_EXTENSION))
        ? "The earlier save of that name is whole."
        : "Your other saves are whole.";
      return `The game was stopped while it was saving "${nameOf(stem)}". ${kept}`;
    });
  }

  readSave(name: string): Promise<Uint8Array<ArrayBuffer>> {
    return Promise.resolve().then(() => readFileOrRefuse(this.pathOf("saves", name, SAVE_EXTENSION)));
  }

  async writeSave(name: string, bytes: Uint8Array<ArrayBuffer>): Promise<void> {
    checkSaveName(name);
    readSummary(bytes, "The data that was sent");
    await writeSaveFile(this.pathOf("saves", name, SAVE_EXTENSION), bytes);
  }

  async removeSave(name: string): Promise<void> {
    await rm(this.pathOf("saves", name, SAVE_EXTENSION)).catch((error: unknown) => {
      throw new Refusal(`The save "${name}" cannot be deleted: ${describeSystemError(error)}`);
    });
  }

  async readProfile(): Promise<Profile> {
    const files = await this.filesIn("profile", PROFILE_EXTENSION);
    return new Map(await Promise.all(files.map(async ({ name, path }) => [name, await readFile(path)] as const)));
  }

  installAddon(zip: Uint8Array<ArrayBuffer>, name: string): Promise<Folder> {
    return Promise.resolve().then(() => this.installed.install(unpackFolder(zip, name)));
  }

  removeAddon(name: string): Promise<void> {
    return Promise.resolve().then(() => this.installed.remove(name));
  }

  writeProfile(packageId: string, data: string): Promise<void> {
    return writeWhole(this.pathOf("profile", packageId, PROFILE_EXTENSION), data);
  }

  private pathOf(subfolder: string, name: string, extension: string): string {
    return join(this.folder, subfolder, fileNameOf(name) + extension);
  }

  private async filesIn(subfolder: string, extension: string): Promise<{ name: string; path: string }[]> {
    const folder = join(this.folder, subfolder);
    const entries = existsSync(folder) ? await readdir(folder, { withFileTypes: true }) : [];
    return entries
      .filter((entry) => entry.isFile() && entry.name.endsWith(extension))
      .map((entry) => ({ name: nameOf(entry.name.slice(0, -extension.length)), path: join(folder, entry.name) }));
  }

  private async describe(name: string, path: string): Promise<ListedSave> {
    try {
      const { mtimeMs, size } = await stat(path);
      const stamp = `${mtimeMs} ${size}`;
      const known = this.listed.get(path);
      if (known?.stamp === stamp) return known.save;
      const save = { name, summary: readSummary(readFileOrRefuse(path), `The save "${name}"`) };
      this.listed.set(path, { stamp, save });
      return save;
    } catch (error) {
      return { name, problem: messageOf(error) };
    }
  }
}
