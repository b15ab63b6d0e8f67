// The way from a world's last save to its present. It is small enough to store in the instant that a closing page has.
import { isRejection } from "../../api/definition.ts";
import type { Catalog } from "../../catalog/catalog.ts";
import { engineSays } from "../../core/engine-words.ts";
import { isRecord } from "../../core/plain.ts";
import { messageOf, Refusal } from "../../core/refusal.ts";
import type { Genesis } from "../../kernel/base/beginnings.ts";
import { Game } from "../game.ts";
import type { Journal, JournalEntry } from "../journal.ts";
import type { Lineage } from "../lineage.ts";
import { commandNamed } from "../registry.ts";
import type { AddonData } from "../saved-state.ts";
import { fingerprintOf } from "../snapshot.ts";
import { writeAutosave } from "./autosaves.ts";
import { decodeSave } from "./save-file.ts";
import { SaveList } from "./save-list.ts";
import { captureGame, restoreGame, type SavedGame } from "./saved-game.ts";
import type { SaveStorage } from "./storage.ts";

/** How long one waits for its save, which may be in another data folder, or have been deleted. */
const MILLISECONDS_KEPT = 30 * 24 * 60 * 60 * 1000;

export interface Trail {
  /** A listed save, or the making of a world that has none yet. */
  readonly from: { readonly savedAt: number } | { readonly genesis: Genesis };
  /** From the tick at which it starts, so the first few may be in the save already. */
  readonly entries: readonly JournalEntry[];
  readonly tick: number;
  readonly lineage: Lineage;
  readonly contentFingerprint: string;
  /** Milliseconds since 1970. */
  readonly madeAt: number;
  /** Unless it is given, the save's stands. */
  readonly addonData?: AddonData;
}

/** Where a trail can start, as the open world was then. */
export interface TrailStart {
  readonly from: Trail["from"];
  readonly tick: number;
  readonly base: Journal["base"];
}

const fingerprints = new WeakMap<Catalog, string>();

/** Undefined if the journal has begun afresh since. */
export function trailOf(game: Game, start: TrailStart): Trail | undefined {
  const { base, entries } = game.journal;
  if (base !== start.base) return undefined;
  const { catalog } = game.world;
  const contentFingerprint = fingerprints.get(catalog) ?? fingerprintOf(catalog);
  fingerprints.set(catalog, contentFingerprint);
  return {
    from: start.from,
    entries: entries.slice(entries.findLastIndex(({ tick }) => tick < start.tick) + 1),
    tick: game.tick,
    lineage: game.lineage,
    contentFingerprint,
    madeAt: Date.now(),
  };
}

function follow(game: Game, trail: Trail): void {
  const given = game.journal.entries.filter(({ tick }) => tick === game.tick).length;
  for (const { tick, command, args } of trail.entries.slice(given)) {
    game.step(tick - game.tick);
    const definition = commandNamed(command);
    if (!definition || isRejection(game.apply(definition, args)))
      throw new Refusal(engineSays("save.trail_other_version"));
  }
  game.step(trail.tick - game.tick);
  game.lineage = trail.lineage;
}

/** Only the game's own page writes these, so this is a check for damage. */
function parseTrail(text: string): Trail | undefined {
  try {
    const trail = JSON.parse(text) as Trail;
    return trail.lineage.sitting && isRecord(trail.from) ? trail : undefined;
  } catch {
    return undefined;
  }
}

function playAgain(trail: Trail, catalog: Catalog, start: SavedGame | Genesis): [Game, SavedGame] {
  if (trail.contentFingerprint !== fingerprintOf(catalog)) throw new Refusal(engineSays("save.trail_other_content"));
  const game = "snapshot" in start ? restoreGame(catalog, start, engineSays("save.last")) : Game.start(catalog, start);
  follow(game, trail);
  const saved = captureGame(game, trail.addonData ?? ("snapshot" in start ? start.addonData : {}));
  // Time away counts from when the tab was closed.
  return [game, { ...saved, summary: { ...saved.summary, savedAt: trail.madeAt } }];
}

/** Undefined if its save is not here. */
async function startOf({ from }: Trail, saves: SaveList, storage: SaveStorage) {
  if ("genesis" in from) return from.genesis;
  const name = saves.all.find(({ summary }) => summary?.savedAt === from.savedAt)?.name;
  return name === undefined ? undefined : decodeSave(await storage.readSave(name), engineSays("save.called", { name }));
}

export interface Recovery {
  /** Whether there is no use in trying it again. */
  readonly isSpent: boolean;
  /** The name of the autosave that was made of it. */
  readonly name?: string;
  readonly problem?: string;
}

/** Makes the autosave that a closing tab had no time for. `text` is a trail as JSON. It rejects if storage fails. */
export async function recoverTrail(text: string, catalog: Catalog, storage: SaveStorage): Promise<Recovery> {
  const trail = parseTrail(text);
  if (!trail) return { isSpent: true, problem: "The browser's record of them is damaged." };
  const saves = new SaveList(storage);
  await saves.refresh();
  const isSaved = saves.all.some(
    ({ summary }) => summary && summary.lineage?.sitting === trail.lineage.sitting && summary.savedAt >= trail.madeAt,
  );
  if (isSaved) return { isSpent: true };
  const start = await startOf(trail, saves, storage);
  if (!start) return { isSpent: Date.now() - trail.madeAt > MILLISECONDS_KEPT };
  let played;
  try {
    played = playAgain(trail, catalog, start);
  } catch (error) {
    return { isSpent: true, problem: messageOf(error) };
  }
  return { isSpent: true, name: await writeAutosave(saves, ...played) };
}
