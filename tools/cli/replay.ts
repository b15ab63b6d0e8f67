// steading replay: rebuilding a save from its base and its journal.
import type { Command } from "commander";
import { Refusal } from "../../engine/core/refusal.ts";
import { replay } from "../../engine/game/saves/replay.ts";
import { decodeSave } from "../../engine/game/saves/save-file.ts";
import { displayPath, readFileOrRefuse } from "../../engine/node/folders.ts";
import { catalogWith } from "../../engine/node/launch.ts";
import { withAddonFlag, withLanguageFlag, type WorldFlags } from "./world-flags.ts";

async function replayFile(path: string, { addon = [], language }: WorldFlags): Promise<void> {
  const name = displayPath(path);
  const saved = await decodeSave(readFileOrRefuse(path), name);
  const { hash, savedHash, differingOwners } = replay(catalogWith(addon, language), saved, name);
  if (hash !== savedHash) {
    throw new Refusal(
      `${name} replays to ${hash}, not ${savedHash}; these differ: ${differingOwners.join(", ")}. Use the release that saved it.`,
    );
  }
  console.log(
    `${name} replays to tick ${saved.summary.tick} with the same hash, ${hash}. Commands replayed: ${saved.journal.entries.length}.`,
  );
}

export function addReplay(program: Command): void {
  const command = program.command("replay").description("rebuild a save from its base and journal, and compare hashes");
  withLanguageFlag(withAddonFlag(command)).argument("<file>", "a save").action(replayFile);
}
