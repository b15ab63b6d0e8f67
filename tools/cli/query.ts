// steading query: one snapshot, as JSON.
import type { Command } from "commander";
import { checkArguments } from "../../engine/api/arguments.ts";
import { Refusal, suggestion } from "../../engine/core/refusal.ts";
import { JSON_TEXT } from "../../engine/core/value-words.ts";
import { QUERIES } from "../../engine/game/registry.ts";
import { catalogWith } from "../../engine/node/launch.ts";
import { packageQuery } from "../../engine/systems/rules/entries.ts";
import { days, openWorld, printWhatRulesSay, UsageError, withWorldFlags, type WorldFlags } from "./world-flags.ts";

function asUsage<Result>(name: string, attempt: () => Result): Result {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof SyntaxError)
      throw new UsageError(`The arguments are not JSON. Quote them like this: '{"limit":3}'.`);
    throw error instanceof Refusal ? new UsageError(`${name}: ${error.message}`) : error;
  }
}

async function printQuery(name: string, json: string, flags: WorldFlags & { days?: number }): Promise<void> {
  const query = name.includes("/") ? packageQuery(name) : QUERIES.get(name);
  if (!query)
    throw new UsageError(
      `There is no query "${name}".${suggestion(name, [...QUERIES.keys()]) || " The API reference lists them."}`,
    );
  const given = asUsage(name, () => checkArguments(query.arguments, JSON.parse(json), "the argument", JSON_TEXT));
  const { game } = await openWorld(catalogWith(flags.addon ?? [], flags.language), flags);
  printWhatRulesSay(game);
  game.step(flags.days ?? 0);
  console.log(JSON.stringify(asUsage(name, () => query.run(game.world, given)) ?? null, undefined, 2));
}

export function addQuery(program: Command): void {
  withWorldFlags(program.command("query").description("print one snapshot as JSON"))
    .argument("<name>", "such as people.list, or hex/summary for a package's own")
    .argument("[json]", "its arguments", "{}")
    .option("--days <n>", "run this many game days first", days)
    .action(printQuery);
}
