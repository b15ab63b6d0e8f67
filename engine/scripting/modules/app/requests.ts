// Work that a package asks of the application, which is done after its handler has returned.
import { z } from "zod";
import { messageOf } from "../../../core/refusal.ts";
import { MissingContent } from "../../../game/saves/saved-game.ts";
import type { ChosenFile } from "../../runtime/environment.ts";
import type { LuaCallback, Runtime } from "../../runtime/runtime.ts";
import { luaCallback } from "../definition.ts";

export const onDone = luaCallback("fun(problem: string?)")
  .optional()
  .describe("Gets a sentence if it failed. Packages start afresh with a world, so none hears that one has opened.");
export const onlyOnDone = z.strictObject({ on_done: onDone }).default({});

/** With nobody to tell, a failure is reported as the package's own, so that it is never silent. `more` is told after it. */
export function request(
  runtime: Runtime,
  done: LuaCallback | undefined,
  work: () => Promise<void> | void,
  more: () => unknown[] = () => [],
): void {
  const { environment } = runtime;
  const unpin = runtime.pin(done);
  environment.later(work, (problem) => {
    unpin();
    if (done) done.handle(problem, ...more());
    else if (problem) environment.problems.report("call", { package: runtime.id, message: problem });
  });
}

/** Other requests do not wait while the player chooses. If they choose nothing, that is no problem. */
export function requestWithFile(
  runtime: Runtime,
  done: LuaCallback | undefined,
  extension: string,
  mostBytes: number,
  work: (file: ChosenFile) => Promise<void>,
): void {
  // The request that follows lets go of it.
  runtime.pin(done);
  const choosing = Promise.resolve().then(() => runtime.environment.dialogs.choose(extension, mostBytes));
  choosing.then(
    (file) => request(runtime, done, () => file && work(file)),
    (error: unknown) => request(runtime, done, () => Promise.reject(new Error(messageOf(error)))),
  );
}

/** The arguments of a request that opens a world under content which may lack something of it. */
export const DROPPING = {
  drop_missing: z
    .boolean()
    .default(false)
    .describe("Goes on without whatever the content lacks. Show the player the `losses` first."),
  on_done: luaCallback("fun(problem: string?, losses: string[]?)")
    .optional()
    .describe(
      "Gets a sentence if it failed. If `drop_missing` would open it, it also gets what that would cost, in words, which may be nothing.",
    ),
};

export function requestOpening(runtime: Runtime, done: LuaCallback | undefined, open: () => Promise<void>): void {
  let losses: readonly string[] | undefined;
  const opening = () =>
    open().catch((error: unknown) => {
      if (error instanceof MissingContent) losses = error.losses;
      throw error;
    });
  request(runtime, done, opening, () => [losses]);
}
