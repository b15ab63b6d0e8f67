// Noticing that a folder's files have changed.
import { watch } from "chokidar";
import { basename, sep } from "node:path";
import { isClutter } from "../scripting/packages/package.ts";

/** Editors save in several steps. Changes this close together are one. */
const QUIET_MILLISECONDS = 40;

/** Resolves, once watching has begun, to a function that stops it. */
export async function watchFolders(paths: string[], onChange: (path: string) => void): Promise<() => Promise<void>> {
  const timers = new Map<string, NodeJS.Timeout>();
  const watcher = watch(paths, {
    ignoreInitial: true,
    followSymlinks: false,
    ignored: (path) => !paths.includes(path) && isClutter(basename(path)),
    // Its own way of joining a delete to an add waits longer than the quiet time does.
    atomic: false,
  });
  const notice = (changed: string) => {
    for (const folder of paths.filter((path) => changed === path || changed.startsWith(path + sep))) {
      clearTimeout(timers.get(folder));
      timers.set(
        folder,
        setTimeout(() => onChange(folder), QUIET_MILLISECONDS),
      );
    }
  };
  watcher.on("all", (_, changed) => notice(changed));
  // chokidar drops a change that follows another within 50 ms, but still reports it raw.
  watcher.on(
    "raw",
    (_, __, details) =>
      typeof details === "object" && details && "watchedPath" in details && notice(String(details.watchedPath)),
  );
  watcher.on("error", (error) =>
    console.error(`Packages can no longer be watched (${String(error)}). Restart to reload them.`),
  );
  await new Promise<void>((resolve) => watcher.once("ready", resolve));
  return () => {
    for (const timer of timers.values()) clearTimeout(timer);
    return watcher.close();
  };
}

/** Watches folders that come and go, such as those that links lead to. */
export class ChangingWatch {
  private readonly watches = new Map<string, ReturnType<typeof watchFolders>>();

  constructor(private readonly onChange: () => void) {}

  /** Resolves once these are watched, and no others. */
  async keepTo(paths: readonly string[]): Promise<void> {
    const ended = [...this.watches].filter(([path]) => !paths.includes(path));
    for (const [path] of ended) this.watches.delete(path);
    for (const path of paths) if (!this.watches.has(path)) this.watches.set(path, watchFolders([path], this.onChange));
    await Promise.all([...this.watches.values(), ...ended.map(([, watching]) => watching.then((stop) => stop()))]);
  }
}
