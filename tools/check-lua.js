// Type-checks the standard interface against the API's stubs, with the Lua language server.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const scratch = mkdtempSync(join(tmpdir(), "steading-"));
const flags = ["--check=standard-ui", "--checklevel=Warning", `--logpath=${scratch}`, `--metapath=${scratch}`];
const { error, status, stdout } = spawnSync("lua-language-server", flags, { encoding: "utf8" });
rmSync(scratch, { recursive: true });

if (error) console.log("Skipping the type check of standard-ui/: lua-language-server is not on PATH.");
else if (status !== 0) {
  console.error(stdout);
  process.exitCode = 1;
}
