// steading play: serving the game and opening it.
import type { Command } from "commander";
import envPaths from "env-paths";
import { resolve } from "node:path";
import open from "open";
import type { Catalog } from "../../engine/catalog/catalog.ts";
import { loadCatalog } from "../../engine/catalog/load-catalog.ts";
import { displayPath, readFileOrRefuse } from "../../engine/node/folders.ts";
import { contentPacks, packageFolders, readPackage } from "../../engine/node/launch.ts";
import { startLauncher, type LauncherSetup } from "../../engine/node/launcher.ts";
import { loadOrder } from "../../engine/scripting/packages/load-order.ts";
import {
  genesisOf,
  openWorld,
  packageChoiceOf,
  wholeNumber,
  withPackageFlags,
  type PackageFlags,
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
    return { fileName: displayPath(flags.load), bytes: readFileOrRefuse(flags.load) };
  }
  const namesWorld = [flags.scenario, flags.seed, flags.population, flags.towns].some((flag) => flag !== undefined);
  return namesWorld ? { genesis: genesisOf(catalog, flags) } : undefined;
}

async function play(flags: Flags): Promise<void> {
  const choice = packageChoiceOf(flags);
  const { isDevelopment } = choice;
  const folders = packageFolders(choice);
  const packages = folders.map(readPackage);
  for (const { id, problem } of loadOrder(packages, isDevelopment).refused) console.error(`${id}: ${problem}`);
  const packs = contentPacks(packages, isDevelopment);
  const opening = await openingOf(loadCatalog(packs), flags);
  const dataFolder = resolve(flags.dataDir ?? envPaths("steading", { suffix: "" }).data);

  const { url } = await startLauncher({ folders, packs, isDevelopment, dataFolder, port: flags.port, opening });
  console.log(`Steading is at ${url}\nSaves are kept in ${dataFolder}. Press Ctrl+C to stop.`);
  if (!flags.open) return;
  const apologise = () => console.error("No browser could be opened. Open that address in one.");
  await open(url).then((browser) => browser.on("error", apologise), apologise);
}

export function addPlay(program: Command): void {
  withPackageFlags(program.command("play").description("serve the game on this computer, and open it in a browser"))
    .option("--port <n>", "the port to listen on; 0 takes any that is free", wholeNumber(0, 65_535), USUAL_PORT)
    .option("--no-open", "do not open a browser")
    .option("--data-dir <dir>", "where to keep saves (default: your user data folder)")
    .action(play);
}
