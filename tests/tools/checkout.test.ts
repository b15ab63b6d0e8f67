// A fresh clone, with nothing installed.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import semver from "semver";
import { describe, expect, it } from "vitest";
import { GAME_ROOT } from "../../engine/node/folders.ts";
import { scratchFolder } from "../support/command-line.ts";

const read = (path: string) => readFileSync(join(GAME_ROOT, path), "utf8");
const { scripts, engines } = JSON.parse(read("package.json"));

/** The real scripts, with a small local package in Vite's place so that no registry is needed. */
function freshClone() {
  const project = { name: "clone", version: "1.0.0", devDependencies: { vite: "file:builder" } };
  const packages = {
    "": project,
    builder: { name: "vite", version: "1.0.0", dev: true },
    "node_modules/vite": { resolved: "builder", link: true },
  };
  return scratchFolder({
    "package.json": JSON.stringify({ ...project, type: "module", files: ["dist/game.js"], scripts }),
    "package-lock.json": JSON.stringify({ name: "clone", version: "1.0.0", lockfileVersion: 3, packages }),
    "builder/package.json": JSON.stringify({ name: "vite", version: "1.0.0" }),
    "builder/index.js": "",
    "tools/checkout.js": read("tools/checkout.js"),
    "tools/build.js": `import "vite";
      import { mkdirSync, writeFileSync } from "node:fs";
      mkdirSync("dist", { recursive: true });
      writeFileSync("dist/game.js", "");`,
  });
}

describe("a fresh clone", () => {
  it.each(["npm pack", "npm pack --dry-run"])("installs and builds for `%s`", (command) => {
    const { status, stdout } = spawnSync(`${command} --json --offline`, {
      cwd: freshClone(),
      shell: true,
      encoding: "utf8",
    });
    expect(status).toBe(0);
    expect(JSON.parse(stdout)[0].files.map(({ path }) => path)).toContain("dist/game.js");
  });

  it("allows only the versions of Node that Vite does", () => {
    expect(semver.subset(engines.node, JSON.parse(read("node_modules/vite/package.json")).engines.node)).toBe(true);
  });
});
