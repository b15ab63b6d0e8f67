// Playing a spec's world again from its journal, with a save and a load on the way, to see that it comes out the same.
import { purpose, streamFor } from "../../core/random.ts";
import { isRecord, valueAt } from "../../core/plain.ts";
import { Game } from "../../game/game.ts";
import { gameAtBase, playOn } from "../../game/saves/replay.ts";
import { hashOwners } from "../../game/snapshot.ts";
import { rulesIn, runOf } from "../../systems/rules/calling.ts";

const SAVING = purpose("a second run");

function pathToDifference(first: unknown, second: unknown): string[] | undefined {
  if (!isRecord(first) || !isRecord(second)) return JSON.stringify(first) === JSON.stringify(second) ? undefined : [];
  for (const key of new Set([...Object.keys(first), ...Object.keys(second)])) {
    const inner = pathToDifference(valueAt(first, [key]), valueAt(second, [key]));
    if (inner) return [key, ...inner];
  }
  return undefined;
}

/** A package's own state is named first, since the rest usually follows from it. */
function firstDifference(first: Game, second: Game): string | undefined {
  const [ours, theirs] = [first, second].map((game) => hashOwners(game.snapshot()));
  const owner = Object.keys(ours).find((name) => ours[name] !== theirs[name]);
  if (owner === undefined) return undefined;
  for (const source of rulesIn(first.world)) {
    const path = pathToDifference(runOf(first.world, source).showState(), runOf(second.world, source).showState());
    if (path) return `the state ${path.join(".")} of ${source.id}`;
  }
  const valuesOf = ({ world: { fieldValues } }: Game) =>
    Object.fromEntries(
      fieldValues.names().map((name) => [name, fieldValues.holders(name).map((id) => [id, fieldValues.get(name, id)])]),
    );
  const field = pathToDifference(valuesOf(first), valuesOf(second));
  return field ? `the field ${field[0]}` : `the engine's "${owner}"`;
}

/** Undefined if all is well. */
export function problemInSecondRun(game: Game): string | undefined {
  const { journal, world, tick: end } = game;
  const before = gameAtBase(world.catalog, journal);
  const savedAt = streamFor(world.seed, SAVING, journal.entries.length, end).between(before.tick, end);
  const count = journal.entries.filter(({ tick }) => tick <= savedAt).length;
  playOn(before, journal.entries.slice(0, count), savedAt, "Its world");
  const after = Game.restore(world.catalog, before.snapshot(), before.journal);
  playOn(after, journal.entries.slice(count), end, "Its world");
  const difference = firstDifference(game, after);
  return (
    difference &&
    `its world was run again, with a save and a load at tick ${savedAt}, and by tick ${end} ${difference} differed.`
  );
}
