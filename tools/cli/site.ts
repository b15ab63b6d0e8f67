// steading site: the game as files for any web host.
import type { Command } from "commander";
import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { valueAt } from "../../engine/core/plain.ts";
import { Refusal } from "../../engine/core/refusal.ts";
import { ROUTES, type Launch } from "../../engine/game/launcher-protocol.ts";
import { cannotWrite, displayPath, WEB_FOLDER } from "../../engine/node/folders.ts";
import { basePack, catalogWith, packageFolders, readPackage, realPath, sendable } from "../../engine/node/launch.ts";
import { writeWhole } from "../../engine/node/whole-files.ts";
import { refuseFaultyFiles } from "../../engine/scripting/packages/faulty-files.ts";
import { openOrRefuse } from "../../engine/scripting/packages/package.ts";
import { publishable, publishableContent } from "../../engine/scripting/packages/publishing.ts";
import { entriesBesides, leftOutOf, printContents, printList } from "./listing.ts";
import { withAddonFlag } from "./world-flags.ts";

/** The build names each script, style and font for its contents, so an earlier release's have other names. */
const BUILT_ASSET = /^assets\/[^/]+-[\w-]{8}\.(js|css|svg|woff2?)$/;

/** Other programs have files called launch.json too. */
function holdsSite(folder: string): boolean {
  try {
    return valueAt(JSON.parse(readFileSync(join(folder, ROUTES.launch), "utf8")), ["hasLauncher"]) === false;
  } catch {
    return false;
  }
}

async function writeFiles(folder: string, launch: Launch): Promise<void> {
  try {
    const isBuild = realPath(folder) === realPath(WEB_FOLDER);
    if (!isBuild && existsSync(folder) && readdirSync(folder).length > 0 && !holdsSite(folder)) {
      throw new Refusal(
        `${displayPath(folder)} holds other files. Name an empty folder, or one that this command has written.`,
      );
    }
    // This comes first, so that a folder which was left half written is known again.
    await writeWhole(join(folder, ROUTES.launch), JSON.stringify(launch));
    if (!isBuild) cpSync(WEB_FOLDER, folder, { recursive: true, filter: (path) => basename(path) !== ROUTES.launch });
  } catch (error) {
    throw cannotWrite(folder, error);
  }
}

function strangersIn(folder: string): string[] {
  const own = readdirSync(WEB_FOLDER, { recursive: true, encoding: "utf8" })
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => path.includes("."));
  return entriesBesides(folder, own).filter((path) => !BUILT_ASSET.test(path));
}

async function writeSite(folder: string, { addon: addons = [] }: { addon?: string[] }): Promise<void> {
  // It refuses a package that would not load.
  catalogWith(addons);
  const packages = packageFolders({ addons }).map((each) => {
    const source = publishable(readPackage(each));
    if (source.origin === "flag") refuseFaultyFiles(openOrRefuse(source));
    return { source, leftOut: leftOutOf(each.path, source) };
  });
  // Nothing about this computer's folders is published.
  await writeFiles(folder, {
    hasLauncher: false,
    content: sendable({ ...publishableContent(basePack().folder), location: "content" }),
    packages: packages.map(({ source }, index) =>
      sendable({ ...source, location: `${source.origin}-${index}/${basename(source.location)}` }),
    ),
    isDevelopment: false,
    isSafeMode: false,
  });

  const count = (origin: string) => packages.filter(({ source }) => source.origin === origin).length;
  console.log(`Included: the base content, ${count("standard")} standard packages and ${count("example")} examples.`);
  for (const { source, leftOut } of packages) {
    if (source.origin === "flag") printContents(source, leftOut);
    else printList(`Left out of ${source.location}:`, leftOut);
  }
  printList(`Already in ${displayPath(folder)}, and no part of the game:`, strangersIn(folder));
  console.log(`${displayPath(folder)} holds the game. Put it on any web host; saves stay in each player's browser.`);
}

export function addSite(program: Command): void {
  withAddonFlag(program.command("site").description("write the game as files for any web host"))
    .argument("<dir>", "the folder to write")
    .action(writeSite);
}
