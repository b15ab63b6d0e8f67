// Finding and starting Chromium, for the browser tests and the frame benchmark.
import { existsSync } from "node:fs";
import { posix, win32 } from "node:path";
import { chromium, type Browser } from "playwright-core";

const COMMANDS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];

export const HOW_TO_GET_CHROMIUM =
  "No Chromium or Chrome was found. Install one (on Debian: apt install chromium), or set STEADING_BROWSER to its path.";

/** Best first. On macOS and Windows, Chrome's installer puts nothing on PATH. */
export function placesOfChromium(platform: NodeJS.Platform, environment: NodeJS.ProcessEnv): string[] {
  const path = platform === "win32" ? win32 : posix;
  const within = (folders: (string | undefined)[], names: string[]) =>
    names.flatMap((name) => folders.flatMap((folder) => (folder ? [path.join(folder, name)] : [])));
  // Windows spells them "Path" and "ProgramFiles", and a worker thread's copy of them minds the case.
  const variables = Object.fromEntries(Object.entries(environment).map(([name, value]) => [name.toUpperCase(), value]));
  const { PATH = "", HOME, PROGRAMFILES, LOCALAPPDATA } = variables;
  const onPath = within(PATH.split(path.delimiter), platform === "win32" ? ["chrome.exe"] : COMMANDS);
  if (platform === "darwin") {
    const programs = ["Google Chrome", "Chromium"].map((name) => `Applications/${name}.app/Contents/MacOS/${name}`);
    return [...onPath, ...within(["/", HOME], programs)];
  }
  if (platform === "win32") {
    const programs = ["Google/Chrome", "Chromium"].map((name) => `${name}/Application/chrome.exe`);
    return [...onPath, ...within([PROGRAMFILES, variables["PROGRAMFILES(X86)"], LOCALAPPDATA], programs)];
  }
  return onPath;
}

export function findChromium(): string | undefined {
  return (
    process.env.STEADING_BROWSER || placesOfChromium(process.platform, process.env).find((path) => existsSync(path))
  );
}

export function launchChromium(...flags: string[]): Promise<Browser> {
  const executablePath = findChromium();
  if (!executablePath) throw new Error(HOW_TO_GET_CHROMIUM);
  return chromium.launch({
    executablePath,
    // Chromium refuses to run as root inside its sandbox.
    chromiumSandbox: process.getuid?.() !== 0,
    // The first lets WebGL run where there is no graphics card. The rest keep it off the network.
    args: [
      "--enable-unsafe-swiftshader",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
      "--disable-quic",
      ...flags,
    ],
  });
}
