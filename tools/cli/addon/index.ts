// steading addon: the modder's loop.
import type { Command } from "commander";
import { withAddonFlag, withDataFolderFlag, withLanguageFlag } from "../world-flags.ts";
import { checkAddon } from "./check.ts";
import { newAddon } from "./new.ts";
import { installAddon, packAddon } from "./share.ts";
import { testAddon } from "./test.ts";

export function addAddon(program: Command): void {
  const addon = program.command("addon").description("make, check, test, pack and install packages");
  const onPackage = (name: string, description: string) =>
    addon.command(name).description(description).argument("<path>", "a folder or a zip");
  const running = (command: Command) =>
    withLanguageFlag(withAddonFlag(command)).option("--development-addons", "allow a development package");

  addon
    .command("new")
    .description("write a working package to start from")
    .argument("<dir>", "a new folder, which gives the package its name")
    .option("--rules", "one that changes how the world behaves, in place of a panel")
    .action(newAddon);
  running(onPackage("check", "check a package's files, and that it starts")).action(checkAddon);
  running(onPackage("test", "run a package's specs"))
    .option("--only <words>", "run the tests whose names hold this")
    .action(testAddon);
  onPackage("pack", "write a package as a zip to share")
    .option("--out <file>", "the zip to write (default: ID-VERSION.zip)")
    .action(packAddon);
  withDataFolderFlag(onPackage("install", "copy a package among the player's own"))
    .option("--enable", "also switch it on, which grants its permissions")
    .action(installAddon);
}
