// The steading command.
import { Command, CommanderError } from "commander";
import { messageOf, Refusal } from "../../engine/core/refusal.ts";
import { describeSystemError, systemCodeOf } from "../../engine/node/folders.ts";
import { version } from "../../package.json";
import { addAddon } from "./addon/index.ts";
import { addContent } from "./content.ts";
import { addMap } from "./map.ts";
import { addPlay } from "./play.ts";
import { addQuery } from "./query.ts";
import { addReference } from "./reference.ts";
import { addReplay } from "./replay.ts";
import { addScreen } from "./screen.ts";
import { addSimulate } from "./simulate.ts";
import { addSite } from "./site.ts";
import { addTranslate } from "./translate/index.ts";
import { UsageError } from "./world-flags.ts";

/** Commander's own message, as one line that ends with a remedy. */
function asSentence(message: string): string {
  const text = message
    .trim()
    .replace(/^error: /, "")
    .replace(/\n\((.*)\)$/, ". $1");
  const sentence = text.charAt(0).toUpperCase() + text.slice(1);
  return /[.?]$/.test(sentence) ? sentence : `${sentence}. Add --help to see what this command takes.`;
}

const program = new Command("steading")
  .description("A cozy frontier settlement game whose whole interface is Lua.")
  .version(version)
  .configureOutput({ outputError: (message, write) => write(`${asSentence(message)}\n`) })
  .exitOverride();
for (const add of [
  addPlay,
  addSimulate,
  addQuery,
  addScreen,
  addReplay,
  addAddon,
  addContent,
  addTranslate,
  addMap,
  addSite,
  addReference,
])
  add(program);

// A reader that stops, such as head, is no error, and the command still finishes its work and gives its own status.
process.stderr.on("error", () => undefined);
process.stdout.on("error", () => undefined);
process.stdout.once("error", (error) => {
  if (systemCodeOf(error) === "EPIPE") return;
  console.error(`The output cannot be written: ${describeSystemError(error)}`);
  process.exitCode ||= 1;
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
  else {
    console.error(
      error instanceof Refusal
        ? error.message
        : `Steading has failed: ${messageOf(error)}. Please report this, with the command.`,
    );
    process.exitCode = error instanceof UsageError ? 2 : 1;
  }
}
