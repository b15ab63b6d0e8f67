// An order from the journal in words, for when it cannot be given again.
import { inSentence, listed, type Part, say, sentence, textOf } from "../api/phrases.ts";
import { type IdKind, replaceIds } from "../api/references.ts";
import { type Plain, valueAt } from "../core/plain.ts";
import { mention } from "../kernel/vocabulary/names.ts";
import type { Command, World } from "./world.ts";

const MOST_NAMED = 4;

/** Within a sentence: "the new cabin", or for what has no name, "that job". */
export function referentInWords(world: World, kind: IdKind, id: number): string {
  return textOf(kind === "thing" ? [mention(world, id)] : say(world.catalog, `what_if.that.${kind}`));
}

/** Its text is `what_if.order.<command>`, or else that of the command's family. */
export function orderInWords(world: World, command: Command, args: Plain): string {
  const things: Part[] = [];
  replaceIds(command.arguments, args, (kind, id) => {
    const thing = kind === "job" ? world.work.findJob(id)?.building : kind === "thing" && id;
    if (thing) things.push(mention(world, thing));
    return id;
  });
  const building = inSentence(world.catalog, world.catalog.buildings.find(String(valueAt(args, ["kind"])))?.name);
  const order = say(world.catalog, `what_if.order.${command.name}`, { building });
  return sentence(world.catalog, "what_if.dropped", {
    order,
    count: things.length,
    things: listed(world.catalog, things.slice(0, MOST_NAMED)),
  });
}
