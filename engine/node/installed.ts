// The packages that the player has installed, each a folder or a zip in their data folder.
import { existsSync, lstatSync, mkdirSync, readdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { Folder } from "../core/files.ts";
import { messageOf, Refusal } from "../core/refusal.ts";
import { openInstallable } from "../scripting/packages/installing.ts";
import { MANIFEST_FILE } from "../scripting/packages/manifest.ts";
import { isClutter, openPackage, type PackageSource } from "../scripting/packages/package.ts";
import { refuseBrokenUpdate } from "../scripting/trial.ts";
import { cannotWrite, describeSystemError, displayPath } from "./folders.ts";
import { isAsInstalled, writeInstalledCopy } from "./installed-copy.ts";
import { headlessClient, readPackage, realPath, shelfFor } from "./launch.ts";

const VERSION_CONTROL = [".git", ".hg", ".svn", ".jj"];

/** Unlike existsSync, this sees a link that leads nowhere. */
function entryAt(path: string) {
  return lstatSync(path, { throwIfNoEntry: false });
}

function isLink(path: string): boolean {
  return entryAt(path)?.isSymbolicLink() ?? false;
}

function refuseWorkingCopy(path: string): void {
  const history = VERSION_CONTROL.find((name) => existsSync(join(path, name)));
  if (history) {
    throw new Refusal(
      `${displayPath(path)} is a working copy with its own ${history}, so it is left as it is. Move it out of that folder first.`,
    );
  }
}

export class InstalledPackages {
  readonly path: string;

  constructor(dataFolder: string) {
    this.path = join(dataFolder, "addons");
  }

  /** One that cannot even be read is told of, and left out. */
  readAll(tell: (problem: string) => void): PackageSource[] {
    return this.names().flatMap((name) => {
      try {
        return this.read(name);
      } catch (error) {
        tell(messageOf(error));
        return [];
      }
    });
  }

  /** Where the links in the folder lead. One whose manifest is missing for a moment is still among them. */
  linkTargets(): string[] {
    const names = existsSync(this.path) ? readdirSync(this.path).filter((name) => !isClutter(name)) : [];
    const links = names.map((name) => join(this.path, name)).filter((path) => isLink(path) && existsSync(path));
    return links.map(realPath);
  }

  /** The installed package that is this very folder or zip, or a link to it. */
  findAt(path: string): PackageSource | undefined {
    const name = this.names().find((each) => realPath(join(this.path, each)) === realPath(path));
    return name === undefined ? undefined : this.read(name);
  }

  /** It is written beside its place and then moved in. `tell` hears where files that someone changed are kept. */
  async install(folder: Folder, tell: (news: string) => void = console.log): Promise<PackageSource> {
    const own = openInstallable(folder);
    const base = shelfFor({});
    const shelf = { ...base, packages: [...this.readAll(() => undefined), ...base.packages] };
    await refuseBrokenUpdate(own, shelf, headlessClient);
    try {
      for (const [from, to] of this.moveIn(own.id, folder)) {
        if (!isAsInstalled(to))
          tell(`What was in ${displayPath(from)} may hold changes, so it is kept as ${displayPath(to)}.`);
      }
    } catch (error) {
      throw cannotWrite(join(this.path, own.id), error);
    }
    return this.read(own.id);
  }

  /** Deletes only what installing wrote. Of a link it deletes the link, and anything else is set aside. */
  remove(name: string): void {
    if (!this.names().includes(name)) throw new Refusal(`No package called "${name}" is installed.`);
    const path = join(this.path, name);
    if (!isLink(path)) refuseWorkingCopy(path);
    try {
      if (isLink(path)) rmSync(path);
      else this.setAside(name);
      this.deleteUnchangedVersions(name);
    } catch (error) {
      throw new Refusal(`${displayPath(path)} cannot be removed: ${describeSystemError(error)}`);
    }
  }

  /** Gives where each version that it has replaced was, and is. If it fails, they are put back. */
  private moveIn(id: string, folder: Folder): Map<string, string> {
    const replaced = this.namesToReplace(id);
    const arriving = join(this.path, `.${id}.arriving`);
    const moved = new Map<string, string>();
    mkdirSync(this.path, { recursive: true });
    rmSync(arriving, { recursive: true, force: true });
    try {
      writeInstalledCopy(arriving, folder.files);
      this.deleteUnchangedVersions(id);
      for (const name of replaced) moved.set(join(this.path, name), this.setAside(name));
      renameSync(arriving, join(this.path, id));
    } catch (error) {
      for (const [from, to] of moved) renameSync(to, from);
      rmSync(arriving, { recursive: true, force: true });
      throw error;
    }
    return moved;
  }

  /** A package that was put here by hand may go by any name. Refuses if one of them is not the game's to move. */
  private namesToReplace(id: string): string[] {
    const idOf = (name: string) => {
      try {
        const opened = openPackage(this.read(name));
        return "manifest" in opened ? opened.id : undefined;
      } catch {
        return undefined;
      }
    };
    const occupant = idOf(id) ?? id;
    if (occupant !== id) {
      throw new Refusal(
        `${displayPath(join(this.path, id))} holds another package, ${occupant}, so it is left as it is. Rename that folder first.`,
      );
    }
    const names = [id, ...this.names().filter((name) => name !== id && idOf(name) === id)];
    for (const path of names.map((name) => join(this.path, name))) {
      if (isLink(path)) {
        throw new Refusal(
          `${displayPath(path)} is a link to a copy kept elsewhere, so it is left as it is. Remove the link first.`,
        );
      }
      refuseWorkingCopy(path);
    }
    return names.filter((name) => entryAt(join(this.path, name)));
  }

  /** Under a hidden name that nothing else has, which it gives. */
  private setAside(name: string): string {
    const first = join(this.path, `.${name}.previous`);
    let aside = first;
    for (let count = 2; entryAt(aside); count++) aside = `${first}-${count}`;
    renameSync(join(this.path, name), aside);
    return aside;
  }

  private deleteUnchangedVersions(name: string): void {
    for (const entry of readdirSync(this.path)) {
      const path = join(this.path, entry);
      if (entry.replace(/-\d+$/, "") === `.${name}.previous` && isAsInstalled(path)) rmSync(path, { recursive: true });
    }
  }

  private read(name: string): PackageSource {
    return readPackage({ path: join(this.path, name), origin: "installed" });
  }

  private names(): string[] {
    const isPackage = (name: string) => name.endsWith(".zip") || existsSync(join(this.path, name, MANIFEST_FILE));
    return existsSync(this.path)
      ? readdirSync(this.path)
          .filter((name) => !isClutter(name) && isPackage(name))
          .sort()
      : [];
  }
}
