// What a save holds, and turning a running game into that and back.
import type { Catalog, PackName } from "../../catalog/catalog.ts";
import { engineSays } from "../../core/engine-words.ts";
import { messageOf, Refusal } from "../../core/refusal.ts";
import { lossInWords } from "../../kernel/vocabulary/losses.ts";
import { whenOf } from "../../kernel/vocabulary/times.ts";
import { changesPlay } from "../content.ts";
import { Game } from "../game.ts";
import type { Journal } from "../journal.ts";
import type { Lineage } from "../lineage.ts";
import type { AddonData, Snapshot } from "../saved-state.ts";
import { fingerprintOf } from "../snapshot.ts";
import { TimeSlicer } from "./time-slicer.ts";

export type SavedPack = {
  readonly id: string;
  readonly version: string;
  /** It has only words, pictures and sound, so the save never needs it. The first release did not say. */
  readonly isCosmetic?: boolean;
};

/** Enough to list a save without unpacking it. */
export type SaveSummary = {
  readonly settlement: string;
  readonly when: string;
  readonly tick: number;
  readonly residents: number;
  /** Milliseconds since 1970. */
  readonly savedAt: number;
  /** Read it through `lineageOf`, since the first release wrote none. */
  readonly lineage?: Lineage;
  /** The first release wrote none. */
  readonly packs?: readonly SavedPack[];
  /** For one that the game made by itself, with the name that it was given. */
  readonly autosave?: { readonly id: string; readonly name: string };
};

/** Of the play that goes on from a save. Where that names no world, its settlement's name stands for one. */
export function lineageOf({ settlement, lineage, autosave }: SaveSummary): Lineage {
  const known = lineage ?? { world: `settlement ${settlement}`, ancestors: [] };
  return autosave ? { ...known, ancestors: [autosave.id, ...known.ancestors] } : known;
}

export interface SavedGame {
  readonly summary: SaveSummary;
  readonly packs: readonly SavedPack[];
  readonly contentFingerprint: string;
  readonly snapshot: Snapshot;
  readonly journal: Journal;
  readonly addonData: AddonData;
}

/** A copy, taken between ticks, that the running world no longer touches. */
export function captureGame(game: Game, addonData: AddonData = {}): SavedGame {
  return { ...particularsOf(game, addonData), snapshot: game.snapshot() };
}

/** The same, with the world held up for only the first part of the work. */
export async function captureInPlay(game: Game, addonData: AddonData = {}): Promise<SavedGame> {
  return { ...particularsOf(game, addonData), snapshot: await new TimeSlicer().through(game.holdSnapshot()) };
}

/** Those that have content, and then those that have only rules. */
function packsOf(catalog: Catalog): SavedPack[] {
  const { packs, rules } = catalog;
  const others = rules.filter(({ id, isBase }) => !isBase && !packs.some((pack) => pack.id === id));
  return [...packs, ...others].map(({ id, version }) => ({
    id,
    version,
    isCosmetic: !changesPlay(catalog, id),
  }));
}

function particularsOf(game: Game, addonData: AddonData): Omit<SavedGame, "snapshot"> {
  const { catalog, settlements, people } = game.world;
  const settlement = settlements.players();
  return {
    summary: {
      settlement: settlement.name,
      when: whenOf(catalog, game.tick),
      tick: game.tick,
      residents: people.residentsOf(settlement.id).length,
      savedAt: Date.now(),
      lineage: game.lineage,
      packs: packsOf(catalog),
    },
    packs: packsOf(catalog),
    contentFingerprint: fingerprintOf(catalog),
    journal: { base: game.journal.base, entries: [...game.journal.entries] },
    addonData,
  };
}

/** The save can be opened only if the player agrees to go on without something. */
export class MissingContent extends Refusal {
  constructor(
    name: string,
    /** Those that it was played with, and that are not there. */
    readonly packs: readonly PackName[],
    /** In words. */
    readonly losses: readonly string[],
  ) {
    const needs = packs.map(({ id, version }) => `"${id}" ${version}`).join(", ");
    const key = needs === "" ? "save.lacks_content" : losses.length > 0 ? "save.needs_pack_for" : "save.needs_pack";
    super(engineSays(key, { what: name, packs: needs, losses: losses.join(", ") }));
  }
}

/** With `dropsMissing`, it goes on without whatever the content lacks. Otherwise that throws MissingContent. */
export function restoreGame(catalog: Catalog, saved: SavedGame, name: string, dropsMissing = false): Game {
  const game = openSnapshot(catalog, saved, name);
  if (dropsMissing) {
    // With no ancestors, it prunes none of the autosaves that still have what it has lost.
    game.lineage = { ...game.lineage, ancestors: [] };
    return game;
  }
  const losses = unforeseenLosses(game);
  const absent = saved.packs.filter((pack) => !packsOf(catalog).some(({ id }) => id === pack.id));
  // Where a save does not say what a pack was, it is needed only if something would go with it.
  const needed = absent.filter(({ isCosmetic = losses.length === 0 }) => !isCosmetic);
  if (needed.length + losses.length > 0) throw new MissingContent(name, needed, losses);
  return game;
}

/** In words: what was cleared away when it was opened, and no pack had retired. */
export function unforeseenLosses({ losses, world }: Game): string[] {
  return losses.filter(({ isForeseen }) => !isForeseen).map((loss) => lossInWords(world.catalog, loss));
}

function openSnapshot(catalog: Catalog, saved: SavedGame, name: string): Game {
  // Under other content the old journal would lead elsewhere, so the world as it stands starts a new one.
  const journal = saved.contentFingerprint === fingerprintOf(catalog) ? saved.journal : undefined;
  try {
    const game = Game.restore(catalog, saved.snapshot, journal);
    game.lineage = lineageOf(saved.summary);
    // The first question about a way surveys the land, which the interface should not have to wait for.
    const home = game.world.settlements.players();
    game.world.navigator.connects(home.id, home, home);
    return game;
  } catch (error) {
    const reason = messageOf(error);
    if (error instanceof Refusal) throw new Refusal(engineSays("save.unopened", { what: name, reason }));
    throw new Refusal(engineSays("save.broken", { what: name, problem: reason.replace(/\.$/, "") }));
  }
}
