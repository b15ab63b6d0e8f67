// The flags that choose a world and its packages, which most commands share.
import { resolve } from "node:path";
import { type Command, InvalidArgumentError, Option } from "commander";
import envPaths from "env-paths";
import { problemWith, type SettingValue } from "../../engine/api/settings.ts";
import type { Catalog } from "../../engine/catalog/catalog.ts";
import { canonicalTag } from "../../engine/catalog/translation/translation.ts";
import { describeFault } from "../../engine/core/fault.ts";
import { LAST_ID } from "../../engine/core/ids.ts";
import { Refusal } from "../../engine/core/refusal.ts";
import { TICKS_PER_DAY } from "../../engine/core/time.ts";
import { Game } from "../../engine/game/game.ts";
import { checkGenesis, checkStorytelling, MOST_PEOPLE, scenarioMeant } from "../../engine/game/genesis.ts";
import type { AddonData } from "../../engine/game/saved-state.ts";
import { decodeSave } from "../../engine/game/saves/save-file.ts";
import { restoreGame, unforeseenLosses } from "../../engine/game/saves/saved-game.ts";
import type { Genesis, StorytellingChoice } from "../../engine/kernel/base/beginnings.ts";
import { whenOf } from "../../engine/kernel/vocabulary/times.ts";
import { displayPath, readFileOrRefuse } from "../../engine/node/folders.ts";
import type { PackageChoice } from "../../engine/node/launch.ts";
import { FAULTS_ALLOWED } from "../../engine/systems/rules/calling.ts";
import { optionNamed } from "../../engine/systems/rules/options.ts";

/** A command line that cannot be right. It ends the run with status 2. */
export class UsageError extends Refusal {}

export interface WorldFlags extends StorytellingChoice {
  readonly scenario?: string;
  readonly seed?: number;
  readonly population?: number;
  readonly towns?: number;
  readonly option?: string[];
  readonly load?: string;
  readonly dropMissing?: boolean;
  readonly addon?: string[];
  readonly language?: string;
}

export interface PackageFlags extends WorldFlags {
  readonly developmentAddons?: boolean;
  readonly safeMode?: boolean;
}

/** Ticks stay within 32 bits for two thousand game years. */
const MOST_DAYS = 50_000;

export function wholeNumber(lowest: number, highest: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= lowest && Number(text) <= highest) return Number(text);
    throw new InvalidArgumentError(`Use a whole number from ${lowest} to ${highest}.`);
  };
}

/** Gives ticks. */
export function days(text: string): number {
  if (/^\d*\.?\d+$/.test(text) && Number(text) <= MOST_DAYS) return Math.round(Number(text) * TICKS_PER_DAY);
  throw new InvalidArgumentError(`Use a number from 0 to ${MOST_DAYS}.`);
}

export function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function withAddonFlag(command: Command): Command {
  return command.option("--addon <path>", "add a package's folder or zip for this run (repeatable)", collect);
}

export function languageTag(text: string): string {
  const tag = canonicalTag(text);
  if (tag === undefined) throw new InvalidArgumentError("Use a language's tag, such as ru or pt-BR.");
  return tag;
}

export function withLanguageFlag(command: Command): Command {
  return command.option("--language <tag>", "the language of the game's words, such as ru or pt-BR", languageTag);
}

export function withWorldFlags(command: Command): Command {
  return withLanguageFlag(withAddonFlag(command))
    .option("--scenario <id>", "the scenario of a new world (default: hamlet, or a conversion's first)")
    .option("--seed <n>", "the seed of a new world (default: 1)", wholeNumber(0, LAST_ID))
    .option("--population <n>", "how many people it starts with", wholeNumber(1, MOST_PEOPLE))
    .option("--towns <n>", "the most towns around the player's settlement", wholeNumber(0, 1000))
    .option("--storyteller <id>", "who paces troubles: chronicler, hearthkeeper, trickster, none, or a package's")
    .option("--difficulty <id>", "gentle, steady or harsh; in a calm world it brings a storyteller too")
    .option("--option <package/id=value>", "an option of a package's rules (repeatable)", collect)
    .option("--drop-missing", "open the save without whatever the content no longer has")
    .addOption(
      new Option("--load <file>", "open a save instead").conflicts([
        "scenario",
        "seed",
        "population",
        "towns",
        "option",
      ]),
    );
}

