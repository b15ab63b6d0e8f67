// Which events a settlement never forgets.
import type { EventKind, Happening } from "./event.ts";

/** Past this many in one settlement, no more are made. The base content cannot reach it. */
export const LANDMARKS_KEPT = 100;

const once = () => "";

/** By kind, what makes one unlike another. The first of each that is unlike the rest is a landmark. */
const NOVELTIES: Partial<Record<EventKind, (happening: Happening) => unknown>> = {
  "settlement.founded": once,
  "settlement.changed": ({ text, term }) => `${text} ${term}`,
  "settlement.abandoned": once,
  "away.taken_in": once,
  "outpost.founded": ({ subject }) => subject,
  "person.born": once,
  "gathering.wedding": once,
  "person.died": once,
  "charter.signed": once,
  "charter.stage_done": ({ term }) => term,
  "charter.fulfilled": once,
  "works.opened": ({ term }) => term,
  "faction.revealed": ({ cast }) => cast?.faction,
  "quest.done": ({ term }) => term,
};

/** `landmarks` gives those that its settlement has already. */
export function isNewLandmark(happening: Happening, landmarks: () => readonly Happening[]): boolean {
  const noveltyOf = NOVELTIES[happening.kind];
  if (!noveltyOf) return false;
  const earlier = landmarks();
  const isLike = (other: Happening) => other.kind === happening.kind && noveltyOf(other) === noveltyOf(happening);
  return earlier.length < LANDMARKS_KEPT && !earlier.some(isLike);
}
