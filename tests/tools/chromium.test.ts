import { describe, expect, it } from "vitest";
import { placesOfChromium } from "../../tools/browser/chromium.ts";

describe("the search for a browser to test in", () => {
  it("looks on PATH and then in both Applications folders of a Mac", () => {
    const places = placesOfChromium("darwin", { PATH: "/opt/homebrew/bin:/usr/bin", HOME: "/Users/ada" });
    expect(places[0]).toBe("/opt/homebrew/bin/chromium");
    expect(places).toContain("/Applications/Google Chrome.app/Contents/MacOS/Google Chrome");
    expect(places).toContain("/Users/ada/Applications/Chromium.app/Contents/MacOS/Chromium");
  });

  it("looks where Windows installs Chrome for everyone and for one user", () => {
    const places = placesOfChromium("win32", {
      Path: "C:\\Tools;",
      ProgramFiles: "C:\\Program Files",
      "ProgramFiles(x86)": "C:\\Program Files (x86)",
      LOCALAPPDATA: "C:\\Users\\ada\\AppData\\Local",
    });
    expect(places.slice(0, 4)).toEqual([
      "C:\\Tools\\chrome.exe",
      "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
      "C:\\Program Files (x86)\\Google\\Chrome\\Application\\chrome.exe",
      "C:\\Users\\ada\\AppData\\Local\\Google\\Chrome\\Application\\chrome.exe",
    ]);
  });

  it("never takes a variable that is not set for the current folder", () => {
    expect([...placesOfChromium("win32", {}), ...placesOfChromium("linux", {})]).toEqual([]);
  });
});
