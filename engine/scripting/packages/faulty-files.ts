// What can be found wrong with a package without running it, and without the packages that it needs.
import { Refusal } from "../../core/refusal.ts";
import { LuaState, NO_HOST } from "../vm/lua-state.ts";
import { Images, isNamedAsPicture } from "./images.ts";
import { languagesOf, messagesOf } from "./locale.ts";
import { compileFile } from "./lua-files.ts";
import type { Package } from "./package.ts";
import { translationFileAt, translationPathsIn } from "./translations.ts";

function refusalsOf<Item>(items: readonly Item[], check: (item: Item) => unknown): string[] {
  return items.flatMap((item) => {
    try {
      check(item);
      return [];
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return error.message;
    }
  });
}

function syntaxErrorsIn(own: Package, paths: readonly string[]): string[] {
  const state = new LuaState(NO_HOST);
  return refusalsOf(paths, (path) => compileFile(state, own, path));
}

/** In its locales and translations, and in the Lua and pictures among `paths`. */
export function faultsIn(own: Package, paths: readonly string[]): string[] {
  const scripts = paths.filter((path) => path.endsWith(".lua") || path === own.manifest.main);
  return [
    ...syntaxErrorsIn(own, scripts),
    ...refusalsOf(languagesOf(own), (language) => messagesOf(own, language)),
    ...refusalsOf(translationPathsIn(own.source), ({ path }) => translationFileAt(own, path)),
    ...refusalsOf(paths.filter(isNamedAsPicture), (path) => new Images().open(own, path)),
  ];
}

export function refuseFaultyFiles(own: Package): void {
  const problems = faultsIn(own, Object.keys(own.source.files));
  if (problems.length > 0) throw new Refusal(problems.join("\n"));
}
