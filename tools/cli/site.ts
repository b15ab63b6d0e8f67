// steading site: the game as files for any web host.
import type { Command } from "commander";
import { cpSync, existsSync, readdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { Refusal } from "../../engine/core/refusal.ts";
import { ROUTES, type Launch } from "../../engine/game/launcher-protocol.ts";
import { cannotWrite, displayPath, WEB_FOLDER } from "../../engine/node/folders.ts";
import { catalogWith, realPath, sendable, shelfFor } from "../../engine/node/launch.ts";
import { withAddonFlag } from "./world-flags.ts";

function writeSite(folder: string, { addon: addons = [] }: { addon?: string[] }): void {
  // It refuses a package that would not load.
  catalogWith(addons);
  const { content, packages } = shelfFor({ addons });
  // Nothing about this computer's folders is published.
  const launch: Launch = {
    hasLauncher: false,
    content: sendable({ ...content.folder, location: "content" }),
    packages: packages.map((each, index) =>
      sendable({ ...each, location: `${each.origin}-${index}/${basename(each.location)}` }),
    ),
    isDevelopment: false,
    isSafeMode: false,
  };
  try {
    if (realPath(folder) !== realPath(WEB_FOLDER)) {
      if (existsSync(folder) && readdirSync(folder).length > 0 && !existsSync(join(folder, ROUTES.launch))) {
        throw new Refusal(
          `${displayPath(folder)} holds other files. Name an empty folder, or one that this command has written.`,
        );
      }
      cpSync(WEB_FOLDER, folder, { recursive: true });
    }
    writeFileSync(join(folder, ROUTES.launch), JSON.stringify(launch));
  } catch (error) {
    throw cannotWrite(folder, error);
  }
  console.log(`${displayPath(folder)} holds the game. Put it on any web host; saves stay in each player's browser.`);
}

export function addSite(program: Command): void {
  withAddonFlag(program.command("site").description("write the game as files for any web host"))
    .argument("<dir>", "the folder to write")
    .action(writeSite);
}
