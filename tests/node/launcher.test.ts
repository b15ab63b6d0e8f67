import { readdirSync, readFileSync, renameSync, symlinkSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { basename, join } from "node:path";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { WebSocket } from "ws";
import { encodeSave } from "../../engine/game/saves/save-file.ts";
import { captureGame } from "../../engine/game/saves/saved-game.ts";
import { DiskStorage } from "../../engine/node/disk-storage.ts";
import { startLauncher } from "../../engine/node/launcher.ts";
import { watchFolders } from "../../engine/node/watcher.ts";
import { scratchFolder } from "../support/command-line.ts";
import { Village } from "../support/village.ts";

const aSave = (format?: number) => encodeSave(captureGame(Village.on(1).game), format);

describe("the launcher", () => {
  async function launched(port = 0) {
    const server = await startLauncher({
      dataFolder: scratchFolder(),
      port,
    });
    onTestFinished(() => server.close());
    const statusOf = (path: string, headers = {}) =>
      new Promise((resolve) =>
        request(server.url, { path, headers }, (response) => resolve(response.resume().statusCode)).end(),
      );
    return { url: new URL(server.url), statusOf };
  }

  it("answers its own page on loopback, and refuses other hosts and origins", async () => {
    const { url, statusOf } = await launched();
    expect([url.hostname, await statusOf("/"), await statusOf("/launch.json", { origin: url.origin })]).toEqual([
      "127.0.0.1",
      200,
      200,
    ]);
    for (const headers of [
      { host: "elsewhere.example" },
      { origin: "http://elsewhere.example" },
      { origin: "null" },
      { "sec-fetch-site": "cross-site" },
    ]) {
      expect(await statusOf("/launch.json", headers)).toBe(403);
    }
  });

  it("feeds changes to its own page alone", async () => {
    const { url } = await launched();
    const heardFrom = (origin: string) =>
      new Promise((resolve) =>
        new WebSocket(`ws://${url.host}/api/changes`, { origin })
          .on("message", (data) => resolve(Object.keys(JSON.parse(String(data)))))
          .on("error", ({ message }) => resolve(message)),
      );
    expect(await heardFrom(url.origin)).toEqual(["content"]);
    expect(await heardFrom("http://elsewhere.example")).toContain("401");
  });

  it("follows the files of linked packages, also one that is linked while it runs", async () => {
    const work = scratchFolder({ "early/addon.json": "{}", "late/addon.json": "{}" });
    const dataFolder = scratchFolder({ "addons/plain/addon.json": "{}" });
    const link = (name: string) => symlinkSync(join(work, name), join(dataFolder, "addons", name), "junction");
    link("early");
    const server = await startLauncher({ dataFolder, port: 0 });
    onTestFinished(() => server.close());
    const { host, origin } = new URL(server.url);
    const sent = [];
    new WebSocket(`ws://${host}/api/changes`, { origin }).on("message", (data) => {
      const { location, files, origin } = JSON.parse(String(data)).package ?? {};
      if (origin === "installed") sent.push(`${basename(location)} ${atob(files["main.lua"] ?? "")}`);
    });
    await vi.waitFor(() => expect(sent).toEqual(["early ", "plain "]), 10_000);
    link("late");
    for (const name of ["early", "late"]) {
      await vi.waitFor(
        () => {
          writeFileSync(join(work, name, "main.lua"), "edited");
          expect(sent).toContain(`${name} edited`);
        },
        { timeout: 10_000, interval: 200 },
      );
    }
    writeFileSync(join(work, "late/main.lua"), "again");
    await vi.waitFor(() => expect(sent).toContain("late again"), 10_000);
  });

  it("serves nothing outside its folders", async () => {
    const { statusOf } = await launched();
    for (const path of ["/../../package.json", "/..%2f..%2fpackage.json", "/../node/steading.js", "/%zz"])
      expect(await statusOf(path)).toBe(404);
    expect(await statusOf("/api/saves?name=../../package.json")).toBe(400);
  });

  it("says that a port is in use, and what to do", async () => {
    const { url } = await launched();
    await expect(launched(Number(url.port))).rejects.toThrow(`Port ${url.port} is in use. Choose another with --port`);
  });
});

describe("saves on disk", () => {
  it.each(["../up", "a/b\\c", "Þóra 村: 100%", "CON", ".hidden", "%41"])(
    "keep the name %s as text, inside their folder",
    async (name) => {
      const folder = scratchFolder();
      const [storage, bytes] = [new DiskStorage(folder), await aSave()];
      await storage.writeSave(name, bytes);
      expect([readdirSync(folder), (await storage.listSaves())[0].name]).toEqual([["saves"], name]);
      expect(await storage.readSave(name)).toEqual(bytes);
    },
  );

  it("that are newer or damaged are listed with the reason, and never written over", async () => {
    const newer = await aSave(99);
    const folder = scratchFolder({ "saves/newer.steading": newer, "saves/torn.steading": newer.slice(0, 500) });
    const storage = new DiskStorage(folder);
    expect(await storage.listSaves()).toMatchObject([
      { problem: expect.stringContaining("newer") },
      { problem: expect.stringContaining("damaged") },
    ]);
    await expect(storage.writeSave("newer", await aSave())).rejects.toThrow("left as it is");
    expect(new Uint8Array(readFileSync(join(folder, "saves/newer.steading")))).toEqual(newer);
  });
});

describe("the watcher", () => {
  it("sees the last of each burst of saves, also by renaming, and goes on watching", async () => {
    const path = scratchFolder({ "main.lua": "first" });
    const main = join(path, "main.lua");
    const seen = [];
    onTestFinished(await watchFolders([path], () => seen.push(readFileSync(main, "utf8"))));
    for (const round of [1, 2, 3]) {
      writeFileSync(join(path, ".main.lua.swp"), "swap");
      writeFileSync(main, "half");
      writeFileSync(`${main}.tmp`, `round ${round}`);
      renameSync(`${main}.tmp`, main);
      await vi.waitFor(() => expect(seen.at(-1)).toBe(`round ${round}`), 10_000);
    }
    expect(new Set(seen)).toEqual(new Set(["round 1", "round 2", "round 3"]));
  });
});
