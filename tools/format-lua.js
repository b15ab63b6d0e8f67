// Formats every Lua file with StyLua, or with --check names those that are not formatted.
import {
  CollapseSimpleStatement,
  Config,
  formatCode,
  IndentType,
  LuaVersion,
  OutputVerification,
} from "@johnnymorganz/stylua";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** StyLua frees the settings that it is given, so each file needs its own. */
function settings() {
  const config = Config.new();
  config.syntax = LuaVersion.Lua53;
  // StyLua can overrun its width by a column, and luacheck allows 120.
  config.column_width = 119;
  config.indent_type = IndentType.Spaces;
  config.indent_width = 2;
  config.collapse_simple_statement = CollapseSimpleStatement.Always;
  return config;
}

const isChecking = process.argv.includes("--check");
for (const folder of ["addons", "content", "engine", "standard-ui", "tools"]) {
  for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((file) =>
    file.endsWith(".lua"),
  )) {
    const path = join(folder, name);
    const code = readFileSync(path, "utf8");
    const formatted = formatCode(code, settings(), undefined, OutputVerification.None);
    if (formatted === code) continue;
    if (isChecking) {
      console.error(`${path} is not formatted. Run: npm run format`);
      process.exitCode = 1;
    } else writeFileSync(path, formatted);
  }
}
