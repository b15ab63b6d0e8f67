// Finding and starting Chromium, for the browser tests and the frame benchmark.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium, type Browser } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome", "chrome.exe"];

export const HOW_TO_GET_CHROMIUM =
  "No Chromium or Chrome was found on PATH. Install one (on Debian: apt install chromium), or set STEADING_BROWSER to its path.";

export function findChromium(): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return (
    process.env.STEADING_BROWSER ||
    NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path))
  );
}

export function launchChromium(): Promise<Browser> {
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
    ],
  });
}
