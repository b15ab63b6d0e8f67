// The packages that the player has installed, each a folder or a zip in their data folder.
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Folder } from "../core/files.ts";
import { messageOf, Refusal } from "../core/refusal.ts";
import { openInstallable } from "../scripting/packages/installing.ts";
import { MANIFEST_FILE } from "../scripting/packages/manifest.ts";
import { isClutter, type PackageSource } from "../scripting/packages/package.ts";
import { cannotWrite } from "./folders.ts";
import { readPackage } from "./launch.ts";

export function writeFolder(root: string, files: Readonly<Record<string, Uint8Array | string>>): void {
  for (const [path, data] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), data);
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
        return readPackage({ path: join(this.path, name), origin: "installed" });
      } catch (error) {
        tell(messageOf(error));
        return [];
      }
    });
  }

  /** It is written beside its place and then moved in. The version that it replaces is kept, hidden, until the next. */
  install(folder: Folder): PackageSource {
    const { id } = openInstallable(folder);
    const [path, arriving, previous] = [id, `.${id}.arriving`, `.${id}.previous`].map((name) => join(this.path, name));
    try {
      rmSync(arriving, { recursive: true, force: true });
      writeFolder(arriving, folder.files);
      if (existsSync(path)) {
        rmSync(previous, { recursive: true, force: true });
        renameSync(path, previous);
      }
      renameSync(arriving, path);
    } catch (error) {
      if (existsSync(arriving)) rmSync(arriving, { recursive: true });
      throw cannotWrite(path, error);
    }
    return readPackage({ path, origin: "installed" });
  }

  remove(name: string): void {
    if (!this.names().includes(name)) throw new Refusal(`No package called "${name}" is installed.`);
    rmSync(join(this.path, name), { recursive: true });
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
