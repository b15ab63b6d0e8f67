// Where packs change the same thing, and whose change counts.
import { isRecord, valueAt } from "../core/plain.ts";
import type { Overlap } from "./catalog.ts";
import type { Draft, Drafts } from "./drafts.ts";

/** The fields that a patch changes. One that adds to a list or removes from it does not replace it. */
function changesIn(patch: unknown, field: string): { field: string; replaces: boolean }[] {
  if (!isRecord(patch)) return [{ field, replaces: true }];
  return Object.entries(patch).flatMap(([name, change]) =>
    (name === "add" || name === "remove") && Array.isArray(change)
      ? { field, replaces: false }
      : changesIn(change, `${field}.${name}`),
  );
}

function overlapsIn(name: string, { history }: Draft, base: string): Overlap[] {
  const writers = new Map<string, { losers: Set<string>; standing: Set<string>; winner?: string }>();
  for (const { pack, file, path, isPatch } of history.filter(({ pack }) => pack !== base)) {
    const changes = isPatch ? changesIn(valueAt(file.value, path), name) : [{ field: name, replaces: true }];
    for (const { field, replaces } of changes.filter(({ field }) => field !== `${name}.id`)) {
      for (const [other, entry] of replaces ? writers : []) {
        if (other !== field && !other.startsWith(`${field}.`)) continue;
        for (const loser of entry.standing) if (loser !== pack) entry.losers.add(loser);
        entry.standing.clear();
        entry.winner = pack;
      }
      const entry = writers.get(field) ?? { losers: new Set(), standing: new Set() };
      entry.standing.add(pack);
      writers.set(field, entry);
    }
  }
  return [...writers].flatMap(([field, { losers, winner }]) =>
    winner !== undefined && losers.size > 0 ? { field, winner, losers: [...losers] } : [],
  );
}

/** Packs that add to one list, or patch what another has defined, lose nothing. Nor is the base content ever a loser. */
export function overlapsAmong({ byKind, tuning }: Drafts, base: string): Overlap[] {
  return [
    ...[...byKind].flatMap(([kind, drafts]) =>
      [...drafts].flatMap(([id, draft]) => overlapsIn(`${kind}.${id}`, draft, base)),
    ),
    ...(tuning ? overlapsIn("tuning", tuning, base) : []),
  ];
}
