// A package's own queries and commands, as the engine's are.
import { z } from "zod";
import type { Accepted, Command, OwnCode, Query } from "../../api/definition.ts";
import { languageOf } from "../../catalog/translation/speaking.ts";
import { describeFault } from "../../core/fault.ts";
import type { Plain } from "../../core/plain.ts";
import { Refusal, suggestion } from "../../core/refusal.ts";
import { impossible, unknown } from "../../kernel/vocabulary/rejections.ts";
import { askRules, isRunning, rulesIn, runHandler, sourceOf } from "./calling.ts";
import { type CallOutcome, packageAndId } from "./port.ts";
import type { World } from "./world.ts";

const ANY_ENTRY = {
  since: 1,
  description: "",
  example: "",
  arguments: z.record(z.string(), z.custom<Plain>()),
  result: z.custom<Plain>(),
};

/** Whoever asked hears of the fault, with the line of the rules. */
function valuesOf({ values, fault }: CallOutcome): readonly Plain[] {
  if (fault) throw new Refusal(describeFault(fault));
  return values;
}

function isCode(code: Plain): code is OwnCode {
  return typeof code === "string" && /^[\w.-]{1,64}$/.test(code);
}

/** `name` is `<package>/<id>`. Whether there is such a query is found out when it is run. */
export function packageQuery(name: string): Query<World> {
  const [owner, id] = packageAndId(name);
  return {
    ...ANY_ENTRY,
    name,
    run(world, given) {
      const source = sourceOf(world, owner);
      if (!source)
        throw new Refusal(
          `this world runs no rules of "${owner}".${suggestion(
            owner,
            rulesIn(world).map((each) => each.id),
          )}`,
        );
      const { queries } = source.declarations;
      const query = queries.get(id);
      if (!query) throw new Refusal(`${owner} has no query "${id}".${suggestion(id, [...queries.keys()])}`);
      return valuesOf(
        askRules(world, source, { callee: query.run, given: query.checkArguments(given ?? {}), results: 1 }),
      ).at(0);
    },
  };
}

/** The same for a command. Its result is known only once it has been applied, and is empty until then. */
export function packageCommand(name: string): Command<World> {
  const [owner, id] = packageAndId(name);
  return {
    ...ANY_ENTRY,
    name,
    rejections: [],
    prepare(world, written) {
      const source = sourceOf(world, owner);
      if (!source)
        return unknown(world, "rejection.rules.unknown", owner, { ids: rulesIn(world).map((each) => each.id) });
      const { commands } = source.declarations;
      const command = commands.get(id);
      if (!command) return unknown(world, "rejection.rules.unknown_command", id, { ids: [...commands.keys()] });
      const given = command.checkArguments(written ?? {});
      if (!isRunning(world, source)) return impossible(world, "rejection.rules.suspended", { name: owner });

      const [code, message] = command.check
        ? valuesOf(askRules(world, source, { callee: command.check, given, results: 2 }))
        : [];
      if (code !== undefined && code !== false) {
        if (!isCode(code) || typeof message !== "string")
          throw new Refusal(
            describeFault({
              ...command.check,
              package: owner,
              message: `the check of ${name} must return nothing, or a code and a message, such as "impossible", "It is too late."`,
            }),
          );
        return { code, message: source.translate(message, languageOf(world.catalog)) };
      }
      const accepted: Accepted & { result: Plain } = {
        result: {},
        apply() {
          accepted.result =
            runHandler(world, source, `command ${id}`, { callee: command.apply, given, results: 1 }).values.at(0) ?? {};
        },
      };
      return accepted;
    },
  };
}
