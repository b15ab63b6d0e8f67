// Saves, profiles and installed packages as files in the player's data folder.
import { existsSync, readdirSync, rmSync, statSync } from "node:fs";
import { readdir, readFile, rm, stat } from "node:fs/promises";
import { join, parse } from "node:path";
import { engineSays } from "../core/engine-words.ts";
import type { Folder } from "../core/files.ts";
import { messageOf, Refusal } from "../core/refusal.ts";
import { readSummary } from "../game/saves/save-file.ts";
import {
  checkOverwrite,
  checkSaveName,
  findNamed,
  type ListedSave,
  NameTaken,
  type Profile,
  profileStamp,
  SAVE_EXTENSION,
  type Storage,
} from "../game/saves/storage.ts";
import { unpackFolder } from "../scripting/packages/archive.ts";
import { describeSystemError, readFileOrRefuse } from "./folders.ts";
import { InstalledPackages } from "./installed.ts";
import { UNFINISHED, writeWhole } from "./whole-files.ts";

const PROFILE_EXTENSION = ".json";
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

interface NamedFile {
  readonly name: string;
  readonly path: string;
}

export class DiskStorage implements Storage {
  /** By path, so that listing does not read every save again. */
  private readonly listed = new Map<string, { stamp: string; save: ListedSave }>();

  private lastWrite: Promise<unknown> = Promise.resolve();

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
      const target = file.replace(UNFINISHED, "");
      const age = Date.now() - (statSync(join(folder, file), { throwIfNoEntry: false })?.mtimeMs ?? Infinity);
      if (target === file || age < WRITTEN_WITHIN) return [];
      rmSync(join(folder, file), { force: true });
      const kept = existsSync(join(folder, target))
        ? "The earlier save of that name is whole."
        : "Your other saves are whole.";
      return `The game was stopped while it was saving "${nameOf(parse(target).name)}". ${kept}`;
    });
  }

  async readSave(name: string): Promise<Uint8Array<ArrayBuffer>> {
    return readFileOrRefuse((await this.existingSave(name)).path);
  }

  writeSave(name: string, bytes: Uint8Array<ArrayBuffer>, replaces?: number): Promise<void> {
    return this.inTurn(async () => {
      checkSaveName(name);
      readSummary(bytes, "The data that was sent");
      const old = findNamed(await this.filesIn("saves", SAVE_EXTENSION), name);
      if (old) checkOverwrite(await this.describe(old.name, old.path), replaces);
      const path = old?.path ?? this.pathOf("saves", name, SAVE_EXTENSION);
      // A file that was named by hand may lie there under another name.
      if (!old && existsSync(path)) throw new NameTaken(name);
      await writeWhole(path, bytes);
    });
  }

  async removeSave(name: string): Promise<void> {
    await rm((await this.existingSave(name)).path).catch((error: unknown) => {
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

  writeProfile(packageId: string, data: string, replaces?: string): Promise<boolean> {
    return this.inTurn(async () => {
      const path = this.pathOf("profile", packageId, PROFILE_EXTENSION);
      const present = existsSync(path) ? readFileOrRefuse(path) : undefined;
      if (replaces !== undefined && replaces !== profileStamp(present)) return false;
      await writeWhole(path, data);
      return true;
    });
  }

  /** One write at a time, so that no other tab's comes between a check and its write. */
  private inTurn<Result>(write: () => Promise<Result>): Promise<Result> {
    const writing = this.lastWrite.then(write);
    this.lastWrite = writing.catch(() => undefined);
    return writing;
  }

  private pathOf(subfolder: string, name: string, extension: string): string {
    return join(this.folder, subfolder, fileNameOf(name) + extension);
  }

  private async existingSave(name: string): Promise<NamedFile> {
    const file = findNamed(await this.filesIn("saves", SAVE_EXTENSION), name);
    if (!file) throw new Refusal(engineSays("save.missing", { name }));
    return file;
  }

  /** A file that was named by hand goes by its name as it stands, with its extension if another has that name. */
  private async filesIn(subfolder: string, extension: string): Promise<NamedFile[]> {
    const folder = join(this.folder, subfolder);
    const entries = existsSync(folder) ? await readdir(folder, { withFileTypes: true }) : [];
    const files = entries
      .filter((entry) => entry.isFile() || (entry.isSymbolicLink() && existsSync(join(folder, entry.name))))
      .map((entry) => entry.name)
      // macOS leaves a "._" file beside each one on a disk that is not its own.
      .filter((file) => file.toLowerCase().endsWith(extension) && !file.startsWith("._"));
    const present = new Set(files);
    return files.map((file) => {
      const stem = file.slice(0, -extension.length);
      const isOurs = fileNameOf(nameOf(stem)) + extension === file;
      const name = isOurs ? nameOf(stem) : present.has(fileNameOf(stem) + extension) ? file : stem;
      return { name, path: join(folder, file) };
    });
  }

  private async describe(name: string, path: string): Promise<ListedSave> {
    try {
      const { mtimeMs, size } = await stat(path);
      const stamp = `${mtimeMs} ${size}`;
      const known = this.listed.get(path);
      if (known?.stamp === stamp) return known.save;
      const save = { name, summary: readSummary(readFileOrRefuse(path), engineSays("save.called", { name })) };
      this.listed.set(path, { stamp, save });
      return save;
    } catch (error) {
      return { name, problem: messageOf(error) };
    }
  }
}