export function withPackageFlags(command: Command): Command {
  return withWorldFlags(command)
    .option("--development-addons", "also load the development packages")
    .option("--safe-mode", "load the standard interface alone");
}

export function withDataFolderFlag(command: Command): Command {
  return command.option(
    "--data-dir <dir>",
    "where saves, settings and installed packages are kept (default: your user data folder)",
  );
}

export function dataFolderOf({ dataDir }: { dataDir?: string }): string {
  return resolve(dataDir ?? envPaths("steading", { suffix: "" }).data);
}

export function packageChoiceOf({
  addon = [],
  developmentAddons = false,
  safeMode = false,
  language,
}: PackageFlags): PackageChoice {
  return { addons: addon, isDevelopment: developmentAddons && !safeMode, isSafeMode: safeMode, language };
}

/** A value is read as its option's type needs, so that a string needs no quotes. */
function optionsOf(catalog: Catalog, flags: readonly string[]): Genesis["options"] {
  const entries = flags.map((flag): [string, SettingValue] => {
    const [, name, text] = /^([^=]+)=(.*)$/s.exec(flag) ?? [];
    if (!name)
      throw new UsageError(
        `--option cannot be "${flag}". Write a package, an id and a value, such as hex/contagion=0.5.`,
      );
    const option = optionNamed(catalog, name);
    const readings = [
      text,
      ...(text.trim() === "" ? [] : [Number(text)]),
      ...(["true", "false"].includes(text) ? [text === "true"] : []),
    ];
    const fitting = readings.find((value) => option && !Number.isNaN(value) && !problemWith(option, value));
    return [name, fitting ?? readings.findLast((value) => !Number.isNaN(value)) ?? text];
  });
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

function asUsage(check: () => void): void {
  try {
    check();
  } catch (error) {
    throw error instanceof Refusal ? new UsageError(error.message) : error;
  }
}

export function genesisOf(
  catalog: Catalog,
  { scenario, seed = 1, population, towns, storyteller, difficulty, option = [] }: WorldFlags,
): Genesis {
  const genesis = {
    scenario: scenarioMeant(catalog, scenario),
    seed,
    population,
    towns,
    storyteller,
    difficulty,
    options: optionsOf(catalog, option),
  };
  asUsage(() => checkGenesis(catalog, genesis));
  return genesis;
}

/** What the flags ask of a save that is opened. */
export function storytellingAsked(catalog: Catalog, { storyteller, difficulty }: WorldFlags): StorytellingChoice {
  asUsage(() => checkStorytelling(catalog, { storyteller, difficulty }));
  return { storyteller, difficulty };
}

export async function openWorld(catalog: Catalog, flags: WorldFlags): Promise<{ game: Game; addonData: AddonData }> {
  if (flags.load === undefined) return { game: Game.start(catalog, genesisOf(catalog, flags)), addonData: {} };
  const name = displayPath(flags.load);
  const saved = await decodeSave(readFileOrRefuse(flags.load), name);
  const game = restoreGame(catalog, saved, name, flags.dropMissing);
  game.chooseStorytelling(storytellingAsked(catalog, flags));
  const losses = unforeseenLosses(game);
  if (losses.length > 0) console.error(`${name} is opened without ${losses.join(", ")}. The file is left as it was.`);
  return { game, addonData: saved.addonData };
}

/** For a run with no interface. A fault makes the exit status 1, and the run goes on. */
export function printWhatRulesSay({ world: { rulebook, catalog } }: Game): void {
  rulebook.onPrint = (id, text) => console.error(`[${id}] ${text}`);
  rulebook.onSlip = (slip) => console.error(`Warning: ${describeFault(slip)}`);
  rulebook.onFault = ({ tick, fault, isSuspension }) => {
    console.error(`At tick ${tick}, ${whenOf(catalog, tick)}: ${describeFault(fault)}`);
    if (isSuspension)
      console.error(`That was fault ${FAULTS_ALLOWED}, so the rules of ${fault.package} are suspended.`);
    process.exitCode = 1;
  };
}
