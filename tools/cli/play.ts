// steading play: serving the game and opening it.
import type { Command } from "commander";
import open from "open";
import type { Catalog } from "../../engine/catalog/catalog.ts";
import { ROUTES } from "../../engine/game/launcher-protocol.ts";
import { DiskStorage } from "../../engine/node/disk-storage.ts";
import { displayPath, readFileOrRefuse } from "../../engine/node/folders.ts";
import { shelfFor } from "../../engine/node/launch.ts";
import { type LauncherSetup, startLauncher } from "../../engine/node/launcher.ts";
import { Shelf } from "../../engine/scripting/shelf/shelf.ts";
import { Preferences, PREFERENCES_ID } from "../../engine/scripting/runtime/preferences.ts";
import {
  dataFolderOf,
  genesisOf,
  openWorld,
  packageChoiceOf,
  type PackageFlags,
  storytellingAsked,
  wholeNumber,
  withDataFolderFlag,
  withPackageFlags,
} from "./world-flags.ts";

const USUAL_PORT = 7373;

interface Flags extends PackageFlags {
  readonly port: number;
  readonly open: boolean;
  readonly dataDir?: string;
}

async function openingOf(catalog: Catalog, flags: Flags): Promise<LauncherSetup["opening"]> {
  if (flags.load !== undefined) {
    // A save that cannot be opened is refused here, where the player is still looking.
    await openWorld(catalog, flags);
    return {
      fileName: displayPath(flags.load),
      bytes: readFileOrRefuse(flags.load),
      dropsMissing: flags.dropMissing,
      storytelling: storytellingAsked(catalog, flags),
    };
  }
  const { scenario, seed, population, towns, storyteller, difficulty } = flags;
  const namesWorld = [scenario, seed, population, towns, storyteller, difficulty].some((flag) => flag !== undefined);
  return namesWorld ? { genesis: genesisOf(catalog, flags) } : undefined;
}

async function play(flags: Flags): Promise<void> {
  const choice = packageChoiceOf(flags);
  const dataFolder = dataFolderOf(flags);
  const storage = new DiskStorage(dataFolder);
  const setup = shelfFor(choice);
  const packages = [...setup.packages, ...storage.installed.readAll(() => undefined)];
  const preferences = new Preferences((await storage.readProfile()).get(PREFERENCES_ID));
  const { refused, catalog } = new Shelf({ ...setup, packages }, preferences).lineup();
  for (const { id, problem } of refused) console.error(`${id}: ${problem}`);
  const opening = await openingOf(catalog, flags);

  const { url } = await startLauncher({ ...choice, dataFolder, port: flags.port, opening });
  console.log(
    `Steading is at ${url}\nThe towns' notices are at ${url}${ROUTES.notices}\nSaves are kept in ${dataFolder}. Press Ctrl+C to stop.`,
  );
  if (!flags.open) return;
  const apologise = () => console.error("No browser could be opened. Open that address in one.");
  await open(url).then((browser) => browser.on("error", apologise), apologise);
}

export function addPlay(program: Command): void {
  const command = program.command("play").description("serve the game on this computer, and open it in a browser");
  withDataFolderFlag(withPackageFlags(command))
    .option("--port <n>", "the port to listen on; 0 takes any that is free", wholeNumber(0, 65_535), USUAL_PORT)
    .option("--no-open", "do not open a browser")

    .action(play);
}
