// A season in a sentence.
import { listed, say, sentence, textOf } from "../../api/phrases.ts";
import { dateAt } from "../content/calendar.ts";
import type { Digest } from "../history/annals.ts";
import type { EventKind } from "../history/event.ts";
import type { World } from "../mind/world.ts";

/** In the order in which they are told. Each has a text `digest.<kind>`. */
const COUNTED: readonly EventKind[] = [
  "person.born",
  "gathering.wedding",
  "person.died",
  "person.arrived",
  "person.left",
  "household.left",
  "person.came_of_age",
  "person.ill",
  "bond.feud",
  "project.finished",
  "fire.started",
  "harvest.gathered",
  "social.disagreement",
];

export function digestInWords({ catalog }: World, { from, counts }: Digest): { title: string; summary: string } {
  const { season, year } = dateAt(catalog, from);
  const tallies = COUNTED.flatMap((kind) =>
    counts[kind] ? { text: textOf(say(catalog, `digest.${kind}`, { count: counts[kind] })) } : [],
  );
  return {
    title: sentence(catalog, "digest.title", { season: season.name, year }),
    summary: sentence(catalog, tallies.length > 0 ? "digest.summary" : "digest.quiet", {
      tallies: listed(catalog, tallies),
    }),
  };
}
