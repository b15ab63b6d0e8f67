// What rules ask of the content at every turn, worked out once.

import type { Feeling, MemoryKind, Need, Trait } from "./catalog.ts";
import { type Leaning, AUTHORITIES } from "./schemas/people.ts";

export function areOpposed(first: Trait, second: Trait): boolean {
  return first.opposes === second.id || second.opposes === first.id;
}

export interface Lookups {
  /** The needs that can break in on a plan, or kill. */
  readonly urgentNeeds: readonly Need[];
  /** Those whose rate depends on what someone is doing, or where. */
  readonly changingNeeds: readonly Need[];
  /** The feelings that change each factor. */
  readonly swayedBy: Readonly<Record<Leaning, readonly Feeling[]>>;
  /** By the index of a kind of memory, the tendencies that it teaches. */
  readonly taughtBy: Readonly<Record<number, readonly Trait[]>>;
  /** The kinds of memory that an event with this text leaves. */
  memoriesOf(text: string): readonly MemoryKind[];
}

export function lookupsOf(
  needs: readonly Need[],
  feelings: readonly Feeling[],
  traits: readonly Trait[],
  memories: readonly MemoryKind[],
): Lookups {
  const byText = new Map<string, MemoryKind[]>();
  const swaying = (factor: Leaning) => feelings.filter((feeling) => feeling[factor] !== 1);
  return {
    urgentNeeds: needs.filter(
      ({ authority, fatal, bands, follows_health }) =>
        fatal ??
        (bands.critical < 1 &&
          !follows_health &&
          AUTHORITIES.indexOf(authority.critical) > AUTHORITIES.indexOf("want")),
    ),
    changingNeeds: needs.filter(
      ({ per_day, temperature, served_by, follows_health }) =>
        (temperature ?? per_day.asleep ?? per_day.sitting ?? per_day.working) !== undefined ||
        served_by === "food" ||
        follows_health,
    ),
    swayedBy: {
      talk: swaying("talk"),
      quarrel: swaying("quarrel"),
      kindness: swaying("kindness"),
      pace: swaying("pace"),
      romance: swaying("romance"),
    },
    taughtBy: Object.fromEntries(
      memories.map(({ id, index }) => [index, traits.filter(({ learned }) => learned?.from.includes(id))]),
    ),
    memoriesOf(text) {
      let kinds = byText.get(text);
      if (!kinds)
        byText.set(text, (kinds = memories.filter(({ from }) => from && `${text}.`.startsWith(`${from.text}.`))));
      return kinds;
    },
  };
}
