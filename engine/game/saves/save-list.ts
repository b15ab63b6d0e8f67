// The player's saves as they were last listed, and writing new ones among them without losing any.
import type { Catalog } from "../../catalog/catalog.ts";
import { BASE_PACK } from "../../catalog/load-catalog.ts";
import { languageOf } from "../../catalog/translation/speaking.ts";
import { type EngineKey, engineSays } from "../../core/engine-words.ts";
import { encodeSave, readPacks, readSummary } from "./save-file.ts";
import { lineageOf, type SavedGame, type SavedPack, type SaveSummary } from "./saved-game.ts";
import {
  checkSaveName,
  findNamed,
  type ListedSave,
  LONGEST_SAVE_NAME,
  NameTaken,
  newestFirst,
  type SaveStorage,
} from "./storage.ts";

type Bytes = Uint8Array<ArrayBuffer>;

/** What becomes of a save that has the name already. "own" replaces one of the same world, and renames any other. */
export type Overwrite = "never" | "own" | "any";

/** In letters. Twice so many code units still leave room for a number. */
const LONGEST_ENDING = 24;

/** The start of a name gives way to its ending. */
export function nameEndingIn(stem: string, ending: string): string {
  const kept = stem.slice(0, LONGEST_SAVE_NAME - ending.length).replace(/[\ud800-\udbff]$/, "");
  return kept.trim() + ending;
}

/** For a save that the game makes by itself, in the player's language. */
export function saveNameFor(catalog: Catalog, settlement: string, ending: EngineKey, number = ""): string {
  const language = languageOf(catalog);
  const words = [...engineSays(ending, {}, language.engineWords)].slice(0, LONGEST_ENDING).join("");
  return nameEndingIn(language.spell(settlement, "settlement"), ` ${words}${number}`);
}

function* copiesOf(name: string, first = 1): Generator<string> {
  for (let copy = first; ; copy++) yield nameEndingIn(name, copy === 1 ? "" : ` (${copy})`);
}

/** Worlds from the first release are known only by their settlement's name, which two of them may share. */
function isSurelyOneWorld(first: SaveSummary, second: SaveSummary): boolean {
  const [one, other] = [lineageOf(first), lineageOf(second)];
  if (one.world !== other.world) return false;
  return one.begunAt !== undefined || (one.sitting !== undefined && one.sitting === other.sitting);
}

export class SaveList {
  private listed: readonly ListedSave[] = [];
  /** By when it was saved, for each save whose summary does not list them. */
  private readonly packs = new Map<number, readonly SavedPack[]>();

  constructor(private readonly storage: SaveStorage) {}

  /** Newest first. */
  get all(): readonly ListedSave[] {
    return this.listed;
  }

  /** Whether the save that was made at that time is among them, under any name. */
  has(savedAt: number): boolean {
    return this.listed.some(({ summary }) => summary?.savedAt === savedAt);
  }

  async refresh(): Promise<void> {
    const listed = newestFirst(await this.storage.listSaves());
    for (const { name, summary } of listed) {
      if (!summary || summary.packs || this.packs.has(summary.savedAt)) continue;
      // One that has gone or been damaged since it was listed says so when it is opened.
      const reading = this.storage.readSave(name).then((bytes) => readPacks(bytes, name));
      this.packs.set(summary.savedAt, await reading.catch(() => []));
    }
    this.listed = listed;
  }

  /** Those that it was played with, besides the base content. */
  packsOf({ packs, savedAt }: SaveSummary): SavedPack[] {
    return (packs ?? this.packs.get(savedAt) ?? []).filter(({ id }) => id !== BASE_PACK.id);
  }

  async write(name: string, saved: SavedGame, overwrite: Overwrite): Promise<void> {
    checkSaveName(name);
    const bytes = await encodeSave(saved);
    await this.refresh();
    const old = overwrite === "never" ? undefined : findNamed(this.listed, name);
    if (overwrite === "own" && old?.summary && !isSurelyOneWorld(old.summary, saved.summary))
      await this.import(await this.storage.readSave(old.name), old.name);
    await this.storage.writeSave(name, bytes, old?.summary?.savedAt);
    await this.refresh();
  }

  /** Under `wanted`, or that with a number if it is taken. Gives the name. */
  async add(wanted: string, saved: SavedGame): Promise<string> {
    const bytes = await encodeSave(saved);
    return this.addUnder(copiesOf(wanted), () => bytes);
  }

  /** Keeps a save from elsewhere. An autosave does not get its old name back, under which it could be pruned. */
  async import(bytes: Bytes, wanted: string, fileName = wanted): Promise<string> {
    const { autosave } = readSummary(bytes, fileName);
    return this.addUnder(copiesOf(wanted, autosave?.name === wanted ? 2 : 1), () => bytes);
  }

  /** Under the first of `names` that no save has, even one that another tab is writing. Gives the name. */
  async addUnder(names: Iterable<string>, bytesFor: (name: string) => Bytes | Promise<Bytes>): Promise<string> {
    await this.refresh();
    for (const name of names) {
      if (findNamed(this.listed, name)) continue;
      try {
        await this.storage.writeSave(name, await bytesFor(name));
      } catch (error) {
        if (error instanceof NameTaken) continue;
        throw error;
      }
      await this.refresh();
      return name;
    }
    throw new Error("There were no more names to try.");
  }

  async remove(name: string): Promise<void> {
    await this.storage.removeSave(name);
    await this.refresh();
  }
}
