// Writing an autosave, and thinning out the earlier ones of the same course of play.
import type { Catalog } from "../../catalog/catalog.ts";
import { TICKS_PER_DAY } from "../../core/time.ts";
import { daysInYear, ticksPerSeason } from "../../kernel/content/calendar.ts";
import { safeUntil } from "../../systems/endings/decline.ts";
import type { Game } from "../game.ts";
import { randomId } from "../lineage.ts";
import { encodeSave } from "./save-file.ts";
import { type SaveList, saveNameFor } from "./save-list.ts";
import type { SavedGame } from "./saved-game.ts";
import type { ListedSave } from "./storage.ts";

const LATEST_KEPT = 3;

/** One that has been renamed is the player's own, and is never pruned. */
export function isAutosave({ name, summary }: ListedSave): boolean {
  return summary?.autosave?.name === name;
}

/**
 * Of autosaves that are given newest first: the latest few, and for each of a day, a season and a year the newest that
 * is at least so old. The oldest that is not yet so old is kept too, to take that one's place in time. So is the
 * newest that is no later than `safeUntil`, however long a decline has lasted since.
 */
export function worthKeeping<Save extends { readonly tick: number }>(
  saves: readonly Save[],
  catalog: Catalog,
  safeUntil = -1,
): Save[] {
  const kept = new Set([...saves.slice(0, LATEST_KEPT), ...saves.filter(({ tick }) => tick <= safeUntil).slice(0, 1)]);
  for (const span of [TICKS_PER_DAY, ticksPerSeason(catalog), daysInYear(catalog) * TICKS_PER_DAY]) {
    const isOldEnough = ({ tick }: Save) => saves[0].tick - tick >= span;
    for (const save of [saves.find(isOldEnough), saves.findLast((each) => !isOldEnough(each))])
      if (save) kept.add(save);
  }
  return saves.filter((save) => kept.has(save));
}

/** The numbers rise, so that the newest has the highest. */
function* namesFor(catalog: Catalog, settlement: string, saves: SaveList): Generator<string> {
  const nameOf = (number: number) => saveNameFor(catalog, settlement, "save_name.autosave", ` ${number}`);
  const used = saves.all.map(({ name }) => {
    const number = Number(/\d{1,9}$/.exec(name)?.[0]);
    return name === nameOf(number) ? number : 0;
  });
  for (let number = Math.max(0, ...used) + 1; ; number++) yield nameOf(number);
}

/** Gives its name. */
export async function writeAutosave(saves: SaveList, game: Game, saved: SavedGame): Promise<string> {
  const id = randomId();
  const name = await saves.addUnder(namesFor(game.world.catalog, saved.summary.settlement, saves), (name) =>
    encodeSave({ ...saved, summary: { ...saved.summary, autosave: { id, name } } }),
  );
  game.lineage = { ...game.lineage, ancestors: [id, ...game.lineage.ancestors] };
  return name;
}

/**
 * Only autosaves that `game` descends from are pruned. Those of another tab, of a branch, or of the play that followed a
 * save which has been opened again hold something that this one does not.
 */
export async function pruneAutosaves(saves: SaveList, game: Game): Promise<void> {
  const line = game.lineage.ancestors.flatMap((id) => {
    const save = saves.all.find((each) => isAutosave(each) && each.summary?.autosave?.id === id);
    return save?.summary ? { id, name: save.name, tick: save.summary.tick } : [];
  });
  const kept = worthKeeping(line, game.world.catalog, safeUntil(game.world));
  game.lineage = { ...game.lineage, ancestors: line.map(({ id }) => id) };
  // Another tab may have pruned it first. One that is still there is tried again next time.
  for (const save of line) if (!kept.includes(save)) await saves.remove(save.name).catch(() => undefined);
}
