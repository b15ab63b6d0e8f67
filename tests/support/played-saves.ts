// The saves that were played by hand, opened as a player would open them.
import { readFileSync } from "node:fs";
import { decodeSave } from "../../engine/game/saves/save-file.ts";
import { restoreGame } from "../../engine/game/saves/saved-game.ts";
import { catalog, Village } from "./village.ts";

export async function playedSave(name: string) {
  const saved = await decodeSave(new Uint8Array(readFileSync(`tests/fixtures/format-1/${name}.steading`)), name);
  return new Village(restoreGame(catalog, saved, name));
}
