// steading translate: the translator's loop.
import type { Command } from "commander";
import { languageTag, withAddonFlag } from "../world-flags.ts";
import { check } from "./check.ts";
import { extract } from "./extract.ts";
import { writeStandIn } from "./stand-in.ts";

export function addTranslate(program: Command): void {
  const translate = program.command("translate").description("write and check translations");
  const add = (name: string, description: string) =>
    withAddonFlag(translate.command(name).description(description)).option(
      "--development-addons",
      "also the words of the development packages",
    );
  const own = ["--own", "only the words that this package itself adds"] as const;

  add("extract", "write or update a translation's files, keeping what is translated")
    .argument("<dir>", "the package, which is made if it is not there")
    .requiredOption("--language <tag>", "such as ru or pt-BR", languageTag)
    .option(...own)
    .action(extract);
  add("check", "list what is missing, what is out of date, and which placeholders differ")
    .argument("<path>", "a folder or a zip")
    .option("--language <tag>", "only this language", languageTag)
    .option(...own)
    .action(check);
  add("stand-in", "write a made-up language with longer words, to find what is untranslated or does not fit")
    .argument("<dir>", "a new folder")
    .action(writeStandIn);
}
